//! Learns an evaluation from the engine's games against itself.
//!
//! Each round plays quick games with the weights so far, and keeps their moves and scores. The
//! latest games are then replayed in an order at random, and each quiet position is a sample.

mod adam;
mod datagen;
mod linear;
mod packed;
mod samples;
mod trainable;

use std::num::NonZeroUsize;

pub(super) use adam::Adam;
use linear::LinearModel;
pub(crate) use packed::PackedGame;
pub(super) use packed::PackedMove;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
pub(super) use samples::{Errors, Label, Model, chance};
pub(super) use trainable::{LinearEval, Term, Trainable};

use super::pruning::PruningParams;
use super::weights;

/// The games that are handed over to be saved together, and so the most that a stop can lose.
const GAMES_A_BATCH: usize = 2000;

/// How much to train.
pub(crate) struct Training {
    pub rounds: u32,
    pub games_a_round: usize,
    pub nodes_a_move: u64,
    /// Only the latest games are learned from, up to so many positions.
    pub most_samples: usize,
    /// How often a round goes through them.
    pub passes: u32,
    pub threads: NonZeroUsize,
    pub pruning: PruningParams,
    pub seed: u64,
    /// How far a run that was stopped had come.
    pub done: Checkpoint,
    /// Its games, oldest first. Those of an unfinished round are among them.
    pub games: Vec<PackedGame>,
}

/// The end of a round.
#[derive(Clone, Copy, Default)]
pub(crate) struct Checkpoint {
    pub rounds: u32,
    pub games: usize,
}

/// What a run has made, for its caller to save.
pub(crate) enum Progress<'a> {
    /// With how many games came before them.
    Games(usize, &'a [PackedGame]),
    Round(Round),
}

/// Where training stands after a round.
pub(crate) struct Round {
    pub done: Checkpoint,
    pub samples: usize,
    pub errors: Errors,
    /// A file for `assets/weights/`.
    pub weights: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum TrainingError {
    #[error("this variant has no learned evaluation")]
    NothingToLearn,
    #[error("these weights are not for this board")]
    WrongWeights,
    #[error("a saved game has a move that cannot be played")]
    WrongGames,
    #[error(transparent)]
    Report(#[from] std::io::Error),
}

pub(crate) type ProgressReport<'a> = &'a mut dyn FnMut(Progress) -> std::io::Result<()>;

impl Training {
    /// For an evaluation that is a sum of weights, and has one start.
    pub(super) fn run_linear<N: LinearEval>(
        self,
        weights: &[i16],
        start_with: impl Fn(Vec<i16>) -> N,
        report: ProgressReport,
    ) -> Result<(), TrainingError> {
        let model = LinearModel::new::<N>(weights);
        self.run(model, |weights| vec![start_with(weights)], report)
    }

    /// `starts_with` makes the positions that games begin from, with some weights.
    pub(super) fn run<N: Trainable>(
        mut self,
        mut model: impl Model<N>,
        starts_with: impl Fn(Vec<i16>) -> Vec<N>,
        report: ProgressReport,
    ) -> Result<(), TrainingError> {
        let mut games = std::mem::take(&mut self.games);
        for number in (self.done.rounds..self.rounds).map(|done| done + 1) {
            let starts = starts_with(model.weights());
            let wanted = self.done.games.saturating_add(self.games_a_round);
            while games.len() < wanted {
                let numbers = games.len()..wanted.min(games.len() + GAMES_A_BATCH);
                let batch = datagen::play_all(&self, &starts, numbers);
                report(Progress::Games(games.len(), &batch))?;
                games.extend(batch);
            }
            let mut rng = ChaCha8Rng::seed_from_u64(self.seed ^ u64::from(number));
            let (mut learned, held_out) = samples::split(&games, self.most_samples);
            let mut samples = 0;
            for pass in 0..self.passes {
                learned.shuffle(&mut rng);
                let span = [pass, pass + 1].map(|pass| pass as f32 / self.passes as f32);
                samples = samples::learn(&mut model, &starts, &learned, span, &mut rng)?;
            }
            let errors = samples::errors(&model, &starts, &held_out, &mut rng)?;
            let weights = weights::encode(&model.weights());
            self.done = Checkpoint { rounds: number, games: games.len() };
            report(Progress::Round(Round { done: self.done, samples, errors, weights }))?;
        }
        Ok(())
    }
}
