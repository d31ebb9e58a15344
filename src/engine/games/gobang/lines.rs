//! The board as its ranks, files and diagonals, with two bits for each point.

use super::points::{Point, STRIDE};
use super::shape::WALL;
use crate::rules::Side;

/// The low bit of each point of a line.
pub(super) const LOW_BITS: u64 = 0x5555_5555_5555_5555;

#[derive(Clone)]
pub(super) struct Lines([[u64; 2 * STRIDE]; 4]);

impl Lines {
    /// All but these empty points are wall.
    pub fn new(open: impl Iterator<Item = Point>) -> Self {
        let mut lines = Self([[u64::MAX; 2 * STRIDE]; 4]);
        open.for_each(|at| lines.toggle_bits(at, WALL));
        lines
    }

    /// Puts a stone down, or takes it up.
    #[inline(always)]
    pub fn toggle(&mut self, at: Point, side: Side) {
        self.toggle_bits(at, side as u64 + 1);
    }

    #[inline(always)]
    fn toggle_bits(&mut self, at: Point, bits: u64) {
        for line in 0..4 {
            let (which, along) = at.on(line);
            self.0[line][which] ^= bits << (2 * along);
        }
    }

    /// A line, shifted so that this point is its sixth.
    #[inline(always)]
    pub fn around(&self, at: Point, line: usize) -> u64 {
        let (which, along) = at.on(line);
        self.0[line][which] >> (2 * (along - 5))
    }

    /// The empty points up to `reach` away along a line, each with the line [around](Self::around) it.
    #[inline(always)]
    pub fn empty_near(&self, at: Point, line: usize, reach: usize) -> EmptyPoints {
        let (which, along) = at.on(line);
        let points = self.0[line][which];
        let within = LOW_BITS & ((1 << (4 * reach + 2)) - 1);
        let left = !(points | points >> 1) & within << (2 * (along - reach));
        EmptyPoints { first: at.along(line, -(along as isize)), line, points, left }
    }
}

pub(super) struct EmptyPoints {
    first: Point,
    line: usize,
    points: u64,
    left: u64,
}

impl Iterator for EmptyPoints {
    type Item = (Point, u64);

    #[inline(always)]
    fn next(&mut self) -> Option<(Point, u64)> {
        let bit = std::num::NonZeroU64::new(self.left)?.trailing_zeros();
        self.left &= self.left - 1;
        Some((self.first.along(self.line, bit as isize / 2), self.points >> (bit - 10)))
    }
}
