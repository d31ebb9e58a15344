//! A head start for the weaker player.

use super::{Game, Position, Side, with_game};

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

impl Position {
    /// `None` in a variant that has no odds.
    pub(crate) fn odds_kind(&self) -> Option<OddsKind> {
        with_game!(self.any_game(), game => game.odds_kind())
    }

    /// This start, with odds given. `None` for odds that are not on offer.
    pub(crate) fn with_odds(&self, odds: Odds) -> Option<Position> {
        if !self.odds_kind()?.amounts().contains(&odds.amount) {
            return None;
        }
        let text = with_game!(self.any_game(), game => game.start_with(odds))?;
        self.variant().position(self.variant().sized(self.size()), &text).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Hole, Variant};

    /// In pieces, stones on the board, or stones in the store.
    fn lead(position: &Position, side: Side) -> i32 {
        let count = |side| {
            let stored = position.stones_in(Hole::Kalah(side));
            position.arrangement().piece_counts()[side] as i32 + i32::from(stored)
        };
        count(side) - count(!side)
    }

    #[test]
    fn odds_give_their_side_that_lead_on_every_board_and_leave_it_a_game() {
        let mut without = Vec::new();
        for &variant in Variant::ALL {
            let Some(kind) = variant.start().odds_kind() else {
                without.push(variant.id());
                continue;
            };
            let sizes = variant.traits().options.first().map(|spec| spec.values.clone());
            for size in sizes.unwrap_or(vec![variant.start().size()]) {
                let start = variant.position(variant.sized(size), "start").unwrap();
                for (receiver, amount) in Side::BOTH
                    .into_iter()
                    .flat_map(|side| kind.amounts().map(|amount| (side, amount)))
                {
                    let given = start.with_odds(Odds { receiver, amount }).unwrap();
                    let leader =
                        if variant == Variant::ReversiGiveaway { !receiver } else { receiver };
                    assert_eq!(lead(&given, leader), i32::from(amount), "{variant} {given}");
                    assert_eq!((given.turn(), given.outcome()), (start.turn(), None));
                }
            }
        }
        assert_eq!(without, ["russian-giveaway", "international-giveaway", "samoedy", "stavropol"]);
    }
}
