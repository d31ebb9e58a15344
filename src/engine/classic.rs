//! The opponents of the original programs, move for move. They search nothing.

use std::fmt;

use super::Shortlist;
use super::game::EngineGame;
use crate::rules::{Family, Position, with_game};

/// The book's Kalah program, or a level of the Gobang of 1987. It displays as its seat does:
/// `classic`, or `classic1` to `classic5`.
///
/// ```
/// use parlour::engine::Classic;
/// use parlour::play::{Header, LiveGame, Player, Seat};
/// use parlour::rules::{BySide, Move, Pit, Variant};
///
/// let players = BySide::both(Player::unnamed(Seat::Classic(Classic::KALAH)));
/// let game = LiveGame::new(Header::new(Variant::Kalah.start(), players, Default::default()));
/// assert_eq!(game.instant_move(0), Some(Move::Sow(Pit(0))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Classic {
    family: Family,
    level: Option<u8>,
}

impl Classic {
    pub(super) const fn new(family: Family, level: Option<u8>) -> Self {
        Self { family, level }
    }

    /// Those of each game in turn, from the weakest up.
    pub fn all() -> impl Iterator<Item = Classic> {
        Family::ALL.iter().flat_map(|&family| {
            let levels =
                with_game!(family.usual().start().any_game(), game => game.classic_levels());
            levels.iter().map(move |&level| Self { family, level })
        })
    }

    /// The only game that it plays.
    pub fn family(self) -> Family {
        self.family
    }

    /// Its level, if the program has levels.
    pub fn level(self) -> Option<u8> {
        self.level
    }

    /// What it may play. `None` if the game is over, or is not its own.
    pub(crate) fn shortlist(self, position: &Position) -> Option<Shortlist> {
        if position.variant().family() != self.family || position.outcome().is_some() {
            return None;
        }
        with_game!(position.any_game(), game => game.classic(self.level))
    }
}

impl fmt::Display for Classic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("classic")?;
        self.level().map_or(Ok(()), |level| level.fmt(f))
    }
}
