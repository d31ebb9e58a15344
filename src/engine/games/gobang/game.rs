use super::{GobangNode, Knowledge, classic};
use crate::engine::game::EngineGame;
use crate::engine::search::{SearchJob, SearchParams};
use crate::engine::strength::{Strength, limits};
use crate::engine::train::{RoundReport, Training, TrainingError};
use crate::engine::{Classic, Grounds, SearchResult, Shortlist};
use crate::rules::games::gobang::Gobang;
use crate::rules::{Family, Game, Move, Square};

const LEVELS: [Strength; 7] = [
    limits(1, 200, 600, 38),
    limits(1, 200, 400, 10),
    limits(2, 600, 250, 4),
    limits(3, 1500, 300, 0),
    limits(4, 3400, 125, 0),
    limits(8, 12_000, 50, 0),
    limits(14, 60_000, 15, 0),
];

const CLASSIC_LEVELS: &[Option<u8>] = &[Some(1), Some(2), Some(3), Some(4), Some(5)];
/// A stone farther than this from all the others has no part in the fight.
const NEAR: u8 = 2;

impl EngineGame for Gobang {
    type Tablebase = ();

    fn ladder(&self) -> [f64; 7] {
        [83.0, 89.0, 84.5, 80.5, 84.5, 77.5, 85.0]
    }

    fn levels(&self) -> &'static [Strength; 7] {
        &LEVELS
    }

    fn level_margin(&self) -> i32 {
        60
    }

    fn search(&self, _: Option<&()>, job: SearchJob) -> Option<SearchResult> {
        let SearchParams { strength, seed, .. } = job.params;
        job.run(GobangNode::as_seen(self, |thing| strength.overlooks(seed ^ thing)))
    }

    /// Only those near a stone, or near the centre of an empty board.
    fn opening_moves(&self) -> Vec<Move> {
        let mut stones: Vec<_> = self.stones().map(|(point, _)| point).collect();
        if stones.is_empty() {
            stones.push(Square::new(self.size() / 2, self.size() / 2));
        }
        let are_near =
            |a: Square, b: Square| a.file.abs_diff(b.file).max(a.rank.abs_diff(b.rank)) <= NEAR;
        let near =
            self.open_points().filter(|&point| stones.iter().any(|&stone| are_near(stone, point)));
        near.map(Move::Place).collect()
    }

    fn train(&self, training: &Training, report: RoundReport) -> Result<(), TrainingError> {
        let node = |weights| GobangNode::new(self, Knowledge::new(self.rule, weights), &[]);
        training.fit(&training.first_weights(Knowledge::WEIGHTS)?, node, report)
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
