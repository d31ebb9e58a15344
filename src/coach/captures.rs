use crate::rules::{Move, Position, Step};

/// What counts as a capture in an arcade run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CaptureKind {
    Stones,
    Pieces,
    /// In giveaway, the pieces that the opponent was made to take.
    Gifts,
    /// Gobang takes nothing, but a four forces the reply as a capture does.
    Fours,
    /// Those that are turned over.
    Discs,
}

impl CaptureKind {
    /// So many in one move are worth a remark.
    pub(super) fn many(self) -> Option<u32> {
        match self {
            Self::Stones | Self::Discs => Some(6),
            Self::Pieces => Some(2),
            Self::Fours | Self::Gifts => None,
        }
    }

    /// For each. A thorough win comes near the limit in every game.
    pub fn points(self) -> u32 {
        match self {
            Self::Discs => 5,
            Self::Stones => 20,
            Self::Pieces | Self::Gifts => 50,
            Self::Fours => 100,
        }
    }
}

/// The stones, pieces or discs that a move takes.
pub(super) fn taken(before: &Position, mv: &Move) -> u32 {
    let count = |step| match step {
        Step::Capture { stones, .. } => stones.into(),
        Step::Take(_) | Step::Flip(_) => 1,
        _ => 0,
    };
    before.steps(mv).into_iter().map(count).sum()
}
