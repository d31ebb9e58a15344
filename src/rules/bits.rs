use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::rules::splitmix64;

/// A set of squares. The word is a parameter, since not every board fits 64 bits.
pub(crate) trait Bits:
    Copy
    + Eq
    + Debug
    + Send
    + From<u64>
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
    fn highest(self) -> u8;
    fn without_lowest(self) -> Self;
    /// The squares with a lower index.
    fn below(index: u8) -> Self;
    /// The set as one word, for hashing.
    fn fold(self) -> u64;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    /// The set if a condition holds, and else the empty one.
    #[inline(always)]
    fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::NONE }
    }

    #[inline(always)]
    fn shift(self, by: i8) -> Self {
        if by >= 0 { self << by.unsigned_abs() } else { self >> by.unsigned_abs() }
    }

    #[inline(always)]
    fn indices(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.lowest())?;
            self = self.without_lowest();
            Some(index)
        })
    }
}

macro_rules! bits {
    ($word:ty, $fold:expr) => {
        impl Bits for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn bit(index: u8) -> Self {
                1 << index
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> u8 {
                self.trailing_zeros() as u8
            }

            #[inline(always)]
            fn highest(self) -> u8 {
                self.ilog2() as u8
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & (self - 1)
            }

            #[inline(always)]
            fn below(index: u8) -> Self {
                (1 << index) - 1
            }

            #[inline(always)]
            fn fold(self) -> u64 {
                $fold(self)
            }
        }
    };
}

bits!(u64, std::convert::identity);
bits!(u128, |bits: u128| bits as u64 ^ splitmix64((bits >> 64) as u64));
