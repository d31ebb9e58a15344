//! How a board's squares map to bits.
//!
//! Every rank has one unused file after its last. A step in a direction is then the same shift
//! everywhere, and a step off the edge lands on a bit that is never set.

use std::fmt::Debug;

use super::towers::{Stacks, Under};
use crate::rules::Bits;
use crate::rules::{Side, Square};

/// The shape of a board, known at compile time so that shifts are constants.
pub(crate) trait Geometry: Copy + Eq + Debug + Send + 'static {
    type Bits: Bits;
    /// What can lie under a piece.
    type Under: Under;

    const SIZE: u8;
    /// Whether pieces go along files and ranks on all squares, as in Turkish draughts. There a
    /// jumped piece is lifted at once, and a capture may not turn straight back.
    const IS_STRAIGHT: bool;
    const SQUARES: Self::Bits;
    /// The highest index. Turning the board round takes each index from it.
    const LAST: u8 = (Self::SIZE - 1) * (Self::SIZE + 2) / Self::PACKING;
    /// Where each side's men are crowned.
    const FAR_ROWS: [Self::Bits; 2];
    const LONG_DIAGONAL: Self::Bits;
    /// The second rank, the fourth and so on.
    const ODD_RANKS: Self::Bits;
    const DIRECTIONS: [i8; 4] = match (Self::IS_STRAIGHT, Self::SIZE as i8) {
        (true, size) => [size + 1, 1, -1, -size - 1],
        (false, size) => [size / 2, size / 2 + 1, -size / 2 - 1, -size / 2],
    };
    /// How many files share one bit.
    const PACKING: u8 = if Self::IS_STRAIGHT { 1 } else { 2 };

    /// Whether a side's men may go this way.
    fn is_forward(side: Side, direction: i8) -> bool {
        (Self::IS_STRAIGHT && direction.abs() == 1) || (direction > 0) == (side == Side::First)
    }

    /// `None` for a square that is not played on.
    fn index(square: Square) -> Option<u8> {
        let cell =
            square.is_within(Self::SIZE).then(|| square.rank * (Self::SIZE + 1) + square.file)?;
        cell.is_multiple_of(Self::PACKING).then_some(cell / Self::PACKING)
    }

    fn square(index: u8) -> Square {
        let cell = index * Self::PACKING;
        Square::new(cell % (Self::SIZE + 1), cell / (Self::SIZE + 1))
    }
}

macro_rules! geometry {
    ($name:ident: $size:literal, $bits:ty, straight: $straight:literal, under: $under:ty) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct $name;

        impl Geometry for $name {
            type Bits = $bits;
            type Under = $under;

            const SIZE: u8 = $size;
            const IS_STRAIGHT: bool = $straight;
            const SQUARES: $bits = ranks($size, Self::PACKING, 0, $size) as $bits;
            const FAR_ROWS: [$bits; 2] = [
                ranks($size, Self::PACKING, $size - 1, $size) as $bits,
                ranks($size, Self::PACKING, 0, 1) as $bits,
            ];
            const LONG_DIAGONAL: $bits = if $straight { 0 } else { long_diagonal($size) as $bits };
            const ODD_RANKS: $bits = odd_ranks($size, Self::PACKING) as $bits;
        }
    };
}

geometry!(Eight: 8, u64, straight: false, under: ());
geometry!(Ten: 10, u64, straight: false, under: ());
geometry!(Twelve: 12, u128, straight: false, under: ());
geometry!(Straight: 8, u128, straight: true, under: ());
geometry!(Stacked: 8, u64, straight: false, under: Stacks);

const fn ranks(size: u8, packing: u8, from: u8, to: u8) -> u128 {
    let mut squares = 0;
    let mut cell = from * (size + 1);
    while cell < to * (size + 1) {
        if cell.is_multiple_of(packing) && cell % (size + 1) < size {
            squares |= 1 << (cell / packing);
        }
        cell += 1;
    }
    squares
}

const fn odd_ranks(size: u8, packing: u8) -> u128 {
    let mut squares = 0;
    let mut rank = 1;
    while rank < size {
        squares |= ranks(size, packing, rank, rank + 1);
        rank += 2;
    }
    squares
}

const fn long_diagonal(size: u8) -> u128 {
    let mut squares = 0;
    let mut rank = 0;
    while rank < size {
        squares |= 1 << (rank * (size / 2 + 1));
        rank += 1;
    }
    squares
}
