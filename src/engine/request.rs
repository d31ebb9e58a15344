use std::num::NonZeroUsize;
use std::time::Duration;

use super::draughts::DraughtsNode;
use super::gobang::GobangNode;
use super::kalah::KalahNode;
use super::search::Search;
use super::{Level, Score};
use crate::rules::{Board, History, Move, with_draughts};

/// A question for the engine: what to play next in this game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The game so far. Its past matters for repetitions.
    pub history: History,
    /// How well to play.
    pub level: Level,
    /// The most time to take. Without it, the level's own limits decide.
    pub time: Option<Duration>,
    /// Varies the play. The same seed gives the same move, unless time cuts the search short.
    pub seed: u64,
    /// How many threads level 8 searches on.
    pub threads: NonZeroUsize,
    /// The most memory for the search's table, in bytes, if the usual 64 MiB is too much.
    pub memory: Option<usize>,
}

/// The engine's answer, or its opinion so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thought {
    /// The move to play.
    pub best: Move,
    /// The moves that it expects, starting with `best`.
    pub line: Vec<Move>,
    /// For the side to move.
    pub score: Score,
    /// The last depth that was searched in full, in plies.
    pub depth: u8,
    /// Positions looked at.
    pub nodes: u64,
    /// Time taken.
    pub time: Duration,
}

impl Request {
    /// Asks with the level's usual time, seed 0 and one thread.
    pub fn new(history: History, level: Level) -> Self {
        Self {
            history,
            level,
            time: level.leisure(),
            seed: 0,
            threads: NonZeroUsize::MIN,
            memory: None,
        }
    }

    /// Thinks on this thread. `None` if the game is over.
    pub fn think(&self) -> Option<Thought> {
        self.think_aloud(&|| false, &mut |_| ())
    }

    /// Like [`think`](Self::think), but reports after each depth, and answers within a few
    /// milliseconds once `cancelled` returns true.
    pub fn think_aloud(
        &self,
        cancelled: &dyn Fn() -> bool,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        if self.history.outcome().is_some() {
            return None;
        }
        let mut thought = with_draughts!(self.history.position().board(),
            game => Search::new(DraughtsNode::new(game), self, cancelled).run(report),
            Board::Kalah(game) => Search::new(KalahNode(*game), self, cancelled).run(report),
            Board::Gobang(game) => Search::new(GobangNode::new(game), self, cancelled).run(report),
        )?;
        // The table knows nothing of repetitions, so a line can run past the end of the game.
        let mut game = self.history.clone();
        let legal = thought.line.iter().take_while(|&mv| game.try_play(mv.clone()).is_ok()).count();
        thought.line.truncate(legal);
        Some(thought)
    }
}
