//! The network's sizes, and where its weights lie: in its file, and once their factors are summed.

use super::patterns::{FACTORS, PATTERNS, Patterns};
use crate::engine::dense::{Dense, add};
use crate::engine::weights::Layout;
use crate::rules::Side;
use crate::rules::games::gobang::FiveRule;
use crate::simd::Simd;

/// A point's features as one side sees it.
pub(super) const CHANNELS: usize = 32;
/// Those of the mover's view, and then the other's.
pub(super) const FEATURES: usize = 2 * CHANNELS;
/// A feature is clipped here.
pub(super) const MOST_ACTIVATION: f32 = 6.0;
/// The features' sums over the board are divided by this.
pub(super) const POOL_DIVISOR: i32 = 8;
/// How many points each side has for each kind of threat.
pub(super) const THREAT_COUNTS: usize = 16;
pub(super) const INPUTS: usize = FEATURES + THREAT_COUNTS;
pub(super) const HIDDEN: usize = 32;
/// Only the first is the value. A layer has at least one vector of outputs.
pub(super) const OUTPUTS: usize = 8;

/// The layers of one head.
pub(super) const FIRST: Layout = Layout::first(Dense::<INPUTS, HIDDEN>::WEIGHTS);
pub(super) const SECOND: Layout = FIRST.then(Dense::<HIDDEN, HIDDEN>::WEIGHTS);
pub(super) const VALUE: Layout = SECOND.then(Dense::<HIDDEN, OUTPUTS>::WEIGHTS);
/// It says what features make a good move in this position.
pub(super) const QUERY: Layout = VALUE.then(Dense::<HIDDEN, FEATURES>::WEIGHTS);
/// A move's log odds by how far it is from each of the last two stones.
pub(super) const NEARNESS: Layout = QUERY.then(2 * 64);
pub(super) const HEAD: usize = NEARNESS.end();
pub(super) const ROLES: usize = 4;

/// Which head judges: one for each rule, and in renju for each colour.
pub(in crate::engine::games::gobang) fn role(rule: FiveRule, mover: Side) -> usize {
    rule as usize + usize::from(rule.restricts(!mover))
}

/// In the file. The bias is added once for each line. It is never positive, so that a point with no
/// stone in reach has no features, and the size of the board does not matter.
pub(super) const BIAS: Layout = Layout::first(CHANNELS);
pub(super) const FACTOR_EMBEDDINGS: Layout = BIAS.then(FACTORS * CHANNELS);
pub(super) const SHARED_HEAD: Layout = FACTOR_EMBEDDINGS.then(HEAD);
/// What each role adds to the shared head.
const OWN_HEADS: Layout = SHARED_HEAD.then(ROLES * HEAD);
pub(super) const STORED: usize = OWN_HEADS.end();

/// Once summed.
pub(super) const EMBEDDINGS: Layout = Layout::first(PATTERNS * CHANNELS);
pub(super) const HEADS: Layout = EMBEDDINGS.then(ROLES * HEAD);
pub(super) const SUMMED: usize = HEADS.end();

/// Reports which stored weights are part of which summed ones, by rows of `CHANNELS`.
#[inline(always)]
fn each_part(mut part: impl FnMut(usize, usize)) {
    for (pattern, factors) in Patterns::get().factors.iter().enumerate() {
        part(pattern, BIAS.at(0));
        for &factor in factors.iter().flatten() {
            part(pattern, FACTOR_EMBEDDINGS.at(0) / CHANNELS + usize::from(factor));
        }
    }
}

#[inline(always)]
pub(super) fn sum_factors(simd: impl Simd, stored: &[f32], summed: &mut [f32]) {
    summed.fill(0.0);
    let rows = stored.as_chunks::<CHANNELS>().0;
    let sums = summed.as_chunks_mut::<CHANNELS>().0;
    each_part(
        #[inline(always)]
        |sum, row| add(simd, &mut sums[sum], &rows[row]),
    );
    for (head, own) in HEADS.of_mut(summed).chunks_mut(HEAD).zip(OWN_HEADS.of(stored).chunks(HEAD))
    {
        add(simd, head, SHARED_HEAD.of(stored));
        add(simd, head, own);
    }
}

/// The stored weights' gradients, from those of the sums.
#[inline(always)]
pub(super) fn spread_gradients(simd: impl Simd, summed: &[f32], stored: &mut [f32]) {
    stored.fill(0.0);
    let sums = summed.as_chunks::<CHANNELS>().0;
    let rows = stored.as_chunks_mut::<CHANNELS>().0;
    each_part(
        #[inline(always)]
        |sum, row| add(simd, &mut rows[row], &sums[sum]),
    );
    for head in HEADS.of(summed).chunks(HEAD) {
        add(simd, SHARED_HEAD.of_mut(stored), head);
    }
    add(simd, OWN_HEADS.of_mut(stored), HEADS.of(summed));
}
