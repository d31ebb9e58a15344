//! Follows every line to the end of the game, to tell whether a margin is reached.

use super::last_moves::{LastMoves, UNREACHED};
use super::regions::Regions;
use super::state::{Evaluator, key};
use crate::engine::budget::{Budget, Stopped};
use crate::engine::score::UNIT;
use crate::engine::transposition::{Bound, Entry, TranspositionTable};
use crate::rules::Bits;
use crate::rules::games::reversi::{Discs, Generator};

/// The numbers of empty squares from which each of these repays its cost.
const ORDERED: u32 = 7;
const REMEMBERED: u32 = 9;
const CHILDREN_PROBED: u32 = 12;
const EVALUATED: u32 = 12;
/// From here, every three more give the ordering search another ply.
const SEARCHED: u32 = 14;

/// So that its entries are never taken for the search's.
const SOLVERS_KEY: u64 = 0x9e37_79b9_7f4a_7c15;
const NO_SQUARE: u8 = 127;

pub(super) struct Solver<'a, 'b, G: Generator> {
    pub evaluator: Evaluator<'a, G>,
    pub regions: &'a Regions<G::Word>,
    pub table: &'a TranspositionTable,
    pub budget: &'a mut Budget<'b>,
    /// The moves of all plies of the current line.
    pub stack: Vec<Child<G::Word>>,
}

#[derive(Clone, Copy)]
pub(super) struct Child<W> {
    discs: Discs<W>,
    moves: W,
    index: u8,
    /// The lowest is tried first.
    cost: i32,
}

/// An entry holds the lower bound as its score, and the upper one beside its move.
#[derive(Clone, Copy)]
struct Known {
    least: i32,
    most: i32,
    best: u8,
}

impl Known {
    const NOTHING: Self = Self { least: -UNREACHED, most: UNREACHED, best: NO_SQUARE };
}

impl<G: Generator> Solver<'_, '_, G> {
    /// A bound on the margin, on the true side of `target`; and the move that reaches it, if one
    /// does. `None` is a pass.
    pub fn test_root(
        &mut self,
        discs: Discs<G::Word>,
        first: Option<u8>,
        target: i32,
    ) -> Result<(i32, Option<u8>), Stopped> {
        self.stack.clear();
        let generator = self.evaluator.generator;
        generator.run(
            #[inline(always)]
            || match first {
                Some(first) => {
                    self.push_children(discs, generator.moves(discs));
                    let (bound, best) = self.try_children(0, discs, first, target)?;
                    Ok((bound, Some(best)))
                }
                None => Ok((self.test(discs, G::Word::NONE, target)?, None)),
            },
        )
    }

    /// A bound on the margin, on the true side of `target`. `moves` are the mover's.
    #[inline(always)]
    fn test(&mut self, discs: Discs<G::Word>, moves: G::Word, target: i32) -> Result<i32, Stopped> {
        let Evaluator { generator, sign, .. } = self.evaluator;
        if discs.empty.count() < ORDERED {
            let last_moves = LastMoves { generator, regions: self.regions, sign };
            let most = self.most_by_stability(discs, target);
            Ok(if most < target { most } else { last_moves.solve(discs, [target - 1, target]) })
        } else {
            self.test_in_order(discs, moves, target)
        }
    }

    fn test_in_order(
        &mut self,
        discs: Discs<G::Word>,
        moves: G::Word,
        target: i32,
    ) -> Result<i32, Stopped> {
        let Evaluator { generator, sign, .. } = self.evaluator;
        generator.run(
            #[inline(always)]
            move || {
                self.budget.spend()?;
                if !moves.any() {
                    let replies = generator.moves(discs.passed());
                    return Ok(if replies.any() {
                        -self.test_in_order(discs.passed(), replies, 1 - target)?
                    } else {
                        sign * discs.margin()
                    });
                }
                let most = self.most_by_stability(discs, target);
                if most < target {
                    return Ok(most);
                }
                let mut known = self.known(discs);
                if target <= known.least || known.most < target {
                    return Ok(if target <= known.least { known.least } else { known.most });
                }

                let first = self.stack.len();
                self.push_children(discs, moves);
                let (bound, best) = self.try_children(first, discs, known.best, target)?;
                self.stack.truncate(first);
                if bound >= target {
                    known = Known { least: bound, best, ..known };
                } else {
                    known.most = bound;
                }
                self.remember(discs, known);
                Ok(bound)
            },
        )
    }

    /// Stability cutoff: discs that can never be turned limit the margin.
    #[inline(always)]
    fn most_by_stability(&self, discs: Discs<G::Word>, target: i32) -> i32 {
        let against = if self.evaluator.sign > 0 { discs } else { discs.passed() };
        let most = |kept: G::Word| self.regions.count - 2 * kept.count() as i32;
        // It seldom cuts unless it would with a disc to spare for each empty square.
        let is_likely = most(against.other) + 2 * (discs.empty.count() as i32) < target;
        if is_likely { most(self.regions.stable(against)) } else { UNREACHED }
    }

    /// Fastest first: the move that leaves the fewest replies has the smallest tree.
    #[inline(always)]
    fn push_children(&mut self, discs: Discs<G::Word>, moves: G::Word) {
        let Evaluator { generator, sign, .. } = self.evaluator;
        let Regions { corners, x_squares, .. } = *self.regions;
        let odd = self.regions.odd_quadrants(discs.empty);
        for index in moves.indices() {
            let next = discs.after(index, generator.flips(discs, index));
            if discs.empty.count() > REMEMBERED {
                self.table.prefetch(key(next) ^ SOLVERS_KEY);
            }
            let replies = generator.moves(next);
            let is_on = |squares: G::Word| i32::from(squares.meets(G::Word::bit(index)));
            let corners_lost = (replies & corners).count() as i32;
            let place = 4 * corners_lost - 2 * is_on(corners) + 2 * is_on(x_squares);
            let cost = 4 * replies.count() as i32 + sign * place - is_on(odd);
            self.stack.push(Child { discs: next, moves: replies, index, cost });
        }
    }

    /// Far from the end, the evaluation knows better than mobility alone.
    #[inline(always)]
    fn weigh_children(&mut self, first: usize, discs: Discs<G::Word>, target: i32) {
        /// Scores further than this from the target are all alike.
        const REACH: i32 = 24 * UNIT;
        let evaluator = self.evaluator;
        let state = evaluator.state(discs);
        let depth = (discs.empty.count() + 3).saturating_sub(SEARCHED) / 3;
        for child in &mut self.stack[first..] {
            let next = evaluator.after(&state, child.index);
            let window = [-UNIT * target - REACH, -UNIT * target + REACH];
            let score = evaluator.look_ahead(&next, depth.min(4), window, &mut self.budget.nodes);
            child.cost = score + child.cost * UNIT / 3;
        }
    }

    /// Tries the moves on the stack from `first`, beginning with the one on `favourite`.
    #[inline(always)]
    fn try_children(
        &mut self,
        first: usize,
        discs: Discs<G::Word>,
        favourite: u8,
        target: i32,
    ) -> Result<(i32, u8), Stopped> {
        let empties = discs.empty.count();
        let end = self.stack.len();
        // Enhanced transposition cutoff: a known result saves searching the moves before it.
        for child in if empties >= CHILDREN_PROBED { &self.stack[first..] } else { &[] } {
            let sure = -self.known(child.discs).most;
            if sure >= target {
                return Ok((sure, child.index));
            }
        }
        let mut is_weighed = empties < EVALUATED;
        let mut best = -UNREACHED;
        for turn in first..end {
            let mut next = self.stack[turn..].iter().position(|child| child.index == favourite);
            if next.is_none() {
                if !is_weighed && turn + 1 < end {
                    self.weigh_children(turn, discs, target);
                    is_weighed = true;
                }
                next = (0..end - turn).min_by_key(|&untried| self.stack[turn + untried].cost);
            }
            self.stack.swap(turn, turn + next.unwrap_or(0));
            let Child { discs, moves, index, .. } = self.stack[turn];
            best = best.max(-self.test(discs, moves, 1 - target)?);
            if best >= target {
                return Ok((best, index));
            }
        }
        Ok((best, favourite))
    }

    #[inline(always)]
    fn known(&self, discs: Discs<G::Word>) -> Known {
        if discs.empty.count() < REMEMBERED {
            return Known::NOTHING;
        }
        self.table.probe(key(discs) ^ SOLVERS_KEY, 0).map_or(Known::NOTHING, |entry| {
            let [most, best] = entry.best.to_le_bytes();
            Known { least: entry.score, most: (most as i8).into(), best }
        })
    }

    #[inline(always)]
    fn remember(&self, discs: Discs<G::Word>, Known { least, most, best }: Known) {
        let empties = discs.empty.count();
        if empties >= REMEMBERED {
            let best = u16::from_le_bytes([most as u8, best]);
            let entry =
                Entry { score: least, bound: Bound::AtLeast, depth: 2 * empties as i32, best };
            self.table.store(key(discs) ^ SOLVERS_KEY, 0, entry);
        }
    }
}
