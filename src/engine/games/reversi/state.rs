//! A position with what the search and the solver keep beside it.

use super::patterns::{Features, Patterns};
use crate::engine::score::UNIT;
use crate::engine::train::Term;
use crate::rules::games::reversi::{Discs, Generator, Word};
use crate::rules::{Bits, splitmix64};

#[derive(Clone, Copy)]
pub(super) struct State<W> {
    pub discs: Discs<W>,
    pub moves: W,
    features: Features,
}

/// The key of a position in the transposition table.
#[inline(always)]
pub(super) fn key<W: Word>(discs: Discs<W>) -> u64 {
    splitmix64(splitmix64(discs.own.fold()) ^ discs.other.fold())
}

/// The rules and the evaluation. Its methods are fast only inside [`Generator::run`].
#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a, G> {
    pub generator: G,
    pub patterns: &'a Patterns,
    /// What one disc more is worth: 1, or -1 in giveaway.
    pub sign: i32,
}

impl<G: Generator> Evaluator<'_, G> {
    #[inline(always)]
    pub fn state(self, discs: Discs<G::Word>) -> State<G::Word> {
        State {
            discs,
            moves: self.generator.moves(discs),
            features: self.patterns.set.features(discs),
        }
    }

    #[inline(always)]
    pub fn after(self, state: &State<G::Word>, index: u8) -> State<G::Word> {
        let flips = self.generator.flips(state.discs, index);
        let discs = state.discs.after(index, flips);
        let features = self.patterns.set.after(&state.features, index, flips);
        State { discs, moves: self.generator.moves(discs), features }
    }

    #[inline(always)]
    pub fn passed(self, state: &State<G::Word>) -> State<G::Word> {
        let discs = state.discs.passed();
        State { discs, moves: self.generator.moves(discs), features: state.features.passed() }
    }

    #[inline(always)]
    fn mobility(self, state: &State<G::Word>) -> [u32; 2] {
        [state.moves.count(), self.generator.moves(state.discs.passed()).count()]
    }

    #[inline(always)]
    pub fn evaluate(self, state: &State<G::Word>) -> i32 {
        match self.mobility(state) {
            [0, 0] => UNIT * self.sign * state.discs.margin(),
            // No position with a pass due is learned.
            [0, other] => -self.patterns.evaluate(
                &state.features.passed(),
                [other, 0],
                state.discs.empty.count(),
            ),
            mobility => {
                self.patterns.evaluate(&state.features, mobility, state.discs.empty.count())
            }
        }
    }

    pub fn push_terms(self, state: &State<G::Word>, terms: &mut Vec<Term>) {
        let empties = state.discs.empty.count();
        self.patterns.set.push_terms(&state.features, self.mobility(state), empties, terms);
    }

    /// Plain alpha-beta, for putting moves in order. It adds to `nodes`.
    pub fn look_ahead(
        self,
        state: &State<G::Word>,
        depth: u32,
        [alpha, beta]: [i32; 2],
        nodes: &mut u64,
    ) -> i32 {
        self.generator.run(
            #[inline(always)]
            move || {
                *nodes += 1;
                if depth == 0 || !state.moves.any() {
                    return self.evaluate(state);
                }
                let mut best = alpha;
                for index in state.moves.indices() {
                    best = best.max(-self.look_ahead(
                        &self.after(state, index),
                        depth - 1,
                        [-beta, -best],
                        nodes,
                    ));
                    if best >= beta {
                        break;
                    }
                }
                best
            },
        )
    }
}
