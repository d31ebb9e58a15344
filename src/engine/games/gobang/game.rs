use std::sync::Arc;

use super::network::{Network, NetworkModel};
use super::{GobangNode, classic, training};
use crate::engine::game::EngineGame;
use crate::engine::pruning::PruningParams;
use crate::engine::search::{SearchJob, SearchParams};
use crate::engine::strength::{Levels, Strength, limits};
use crate::engine::train::{ProgressReport, Training, TrainingError};
use crate::engine::{Classic, Grounds, SearchResult, Shortlist};
use crate::rules::games::gobang::Gobang;
use crate::rules::{Family, Game, Move, Square, Variant};

const GRADES: [Strength; 7] = [
    limits(1, 200, 680, 47),
    limits(1, 200, 380, 9),
    limits(2, 600, 220, 3),
    limits(3, 1500, 160, 0),
    limits(6, 3400, 135, 0),
    limits(10, 12_000, 60, 0),
    limits(20, 50_000, 15, 0),
];

const CLASSIC_LEVELS: &[Option<u8>] = &[Some(1), Some(2), Some(3), Some(4), Some(5)];
/// A stone farther than this from all the others has no part in the fight.
const NEAR: u8 = 2;

impl EngineGame for Gobang {
    type Tablebase = ();

    fn ladder(&self) -> [f64; 7] {
        [83.0, 87.5, 80.5, 84.0, 86.0, 83.0, 80.0]
    }

    fn pruning(&self) -> PruningParams {
        PruningParams {
            aspiration: 33,
            safe_lead: 100,
            razor_margin: 300,
            reduction_depth: 1,
            breadth: 3,
            breadth_growth: 35,
            order_margin: 2700,
            reduction: 108,
            base_reduction: 17,
            order_reduction: 68,
            principal_relief: 66,
            unknown_reduction: 40,
            history: 68,
            ..PruningParams::USUAL
        }
    }

    fn levels(&self, variant: Variant) -> Levels {
        let places = match variant {
            Variant::Renju => [0, 85, 185, 280, 370, 465, 545],
            _ => [0, 85, 200, 300, 400, 500, 600],
        };
        Levels { grades: &GRADES, places }
    }

    fn level_margin(&self) -> i32 {
        60
    }

    fn search(&self, _: Option<&()>, job: SearchJob) -> Option<SearchResult> {
        let SearchParams { strength, seed, .. } = job.params;
        let network =
            job.evaluator(|weights| Network::new(&weights)).unwrap_or_else(Network::learned);
        job.run(GobangNode::as_seen(self, network, |thing| strength.overlooks(seed ^ thing)))
    }

    /// Only those near a stone, or near the centre of an empty board.
    fn opening_moves(&self) -> Vec<Move> {
        let mut stones: Vec<_> = self.stones().map(|(point, _)| point).collect();
        if stones.is_empty() {
            stones.push(Square::centre(self.size()));
        }
        let near = self
            .open_points()
            .filter(|&point| stones.iter().any(|&stone| stone.distance(point) <= NEAR));
        near.map(Move::Place).collect()
    }

    fn weight_count(&self) -> Option<usize> {
        Some(Network::WEIGHTS)
    }

    fn train(
        &self,
        training: Training,
        weights: &[i16],
        report: ProgressReport,
    ) -> Result<(), TrainingError> {
        let model = NetworkModel::new(weights, training.seed);
        let games = training::starts(self);
        let starts = |weights: Vec<i16>| {
            let network = Network::new(&weights);
            games.iter().map(|game| GobangNode::new(game, Arc::clone(&network), &[])).collect()
        };
        training.run(model, starts, report)
    }

    fn classic_levels(&self) -> &'static [Option<u8>] {
        CLASSIC_LEVELS
    }

    fn classic(&self, level: Option<u8>) -> Option<Shortlist> {
        let (points, value) = classic::best_points(self, level?);
        Shortlist::new(points.into_iter().map(Move::Place).collect(), Grounds::Value(value))
    }
}

impl Classic {
    /// A level of the Gobang program; `None` outside 1 to 5.
    pub fn gobang(level: u8) -> Option<Self> {
        CLASSIC_LEVELS.contains(&Some(level)).then_some(Self::new(Family::Gobang, Some(level)))
    }
}
