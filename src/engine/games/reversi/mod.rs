//! What the engine knows about Reversi.

mod last_moves;
mod node;
mod patterns;
mod regions;
mod solver;
mod state;

use node::ReversiNode;
use patterns::{PatternSet, Patterns};

use crate::engine::SearchResult;
use crate::engine::game::{EngineGame, OpeningParams};
use crate::engine::pruning::PruningParams;
use crate::engine::score::UNIT;
use crate::engine::search::SearchJob;
use crate::engine::strength::{Levels, Strength, limits};
use crate::engine::train::{ProgressReport, Training, TrainingError};
use crate::rules::Variant;
use crate::rules::games::reversi::{Aim, Reversi, with_generator};

// A little more depth wins nearly every game, and only lapses keep the steps within bounds.
const LEVELS: [Strength; 7] = [
    limits(1, 200, 8500, 0),
    limits(1, 200, 2700, 0),
    limits(1, 200, 1300, 0),
    limits(4, 1000, 400, 0).lapsing(36),
    limits(9, 7000, 120, 0).lapsing(16),
    Strength { proves: true, ..limits(16, 26_000, 50, 0).lapsing(5) },
    Strength { proves: true, ..limits(30, 120_000, 0, 0) },
];

/// The most empty squares that the solver takes about a second for.
const SOLVABLE_EMPTIES: u32 = 22;

/// Its evaluations lie closer together, and the usual noise would drown them.
const GIVEAWAY_GRADES: [Strength; 7] = [
    LEVELS[0],
    limits(1, 200, 950, 0),
    limits(1, 200, 280, 0),
    limits(4, 1500, 200, 0).lapsing(25),
    limits(9, 7000, 100, 0).lapsing(14),
    LEVELS[5],
    LEVELS[6],
];

impl EngineGame for Reversi {
    type Tablebase = ();

    fn ladder(&self) -> [f64; 7] {
        [78.8, 85.8, 86.8, 86.5, 85.2, 87.5, 78.8]
    }

    fn pruning(&self) -> PruningParams {
        PruningParams {
            aspiration: 100,
            safe_lead: 350,
            shallow_lead: 20,
            shallow_margin: 130,
            reduction: 250,
            ..PruningParams::USUAL
        }
    }

    fn levels(&self, _: Variant) -> Levels {
        match self.aim {
            Aim::MostDiscs => Levels::one_a_grade(&LEVELS),
            Aim::FewestDiscs => {
                Levels { grades: &GIVEAWAY_GRADES, places: [0, 100, 200, 290, 395, 472, 575] }
            }
        }
    }

    fn level_margin(&self) -> i32 {
        2 * UNIT
    }

    /// Eight moves, as in the balanced starts that players know.
    fn opening_params(&self) -> OpeningParams {
        OpeningParams { plies: 8..=8, nodes: 15_000 }
    }

    fn search(&self, _: Option<&()>, job: SearchJob) -> Option<SearchResult> {
        let proves = job.params.strength.proves;
        let tried = job.evaluator(|weights| Patterns::new(PatternSet::new(self), weights));
        let patterns = tried.unwrap_or_else(|| Patterns::learned(self));
        with_generator!(self, generator, discs => job.run(ReversiNode::new(self, generator, discs, patterns, proves)))
    }

    fn can_be_solved(&self) -> bool {
        self.discs().empty.count_ones() <= SOLVABLE_EMPTIES
    }

    fn weight_count(&self) -> Option<usize> {
        Some(PatternSet::new(self).weight_count())
    }

    fn train(
        &self,
        training: Training,
        weights: &[i16],
        report: ProgressReport,
    ) -> Result<(), TrainingError> {
        let patterns = |weights| Patterns::new(PatternSet::new(self), weights);
        with_generator!(self, generator, discs => {
            let node = |weights| ReversiNode::new(self, generator, discs, patterns(weights), true);
            training.run_linear(weights, node, report)
        })
    }
}
