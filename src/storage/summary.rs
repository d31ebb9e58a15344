use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::as_text;
use crate::play::{Player, Record, Seat};
use crate::rules::{BySide, Outcome, Position, Reason, Side, Variant};

/// A game in brief: a line of the score file, and the library's knowledge of a recording.
/// The field names are the score file's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(with = "as_text")]
    pub variant: Variant,
    size: u8,
    pub started: DateTime<FixedOffset>,
    players: [StoredPlayer; 2],
    result: Option<StoredResult>,
    /// As a score sheet numbers them.
    pub moves: usize,
    pub used_ms: [u64; 2],
    pub assisted: bool,
    /// The last one.
    position: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StoredPlayer {
    #[serde(with = "as_text")]
    seat: Seat,
    name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StoredResult {
    /// 0 for the first side, 1 for the second.
    winner: Option<usize>,
    #[serde(with = "as_text")]
    reason: Reason,
}

impl Summary {
    pub fn of(record: &Record) -> Self {
        let position = record.position();
        Self {
            variant: position.variant(),
            size: position.size(),
            started: record.header().started,
            players: record
                .players()
                .0
                .clone()
                .map(|Player { seat, name }| StoredPlayer { seat, name }),
            result: record.outcome().map(|Outcome { winner, reason }| StoredResult {
                winner: winner.map(|side| side as usize),
                reason,
            }),
            moves: record.history().move_numbers().take(record.plies()).last().unwrap_or(0),
            used_ms: record.clocks().0.map(|clock| clock.used.as_millis() as u64),
            assisted: record.is_assisted(),
            position: position.to_string(),
        }
    }

    pub fn players(&self) -> BySide<Player> {
        BySide(self.players.clone()).map(|player| Player::named(player.seat, player.name))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let StoredResult { winner, reason } = *self.result.as_ref()?;
        Some(Outcome { winner: winner.and_then(|index| Side::BOTH.get(index).copied()), reason })
    }

    pub fn position(&self) -> Option<Position> {
        self.variant.position(self.variant.sized(self.size), &self.position).ok()
    }
}
