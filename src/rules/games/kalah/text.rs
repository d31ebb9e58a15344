//! Positions as text: `6,6,6,6,6,6,0/6,6,6,6,6,6,0 1`.

use std::fmt;

use super::{KALAH, Kalah, KalahRule, MOST_STONES, PITS, Row};
use crate::rules::{BySide, PositionError, Side};

const SHAPE: &str = "two rows and the player to move, as in 6,6,6,6,6,6,0/6,6,6,6,6,6,0 1";

impl Kalah {
    /// Reads a position. It must have `pits` pits a side, if that is given.
    pub fn parse(rule: KalahRule, text: &str, pits: Option<u8>) -> Result<Self, PositionError> {
        let misshapen = || PositionError::syntax(SHAPE, text);
        let (rows, turn) = text.rsplit_once(char::is_whitespace).ok_or_else(misshapen)?;
        let (first, second) = rows.split_once('/').ok_or_else(misshapen)?;
        let turn = match turn {
            "1" => Side::First,
            "2" => Side::Second,
            _ => return Err(PositionError::syntax("1 or 2 to move", turn)),
        };
        let counts = [parse_counts(first)?, parse_counts(second)?];
        if counts[0].len() != counts[1].len() {
            return Err(PositionError::syntax("two rows of one length", rows));
        }
        let found = PositionError::check_range("the number of pits", counts[0].len() - 1, PITS)?;
        if pits.is_some_and(|pits| pits != found) {
            return Err(PositionError::syntax("the chosen number of pits", rows));
        }
        let total = counts.iter().flatten().map(|&n| usize::from(n)).sum();
        Ok(Self {
            rule,
            total: PositionError::check_range("the total of stones", total, 1..=MOST_STONES)?,
            rows: BySide(counts.map(|counts| {
                let pits = usize::from(found);
                let mut row = Row::default();
                row[..pits].copy_from_slice(&counts[..pits]);
                row[KALAH] = counts[pits];
                row
            })),
            pits: found,
            turn,
        })
    }
}

fn parse_counts(row: &str) -> Result<Vec<u8>, PositionError> {
    let not_a_count = |text| PositionError::syntax("a number of stones", text);
    row.split(',').map(|count| count.trim().parse::<u8>().map_err(|_| not_a_count(count))).collect()
}

impl fmt::Display for Kalah {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (side, end) in [(Side::First, '/'), (Side::Second, ' ')] {
            for count in self.pits(side) {
                write!(f, "{count},")?;
            }
            write!(f, "{}{end}", self.kalah(side))?;
        }
        write!(f, "{}", self.turn as u8 + 1)
    }
}
