//! The network's sizes, and where its weights lie in its file.

use super::inputs::{FACTS, PATTERNS, windows};
use crate::engine::dense::Dense;
use crate::engine::weights::Layout;

/// A view's features.
pub(super) const CHANNELS: usize = 32;
/// Those of the mover's view, and then the other's.
pub(super) const FEATURES: usize = 2 * CHANNELS;
/// A feature is clipped here.
pub(super) const MOST_ACTIVATION: f32 = 6.0;
pub(super) const HIDDEN: usize = 32;

pub(super) const FACT_EMBEDDINGS: Layout = Layout::first(FACTS * CHANNELS);
pub(super) const FIRST: Layout = FACT_EMBEDDINGS.then(Dense::<FEATURES, HIDDEN>::WEIGHTS);
/// The last layer has no bias.
pub(super) const VALUE: Layout = FIRST.then(HIDDEN);
pub(super) const DENSE: usize = VALUE.end();

/// These weights have 8 bits, so that more of them stay in the processor's cache. Each of the file's
/// numbers holds two, in the units of an activation.
pub(super) const fn pattern_embeddings(size: u8) -> Layout {
    VALUE.then(windows(size) * PATTERNS * CHANNELS / 2)
}

pub(super) fn pattern_rows(size: u8, weights: &[i16]) -> impl Iterator<Item = [i8; CHANNELS]> {
    let rows = pattern_embeddings(size).of(weights).as_chunks::<{ CHANNELS / 2 }>().0;
    rows.iter().map(|row| bytemuck::must_cast(row.map(i16::to_le_bytes)))
}
