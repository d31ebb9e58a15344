//! What lies under the pieces. In bashni that is their prisoners; in all other variants nothing,
//! and then none of this costs anything.

use std::fmt::Debug;

use crate::rules::{Piece, Side, splitmix64};

/// A tower has room for this many under its top, so a position may have no more pieces than this.
pub(super) const MOST_PIECES: u8 = 31;

pub(crate) trait Under: Send + Copy + Eq + Debug + Default {
    /// The prisoners of a capture, in order. Routes that stack them differently are different moves.
    type Prisoners: Send + Copy + Eq + Debug + Default;

    const EXISTS: bool = false;

    /// From the pieces taken, the last first.
    fn prisoners(_backwards: impl Iterator<Item = Piece>) -> Self::Prisoners {
        Self::Prisoners::default()
    }

    /// Moves what is under `from` to `to`, and adds the prisoners at its bottom.
    fn carry(&mut self, _from: u8, _to: u8, _prisoners: Self::Prisoners) {}

    /// Takes off the piece that is uncovered when the top is taken.
    fn uncover(&mut self, _index: u8) -> Option<Piece> {
        None
    }

    fn key(&self) -> u64 {
        0
    }

    /// From the top down.
    fn pieces(mut self, index: u8) -> impl Iterator<Item = Piece> {
        std::iter::from_fn(move || self.uncover(index))
    }
}

impl Under for () {
    type Prisoners = ();
}

/// Two bits for each piece, the highest piece in the lowest bits, and a set bit above them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stack(u64);

impl Default for Stack {
    fn default() -> Self {
        Self(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stacks([Stack; 36]);

impl Default for Stacks {
    fn default() -> Self {
        Self([Stack::default(); 36])
    }
}

impl Under for Stacks {
    type Prisoners = Stack;

    const EXISTS: bool = true;

    fn prisoners(backwards: impl Iterator<Item = Piece>) -> Stack {
        Stack(
            backwards.fold(1, |stack, piece| {
                stack << 2 | u64::from(piece.king) << 1 | piece.side as u64
            }),
        )
    }

    fn carry(&mut self, from: u8, to: u8, prisoners: Stack) {
        let Stack(own) = std::mem::take(&mut self.0[usize::from(from)]);
        self.0[usize::from(to)] = Stack(prisoners.0 << own.ilog2() | own ^ 1 << own.ilog2());
    }

    fn uncover(&mut self, index: u8) -> Option<Piece> {
        let Stack(stack) = self.0.get_mut(usize::from(index)).filter(|stack| stack.0 > 1)?;
        let piece = Piece::plain(Side::BOTH[*stack as usize & 1]).crowned_if(*stack & 2 != 0);
        *stack >>= 2;
        Some(piece)
    }

    fn key(&self) -> u64 {
        let towers = (0..).zip(&self.0).filter(|(_, stack)| stack.0 > 1);
        towers.fold(0, |key, (index, stack)| key ^ splitmix64(splitmix64(stack.0) ^ index))
    }
}
