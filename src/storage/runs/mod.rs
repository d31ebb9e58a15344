//! `runs.json`: the arcade runs in progress, one for each game, and the high scores.

mod run;
mod run_game;

use std::cmp::Reverse;

use chrono::{DateTime, FixedOffset};
pub use run::{LIVES, POINTS_A_LIFE, Progress, Run};
pub use run_game::{BASE_TIME, CLOCK, POINTS_A_SECOND, POINTS_A_WIN, Tally, Verdict};
use serde::{Deserialize, Serialize};

use super::{Document, Named, Shared, as_text};
use crate::play::Record;
use crate::rules::{Family, Variant};

const VERSION: u64 = 1;
/// In each variant's table.
pub const PLACES: usize = 10;

/// The field names are the file's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runs {
    version: u64,
    runs: Vec<Run>,
    high_scores: Vec<HighScore>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    #[serde(with = "as_text")]
    variant: Variant,
    pub name: String,
    pub score: u32,
    pub levels_beaten: u8,
    date: DateTime<FixedOffset>,
}

impl Named for Runs {
    const FILE: &str = "runs.json";
}

impl Document for Runs {}

impl Shared for Runs {
    const ITEM_KEY: &[&str] = &["series"];
}

impl Default for Runs {
    fn default() -> Self {
        Self { version: VERSION, runs: Vec::new(), high_scores: Vec::new() }
    }
}

impl Runs {
    /// A game's run: the first that is still open, or else one that is over.
    pub fn of(&self, family: Family) -> Option<&Run> {
        self.index_of(family).map(|index| &self.runs[index])
    }

    fn of_mut(&mut self, family: Family) -> Option<&mut Run> {
        self.index_of(family).map(|index| &mut self.runs[index])
    }

    fn index_of(&self, family: Family) -> Option<usize> {
        let any = || self.runs.iter().position(|run| run.variant.family() == family);
        self.open(family).next().or_else(any)
    }

    /// The runs that go on, or are yet to be signed.
    fn open(&self, family: Family) -> impl Iterator<Item = usize> {
        let is_open = move |run: &Run| {
            run.variant.family() == family
                && (run.opponent().is_some() || self.place_of(run).is_some())
        };
        (0..self.runs.len()).filter(move |&index| is_open(&self.runs[index]))
    }

    /// Whether a game has several runs, as when two copies have each begun one.
    pub fn has_several(&self, family: Family) -> bool {
        self.open(family).count() > 1
    }

    /// Makes the run that a game belongs to its game's run.
    pub fn switch_to(&mut self, record: &Record) {
        let first = self.index_of(record.position().variant().family());
        if let Some((first, own)) = first.zip(self.runs.iter().position(|run| run.awaits(record))) {
            self.runs.swap(first, own);
        }
    }

    /// Makes the next of them the game's run.
    pub fn switch(&mut self, family: Family) {
        if let Some(index) = self.index_of(family) {
            self.runs[index..].rotate_left(1);
        }
    }

    /// Begins a run in place of its game's last.
    pub fn begin(&mut self, variant: Variant) {
        match self.of_mut(variant.family()) {
            Some(last) => *last = Run::new(variant),
            None => self.runs.push(Run::new(variant)),
        }
    }

    pub fn retire(&mut self, family: Family) {
        self.of_mut(family).into_iter().for_each(Run::retire);
    }

    /// Counts a finished game in the run that waits for it, if any does.
    pub fn count(&mut self, record: &Record) {
        self.runs.iter_mut().for_each(|run| run.count(record));
    }

    /// Best first. Of two equal scores, the earlier stays ahead.
    pub fn table(&self, variant: Variant) -> Vec<&HighScore> {
        let mut table: Vec<_> =
            self.high_scores.iter().filter(|row| row.variant == variant).collect();
        table.sort_by_key(|row| Reverse(row.score));
        table.truncate(PLACES);
        table
    }

    /// The name that was signed last.
    pub fn last_name(&self) -> Option<&str> {
        self.high_scores.last().map(|row| row.name.as_str())
    }

    /// The place, from 0, that a run has earned; `None` if it goes on, or falls short.
    pub fn place_of(&self, run: &Run) -> Option<usize> {
        let score = run.progress().score;
        let place = self.table(run.variant).partition_point(|row| row.score >= score);
        (run.opponent().is_none() && score > 0 && place < PLACES).then_some(place)
    }

    /// Moves a game's finished run into the table, if it has earned a place.
    pub fn sign(&mut self, family: Family, name: String, date: DateTime<FixedOffset>) {
        if let Some(run) = self.of(family).filter(|run| self.place_of(run).is_some()) {
            let variant = run.variant;
            let Progress { score, levels_beaten, .. } = run.progress();
            let signed = run.clone();
            self.high_scores.push(HighScore { variant, name, score, levels_beaten, date });
            self.runs.retain(|run| *run != signed);
        }
    }
}
