use super::{DraughtsNode, DraughtsTablebase, GRAIN, Patterns, is_plain};
use crate::engine::SearchResult;
use crate::engine::game::{EngineGame, TablebaseNeed};
use crate::engine::pruning::PruningParams;
use crate::engine::search::SearchJob;
use crate::engine::strength::{Strength, limits};
use crate::engine::train::{ProgressReport, Training, TrainingError};
use crate::rules::Variant;
use crate::rules::games::draughts::{Draughts, Geometry};

// A second ply makes a player with many oversights worse: it plans on the replies that it misses.
const LEVELS: [Strength; 7] = [
    limits(1, 200, 800, 100),
    limits(1, 200, 500, 43),
    limits(1, 200, 240, 17),
    limits(1, 200, 90, 2),
    limits(3, 1500, 155, 2),
    limits(4, 3000, 115, 0),
    limits(8, 10_000, 50, 0),
];

impl<G: Geometry> EngineGame for Draughts<G> {
    type Tablebase = DraughtsTablebase;

    fn ladder(&self) -> [f64; 7] {
        [81.0, 86.0, 82.3, 84.5, 87.0, 86.5, 86.7]
    }

    fn pruning(&self) -> PruningParams {
        PruningParams {
            aspiration: 6 * GRAIN,
            shallow_lead: 8 * GRAIN,
            reduction: 200,
            ..PruningParams::USUAL
        }
    }

    fn levels(&self) -> &'static [Strength; 7] {
        &LEVELS
    }

    fn ballot(&self, variant: Variant) -> &'static str {
        match variant {
            Variant::Russian => include_str!("../../../../assets/ballots/russian.txt"),
            Variant::International => include_str!("../../../../assets/ballots/international.txt"),
            Variant::English => include_str!("../../../../assets/ballots/english.txt"),
            _ => "",
        }
    }

    /// Well short of a man.
    fn level_margin(&self) -> i32 {
        40
    }

    fn search(
        &self,
        tablebase: Option<&DraughtsTablebase>,
        job: SearchJob,
    ) -> Option<SearchResult> {
        let patterns = job.evaluator(Patterns::new::<G>).or_else(|| Patterns::learned(self));
        job.run(DraughtsNode::new(self, patterns, tablebase))
    }

    fn grow_tablebase(&self, tablebase: &mut Option<DraughtsTablebase>) -> bool {
        match tablebase {
            Some(tablebase) => tablebase.grow(self),
            None => {
                *tablebase = DraughtsTablebase::new(self);
                tablebase.is_some()
            }
        }
    }

    fn tablebase_need(&self, tablebase: Option<&DraughtsTablebase>) -> TablebaseNeed {
        match tablebase {
            Some(tablebase) if tablebase.will_hold(self) => TablebaseNeed::Now,
            Some(tablebase) if tablebase.holds(self) => TablebaseNeed::None,
            _ if self.is_near_tablebase() => TablebaseNeed::Soon,
            _ => TablebaseNeed::None,
        }
    }

    fn is_near_tablebase(&self) -> bool {
        DraughtsTablebase::are_near(self)
    }

    fn weight_count(&self) -> Option<usize> {
        is_plain::<G>(self.rules).then(Patterns::weights::<G>)
    }

    fn train(&self, training: Training, report: ProgressReport) -> Result<(), TrainingError> {
        let mut tablebase = DraughtsTablebase::new(self).ok_or(TrainingError::NothingToLearn)?;
        while tablebase.grow(self) {}
        let node =
            |weights| DraughtsNode::new(self, Some(Patterns::new::<G>(weights)), Some(&tablebase));
        training.run_linear(Patterns::weights::<G>(), node, report)
    }
}
