//! One game of an arcade run, and the points that it earns.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::coach::{capture_kind, count_captures};
use crate::engine::Level;
use crate::play::{Record, TimeControl};
use crate::rules::{Side, Variant};

/// The player always begins: in Gobang, the upper levels can hardly be beaten otherwise.
pub const PLAYER: Side = Side::First;
/// What the player's clock starts with. A win scores for each second of it that was not used.
pub const BASE_TIME: Duration = Duration::from_secs(5 * 60);
pub const CLOCK: TimeControl =
    TimeControl::Increment { base: BASE_TIME, increment: Duration::from_secs(3) };

pub const POINTS_A_WIN: u32 = 1000;
pub const POINTS_A_SECOND: u32 = 2;
/// As much as speed can bring. Without a limit, it would pay to drag a won game out.
pub const MOST_FOR_CAPTURES: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
}

/// The field names are the file's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunGame {
    pub verdict: Verdict,
    /// On the player's clock.
    pub seconds: u32,
    pub captures: u32,
}

/// A game's points. Their sum is multiplied by the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub game: RunGame,
    pub level: Level,
    pub win: u32,
    pub speed: u32,
    pub captures: u32,
}

impl Verdict {
    /// `None` until the game is over.
    pub fn of(record: &Record) -> Option<Self> {
        Some(match record.outcome()?.winner {
            Some(PLAYER) => Self::Won,
            Some(_) => Self::Lost,
            None => Self::Drawn,
        })
    }
}

impl RunGame {
    /// `None` until the game is over.
    pub fn of(record: &Record) -> Option<Self> {
        Some(Self {
            verdict: Verdict::of(record)?,
            seconds: record.clocks()[PLAYER].used.as_secs().try_into().unwrap_or(u32::MAX),
            captures: count_captures(record.history(), PLAYER),
        })
    }

    pub fn tally(self, variant: Variant, level: Level) -> Tally {
        let spared = (BASE_TIME.as_secs() as u32).saturating_sub(self.seconds);
        let captures =
            self.captures.saturating_mul(capture_kind(variant).points()).min(MOST_FOR_CAPTURES);
        let (win, speed, captures) = match self.verdict {
            Verdict::Won => (POINTS_A_WIN, spared * POINTS_A_SECOND, captures),
            Verdict::Lost => (0, 0, captures),
            // A draw costs no life, so any points for it could be collected for ever.
            Verdict::Drawn => (0, 0, 0),
        };
        Tally { game: self, level, win, speed, captures }
    }
}

impl Tally {
    pub fn total(self) -> u32 {
        (self.win + self.speed + self.captures) * u32::from(self.level.number())
    }
}
