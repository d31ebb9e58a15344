//! Training and trials, for the game of a position.

use std::sync::Arc;

use super::game::EngineGame;
use super::pruning::PruningParams;
use super::train::{ProgressReport, Training, TrainingError};
use super::trial::TrialWeights;
use super::weights;
use crate::rules::{Position, with_game};

/// Trains the evaluation of the game that begins at `start`, from a file of weights or from none.
pub(crate) fn train(
    training: Training,
    start: &Position,
    file: Option<&[u8]>,
    report: ProgressReport,
) -> Result<(), TrainingError> {
    let weights = match file {
        Some(file) => read_weights(start, file)?,
        None => vec![0; weight_count(start)?],
    };
    with_game!(start.any_game(), game => game.train(training, &weights, report))
}

pub(crate) fn built_in_pruning(start: &Position) -> PruningParams {
    with_game!(start.any_game(), game => game.pruning())
}

pub(crate) fn trial_weights(
    start: &Position,
    file: &[u8],
) -> Result<Arc<TrialWeights>, TrainingError> {
    read_weights(start, file).map(TrialWeights::new)
}

fn weight_count(start: &Position) -> Result<usize, TrainingError> {
    with_game!(start.any_game(), game => game.weight_count()).ok_or(TrainingError::NothingToLearn)
}

fn read_weights(start: &Position, file: &[u8]) -> Result<Vec<i16>, TrainingError> {
    if file.len() == 2 * weight_count(start)? {
        Ok(weights::decode(file))
    } else {
        Err(TrainingError::WrongWeights)
    }
}
