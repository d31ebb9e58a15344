//! How a player's moves reach a game.

use std::time::Duration;

use super::{Event, LiveGame, Swap2};
use crate::engine::{Grounds, Proof, Score};
use crate::rules::{Move, Position, Side};

/// A person, the engine, or anything else that plays a side. No method may wait.
pub(crate) trait Driver {
    /// It is this player's turn. The clock may not have started yet.
    fn ask(&mut self, situation: Situation<'_>);

    /// Every event of the game, in order, once it has happened.
    fn tell(&mut self, _event: &Event, _situation: Situation<'_>) {}

    /// The next thing that it has to say.
    fn poll(&mut self, situation: Situation<'_>) -> Option<Reply>;

    /// What it was asked no longer stands, and must not be answered.
    fn cancel(&mut self);

    fn next_poll(&self) -> Poll;

    /// False for a player who will not wait, as at another machine.
    fn can_pause(&self) -> bool {
        true
    }
}

/// What a driver is shown.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub game: &'a LiveGame,
    /// The side that it plays now.
    pub side: Side,
    pub now: Duration,
}

impl Situation<'_> {
    pub fn is_own_turn(self) -> bool {
        self.game.record().actor() == self.side
    }
}

/// When a driver may next have something to say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Poll {
    /// Not before it is asked, told or given input.
    Idle,
    /// At any moment, since another thread works for it.
    Soon,
    At(Duration),
}

pub(crate) enum Reply {
    /// The player's clock stops `at` that time, however late the reply is noticed.
    Decided {
        decision: Decision,
        at: Duration,
    },
    Opinion(Opinion),
    AcceptsDraw,
    DeclinesDraw,
    /// It has crashed, or has no move.
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Move(Move),
    Choice(Swap2),
}

/// What a computer makes of a position in which it is to move.
pub(crate) struct Opinion {
    pub position: Position,
    pub best: Move,
    pub basis: Basis,
}

#[derive(Clone, Copy)]
pub(crate) enum Basis {
    Search { score: Score, depth: u8 },
    Shortlist(Grounds),
}

impl Opinion {
    pub fn proof(&self) -> Option<Proof> {
        match self.basis {
            Basis::Search { score, .. } => score.proof(),
            Basis::Shortlist(_) => None,
        }
    }
}
