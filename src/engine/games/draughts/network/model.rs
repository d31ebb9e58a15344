//! The network in floats, with its gradients.
//!
//! A sample has few of the patterns, so each of those takes its own step at once, by AdaGrad. The
//! other weights take theirs after a batch, by AdamW.

use prefetch_index::prefetch_index;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::inputs::{
    MOST_WINDOWS, PATTERNS, PIECE_FACTS, SAFE_MOVES, SeenPiece, each_fact, windows,
};
use super::layout::*;
use super::{Accumulator, ODDS, material};
use crate::engine::dense::{
    ACTIVATION_ONE, add, add_scaled, backward, dot, forward, keep_unclipped,
};
use crate::engine::train::{Adam, chance};
use crate::engine::weights;
use crate::rules::games::draughts::{Draughts, Geometry};
use crate::rules::{Bits, Game, Side};
use crate::simd::{Aligned, Floats, InstructionSet, Simd, with_simd};

const BATCH: usize = 1024;
/// At the start of a round. Both rates fall to nothing by the end.
const RATE: f32 = 0.004;
const PATTERN_RATE: f32 = 0.4;
/// How hard each sample pulls its patterns towards zero, so that a rare one says little.
const SHRINKAGE: f32 = 0.008;
const DECAY: f32 = 0.05;
/// AdaGrad's sum that every pattern starts with, so that one odd game cannot move it far.
const INITIAL_ACCUMULATOR: f32 = 0.5;
/// How much of that sum a pattern keeps from one round to the next, as the games get better.
const ACCUMULATOR_DECAY: f32 = 0.5;
const MOST_PATTERN_WEIGHT: f32 = i8::MAX as f32 / ACTIVATION_ONE as f32;

struct SampleView {
    patterns: [u16; MOST_WINDOWS],
    facts: Box<[u16]>,
}

pub(in crate::engine) struct Sample {
    /// The mover's comes first.
    views: [SampleView; 2],
    /// As log odds.
    material: f32,
    chance: f32,
}

impl Sample {
    pub(in crate::engine::games::draughts) fn new<G: Geometry>(
        game: &Draughts<G>,
        accumulator: &Accumulator,
        chance: f32,
    ) -> Self {
        let view = |viewer: Side| {
            let mut facts = Vec::with_capacity(game.occupied().count() as usize + 2);
            for owner in Side::BOTH {
                facts.extend(game.pieces[owner].indices().map(|at| {
                    let king = game.kings.meets(G::Bits::bit(at));
                    SeenPiece::new::<G>(viewer, at, owner, king).fact() as u16
                }));
            }
            each_fact(game, viewer, |fact| facts.push(fact as u16));
            let patterns = bytemuck::must_cast(accumulator.0[viewer].patterns);
            SampleView { patterns, facts: facts.into() }
        };
        let views = [game.turn(), !game.turn()].map(view);
        Self { views, material: material(game) as f32 / ODDS as f32, chance }
    }
}

/// What one sample makes of each layer.
struct Activations {
    features: [f32; FEATURES],
    hidden: [f32; HIDDEN],
    log_odds: f32,
}

pub(in crate::engine) struct NetworkModel {
    dense: Floats,
    adam: Adam,
    windows: usize,
    patterns: Vec<Aligned<[f32; CHANNELS]>>,
    /// For each pattern, the sum of its samples' squared errors.
    squared_errors: Vec<f32>,
    progress: f32,
}

impl NetworkModel {
    /// Weights that are all zero would learn nothing, so they are drawn at random.
    pub fn new<G: Geometry>(weights: &[i16], seed: u64) -> Self {
        let mut dense = weights::as_floats(&weights[..DENSE]);
        if weights.iter().all(|&weight| weight == 0) {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            dense[..PIECE_FACTS * CHANNELS].fill_with(|| rng.random_range(-0.1..0.1));
            dense[FACT_EMBEDDINGS.end()..].fill_with(|| rng.random_range(-0.1..0.1));
            dense[SAFE_MOVES.at(0) * CHANNELS..SAFE_MOVES.end() * CHANNELS].fill(0.2);
        }
        let as_float = |weight| f32::from(weight) / ACTIVATION_ONE as f32;
        let patterns: Vec<_> =
            pattern_rows(G::SIZE, weights).map(|row| Aligned(row.map(as_float))).collect();
        Self {
            dense,
            adam: Adam::new(DENSE),
            windows: windows(G::SIZE),
            squared_errors: vec![0.0; patterns.len()],
            patterns,
            progress: 0.0,
        }
    }

    pub fn quantised(&self) -> Vec<i16> {
        let byte = |weight: f32| (weight * ACTIVATION_ONE as f32).round() as i8 as u8;
        let pairs = self.patterns.iter().flat_map(|row| row.0.as_chunks::<2>().0);
        let mut weights = weights::quantised(&self.dense);
        weights.extend(pairs.map(|pair| i16::from_le_bytes(pair.map(byte))));
        weights
    }

    /// Takes the round's progress on to `progress`.
    pub fn descend(&mut self, samples: &[Sample], progress: f32) {
        let mut gradients = Floats::zeroed(DENSE);
        let batches = samples.chunks(BATCH);
        let stride = (progress - self.progress) / batches.len() as f32;
        for batch in batches {
            let left = 1.0 - self.progress;
            with_simd!(InstructionSet::best(), simd => {
                gradients.fill(0.0);
                for (index, sample) in batch.iter().enumerate() {
                    self.prefetch(batch.get(index + 1).unwrap_or(sample));
                    let layers = self.forward(simd, sample);
                    let of_sums = self.backward(simd, sample, &layers, &mut gradients);
                    let miss = chance(layers.log_odds) - sample.chance;
                    self.step_patterns(simd, sample, &of_sums, miss, PATTERN_RATE * left);
                }
                self.adam.step(&mut self.dense, &gradients, RATE * left, DECAY);
            });
            self.progress += stride;
        }
        self.progress = progress.fract();
        if progress >= 1.0 {
            self.squared_errors
                .iter_mut()
                .for_each(|squared_errors| *squared_errors *= ACCUMULATOR_DECAY);
        }
    }

    /// The error in a sample's chance.
    pub fn miss(&self, sample: &Sample) -> f32 {
        let layers = with_simd!(InstructionSet::best(), simd => self.forward(simd, sample));
        chance(layers.log_odds) - sample.chance
    }

    /// Where a view's patterns have their embeddings.
    #[inline(always)]
    fn rows<'a>(&self, view: &'a SampleView) -> impl Iterator<Item = usize> + use<'a> {
        let patterns = view.patterns[..self.windows].iter().enumerate();
        patterns.map(|(window, &pattern)| window * PATTERNS + usize::from(pattern))
    }

    #[inline(always)]
    fn prefetch(&self, sample: &Sample) {
        for view in &sample.views {
            prefetch_index(&view.facts, 0);
            for row in self.rows(view) {
                prefetch_index(self.patterns[row].0.as_slice(), 0);
                prefetch_index(self.patterns[row].0.as_slice(), CHANNELS / 2);
            }
        }
    }

    #[inline(always)]
    fn forward(&self, simd: impl Simd, sample: &Sample) -> Activations {
        let facts = FACT_EMBEDDINGS.of(&self.dense).as_chunks::<CHANNELS>().0;
        let mut features = [0.0; FEATURES];
        for (view, features) in sample.views.iter().zip(features.as_chunks_mut::<CHANNELS>().0) {
            let mut sums = [0.0; CHANNELS];
            for row in self.rows(view) {
                add(simd, &mut sums, &self.patterns[row].0);
            }
            for &fact in &view.facts {
                add(simd, &mut sums, &facts[usize::from(fact)]);
            }
            for (features, &sums) in features.as_chunks_mut().0.iter_mut().zip(sums.as_chunks().0) {
                *features = simd.clipped_relu_floats(sums, MOST_ACTIVATION);
            }
        }
        let mut hidden: [f32; HIDDEN] = forward(simd, FIRST.of(&self.dense), &features);
        for sums in hidden.as_chunks_mut().0 {
            *sums = simd.clipped_relu_floats(*sums, f32::MAX);
        }
        let log_odds = sample.material + dot(simd, &hidden, self.value());
        Activations { features, hidden, log_odds }
    }

    #[inline(always)]
    fn value(&self) -> &[f32; HIDDEN] {
        &VALUE.of(&self.dense).as_chunks().0[0]
    }

    /// Adds the cross-entropy's gradients, and returns those of the views' sums.
    #[inline(always)]
    fn backward(
        &self,
        simd: impl Simd,
        sample: &Sample,
        layers: &Activations,
        gradients: &mut [f32],
    ) -> [f32; FEATURES] {
        let of_value = (chance(layers.log_odds) - sample.chance) / BATCH as f32;
        add_scaled(
            simd,
            &mut VALUE.of_mut(gradients).as_chunks_mut().0[0],
            &layers.hidden,
            of_value,
        );
        let mut of_hidden = [0.0; HIDDEN];
        add_scaled(simd, &mut of_hidden, self.value(), of_value);
        keep_unclipped(simd, &mut of_hidden, &layers.hidden, f32::MAX);
        let first = FIRST.of(&self.dense);
        let mut of_sums =
            backward(simd, first, &layers.features, &of_hidden, FIRST.of_mut(gradients));
        keep_unclipped(simd, &mut of_sums, &layers.features, MOST_ACTIVATION);
        let of_facts = FACT_EMBEDDINGS.of_mut(gradients).as_chunks_mut::<CHANNELS>().0;
        for (view, of_sums) in sample.views.iter().zip(of_sums.as_chunks::<CHANNELS>().0) {
            for &fact in &view.facts {
                add(simd, &mut of_facts[usize::from(fact)], of_sums);
            }
        }
        of_sums
    }

    #[inline(always)]
    fn step_patterns(
        &mut self,
        simd: impl Simd,
        sample: &Sample,
        of_sums: &[f32; FEATURES],
        miss: f32,
        rate: f32,
    ) {
        for (view, of_sums) in sample.views.iter().zip(of_sums.as_chunks::<CHANNELS>().0) {
            for row in self.rows(view) {
                self.squared_errors[row] += miss * miss;
                let step = rate / (self.squared_errors[row] + INITIAL_ACCUMULATOR).sqrt();
                let weights = &mut self.patterns[row].0;
                let before = *weights;
                add_scaled(simd, weights, &before, -step * SHRINKAGE);
                add_scaled(simd, weights, of_sums, -step * BATCH as f32);
                for weight in weights {
                    *weight = weight.clamp(-MOST_PATTERN_WEIGHT, MOST_PATTERN_WEIGHT);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Network;
    use super::*;
    use crate::engine::games::draughts::GRAIN;
    use crate::engine::random_opening;
    use crate::rules::Variant;
    use crate::rules::games::draughts::Eight;
    use crate::simd::Portable;

    /// Russian positions from every stage of a game.
    fn games() -> impl Iterator<Item = Draughts<Eight>> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        (0..200).filter_map(move |number| {
            let game = random_opening(&Variant::Russian.start(), number % 50, &mut rng)?;
            game.position().game().copied()
        })
    }

    fn learned() -> (NetworkModel, std::sync::Arc<Network>) {
        let weights = weights::decode(super::super::RUSSIAN);
        (
            NetworkModel::new::<Eight>(&weights, 1),
            Network::learned(&games().next().unwrap()).unwrap(),
        )
    }

    #[test]
    fn the_weights_come_back_as_they_went_in() {
        assert!(weights::encode(&learned().0.quantised()) == super::super::RUSSIAN);
    }

    #[test]
    fn each_instruction_set_plays_by_what_was_trained() {
        let (model, network) = learned();
        for game in games() {
            let accumulator = network.accumulator(&game);
            let trained = model.forward(Portable, &Sample::new(&game, &accumulator, 0.5)).log_odds;
            let [portable, best] = [InstructionSet::Portable, InstructionSet::best()]
                .map(|set| with_simd!(set, simd => network.evaluate(simd, &game, &accumulator)));
            assert_eq!(portable, best);
            let played = portable as f32 / (GRAIN * ODDS) as f32;
            assert!((played - trained).abs() < 0.2, "{played} and {trained} in {game:?}");
        }
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss_in_each_part_of_the_weights() {
        const NUDGE: f32 = 0.001;
        let (mut model, network) = learned();
        let game = games().nth(6).unwrap();
        let sample = Sample::new(&game, &network.accumulator(&game), 0.0);
        let mut gradients = Floats::zeroed(DENSE);
        model.backward(Portable, &sample, &model.forward(Portable, &sample), &mut gradients);
        for part in [FACT_EMBEDDINGS, FIRST, VALUE].map(|part| part.at(0)..part.end()) {
            let steepest =
                part.max_by(|&a, &b| gradients[a].abs().total_cmp(&gradients[b].abs())).unwrap();
            let [above, below, _] = [NUDGE, -2.0 * NUDGE, NUDGE].map(|nudge| {
                model.dense[steepest] += nudge;
                -(1.0 - model.miss(&sample)).ln()
            });
            let slope = (above - below) / (2.0 * NUDGE);
            let gradient = gradients[steepest] * BATCH as f32;
            assert!((slope / gradient - 1.0).abs() < 0.1, "{steepest}: {slope} and {gradient}");
        }
    }
}
