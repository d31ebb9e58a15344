//! A head start for the weaker player.

use super::Side;

/// What a game's odds are counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum OddsKind {
    /// The other side begins without them.
    Pieces,
    /// They are already in the store.
    Stored,
    /// They are already on the board.
    Stones,
    Corners,
}

impl OddsKind {
    /// The amounts on offer, least first.
    pub fn amounts(self) -> [u8; 4] {
        if self == Self::Stored { [2, 4, 8, 12] } else { [1, 2, 3, 4] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Odds {
    /// The side that they favour.
    pub receiver: Side,
    pub amount: u8,
}
