//! An evaluation that is a sum of weights, fitted by logistic regression with AdaGrad.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::{Errors, Label, LinearEval, Model, Term, chance};
use crate::engine::weights::FINENESS;

/// The first step of a weight, in log odds. Its steps shrink as it gathers gradients.
const RATE: f32 = 0.1;
/// AdaGrad's sum that every weight starts with, so that one odd game cannot move it far.
const INITIAL_ACCUMULATOR: f32 = 0.5;
/// How much of that sum a weight keeps from one round to the next, as the games get better.
const ACCUMULATOR_DECAY: f32 = 0.25;
/// The weights jitter about their best values, so they are averaged from this progress on.
const AVERAGED_FROM: f32 = 0.7;
/// A best move is set against so many others.
const RIVALS: usize = 2;

/// A sum of weights, and what it should say.
pub(super) struct Sample {
    terms: Box<[Term]>,
    target: Target,
}

enum Target {
    /// With the part of the sum that is not learned, as log odds.
    Chance { chance: f32, given: f32 },
    /// The sum is the best move's order score less another's.
    Preference,
}

#[derive(Clone, Copy, Default)]
struct Weight {
    /// In log odds.
    value: f32,
    /// The sum of its squared gradients.
    squared_gradients: f32,
    /// The samples that it has been in this round.
    uses: f32,
    /// The sum of its late values.
    late: f32,
}

pub(super) struct LinearModel {
    weights: Vec<Weight>,
    /// The units of a stored weight in one of log odds.
    scale: f32,
    late_values: f32,
}

impl LinearModel {
    pub fn new<N: LinearEval>(start: &[i16]) -> Self {
        let scale = N::ODDS * FINENESS as f32;
        let weight = |&stored| Weight { value: f32::from(stored) / scale, ..Weight::default() };
        Self { weights: start.iter().map(weight).collect(), scale, late_values: 0.0 }
    }

    fn miss(&self, sample: &Sample) -> f32 {
        let terms = sample.terms.iter();
        let sum: f32 = terms.map(|term| self.weights[term.index as usize].value * term.times).sum();
        match sample.target {
            Target::Chance { chance: wanted, given } => chance(given + sum) - wanted,
            Target::Preference => chance(sum) - 1.0,
        }
    }

    /// A weight's shrinkage is spread over its samples, whose number is judged from those so far.
    fn step(&mut self, sample: &Sample, shrinkage_so_far: f32) {
        let miss = self.miss(sample);
        for term in &sample.terms {
            let weight = &mut self.weights[term.index as usize];
            weight.uses += 1.0;
            let gradient = miss * term.times + shrinkage_so_far / weight.uses * weight.value;
            weight.squared_gradients += gradient * gradient;
            weight.value -=
                RATE * gradient / (weight.squared_gradients + INITIAL_ACCUMULATOR).sqrt();
        }
    }
}

impl<N: LinearEval> Model<N> for LinearModel {
    type Sample = Sample;

    fn weights(&self) -> Vec<i16> {
        self.weights.iter().map(|weight| (weight.value * self.scale).round() as i16).collect()
    }

    fn push_samples(
        &self,
        node: &mut N,
        label: Label<N::Move>,
        rng: &mut ChaCha8Rng,
        samples: &mut Vec<Sample>,
    ) {
        let mut terms = Vec::with_capacity(80);
        let given = node.push_terms(&mut terms) as f32 / N::ODDS;
        let target = Target::Chance { chance: label.chance, given };
        samples.push(Sample { terms: terms.into(), target });
        if let Some(best) = label.best {
            push_preferences(node, best, rng, samples);
        }
    }

    fn learn(&mut self, samples: &[Sample], progress: f32) {
        samples.iter().for_each(|sample| self.step(sample, N::SHRINKAGE * progress));
        if progress >= AVERAGED_FROM {
            self.weights.iter_mut().for_each(|weight| weight.late += weight.value);
            self.late_values += 1.0;
        }
        if progress >= 1.0 {
            let count = std::mem::take(&mut self.late_values);
            for weight in &mut self.weights {
                let squared_gradients = weight.squared_gradients * ACCUMULATOR_DECAY;
                *weight =
                    Weight { value: weight.late / count, squared_gradients, ..Weight::default() };
            }
        }
    }

    fn measure(&self, sample: &Sample, errors: &mut Errors) {
        if let Target::Chance { .. } = sample.target {
            errors.value.add(self.miss(sample).powi(2));
        }
    }
}

/// Samples that say the best move is better than some others. Each rival is the most promising of a
/// few, since telling good moves apart matters most.
fn push_preferences<N: LinearEval>(
    node: &mut N,
    best: N::Move,
    rng: &mut ChaCha8Rng,
    samples: &mut Vec<Sample>,
) {
    let mut chosen = Vec::new();
    node.push_move_terms(best, &mut chosen);
    if chosen.is_empty() {
        return;
    }
    let mut moves = Vec::new();
    node.push_candidates(&mut moves);
    for _ in 0..RIVALS {
        let few = moves.sample(rng, moves.len().div_ceil(5));
        if let Some(rival) = few.max_by_key(|candidate| candidate.order_score)
            && rival.mv != best
        {
            let mut terms = Vec::new();
            node.push_move_terms(rival.mv, &mut terms);
            let against = terms.into_iter().map(|term| Term { times: -term.times, ..term });
            let terms = against.chain(chosen.iter().copied()).collect();
            samples.push(Sample { terms, target: Target::Preference });
        }
    }
}
