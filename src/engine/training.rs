use super::game::EngineGame;
use super::train::{RoundReport, Training, TrainingError};
use crate::rules::{Position, with_game};

/// Trains the evaluation of the game that begins at `start`.
pub(crate) fn train(
    training: &Training,
    start: &Position,
    report: RoundReport,
) -> Result<(), TrainingError> {
    with_game!(start.any_game(), game => game.train(training, report))
}
