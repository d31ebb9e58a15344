//! What a puzzle asks for.

use super::Chapter;

/// What the solution achieves. But for a chapter's aim, the position is won either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The game itself.
    Win,
    /// So many pieces more than it gives, with every reply a capture.
    Pieces(u8),
    /// So many stones in the kalah, in one turn.
    Stones(u8),
    Chapter(&'static Chapter),
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// One move, on a board with little on it.
    Starter,
    Easy,
    Medium,
    Hard,
}

impl Grade {
    /// Those that go by the length of a solution.
    pub const MINED: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
}

/// The most that a solver makes. Nobody works out a longer solution at the board.
pub(super) const MOST_MOVES: usize = 7;
