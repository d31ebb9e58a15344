//! The Swap2 opening of five in a row, which takes away the advantage of beginning.

use crate::rules::Side;

/// What a player says during Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Swap2 {
    /// The game opens this way. The player at Black places the first three stones.
    Begin,
    /// The chooser plays on as Black.
    TakeBlack,
    /// The chooser plays on as White, and so moves next.
    TakeWhite,
    /// After three stones: the chooser places two more, and leaves the choice to the other.
    PlaceTwo,
}

/// Where a Swap2 opening stands. The players still go by the sides that they sat down at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Placing { by: Side, until: usize },
    Choosing { by: Side },
}

impl Phase {
    pub fn actor(self) -> Side {
        match self {
            Phase::Placing { by, .. } | Phase::Choosing { by } => by,
        }
    }

    /// The phase once this many stones are down.
    pub fn after(self, plies: usize) -> Self {
        match self {
            Phase::Placing { by, until } if plies == until => Phase::Choosing { by: !by },
            other => other,
        }
    }

    pub fn choices(self) -> &'static [Swap2] {
        match self {
            Phase::Placing { .. } => &[],
            Phase::Choosing { by: Side::First } => &[Swap2::TakeBlack, Swap2::TakeWhite],
            Phase::Choosing { by: Side::Second } => {
                &[Swap2::TakeBlack, Swap2::TakeWhite, Swap2::PlaceTwo]
            }
        }
    }

    /// Whether a choice makes the players change sides.
    pub fn is_traded_by(self, choice: Swap2) -> bool {
        matches!(
            (self.actor(), choice),
            (Side::First, Swap2::TakeWhite) | (Side::Second, Swap2::TakeBlack)
        )
    }
}
