//! The network in floats, with its gradients.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::layout::*;
use super::patterns::FIRST_COARSE_FACTOR;
use super::{Crossing, ThreatCounts};
use crate::engine::dense::{add, add_scaled, backward, dot, forward, keep_unclipped};
use crate::engine::train::{Adam, Errors, chance};
use crate::engine::weights;
use crate::simd::{Aligned, Floats, InstructionSet, Portable, Simd, with_simd};

const BATCH: usize = 512;
/// At the start of a round. It falls to nothing by the end.
const RATE: f32 = 0.003;
const DECAY: f32 = 0.05;
/// How much the error in the move counts, beside that in the value.
const POLICY_WEIGHT: f32 = 0.3;

pub(in crate::engine) struct SamplePoint {
    /// The mover's view comes first.
    pub patterns: Crossing,
    pub nearness: [u8; 2],
}

pub(in crate::engine) struct Sample {
    pub role: usize,
    pub threats: ThreatCounts,
    /// The empty points that may have features.
    pub points: Vec<SamplePoint>,
    /// So many of them, from the first on, are the moves to choose from. The first is the best.
    pub moves: usize,
    pub chance: f32,
}

/// What one sample makes of each layer.
struct Activations {
    features: Vec<Aligned<[f32; FEATURES]>>,
    inputs: [f32; INPUTS],
    hidden: [f32; HIDDEN],
    second: [f32; HIDDEN],
    chance: f32,
    query: [f32; FEATURES],
    /// Each move's probability.
    policy: Vec<f32>,
}

impl Activations {
    fn new() -> Self {
        Self {
            features: Vec::new(),
            inputs: [0.0; INPUTS],
            hidden: [0.0; HIDDEN],
            second: [0.0; HIDDEN],
            chance: 0.0,
            query: [0.0; FEATURES],
            policy: Vec::new(),
        }
    }
}

pub(in crate::engine) struct NetworkModel {
    stored: Floats,
    summed: Floats,
    adam: Adam,
    progress: f32,
}

impl NetworkModel {
    /// Weights that are all zero would learn nothing, so they are drawn at random.
    pub fn new(weights: &[i16], seed: u64) -> Self {
        let mut stored = weights::as_floats(weights);
        if weights.iter().all(|&weight| weight == 0) {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let coarse = FACTOR_EMBEDDINGS.at(FIRST_COARSE_FACTOR * CHANNELS);
            stored[coarse..SHARED_HEAD.end()].fill_with(|| rng.random_range(-0.1..0.1));
        }
        let mut summed = Floats::zeroed(SUMMED);
        sum_factors(Portable, &stored, &mut summed);
        Self { stored, summed, adam: Adam::new(STORED), progress: 0.0 }
    }

    pub fn quantised(&self) -> Vec<i16> {
        weights::quantised(&self.stored)
    }

    /// Takes the round's progress on to `progress`.
    pub fn descend(&mut self, samples: &[Sample], progress: f32) {
        let mut activations = Activations::new();
        let mut of_summed = Floats::zeroed(SUMMED);
        let mut of_stored = Floats::zeroed(STORED);
        let batches = samples.chunks(BATCH);
        let stride = (progress - self.progress) / batches.len() as f32;
        for batch in batches {
            with_simd!(InstructionSet::best(), simd => {
                of_summed.fill(0.0);
                for sample in batch {
                    self.forward(simd, sample, &mut activations);
                    self.backward(simd, sample, &activations, &mut of_summed);
                }
                spread_gradients(simd, &of_summed, &mut of_stored);
                self.adam.step(&mut self.stored, &of_stored, RATE * (1.0 - self.progress), DECAY);
                BIAS.of_mut(&mut self.stored).iter_mut().for_each(|bias| *bias = bias.min(0.0));
                sum_factors(simd, &self.stored, &mut self.summed);
            });
            self.progress += stride;
        }
        self.progress = progress.fract();
    }

    pub fn add_errors(&self, sample: &Sample, errors: &mut Errors) {
        let mut activations = Activations::new();
        with_simd!(InstructionSet::best(), simd => self.forward(simd, sample, &mut activations));
        errors.value.add((activations.chance - sample.chance).powi(2));
        if let Some(best) = activations.policy.first() {
            errors.policy.add(-best.max(f32::MIN_POSITIVE).ln());
        }
    }

    #[inline(always)]
    fn forward(&self, simd: impl Simd, sample: &Sample, layers: &mut Activations) {
        let embeddings = EMBEDDINGS.of(&self.summed).as_chunks::<CHANNELS>().0;
        let head = &HEADS.of(&self.summed)[sample.role * HEAD..];
        let mut pool = [0.0; FEATURES];
        layers.features.resize(sample.points.len(), Aligned([0.0; FEATURES]));
        for (point, Aligned(features)) in sample.points.iter().zip(&mut layers.features) {
            for (view, features) in features.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
                let mut sum = embeddings[usize::from(point.patterns[0].0[view])];
                for line in &point.patterns[1..] {
                    add(simd, &mut sum, &embeddings[usize::from(line.0[view])]);
                }
                for (features, &sum) in features.as_chunks_mut().0.iter_mut().zip(sum.as_chunks().0)
                {
                    *features = simd.clipped_relu_floats(sum, MOST_ACTIVATION);
                }
            }
            add_scaled(simd, &mut pool, features, 1.0 / POOL_DIVISOR as f32);
        }
        layers.inputs[..FEATURES].copy_from_slice(&pool);
        layers.inputs[FEATURES..].copy_from_slice(&sample.threats.map(f32::from));
        let relu = |sums: [f32; HIDDEN]| sums.map(|sum| sum.max(0.0));
        layers.hidden = relu(forward(simd, FIRST.of(head), &layers.inputs));
        layers.second = relu(forward(simd, SECOND.of(head), &layers.hidden));
        layers.chance = chance(forward::<_, OUTPUTS>(simd, VALUE.of(head), &layers.second)[0]);
        layers.query = forward(simd, QUERY.of(head), &layers.hidden);

        layers.policy.clear();
        for (point, Aligned(features)) in sample.points[..sample.moves].iter().zip(&layers.features)
        {
            let [newer, older] = point.nearness.map(|index| head[NEARNESS.at(index.into())]);
            layers.policy.push(dot(simd, &layers.query, features) + newer + older);
        }
        softmax(&mut layers.policy);
    }

    /// Adds the gradients of both cross-entropies.
    #[inline(always)]
    fn backward(
        &self,
        simd: impl Simd,
        sample: &Sample,
        layers: &Activations,
        gradients: &mut [f32],
    ) {
        let head = &HEADS.of(&self.summed)[sample.role * HEAD..];
        let (of_embeddings, of_heads) = gradients.split_at_mut(EMBEDDINGS.end());
        let of_embeddings = of_embeddings.as_chunks_mut::<CHANNELS>().0;
        let of_head = &mut of_heads[sample.role * HEAD..];
        let of_logit = |index: usize| match layers.policy.get(index) {
            Some(probability) => {
                (probability - f32::from(index == 0)) * POLICY_WEIGHT / BATCH as f32
            }
            None => 0.0,
        };

        let mut of_query = [0.0; FEATURES];
        for (index, point) in sample.points[..sample.moves].iter().enumerate() {
            add_scaled(simd, &mut of_query, &layers.features[index].0, of_logit(index));
            for nearness in point.nearness {
                of_head[NEARNESS.at(nearness.into())] += of_logit(index);
            }
        }
        let mut of_value = [0.0; OUTPUTS];
        of_value[0] = (layers.chance - sample.chance) / BATCH as f32;
        let of_second =
            backward(simd, VALUE.of(head), &layers.second, &of_value, VALUE.of_mut(of_head));
        let mut of_hidden =
            backward(simd, SECOND.of(head), &layers.hidden, &of_second, SECOND.of_mut(of_head));
        let by_query =
            backward(simd, QUERY.of(head), &layers.hidden, &of_query, QUERY.of_mut(of_head));
        add(simd, &mut of_hidden, &by_query);
        let of_inputs =
            backward(simd, FIRST.of(head), &layers.inputs, &of_hidden, FIRST.of_mut(of_head));
        let of_pool: [f32; FEATURES] =
            std::array::from_fn(|at| of_inputs[at] / POOL_DIVISOR as f32);

        for (index, (point, Aligned(features))) in
            sample.points.iter().zip(&layers.features).enumerate()
        {
            let mut of_sums = of_pool;
            add_scaled(simd, &mut of_sums, &layers.query, of_logit(index));
            keep_unclipped(simd, &mut of_sums, features, MOST_ACTIVATION);
            for (view, of_sums) in of_sums.as_chunks::<CHANNELS>().0.iter().enumerate() {
                for line in &point.patterns {
                    add(simd, &mut of_embeddings[usize::from(line.0[view])], of_sums);
                }
            }
        }
    }
}

#[inline(always)]
fn softmax(logits: &mut [f32]) {
    /// Less likely moves would only bring denormal numbers.
    const LEAST_LOG_ODDS: f32 = -20.0;
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - most).max(LEAST_LOG_ODDS).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= sum);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::BySide;

    fn sample(model: &NetworkModel, rng: &mut ChaCha8Rng) -> Sample {
        let patterns = (EMBEDDINGS.of(&model.summed).len() / CHANNELS) as u16;
        let point = |_| SamplePoint {
            patterns: [(); 4].map(|()| BySide([(); 2].map(|()| rng.random_range(0..patterns)))),
            nearness: [rng.random_range(0..64), rng.random_range(64..128)],
        };
        let points = (0..30).map(point).collect();
        Sample { role: 2, threats: [1; THREAT_COUNTS], points, moves: 10, chance: 0.9 }
    }

    fn loss(model: &mut NetworkModel, sample: &Sample) -> f32 {
        sum_factors(Portable, &model.stored, &mut model.summed);
        let mut layers = Activations::new();
        model.forward(Portable, sample, &mut layers);
        let value =
            sample.chance * layers.chance.ln() + (1.0 - sample.chance) * (1.0 - layers.chance).ln();
        -value - POLICY_WEIGHT * layers.policy[0].ln()
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss_in_each_part_of_the_weights() {
        const NUDGE: f32 = 0.001;
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut model = NetworkModel::new(&vec![0; STORED], 1);
        let sample = sample(&model, &mut rng);
        let mut layers = Activations::new();
        let mut of_summed = Floats::zeroed(SUMMED);
        let mut gradients = Floats::zeroed(STORED);
        model.forward(Portable, &sample, &mut layers);
        model.backward(Portable, &sample, &layers, &mut of_summed);
        spread_gradients(Portable, &of_summed, &mut gradients);

        let heads = [SHARED_HEAD.at(0), SHARED_HEAD.end() + sample.role * HEAD];
        let layers = heads.into_iter().flat_map(|head| {
            [FIRST, SECOND, VALUE, QUERY, NEARNESS]
                .map(|layer| head + layer.at(0)..head + layer.end())
        });
        for part in layers.chain([BIAS, FACTOR_EMBEDDINGS].map(|part| part.at(0)..part.end())) {
            let steepest =
                part.max_by(|&a, &b| gradients[a].abs().total_cmp(&gradients[b].abs())).unwrap();
            let [above, below, _] = [NUDGE, -2.0 * NUDGE, NUDGE].map(|nudge| {
                model.stored[steepest] += nudge;
                loss(&mut model, &sample)
            });
            let slope = (above - below) / (2.0 * NUDGE);
            let gradient = gradients[steepest] * BATCH as f32;
            assert!((slope / gradient - 1.0).abs() < 0.1, "{steepest}: {slope} and {gradient}");
        }
    }
}
