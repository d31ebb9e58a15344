use std::io;

use super::network::{Network, NetworkModel};
use super::{DraughtsNode, DraughtsTablebase, GRAIN, is_plain, levels};
use crate::engine::SearchResult;
use crate::engine::game::{EngineGame, Growth, TablebaseNeed};
use crate::engine::pruning::PruningParams;
use crate::engine::search::SearchJob;
use crate::engine::strength::Levels;
use crate::engine::train::{ProgressReport, Training, TrainingError};
use crate::rules::Variant;
use crate::rules::games::draughts::{Draughts, Geometry};

impl<G: Geometry> EngineGame for Draughts<G> {
    type Tablebase = DraughtsTablebase;

    fn ladder(&self) -> [f64; 7] {
        [79.0, 81.0, 85.0, 84.0, 79.0, 82.5, 80.0]
    }

    fn pruning(&self) -> PruningParams {
        PruningParams {
            aspiration: 6 * GRAIN,
            shallow_lead: 8 * GRAIN,
            reduction: 200,
            ..PruningParams::USUAL
        }
    }

    fn levels(&self, variant: Variant) -> Levels {
        levels::of(variant)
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
        let tried = job.evaluator(|weights| Network::new(self, &weights));
        job.run(DraughtsNode::new(self, tried.or_else(|| Network::learned(self)), tablebase))
    }

    fn grow_tablebase(
        &self,
        tablebase: &mut Option<DraughtsTablebase>,
        growth: Growth,
    ) -> io::Result<bool> {
        match tablebase {
            Some(tablebase) => tablebase.grow(self, growth),
            None => {
                *tablebase = DraughtsTablebase::new(self);
                Ok(tablebase.is_some())
            }
        }
    }

    fn has_cached_tablebase(&self) -> bool {
        is_plain::<G>(self.rules)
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
        self.has_cached_tablebase() && DraughtsTablebase::is_near(self)
    }

    fn weight_count(&self) -> Option<usize> {
        is_plain::<G>(self.rules).then(Network::weight_count::<G>)
    }

    fn train(
        &self,
        training: Training,
        weights: &[i16],
        report: ProgressReport,
    ) -> Result<(), TrainingError> {
        let mut tablebase = DraughtsTablebase::new(self).ok_or(TrainingError::NothingToLearn)?;
        while tablebase.grow(self, Growth::default())? {}
        let model = NetworkModel::new::<G>(weights, training.seed);
        let starts = |weights: Vec<i16>| {
            vec![DraughtsNode::new(self, Some(Network::new(self, &weights)), Some(&tablebase))]
        };
        training.run(model, starts, report)
    }
}
