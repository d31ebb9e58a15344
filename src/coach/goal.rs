//! What a puzzle asks for.

/// What the solution achieves. The position is won either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The game itself.
    Win,
    /// So many pieces more than it gives, with every reply a capture.
    Pieces(u8),
    /// So many stones in the kalah, in one turn.
    Stones(u8),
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
    Easy,
    Medium,
    Hard,
}

/// The most that a solver makes. Nobody works out a longer solution at the board.
pub(super) const MOST_MOVES: usize = 7;
