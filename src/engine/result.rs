use std::time::Duration;

use super::Score;
use crate::rules::Move;

/// The engine's answer, or its opinion so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchResult {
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
