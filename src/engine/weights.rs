//! Learned weights: their files, and how an evaluation shows the trainer what it is made of.

use super::node::Node;

/// So many units of a weight make one of a score.
pub(super) const FINENESS: i32 = 8;

/// A file is its weights as 16-bit little-endian numbers. Those that it lacks are zero.
pub(super) fn decode(file: &[u8], count: usize) -> Vec<i16> {
    let mut weights: Vec<_> = file.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
    weights.resize(count, 0);
    weights
}

pub(super) fn encode(weights: &[i16]) -> Vec<u8> {
    weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

/// Where one table lies among the weights.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    start: usize,
    len: usize,
}

impl Layout {
    pub const fn first(len: usize) -> Self {
        Self { start: 0, len }
    }

    pub const fn then(self, len: usize) -> Self {
        Self { start: self.end(), len }
    }

    pub const fn end(self) -> usize {
        self.start + self.len
    }

    #[inline(always)]
    pub fn at(self, index: usize) -> usize {
        debug_assert!(index < self.len);
        self.start + index
    }
}

/// One weight's part in a sum.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub index: u32,
    pub times: f32,
}

impl Term {
    pub fn new(index: usize, times: f32) -> Self {
        Self { index: index as u32, times }
    }
}

/// A game whose evaluation is a sum of weights.
pub(super) trait Trainable: Node {
    /// The score at which the odds of winning are e to 1.
    const ODDS: f32;
    /// Up to so many first moves of a game are at random, so that no two games are alike.
    const MOST_OPENING_PLIES: usize = 10;
    /// An opening that leaves a larger score is seldom played out.
    const LOPSIDED: f32 = Self::ODDS;
    /// How hard a weight is pulled towards zero, in samples.
    const SHRINKAGE: f32 = 1.0;
    /// Whether its games use the game's solver, for exact labels near their end.
    const SOLVES: bool = false;

    /// Appends the terms of the evaluation, and returns the part of it that is not learned.
    fn push_terms(&self, terms: &mut Vec<Term>) -> i32;

    /// The mover's chance in a game that has stalled. The trainer's quick searches cannot win a
    /// long ending, and would teach that it is drawn.
    fn chance_if_stalled(&self) -> Option<f32> {
        None
    }

    /// Appends the terms of a move's order score, if that is learned too.
    fn push_move_terms(&self, _mv: Self::Move, _terms: &mut Vec<Term>) {}
}
