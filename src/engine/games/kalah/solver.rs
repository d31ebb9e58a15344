//! Follows every line to the end of the game, or of the tablebase.

use std::ops::RangeInclusive;

use super::pits::{MOST_PITS, Pits, Sown};
use super::tablebase::KalahTablebase;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::transposition::{Bound, Entry, TranspositionTable};

pub(super) struct Solver<'a, 'b> {
    pub tablebase: &'a KalahTablebase,
    pub table: &'a TranspositionTable,
    pub budget: &'a mut Budget<'b>,
}

/// An entry holds the lower bound as its score, and the upper one beside its move.
struct Known {
    gain: RangeInclusive<i32>,
    pit: Option<u8>,
}

impl Solver<'_, '_> {
    /// Whether a move gains `target` or more: a bound on its gain, on that side of the target.
    pub fn try_move(&mut self, sown: &Sown, target: i32) -> Result<i32, Stopped> {
        Ok(sown.worth(self.test(sown.pits, sown.next_target(target))?))
    }

    fn test(&mut self, pits: Pits, target: i32) -> Result<i32, Stopped> {
        self.budget.spend()?;
        let Known { gain, pit } = self.known(pits, target);
        let (mut least, mut most) = gain.into_inner();
        if target <= least || most < target {
            return Ok(if target <= least { least } else { most });
        }

        let mut moves = [Sown::default(); MOST_PITS];
        let mut count = 0;
        for sown in self.tablebase.sower.moves(pits) {
            if !self.tablebase.prefetch(sown.pits) {
                self.table.prefetch(sown.pits.key());
            }
            moves[count] = sown;
            count += 1;
        }
        let moves = &mut moves[..count];
        // A move whose result is already known saves searching the ones before it.
        for sown in &*moves {
            let gain = self.known(sown.pits, sown.next_target(target)).gain;
            let sure = sown.worth(if sown.again { *gain.start() } else { *gain.end() });
            if sure >= target {
                return Ok(sure);
            }
        }

        moves.sort_unstable_by_key(|sown| {
            if Some(sown.pit) == pit { i32::MIN } else { -sown.order_score() }
        });
        let before = self.budget.nodes;
        let mut best = i32::MIN;
        let mut best_pit = pit;
        for sown in &*moves {
            best = best.max(self.try_move(sown, target)?);
            if best >= target {
                best_pit = Some(sown.pit);
                break;
            }
        }
        *if best >= target { &mut least } else { &mut most } = best;
        let entry = Entry {
            score: least,
            bound: Bound::AtLeast,
            depth: 2 * (self.budget.nodes - before + 1).ilog2() as i32,
            best: (most << 3 | best_pit.map_or(7, i32::from)) as u16,
        };
        self.table.store(pits.key(), 0, entry);
        Ok(best)
    }

    /// The tables are not asked if the stones that are left already decide about `target`.
    #[inline(always)]
    fn known(&self, pits: Pits, target: i32) -> Known {
        let stones = pits.stones();
        let unknown = Known { gain: -stones..=stones, pit: None };
        if target <= -stones || stones < target {
            return unknown;
        }
        if let Some(gain) =
            self.tablebase.sower.last_gain(pits).or_else(|| self.tablebase.gain(pits))
        {
            return Known { gain: gain..=gain, pit: None };
        }
        self.table.probe(pits.key(), 0).map_or(unknown, |entry| Known {
            gain: entry.score..=i32::from(entry.best as i16 >> 3),
            pit: Some(entry.best as u8 & 7),
        })
    }
}
