use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::rules::{History, Move, Position};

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
    /// The first of the program's rules that applies, counted from 1.
    Rule { number: u8, name: &'static str },
    /// The highest value that the program gives to any move.
    Value(u32),
}

impl Shortlist {
    pub(super) fn new(moves: Vec<Move>, grounds: Grounds) -> Option<Self> {
        (!moves.is_empty()).then_some(Self { moves, grounds })
    }

    /// Every legal move. `None` if the game is over.
    pub fn any(position: &Position) -> Option<Self> {
        Self::new(position.moves(), Grounds::Chance)
    }

    /// One of the moves, at random. The choice depends only on the seed and the game so far, so a move
    /// that is taken back and played again gets the same answer, as it did in 1987.
    pub fn pick(&self, game: &History, seed: u64) -> Option<Move> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed ^ game.position().key());
        rng.set_stream(game.moves().len() as u64);
        self.moves.choose(&mut rng).cloned()
    }
}
