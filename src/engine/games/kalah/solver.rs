//! Follows every line to the end of the game, or of the tablebase.

use super::pits::{MOST_PITS, Pits, Sown};
use super::tablebase::KalahTablebase;
use crate::engine::budget::{Budget, Stopped};
use crate::engine::transposition::{Bound, Entry, TranspositionTable};
use crate::simd::{InstructionSet, with_simd};

const NO_PIT: u8 = 7;
/// With so many stones in the pits, the plain order of moves gives the smaller tree.
const STONES_OF_THE_OPENING: i32 = 38;

pub(super) struct Solver<'a, 'b> {
    pub tablebase: &'a KalahTablebase,
    pub table: &'a TranspositionTable,
    pub budget: &'a mut Budget<'b>,
    pub instructions: InstructionSet,
}

/// Bounds on the mover's gain. An entry holds the lower as its score, and the upper beside its move.
#[derive(Clone, Copy)]
struct Known {
    least: i32,
    most: i32,
    pit: u8,
}

/// Where to learn about a position.
#[derive(Clone, Copy)]
enum Source {
    /// The game is over, or the stones that are left already decide about the target.
    Plain {
        least: i32,
        most: i32,
    },
    Tablebase(usize),
    Table(u64),
}

impl Solver<'_, '_> {
    /// Whether a move gains `target` or more: a bound on its gain, on that side of the target.
    pub fn try_move(&mut self, sown: &Sown, target: i32) -> Result<i32, Stopped> {
        let source = self.locate(sown.pits, sown.next_target(target));
        self.test(sown, source, target)
    }

    #[inline(always)]
    fn test(&mut self, sown: &Sown, source: Source, target: i32) -> Result<i32, Stopped> {
        self.budget.spend()?;
        let target = sown.next_target(target);
        let known = self.read(sown.pits, source);
        Ok(sown.worth(match source {
            Source::Table(key) if known.least < target && target <= known.most => {
                with_simd!(self.instructions, _ => self.expand(sown.pits, key, known, target))?
            }
            _ if target <= known.least => known.least,
            _ => known.most,
        }))
    }

    #[inline(always)]
    fn expand(&mut self, pits: Pits, key: u64, known: Known, target: i32) -> Result<i32, Stopped> {
        let mut moves = [(Sown::default(), Source::Tablebase(0)); MOST_PITS];
        let mut order = [i32::MIN; MOST_PITS];
        let mut count = 0;
        for pit in pits.playable() {
            let sown = self.tablebase.sower.sow(pits, pit);
            moves[count] = (sown, self.locate(sown.pits, sown.next_target(target)));
            let score = match pits.stones() {
                _ if sown.pit == known.pit => i16::MAX.into(),
                ..STONES_OF_THE_OPENING => sown.solving_order(pits),
                _ => sown.order_score(),
            };
            order[count] = 8 * score + count as i32;
            count += 1;
        }
        // Enhanced transposition cut-off: a move whose result is known saves searching those before it.
        for &(sown, source) in &moves[..count] {
            let Known { least, most, .. } = self.read(sown.pits, source);
            let sure = sown.worth(if sown.again { least } else { most });
            if sure >= target {
                return Ok(sure);
            }
        }

        let before = self.budget.nodes;
        let mut best = i32::MIN;
        let mut learnt = known;
        for _ in 0..count {
            let next = (order.into_iter().fold(i32::MIN, i32::max) & 7) as usize;
            order[next] = i32::MIN;
            let (sown, source) = moves[next];
            best = best.max(self.test(&sown, source, target)?);
            if best >= target {
                learnt.pit = sown.pit;
                break;
            }
        }
        *if best >= target { &mut learnt.least } else { &mut learnt.most } = best;
        let entry = Entry {
            score: learnt.least,
            bound: Bound::AtLeast,
            depth: 2 * (self.budget.nodes - before + 1).ilog2() as i32,
            best: (learnt.most << 3 | i32::from(learnt.pit)) as u16,
        };
        self.table.store(key, 0, entry);
        Ok(best)
    }

    /// It also starts fetching what is there.
    #[inline(always)]
    fn locate(&self, pits: Pits, target: i32) -> Source {
        let stones = pits.stones();
        if target <= -stones || stones < target {
            Source::Plain { least: -stones, most: stones }
        } else if let Some(gain) = self.tablebase.sower.last_gain(pits) {
            Source::Plain { least: gain, most: gain }
        } else if let Some(index) = self.tablebase.find(pits) {
            self.tablebase.prefetch(index);
            Source::Tablebase(index)
        } else {
            let key = pits.key();
            self.table.prefetch(key);
            Source::Table(key)
        }
    }

    #[inline(always)]
    fn read(&self, pits: Pits, source: Source) -> Known {
        let between = |least, most| Known { least, most, pit: NO_PIT };
        match source {
            Source::Plain { least, most } => between(least, most),
            Source::Tablebase(index) => {
                let gain = self.tablebase.gain_at(index);
                between(gain, gain)
            }
            Source::Table(key) => match self.table.probe(key, 0) {
                Some(Entry { score, best, .. }) => {
                    Known { least: score, most: i32::from(best as i16 >> 3), pit: best as u8 & 7 }
                }
                None => between(-pits.stones(), pits.stones()),
            },
        }
    }
}
