use std::num::NonZeroUsize;
use std::time::Duration;

use super::Level;
use super::budget::nodes_in;
use super::game::EngineGame;
use super::strength::Strength;
use super::trial::Trial;
use crate::rules::{History, with_game};

/// This keeps the program under 256 MiB, apart from tables that are mapped from disk.
const MOST_TABLE_BYTES: u64 = 128 << 20;

/// Leaves room within that for a second engine, or for a 4K window.
const SHARING_TABLE_BYTES: usize = 32 << 20;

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
    /// The most memory for the search's table, in bytes, if the usual 128 MiB is too much.
    pub memory: Option<usize>,
    /// Whether to search on when there is only one legal move, for the sake of its score.
    pub is_analysis: bool,
    /// Whether the level may take its move from the opening book.
    pub uses_book: bool,
    /// The table's size, for searches of any length that are to share it.
    pub(crate) fixed_table: Option<usize>,
    /// Replaces the level's own limits and faults.
    pub(crate) judging: Option<Strength>,
    /// The most nodes, where that is fewer than the level's own.
    pub(crate) nodes: Option<u64>,
    pub(crate) trial: Option<Trial>,
}

impl Request {
    /// Asks with the level's usual time, seed 0, one thread and no book.
    pub fn new(history: History, level: Level) -> Self {
        Self {
            history,
            level,
            time: level.usual_time(),
            seed: 0,
            threads: NonZeroUsize::MIN,
            memory: None,
            is_analysis: false,
            uses_book: false,
            fixed_table: None,
            judging: None,
            nodes: None,
            trial: None,
        }
    }

    /// Asks for an opinion that has no level's faults, and is the same on every machine.
    pub(crate) fn judgement(history: History, nodes: u64) -> Self {
        Self { judging: Some(Strength::of_nodes(nodes)), ..Self::new(history, Level::LOWEST) }
    }

    /// A [`judgement`](Self::judgement) that proves what it can, and never hurries.
    pub(crate) fn scrutiny(history: History, nodes: u64) -> Self {
        let strength = Strength { proves: true, is_thorough: true, ..Strength::of_nodes(nodes) };
        Self { judging: Some(strength), is_analysis: true, ..Self::new(history, Level::LOWEST) }
    }

    /// For an engine that shares the program's memory with something as large.
    pub(crate) fn sharing_memory(self) -> Self {
        Self { memory: Some(SHARING_TABLE_BYTES), ..self }
    }

    pub(super) fn strength(&self) -> Strength {
        let position = self.history.position();
        let levels = with_game!(position.any_game(), game => game.levels(position.variant()));
        let usual = self.judging.unwrap_or(self.level.strength(levels, self.seed ^ position.key()));
        Strength { nodes: usual.nodes.min(self.nodes.unwrap_or(u64::MAX)), ..usual }
    }

    /// A table for what can be searched in the time. A larger one would only be slower to reach.
    pub(super) fn table_bytes(&self) -> usize {
        const BYTES_A_NODE: u64 = 4;
        if let Some(bytes) = self.fixed_table {
            return bytes;
        }
        let reachable = self.time.map_or(u64::MAX, nodes_in).min(self.strength().nodes);
        let bytes = reachable.saturating_mul(BYTES_A_NODE).clamp(1 << 12, MOST_TABLE_BYTES);
        (bytes.next_power_of_two() as usize).min(self.memory.unwrap_or(usize::MAX)).max(1 << 12)
    }
}
