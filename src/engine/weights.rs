//! Learned weights: their files, and where each table lies in one.

use super::dense::WEIGHT_ONE;
use crate::simd::Floats;

/// So many units of a weight make one of a score.
pub(super) const FINENESS: i32 = 8;

/// A file is its weights as 16-bit little-endian numbers.
pub(super) fn decode(file: &[u8]) -> Vec<i16> {
    file.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()
}

pub(super) fn encode(weights: &[i16]) -> Vec<u8> {
    weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

/// A network's weights, for training. Their number is a multiple of 8.
pub(super) fn as_floats(weights: &[i16]) -> Floats {
    let mut floats = Floats::zeroed(weights.len());
    for (float, &weight) in floats.iter_mut().zip(weights) {
        *float = f32::from(weight) / WEIGHT_ONE as f32;
    }
    floats
}

pub(super) fn quantised(floats: &[f32]) -> Vec<i16> {
    floats.iter().map(|weight| (weight * WEIGHT_ONE as f32).round() as i16).collect()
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

    pub const fn len(self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn of<T>(self, weights: &[T]) -> &[T] {
        &weights[self.start..self.end()]
    }

    #[inline(always)]
    pub fn of_mut<T>(self, weights: &mut [T]) -> &mut [T] {
        &mut weights[self.start..self.end()]
    }

    #[inline(always)]
    pub fn at(self, index: usize) -> usize {
        debug_assert!(index < self.len);
        self.start + index
    }
}
