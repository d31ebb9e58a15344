//! How a board's squares map to bits.
//!
//! Every rank has one unused file after its last. A step in a direction is then the same shift
//! everywhere, and a step off the edge lands on a bit that is never set.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::rules::{Side, Square};

/// A set of squares. The word is a parameter, since 12x12 does not fit 64 bits.
pub(crate) trait Bits:
    Copy
    + Eq
    + Debug
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    const NONE: Self;

    fn bit(index: u8) -> Self;
    fn count(self) -> u32;
    fn lowest(self) -> u8;
    fn without_lowest(self) -> Self;
    /// The set as one word, for hashing.
    fn fold(self) -> u64;

    fn any(self) -> bool {
        self != Self::NONE
    }

    fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    fn shift(self, by: i8) -> Self {
        if by >= 0 { self << by.unsigned_abs() } else { self >> by.unsigned_abs() }
    }

    fn indices(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.lowest())?;
            self = self.without_lowest();
            Some(index)
        })
    }
}

impl Bits for u64 {
    const NONE: Self = 0;

    fn bit(index: u8) -> Self {
        1 << index
    }

    fn count(self) -> u32 {
        self.count_ones()
    }

    fn lowest(self) -> u8 {
        self.trailing_zeros() as u8
    }

    fn without_lowest(self) -> Self {
        self & (self - 1)
    }

    fn fold(self) -> u64 {
        self
    }
}

/// The shape of a board, known at compile time so that shifts are constants.
pub(crate) trait Geometry: Copy + Eq + Debug {
    type Bits: Bits;

    const SIZE: u8;
    const SQUARES: Self::Bits;
    /// Where each side's men are crowned.
    const FAR_ROWS: [Self::Bits; 2];
    const LONG_DIAGONAL: Self::Bits;
    /// The first side's two ways forward, then the second's.
    const DIRECTIONS: [i8; 4] = {
        let left = (Self::SIZE / 2) as i8;
        [left, left + 1, -left - 1, -left]
    };

    fn forward(side: Side) -> [i8; 2] {
        let [a, b, c, d] = Self::DIRECTIONS;
        [[a, b], [c, d]][side as usize]
    }

    /// `None` for a square that is not played on.
    fn index(square: Square) -> Option<u8> {
        let played_on =
            square.is_within(Self::SIZE) && (square.file + square.rank).is_multiple_of(2);
        played_on.then(|| (square.rank * (Self::SIZE + 1) + square.file) / 2)
    }

    fn square(index: u8) -> Square {
        Square::new(2 * index % (Self::SIZE + 1), 2 * index / (Self::SIZE + 1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Eight;

impl Geometry for Eight {
    type Bits = u64;

    const SIZE: u8 = 8;
    const SQUARES: u64 = dark_squares(8, 0, 8);
    const FAR_ROWS: [u64; 2] = [dark_squares(8, 7, 8), dark_squares(8, 0, 1)];
    const LONG_DIAGONAL: u64 = long_diagonal(8);
}

const fn dark_squares(size: u8, from_rank: u8, to_rank: u8) -> u64 {
    let (mut squares, mut cell) = (0, from_rank * (size + 1));
    while cell < to_rank * (size + 1) {
        if cell.is_multiple_of(2) && cell % (size + 1) < size {
            squares |= 1 << (cell / 2);
        }
        cell += 1;
    }
    squares
}

const fn long_diagonal(size: u8) -> u64 {
    let (mut squares, mut rank) = (0, 0);
    while rank < size {
        squares |= 1 << (rank * (size / 2 + 1));
        rank += 1;
    }
    squares
}
