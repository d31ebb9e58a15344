//! Tunes the search's constants by simultaneous perturbation (SPSA).
//!
//! Each step shifts all of them at random, plays the result against its mirror image, and moves
//! towards the winner.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::pruning::{Param, PruningParams};

/// A constant is shifted by this share of its first value. Less would be lost in the games' noise.
const SHIFT: f64 = 0.3;
/// A lead of one game moves a constant by this share of its shift, at first. It falls to a fifth.
const RATE: f64 = 0.04;

struct Tuned {
    param: &'static Param,
    value: f64,
    shift: f64,
}

pub(crate) struct Spsa {
    start: PruningParams,
    tuned: Vec<Tuned>,
    rng: ChaCha8Rng,
}

impl Spsa {
    /// A constant that is at the bottom of its range is left there.
    pub fn new(start: PruningParams, seed: u64) -> Self {
        let tuned = Param::ALL.iter().filter(|param| param.get(start) > *param.range.start()).map(
            |param| {
                let value = f64::from(param.get(start));
                Tuned { param, value, shift: (SHIFT * value).max(1.0) }
            },
        );
        Self { start, tuned: tuned.collect(), rng: ChaCha8Rng::seed_from_u64(seed) }
    }

    /// Of every constant, so that one that is off stays off when they are set again.
    pub fn values(&self) -> impl Iterator<Item = (String, i32)> {
        let mut params = self.start;
        for tuned in &self.tuned {
            tuned.param.set(&mut params, tuned.value.round() as i32);
        }
        Param::ALL.iter().map(move |param| (param.name(), param.get(params)))
    }

    /// `play` returns the first's wins less the second's. `progress` runs from 0 to 1.
    pub fn step<E>(
        &mut self,
        progress: f64,
        play: impl FnOnce([PruningParams; 2]) -> Result<i32, E>,
    ) -> Result<(), E> {
        let signs: Vec<_> =
            self.tuned.iter().map(|_| if self.rng.random() { 1.0 } else { -1.0 }).collect();
        let lead = play([1.0, -1.0].map(|way| {
            let mut params = self.start;
            for (tuned, sign) in self.tuned.iter().zip(&signs) {
                let value = tuned.value + way * sign * tuned.shift;
                // Zero would turn the technique off.
                tuned.param.set(&mut params, (value.round() as i32).max(1));
            }
            params
        }))?;
        let rate = RATE / (1.0 + 4.0 * progress);
        for (tuned, sign) in self.tuned.iter_mut().zip(signs) {
            let value = tuned.value + rate * f64::from(lead) * sign * tuned.shift;
            tuned.value = value.clamp(1.0, (*tuned.param.range.end()).into());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_best_value_through_the_noise_of_games_and_leaves_a_zero_alone() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let start = PruningParams { reduction: 100, history: 100, ..PruningParams::NONE };
        let elo = |params: PruningParams| {
            -f64::from((params.reduction - 170).pow(2) + (params.history - 60).pow(2)) / 50.0
        };
        let mut spsa = Spsa::new(start, 1);
        for step in 0..3000 {
            let played = spsa.step(f64::from(step) / 3000.0, |[first, second]| {
                assert_eq!([first.safe_lead, second.safe_lead], [0, 0]);
                let chance = 1.0 / (1.0 + 10f64.powf((elo(second) - elo(first)) / 400.0));
                Ok::<_, ()>((0..2).map(|_| if rng.random_bool(chance) { 1 } else { -1 }).sum())
            });
            assert!(played.is_ok());
        }
        let found = |name: &str| spsa.values().find(|(other, _)| other == name).unwrap().1;
        assert!((found("reduction") - 170).abs() < 20 && (found("history") - 60).abs() < 20);
    }
}
