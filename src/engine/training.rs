//! Training and trials, for the game of a position.

use std::sync::Arc;

use super::game::EngineGame;
use super::pruning::PruningParams;
use super::train::{ProgressReport, Training, TrainingError};
use super::trial::TrialWeights;
use crate::rules::{Position, with_game};

/// Trains the evaluation of the game that begins at `start`.
pub(crate) fn train(
    training: Training,
    start: &Position,
    report: ProgressReport,
) -> Result<(), TrainingError> {
    with_game!(start.any_game(), game => game.train(training, report))
}

pub(crate) fn built_in_pruning(start: &Position) -> PruningParams {
    with_game!(start.any_game(), game => game.pruning())
}

pub(crate) fn trial_weights(
    start: &Position,
    file: &[u8],
) -> Result<Arc<TrialWeights>, TrainingError> {
    let count = with_game!(start.any_game(), game => game.weight_count());
    TrialWeights::new(file, count.ok_or(TrainingError::NothingToLearn)?)
        .ok_or(TrainingError::WrongWeights)
}
