//! All that the engine asks of a game. The rules' catalogue finds each one's, through `with_game`.

use std::io;
use std::ops::RangeInclusive;

use super::SearchResult;
use super::Shortlist;
use super::pruning::PruningParams;
use super::search::SearchJob;
use super::strength::Levels;
use super::table_store::Cache;
use super::train::{ProgressReport, Training, TrainingError};
use crate::rules::{Game, Move, Variant};

/// How much a search from a position would gain from more of the tablebase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TablebaseNeed {
    None,
    /// The search may reach positions that it lacks.
    Soon,
    /// It will have this very position.
    Now,
}

/// What a tablebase may do to grow.
#[derive(Clone, Copy, Default)]
pub(super) struct Growth<'a> {
    pub cache: Option<&'a Cache>,
    /// Whether no move is waiting. Only then is the cache written to.
    pub is_idle: bool,
}

/// How a game's balanced openings are drawn.
pub(super) struct OpeningParams {
    /// The least is tried first. It gives hundreds of openings on the usual boards.
    pub plies: RangeInclusive<usize>,
    /// For the search that judges one. It takes a millisecond or two.
    pub nodes: u64,
}

pub(super) trait EngineGame: Game {
    /// Its endgame tablebase, which is built bit by bit; `()` if it has none.
    type Tablebase: Send + Sync + 'static;

    fn levels(&self, variant: Variant) -> Levels;

    /// What levels 2 to 8 each score against the one below, in percent, from `docs/strength.md`.
    fn ladder(&self) -> [f64; 7];

    /// The levels are calibrated with these, and need measuring again when they change.
    fn pruning(&self) -> PruningParams;

    /// The largest score that does not say who will win.
    fn level_margin(&self) -> i32;

    /// Makes a [`Node`](super::node::Node) of this position, and runs the job on it.
    fn search(&self, tablebase: Option<&Self::Tablebase>, job: SearchJob) -> Option<SearchResult>;

    fn opening_params(&self) -> OpeningParams {
        OpeningParams { plies: 4..=8, nodes: 3000 }
    }

    /// The openings that `parlour mine --ballot` has found for a variant, one a line.
    fn ballot(&self, _variant: Variant) -> &'static str {
        ""
    }

    /// The moves that a random opening is drawn from.
    fn opening_moves(&self) -> Vec<Move> {
        self.moves().into_iter().map(|mv| self.spell(mv)).collect()
    }

    /// Spends about a millisecond on the tablebase. False once it is whole.
    fn grow_tablebase(&self, _: &mut Option<Self::Tablebase>, _: Growth) -> io::Result<bool> {
        Ok(false)
    }

    /// Whether it makes use of [`Growth::cache`].
    fn has_cached_tablebase(&self) -> bool {
        false
    }

    fn tablebase_need(&self, _tablebase: Option<&Self::Tablebase>) -> TablebaseNeed {
        TablebaseNeed::None
    }

    /// Whether a search from here may misjudge an ending unless it is given the whole tablebase.
    fn is_near_tablebase(&self) -> bool {
        false
    }

    /// Whether a second or so of search might settle the game, however long it has yet to run.
    fn can_be_solved(&self) -> bool {
        false
    }

    /// `None` if it has no learned evaluation.
    fn weight_count(&self) -> Option<usize> {
        None
    }

    fn train(&self, _: Training, _weights: &[i16], _: ProgressReport) -> Result<(), TrainingError> {
        Err(TrainingError::NothingToLearn)
    }

    /// The levels of its classic opponent. A program without levels has one, `None`.
    fn classic_levels(&self) -> &'static [Option<u8>] {
        &[]
    }

    /// What its classic opponent may play.
    fn classic(&self, _level: Option<u8>) -> Option<Shortlist> {
        None
    }
}
