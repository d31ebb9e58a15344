//! Logistic regression over sparse samples.

use rand::prelude::*;

use super::Sample;
use crate::engine::weights::FINENESS;

/// The first step of a weight, in log odds. Its steps shrink as it gathers evidence.
const RATE: f32 = 0.1;
/// Evidence that every weight starts with, so that one odd game cannot move it far.
const DOUBT: f32 = 0.5;
/// How much of its evidence a weight keeps from one round to the next, as the games get better.
const MEMORY: f32 = 0.5;

const SNAPSHOTS: usize = 32;

pub(super) fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[derive(Clone, Copy)]
struct Weight {
    /// In log odds.
    value: f32,
    /// The sum of its squared gradients.
    evidence: f32,
    /// Its shrinkage, spread over the samples that it is in.
    pull: f32,
}

pub(super) struct Fit {
    weights: Vec<Weight>,
    /// The units of a stored weight in one of log odds.
    scale: f32,
    shrinkage: f32,
}

impl Fit {
    pub fn new(start: &[i16], odds: f32, shrinkage: f32) -> Self {
        let scale = odds * FINENESS as f32;
        let weight =
            |&stored| Weight { value: f32::from(stored) / scale, evidence: 0.0, pull: 0.0 };
        Self { weights: start.iter().map(weight).collect(), scale, shrinkage }
    }

    pub fn weights(&self) -> Vec<i16> {
        self.weights.iter().map(|weight| (weight.value * self.scale).round() as i16).collect()
    }

    fn miss(&self, sample: &Sample) -> f32 {
        let terms =
            sample.terms.iter().map(|term| self.weights[term.index as usize].value * term.times);
        chance(sample.given + terms.sum::<f32>()) - sample.answer
    }

    pub fn error<'a>(&self, samples: impl Iterator<Item = &'a Sample>) -> f32 {
        let squares: Vec<_> = samples.map(|sample| f64::from(self.miss(sample).powi(2))).collect();
        (squares.iter().sum::<f64>() / squares.len().max(1) as f64) as f32
    }

    /// One pass through the samples, in an order at random.
    pub fn learn(&mut self, samples: &[Sample], rng: &mut impl Rng) {
        let mut uses = vec![0u32; self.weights.len()];
        samples
            .iter()
            .flat_map(|sample| &sample.terms)
            .for_each(|term| uses[term.index as usize] += 1);
        for (weight, uses) in self.weights.iter_mut().zip(uses) {
            weight.evidence *= MEMORY;
            weight.pull = self.shrinkage / uses.max(1) as f32;
        }
        let mut order: Vec<_> = samples.iter().collect();
        order.shuffle(rng);
        // The weights jitter about their best values, so the mean of some late ones is better.
        let mut sums = vec![0.0; self.weights.len()];
        let stages = order.chunks(order.len().div_ceil(2 * SNAPSHOTS).max(1));
        let early = stages.len() / 2;
        let late = (stages.len() - early) as f32;
        for (stage, samples) in stages.enumerate() {
            samples.iter().for_each(|sample| self.step(sample));
            if stage >= early {
                sums.iter_mut().zip(&self.weights).for_each(|(sum, weight)| *sum += weight.value);
            }
        }
        if late > 0.0 {
            for (weight, sum) in self.weights.iter_mut().zip(sums) {
                weight.value = sum / late;
            }
        }
    }

    fn step(&mut self, sample: &Sample) {
        let miss = self.miss(sample);
        for term in &sample.terms {
            let weight = &mut self.weights[term.index as usize];
            let gradient = miss * term.times + weight.pull * weight.value;
            weight.evidence += gradient * gradient;
            weight.value -= RATE * gradient / (weight.evidence + DOUBT).sqrt();
        }
    }
}
