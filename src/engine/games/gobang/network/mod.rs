//! The quantised network that evaluates a position and orders its moves.
//!
//! An empty point's features are the clipped sum of its four line patterns' embeddings. Their sums
//! over the board go through a small head, for the value and for a query. A move's log odds are the
//! query times its point's features.

mod accumulator;
mod layout;
mod model;
mod patterns;

use std::sync::{Arc, LazyLock};

pub(super) use accumulator::{Accumulator, Crossing};
pub(super) use layout::role;
use layout::*;
pub(super) use model::{NetworkModel, Sample, SamplePoint};
use patterns::PATTERNS;

use super::crossing::Tally;
use crate::engine::dense::{ACTIVATION_ONE, Dense};
use crate::engine::weights;
use crate::rules::Side;
use crate::simd::{Aligned, I16x16, Portable, Simd};

const FILE: &[u8] = include_bytes!("../../../../../assets/weights/gobang.bin");

/// A feature of 1. A stone changes 33 points, and all that they gain must fit in 16 bits.
const FEATURE_ONE: i32 = 128;
const MOST_FEATURE: i16 = (MOST_ACTIVATION * FEATURE_ONE as f32) as i16;
/// Log odds of 1 for a move.
pub(super) const LOGIT_ONE: i32 = ACTIVATION_ONE * FEATURE_ONE;
/// A power of two, to spare a bounds check.
const EMBEDDING_SLOTS: usize = PATTERNS.next_power_of_two();

/// A side's view of a point.
type View = [I16x16; CHANNELS / 16];
pub(super) type Hidden = [i16; HIDDEN];
pub(super) type ThreatCounts = [u8; THREAT_COUNTS];

/// The mover's come first. Two of a kind say as much as more.
#[inline(always)]
pub(super) fn threat_counts(tallies: [Tally; 2]) -> ThreatCounts {
    let mut counts: ThreatCounts = bytemuck::must_cast([tallies[0].bytes(), tallies[1].bytes()]);
    counts.iter_mut().for_each(|count| *count = (*count).min(2));
    counts
}

pub(in crate::engine) struct Network {
    embeddings: Vec<Aligned<View>>,
    pub(super) heads: Vec<Head>,
}

pub(super) struct Head {
    first: Dense<INPUTS, HIDDEN>,
    second: Dense<HIDDEN, HIDDEN>,
    value: Dense<HIDDEN, OUTPUTS>,
    query: Dense<HIDDEN, FEATURES>,
    nearness: [i32; NEARNESS.len()],
}

/// What a point's features are multiplied by, as each side sees it.
pub(super) struct Query([View; 2]);

pub(super) fn learned_weights() -> Vec<i16> {
    weights::decode(FILE)
}

impl Network {
    pub const WEIGHTS: usize = STORED;

    pub fn new(weights: &[i16]) -> Arc<Self> {
        let mut summed = vec![0.0; SUMMED];
        sum_factors(Portable, &weights::as_floats(weights), &mut summed);
        let quantised = |row: &[f32; CHANNELS]| {
            Aligned(bytemuck::must_cast(
                row.map(|weight| (weight * FEATURE_ONE as f32).round() as i16),
            ))
        };
        let mut embeddings: Vec<_> =
            EMBEDDINGS.of(&summed).as_chunks().0.iter().map(quantised).collect();
        embeddings.resize(EMBEDDING_SLOTS, Aligned(View::default()));
        Arc::new(Self {
            embeddings,
            heads: HEADS.of(&summed).chunks(HEAD).map(Head::new).collect(),
        })
    }

    pub fn learned() -> Arc<Self> {
        static LEARNED: LazyLock<Arc<Network>> = LazyLock::new(|| Network::new(&learned_weights()));
        Arc::clone(&LEARNED)
    }

    #[inline(always)]
    fn embedding(&self, pattern: u16) -> &View {
        &self.embeddings[..EMBEDDING_SLOTS][usize::from(pattern) % EMBEDDING_SLOTS].0
    }

    /// A vector of the sum of a point's four embeddings, in one side's view.
    #[inline(always)]
    fn sum(&self, simd: impl Simd, point: &Crossing, side: Side, vector: usize) -> I16x16 {
        let mut sum = self.embedding(point[0][side])[vector];
        for line in &point[1..] {
            sum = simd.add(sum, self.embedding(line[side])[vector]);
        }
        sum
    }

    /// The log odds of a move there, but for its nearness.
    #[inline(always)]
    pub(super) fn logit(&self, simd: impl Simd, query: &Query, point: &Crossing) -> i32 {
        let mut sums = [0; 8];
        for side in Side::BOTH {
            for (vector, &weights) in query.0[side as usize].iter().enumerate() {
                let features = simd.clipped_relu(self.sum(simd, point, side, vector), MOST_FEATURE);
                sums = simd.add_products(sums, features, weights);
            }
        }
        simd.total(sums)
    }
}

impl Head {
    fn new(weights: &[f32]) -> Self {
        Self {
            first: Dense::new(FIRST.of(weights)),
            second: Dense::new(SECOND.of(weights)),
            value: Dense::new(VALUE.of(weights)),
            query: Dense::new(QUERY.of(weights)),
            nearness: std::array::from_fn(|at| {
                (weights[NEARNESS.at(at)] * LOGIT_ONE as f32) as i32
            }),
        }
    }

    /// `pools` are the sums of the mover's view and the other's.
    #[inline(always)]
    pub fn hidden(
        &self,
        simd: impl Simd,
        pools: [&[i32; CHANNELS]; 2],
        threats: ThreatCounts,
    ) -> Hidden {
        const SHIFT: u32 = (POOL_DIVISOR * FEATURE_ONE / ACTIVATION_ONE).ilog2();
        let mut inputs = [0; INPUTS];
        for (inputs, pool) in inputs.as_chunks_mut::<CHANNELS>().0.iter_mut().zip(pools) {
            for (input, sum) in inputs.iter_mut().zip(pool) {
                *input = (sum >> SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            }
        }
        for (input, count) in inputs[FEATURES..].iter_mut().zip(threats) {
            *input = i16::from(count) * ACTIVATION_ONE as i16;
        }
        self.first.apply(simd, &inputs, 0)
    }

    /// The mover's log odds of winning, times `scale`.
    #[inline(always)]
    pub fn value(&self, simd: impl Simd, hidden: &Hidden, scale: i32) -> i32 {
        let second = self.second.apply(simd, hidden, 0);
        i32::from(self.value.apply(simd, &second, i16::MIN)[0]) * scale / ACTIVATION_ONE
    }

    #[inline(always)]
    pub fn query(&self, simd: impl Simd, hidden: &Hidden, mover: Side) -> Query {
        let [ours, theirs]: [View; 2] =
            bytemuck::must_cast(self.query.apply(simd, hidden, i16::MIN));
        Query(if mover == Side::First { [ours, theirs] } else { [theirs, ours] })
    }

    #[inline(always)]
    pub fn nearness(&self, [newer, older]: [u8; 2]) -> i32 {
        let weight = |index| self.nearness[usize::from(index) % NEARNESS.len()];
        weight(newer) + weight(older)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_as_long_as_its_layout() {
        assert_eq!(FILE.len() / 2, Network::WEIGHTS);
    }
}
