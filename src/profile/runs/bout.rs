//! One game of an arcade run, and the points that it earns.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::play::{Record, TimeControl};
use crate::rules::draughts::rule_set::Twist;
use crate::rules::{Board, Family, Side, Step, Variant};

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

/// What counts as a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Booty {
    Stones,
    Pieces,
    /// In giveaway, the pieces that the opponent was made to take.
    Gifts,
    /// Gobang takes nothing, but a four forces the reply as a capture does.
    Fours,
}

/// The field names are the file's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    pub verdict: Verdict,
    /// On the player's clock.
    pub seconds: u32,
    pub captures: u32,
}

/// A game's points. Their sum is multiplied by the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub bout: Bout,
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

impl Booty {
    pub fn of(variant: Variant) -> Self {
        let is_giveaway =
            variant.draughts_rules().is_some_and(|rules| rules.twist == Twist::Giveaway);
        match variant.family() {
            Family::Kalah => Self::Stones,
            Family::Gobang => Self::Fours,
            Family::Draughts if is_giveaway => Self::Gifts,
            Family::Draughts => Self::Pieces,
        }
    }

    /// For each. A thorough win comes near the limit in every game.
    pub fn points(self) -> u32 {
        match self {
            Self::Stones => 20,
            Self::Pieces | Self::Gifts => 50,
            Self::Fours => 100,
        }
    }

    fn count(self, record: &Record) -> u32 {
        let history = record.history();
        let taker = if self == Self::Gifts { !PLAYER } else { PLAYER };
        let plies = history.plies().zip(&history.positions()[1..]);
        let taken = |step| match step {
            Step::Capture { stones, .. } => stones.into(),
            Step::Take(_) => 1,
            _ => 0,
        };
        plies
            .filter(|((before, _), _)| before.turn() == taker)
            .map(|((before, mv), after)| match (before.board(), after.board()) {
                (Board::Gobang(before), Board::Gobang(after)) => {
                    let is_new = after.points_for_five(taker) > before.points_for_five(taker);
                    u32::from(is_new && after.five().is_none())
                }
                _ => before.steps(mv).into_iter().map(taken).sum(),
            })
            .sum()
    }
}

impl Bout {
    /// `None` until the game is over.
    pub fn of(record: &Record) -> Option<Self> {
        Some(Self {
            verdict: Verdict::of(record)?,
            seconds: record.clocks()[PLAYER].used.as_secs().try_into().unwrap_or(u32::MAX),
            captures: Booty::of(record.position().variant()).count(record),
        })
    }

    pub fn tally(self, variant: Variant, level: Level) -> Tally {
        let spared = (BASE_TIME.as_secs() as u32).saturating_sub(self.seconds);
        let captures =
            self.captures.saturating_mul(Booty::of(variant).points()).min(MOST_FOR_CAPTURES);
        let (win, speed, captures) = match self.verdict {
            Verdict::Won => (POINTS_A_WIN, spared * POINTS_A_SECOND, captures),
            Verdict::Lost => (0, 0, captures),
            // A draw costs no life, so any points for it could be collected for ever.
            Verdict::Drawn => (0, 0, 0),
        };
        Tally { bout: self, level, win, speed, captures }
    }
}

impl Tally {
    pub fn total(self) -> u32 {
        (self.win + self.speed + self.captures) * u32::from(self.level.number())
    }
}
