//! `runs.json`: the arcade runs in progress, one for each game, and the high scores.

mod bout;
mod run;

use std::cmp::Reverse;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use bout::{BASE_TIME, Booty, CLOCK, POINTS_A_SECOND, POINTS_A_WIN, Tally, Verdict};
use chrono::{DateTime, FixedOffset};
pub use run::{LIVES, POINTS_A_LIFE, Progress, Run};
use serde::{Deserialize, Serialize};

use super::{Folder, Scribe, as_text, decode_text, unused_path, write_whole};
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

/// Why the file is not in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunsFault {
    /// It is left alone, and nothing is saved.
    Newer,
    /// It is now at this path, as it was.
    PutAside(PathBuf),
    /// It can be neither read nor moved, and nothing is saved.
    Stuck,
}

enum Unreadable {
    Newer,
    Damaged,
    Refused,
}

impl Default for Runs {
    fn default() -> Self {
        Self { version: VERSION, runs: Vec::new(), high_scores: Vec::new() }
    }
}

impl Runs {
    pub fn load(folder: &Folder) -> (Self, Option<RunsFault>) {
        let path = folder.runs();
        let fault = match Self::read(&path) {
            Ok(runs) => return (runs, None),
            Err(Unreadable::Newer) => RunsFault::Newer,
            Err(Unreadable::Refused) => RunsFault::Stuck,
            Err(Unreadable::Damaged) => {
                let aside = unused_path(&path.with_file_name("runs-damaged.json"));
                std::fs::rename(&path, &aside)
                    .map_or(RunsFault::Stuck, |()| RunsFault::PutAside(aside))
            }
        };
        (Self::default(), Some(fault))
    }

    fn read(path: &Path) -> Result<Self, Unreadable> {
        let bytes = match std::fs::read(path) {
            Ok(bytes) => bytes,
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Self::default());
            }
            Err(_) => return Err(Unreadable::Refused),
        };
        let text = decode_text(&bytes).ok_or(Unreadable::Damaged)?;
        let file: serde_json::Value = serde_json::from_str(&text).or(Err(Unreadable::Damaged))?;
        match file["version"].as_u64() {
            Some(VERSION) => serde_json::from_value(file).or(Err(Unreadable::Damaged)),
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    /// Replaces only a file that this release can read.
    pub fn save(&self, folder: &Folder, scribe: &Scribe) {
        let (path, text) = (folder.runs(), serde_json::to_string_pretty(self));
        scribe.write(move || match Self::read(&path) {
            Ok(_) => write_whole(&path, (text.map_err(io::Error::other)? + "\n").as_bytes(), true),
            Err(_) => Ok(()),
        });
    }

    pub fn of(&self, family: Family) -> Option<&Run> {
        self.runs.iter().find(|run| run.variant.family() == family)
    }

    fn of_mut(&mut self, family: Family) -> Option<&mut Run> {
        self.runs.iter_mut().find(|run| run.variant.family() == family)
    }

    /// Begins a run in place of its game's last.
    pub fn begin(&mut self, variant: Variant) {
        self.runs.retain(|run| run.variant.family() != variant.family());
        self.runs.push(Run::new(variant));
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
            let (variant, Progress { score, levels_beaten, .. }) = (run.variant, run.progress());
            self.high_scores.push(HighScore { variant, name, score, levels_beaten, date });
            self.runs.retain(|run| run.variant.family() != family);
        }
    }
}
