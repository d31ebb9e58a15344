//! The opponents of the original programs, move for move. They search nothing.

mod gobang;
mod kalah;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

use kalah::BookRule;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::rules::{Board, Family, History, Move, Position};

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
pub struct Classic(Program);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Program {
    Kalah,
    Gobang { level: u8 },
}

const GOBANG_LEVELS: RangeInclusive<u8> = 1..=5;

/// The moves that a player who does not search likes equally well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shortlist {
    /// At least one.
    pub moves: Vec<Move>,
    /// Why these.
    pub grounds: Grounds,
}

/// What put the moves on a [`Shortlist`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grounds {
    /// They are legal.
    Chance,
    /// The first of the Kalah program's rules that applies.
    Rule(BookRule),
    /// The highest value that the Gobang program gives to any point.
    Value(u32),
}

impl Classic {
    /// The book's Kalah program.
    pub const KALAH: Classic = Classic(Program::Kalah);

    /// A level of the Gobang program; `None` outside 1 to 5.
    pub fn gobang(level: u8) -> Option<Self> {
        GOBANG_LEVELS.contains(&level).then_some(Self(Program::Gobang { level }))
    }

    /// Kalah's, and then Gobang's from the weakest up.
    pub fn all() -> impl Iterator<Item = Classic> {
        [Self::KALAH].into_iter().chain(GOBANG_LEVELS.filter_map(Self::gobang))
    }

    /// The only game that it plays.
    pub fn family(self) -> Family {
        match self.0 {
            Program::Kalah => Family::Kalah,
            Program::Gobang { .. } => Family::Gobang,
        }
    }

    /// Its level, if the program has levels.
    pub fn level(self) -> Option<u8> {
        match self.0 {
            Program::Kalah => None,
            Program::Gobang { level } => Some(level),
        }
    }

    /// What it may play. `None` if the game is over, or is not its own.
    pub(crate) fn shortlist(self, position: &Position) -> Option<Shortlist> {
        match (self.0, position.board()) {
            _ if position.outcome().is_some() => None,
            (Program::Kalah, Board::Kalah(game)) => {
                let (pit, rule) = kalah::choose(game)?;
                Shortlist::new(vec![Move::Sow(pit)], Grounds::Rule(rule))
            }
            (Program::Gobang { level }, Board::Gobang(game)) => {
                let (points, value) = gobang::best_points(game, level);
                Shortlist::new(points.into_iter().map(Move::Place).collect(), Grounds::Value(value))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Classic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("classic")?;
        self.level().map_or(Ok(()), |level| level.fmt(f))
    }
}

impl Shortlist {
    fn new(moves: Vec<Move>, grounds: Grounds) -> Option<Self> {
        (!moves.is_empty()).then_some(Self { moves, grounds })
    }

    /// Every legal move. `None` if the game is over.
    pub fn any(position: &Position) -> Option<Self> {
        Self::new(position.moves(), Grounds::Chance)
    }

    /// One of the moves, by lot. The lot depends only on the seed and the game so far, so a move
    /// that is taken back and played again gets the same answer, as it did in 1987.
    pub fn pick(&self, game: &History, seed: u64) -> Option<Move> {
        let mut lots = ChaCha8Rng::seed_from_u64(seed ^ game.position().key());
        lots.set_stream(game.moves().len() as u64);
        self.moves.choose(&mut lots).cloned()
    }
}
