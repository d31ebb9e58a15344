//! `runs.json`: the arcade runs in progress, one for each person and game, and the high scores.

mod run;
mod run_game;

use std::cmp::Reverse;

use chrono::{DateTime, FixedOffset};
pub use run::{LIVES, POINTS_A_LIFE, Progress, Run};
pub use run_game::{BASE_TIME, CLOCK, POINTS_A_SECOND, POINTS_A_WIN, Tally, Verdict};
use serde::{Deserialize, Serialize};

use super::format::Version;
use super::{Document, Named, Shared};
use crate::disk::as_text;
use crate::play::{PersonId, Record};
use crate::rules::{Family, Variant};

/// In each variant's table.
pub const PLACES: usize = 10;

/// The field names are the file's format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runs {
    version: Version<2>,
    runs: Vec<Run>,
    high_scores: Vec<HighScore>,
}

/// Whose run, at which game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub person: PersonId,
    pub family: Family,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    #[serde(with = "as_text")]
    variant: Variant,
    pub name: String,
    /// `None` in version 1, where the name tells.
    #[serde(default)]
    pub person: Option<PersonId>,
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

impl Runs {
    /// A game's run: the first that is still open, or else one that is over.
    pub fn of(&self, slot: Slot) -> Option<&Run> {
        self.index_of(slot).map(|index| &self.runs[index])
    }

    fn of_mut(&mut self, slot: Slot) -> Option<&mut Run> {
        self.index_of(slot).map(|index| &mut self.runs[index])
    }

    fn index_of(&self, slot: Slot) -> Option<usize> {
        let any = || self.runs.iter().position(|run| run.slot() == slot);
        self.open(slot).next().or_else(any)
    }

    /// The runs that go on, or are yet to be signed.
    fn open(&self, slot: Slot) -> impl Iterator<Item = usize> {
        let is_open = move |run: &Run| {
            run.slot() == slot && (run.opponent().is_some() || self.place_of(run).is_some())
        };
        (0..self.runs.len()).filter(move |&index| is_open(&self.runs[index]))
    }

    /// Whether a game has several runs, as when two copies have each begun one.
    pub fn has_several(&self, slot: Slot) -> bool {
        self.open(slot).count() > 1
    }

    pub fn awaiting(&self, record: &Record) -> Option<&Run> {
        self.runs.iter().find(|run| run.awaits(record))
    }

    /// Makes the run that a game belongs to its game's run.
    pub fn switch_to(&mut self, record: &Record) {
        if let Some(own) = self.runs.iter().position(|run| run.awaits(record))
            && let Some(first) = self.index_of(self.runs[own].slot())
        {
            self.runs.swap(first, own);
        }
    }

    /// Makes the next of them the game's run.
    pub fn switch(&mut self, slot: Slot) {
        if let Some(index) = self.index_of(slot) {
            self.runs[index..].rotate_left(1);
        }
    }

    /// Begins a run in place of its game's last.
    pub fn begin(&mut self, person: PersonId, variant: Variant) {
        let run = Run::new(person, variant);
        match self.of_mut(run.slot()) {
            Some(last) => *last = run,
            None => self.runs.push(run),
        }
    }

    pub fn retire(&mut self, slot: Slot) {
        self.of_mut(slot).into_iter().for_each(Run::retire);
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

    pub(super) fn high_scores(&self) -> &[HighScore] {
        &self.high_scores
    }

    /// The place, from 0, that a run has earned; `None` if it goes on, or falls short.
    pub fn place_of(&self, run: &Run) -> Option<usize> {
        let score = run.progress().score;
        let place = self.table(run.variant).partition_point(|row| row.score >= score);
        (run.opponent().is_none() && score > 0 && place < PLACES).then_some(place)
    }

    /// Moves a game's finished run into the table, if it has earned a place.
    pub fn sign(&mut self, slot: Slot, name: String, date: DateTime<FixedOffset>) {
        if let Some(run) = self.of(slot).filter(|run| self.place_of(run).is_some()) {
            let variant = run.variant;
            let Progress { score, levels_beaten, .. } = run.progress();
            let signed = run.clone();
            self.high_scores.push(HighScore {
                variant,
                name,
                person: Some(slot.person),
                score,
                levels_beaten,
                date,
            });
            self.runs.retain(|run| *run != signed);
        }
    }
}
