//! What `INFO` sets.

use std::time::Duration;

use anyhow::{Context, Result};

use crate::play::TimeControl;
use crate::protocol::limits::Limits;
use crate::protocol::session::Session;
use crate::rules::Variant;

/// A `time_left` of this or more stands for no limit.
const UNLIMITED_MS: u64 = i32::MAX as u64;

/// What the process has resident without its table, nearly all of it code that the system shares.
const RESIDENT_BYTES: usize = 16_000_000;
const LEAST_TABLE_BYTES: usize = 128 << 10;

pub struct Settings {
    /// `None` after a refused rule, so that no move is given under some other one.
    variant: Option<Variant>,
    pub limits: Limits,
    match_time: MatchTime,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MatchTime {
    Unsaid,
    Unlimited,
    Limited(Duration),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            variant: Some(Variant::Gobang),
            limits: Limits::default(),
            match_time: MatchTime::Unsaid,
        }
    }
}

impl Settings {
    pub fn variant(&self) -> Result<Variant> {
        self.variant.context("rule must be 0 (five or more), 1 (exactly five) or 4 (renju)")
    }

    /// Keys that mean nothing here are ignored, whatever their value.
    pub fn set(&mut self, key: &str, value: &str, session: &mut Session) -> Result<()> {
        // Only a clock that has run out is negative.
        let number = value.parse::<i128>().map(|n| u64::try_from(n.max(0)).unwrap_or(u64::MAX));
        let number = number.ok().with_context(|| format!("{key} needs a number, not '{value}'"));
        let time = |millis| Duration::from_millis(millis).min(TimeControl::LONGEST);
        let limit = |number| Some(number).filter(|&number| number > 0);
        let size = |number| usize::try_from(number).unwrap_or(usize::MAX);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.limits.move_time = Some(time(number?)),
            "timeout_match" => {
                self.match_time =
                    limit(number?).map(time).map_or(MatchTime::Unlimited, MatchTime::Limited);
                self.reset_clock();
            }
            "time_left" => {
                let is_timed = self.match_time != MatchTime::Unlimited;
                self.limits.time_left =
                    Some(number?).filter(|&left| is_timed && left < UNLIMITED_MS).map(time);
            }
            "time_increment" => self.limits.increment = time(number?),
            "max_depth" => self.limits.depth = limit(number?),
            "max_node" => self.limits.nodes = limit(number?),
            "max_memory" => session.memory = limit(number?).map(size).map(table_within),
            "thread_num" => session.set_threads(size(number?)),
            "rule" => {
                let variant = match number {
                    Ok(0) => Some(Variant::Gobang),
                    Ok(1) => Some(Variant::Gomoku),
                    // Yixin-Board's 2 is renju. Piskvork's is the continuous game, which shows
                    // itself by a third kind of stone, and is refused then.
                    Ok(2 | 4 | 5) => Some(Variant::Renju),
                    _ => None,
                };
                if std::mem::replace(&mut self.variant, variant) != variant {
                    session.new_game();
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn reset_clock(&mut self) {
        self.limits.time_left = match self.match_time {
            MatchTime::Limited(time) => Some(time),
            MatchTime::Unsaid | MatchTime::Unlimited => None,
        };
    }

    /// Keeps the clock for a manager that never sends `time_left`.
    pub fn spend(&mut self, time: Duration) {
        let limits = &mut self.limits;
        limits.time_left =
            limits.time_left.map(|left| left.saturating_sub(time) + limits.increment);
    }
}

/// The limit is for the whole process, of which the table is only a part.
fn table_within(limit: usize) -> usize {
    (limit / 2).min(limit.saturating_sub(RESIDENT_BYTES)).max(LEAST_TABLE_BYTES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_leaves_room_for_the_rest_of_the_process() {
        let tables = [10_000_000, 20_000_000, 350_000_000].map(table_within);
        assert_eq!(tables, [LEAST_TABLE_BYTES, 4_000_000, 175_000_000]);
    }
}
