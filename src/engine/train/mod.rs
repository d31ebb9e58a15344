//! Learns an evaluation from the engine's games against itself.
//!
//! Each round plays quick games with the weights so far. Every quiet position becomes a sample,
//! whose answer blends the scores that followed it with the result. The weights are then fitted to
//! the latest samples by logistic regression.

mod fit;
mod games;

use std::collections::VecDeque;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::weights::{self, Term, Trainable};

const PASSES: usize = 2;

/// A sum of weights, and the chance of winning that it should give.
struct Sample {
    terms: Box<[Term]>,
    /// The part that is not learned, as log odds.
    given: f32,
    answer: f32,
}

/// How much to train.
pub(crate) struct Training {
    pub rounds: u32,
    pub games_a_round: u32,
    pub nodes_a_move: u64,
    /// How many are kept to learn from. A million take about 600 MB.
    pub most_samples: usize,
    pub seed: u64,
    /// A file of weights to go on from. Empty to start from nothing.
    pub start: Vec<u8>,
}

/// Where training stands after a round.
pub(crate) struct Round {
    pub number: u32,
    pub samples: usize,
    /// The mean squared error on this round's samples, before they were learned.
    pub error: f32,
    /// A file for `assets/weights/`.
    pub weights: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum TrainingError {
    #[error("this variant has no learned evaluation")]
    NothingToLearn,
    #[error("the weights to start from are not for this board")]
    WrongWeights,
    #[error(transparent)]
    Report(#[from] std::io::Error),
}

pub(crate) type RoundReport<'a> = &'a mut dyn FnMut(Round) -> std::io::Result<()>;

impl Training {
    pub(super) fn first_weights(&self, count: usize) -> Result<Vec<i16>, TrainingError> {
        let fits = [0, 2 * count].contains(&self.start.len());
        fits.then(|| weights::decode(&self.start, count)).ok_or(TrainingError::WrongWeights)
    }

    /// `node_with` makes the start position with some weights.
    pub(super) fn fit<N: Trainable>(
        &self,
        start: &[i16],
        node_with: impl Fn(Vec<i16>) -> N,
        report: RoundReport,
    ) -> Result<(), TrainingError> {
        let mut fit = fit::Fit::new(start, N::ODDS, N::SHRINKAGE);
        let mut samples = VecDeque::new();
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        for number in 1..=self.rounds {
            let start = node_with(fit.weights());
            let known = samples.len();
            for _ in 0..self.games_a_round {
                games::play(start.clone(), self.nodes_a_move, rng.random(), &mut samples);
            }
            let error = fit.error(samples.range(known..).filter(|sample| sample.answer < 1.0));
            // Early games are poor, so the older a sample, the sooner it goes.
            let stale = (known / 10).max(samples.len().saturating_sub(self.most_samples));
            samples.drain(..stale);
            for _ in 0..PASSES {
                fit.learn(samples.make_contiguous(), &mut rng);
            }
            report(Round {
                number,
                samples: samples.len(),
                error,
                weights: weights::encode(&fit.weights()),
            })?;
        }
        Ok(())
    }
}
