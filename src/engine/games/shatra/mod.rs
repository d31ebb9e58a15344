//! What the engine knows about Shatra.

mod eval;
mod node;
#[cfg(test)]
mod tests;

use eval::{WEIGHTS, Weights};
use node::ShatraNode;

use crate::engine::SearchResult;
use crate::engine::game::EngineGame;
use crate::engine::pruning::PruningParams;
use crate::engine::search::SearchJob;
use crate::engine::strength::{Levels, Strength, limits};
use crate::engine::train::{ProgressReport, Training, TrainingError};
use crate::rules::Variant;
use crate::rules::games::shatra::Shatra;

// A little more depth wins nearly every game, and only lapses keep the steps within bounds.
const LEVELS: [Strength; 7] = [
    limits(1, 400, 8000, 100),
    limits(1, 400, 1100, 50),
    limits(1, 400, 370, 12),
    limits(5, 2500, 70, 0).lapsing(19),
    limits(8, 6600, 45, 0).lapsing(12),
    limits(14, 19_000, 27, 0).lapsing(4),
    limits(20, 50_000, 15, 0),
];

impl EngineGame for Shatra {
    type Tablebase = ();

    fn ladder(&self) -> [f64; 7] {
        [84.0, 88.5, 80.5, 87.8, 87.8, 86.2, 81.7]
    }

    fn pruning(&self) -> PruningParams {
        PruningParams {
            aspiration: 30,
            safe_lead: 200,
            shallow_lead: 25,
            shallow_margin: 50,
            reduction: 200,
            ..PruningParams::USUAL
        }
    }

    fn levels(&self, _: Variant) -> Levels {
        Levels::one_a_grade(&LEVELS)
    }

    /// Short of a shatra.
    fn level_margin(&self) -> i32 {
        60
    }

    fn search(&self, _: Option<&()>, job: SearchJob) -> Option<SearchResult> {
        let tried = job.evaluator(|weights| Weights(weights.into()));
        job.run(ShatraNode::new(self, tried.unwrap_or_else(Weights::learned)))
    }

    fn weight_count(&self) -> Option<usize> {
        Some(WEIGHTS)
    }

    fn train(
        &self,
        training: Training,
        weights: &[i16],
        report: ProgressReport,
    ) -> Result<(), TrainingError> {
        let node = |weights: Vec<i16>| ShatraNode::new(self, Weights(weights.into()));
        training.run_linear(weights, node, report)
    }
}
