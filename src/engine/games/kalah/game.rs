use std::io;

use super::{KalahNode, KalahTablebase, STONE, classic};
use crate::engine::game::{EngineGame, Growth, TablebaseNeed};
use crate::engine::pruning::PruningParams;
use crate::engine::search::SearchJob;
use crate::engine::strength::{Levels, Strength, limits};
use crate::engine::{Classic, Grounds, SearchResult, Shortlist};
use crate::rules::games::kalah::Kalah;
use crate::rules::{Family, Move, Variant};

const LEVELS: [Strength; 7] = [
    limits(1, 200, 500, 50),
    limits(2, 600, 280, 23),
    limits(3, 2000, 130, 7),
    limits(5, 6000, 80, 0),
    limits(8, 20_000, 35, 0),
    limits(12, 50_000, 20, 0),
    Strength { proves: true, ..limits(40, 250_000, 8, 0) },
];

impl EngineGame for Kalah {
    type Tablebase = KalahTablebase;

    fn ladder(&self) -> [f64; 7] {
        [81.5, 83.8, 80.8, 76.0, 81.0, 73.5, 79.2]
    }

    fn pruning(&self) -> PruningParams {
        PruningParams {
            aspiration: STONE,
            shallow_lead: STONE / 3,
            reduction: 80,
            history: 25,
            ..PruningParams::USUAL
        }
    }

    fn levels(&self, _: Variant) -> Levels {
        Levels::one_a_grade(&LEVELS)
    }

    /// Stones change hands at every move, and a lead of two decides nothing.
    fn level_margin(&self) -> i32 {
        200
    }

    fn search(&self, tablebase: Option<&KalahTablebase>, job: SearchJob) -> Option<SearchResult> {
        let shared =
            job.params.strength.is_thorough.then(|| KalahTablebase::shared(self)).flatten();
        let tablebase = match tablebase.or(shared) {
            Some(tablebase) => tablebase,
            None => &KalahTablebase::new(self),
        };
        job.run(KalahNode::new(self, tablebase))
    }

    fn grow_tablebase(
        &self,
        tablebase: &mut Option<KalahTablebase>,
        _: Growth,
    ) -> io::Result<bool> {
        Ok(tablebase.get_or_insert_with(|| KalahTablebase::new(self)).grow())
    }

    fn tablebase_need(&self, tablebase: Option<&KalahTablebase>) -> TablebaseNeed {
        match tablebase {
            Some(tablebase) if !tablebase.would_help(self) => TablebaseNeed::None,
            _ => TablebaseNeed::Soon,
        }
    }

    fn can_be_solved(&self) -> bool {
        KalahTablebase::is_in_reach(self)
    }

    fn classic_levels(&self) -> &'static [Option<u8>] {
        &[None]
    }

    fn classic(&self, _: Option<u8>) -> Option<Shortlist> {
        let (pit, rule) = classic::choose(self)?;
        Shortlist::new(
            vec![Move::Sow(pit)],
            Grounds::Rule { number: rule as u8 + 1, name: rule.into() },
        )
    }
}

impl Classic {
    /// The book's Kalah program.
    pub const KALAH: Classic = Classic::new(Family::Kalah, None);
}
