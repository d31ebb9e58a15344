//! The quantised network that evaluates a position.
//!
//! A view's features are the clipped sum of the embeddings of its windows' patterns, of its pieces
//! and of a few facts about the whole. One hidden layer turns both views into log odds, which are
//! added to the plain count of material.

mod inputs;
mod layout;
mod model;

use std::sync::{Arc, OnceLock};

use bytemuck::must_cast as cast;
use inputs::{PATTERNS, SeenPiece, each_fact, windows};
use layout::*;
pub(super) use model::{NetworkModel, Sample};

use super::{GRAIN, ODDS, is_plain};
use crate::engine::dense::{ACTIVATION_ONE, Dense, WEIGHT_ONE};
use crate::engine::score::{DECISIVE, UNIT};
use crate::engine::weights;
use crate::rules::games::draughts::{Draughts, DraughtsMove, Geometry};
use crate::rules::{Bits, BySide, Game, Side};
use crate::simd::{Aligned, I16x16, Portable, Simd};

const RUSSIAN: &[u8] = include_bytes!("../../../../../assets/weights/russian.bin");
const ENGLISH: &[u8] = include_bytes!("../../../../../assets/weights/english.bin");
const INTERNATIONAL: &[u8] = include_bytes!("../../../../../assets/weights/international.bin");

const VECTORS: usize = CHANNELS / 16;
const MOST_FEATURE: i16 = (MOST_ACTIVATION * ACTIVATION_ONE as f32) as i16;

/// The part of a view to which each piece adds a fixed amount.
#[derive(Clone, Copy, Default, PartialEq)]
struct View {
    patterns: I16x16,
    sums: [I16x16; VECTORS],
}

/// Both views, which are updated move by move.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Accumulator(BySide<View>);

/// It never lies across two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct PatternEmbedding([[i8; 16]; VECTORS]);

pub(in crate::engine) struct Network {
    patterns: Vec<PatternEmbedding>,
    facts: Vec<Aligned<[I16x16; VECTORS]>>,
    /// For each square and side, what a man adds, and what a king does.
    pieces: Box<[BySide<[Accumulator; 2]>; 64]>,
    first: Dense<FEATURES, HIDDEN>,
    value: [I16x16; HIDDEN / 16],
}

impl Network {
    pub fn weight_count<G: Geometry>() -> usize {
        pattern_embeddings(G::SIZE).end()
    }

    pub fn new<G: Geometry>(like: &Draughts<G>, weights: &[i16]) -> Arc<Self> {
        let rescaled = |weight: i16| {
            (f32::from(weight) * ACTIVATION_ONE as f32 / WEIGHT_ONE as f32).round() as i16
        };
        let facts = FACT_EMBEDDINGS.of(weights).as_chunks::<CHANNELS>().0;
        let facts: Vec<_> = facts.iter().map(|row| Aligned(cast(row.map(rescaled)))).collect();
        let mut pieces = Box::new([BySide::<[Accumulator; 2]>::default(); 64]);
        for at in G::SQUARES.indices() {
            let part = |owner, king| {
                Accumulator(BySide::from_fn(|viewer| {
                    let piece = SeenPiece::new::<G>(viewer, at, owner, king);
                    let digits = piece.digits::<G>(like.rules.kings_fly);
                    View { patterns: cast(digits), sums: facts[piece.fact()].0 }
                }))
            };
            pieces[usize::from(at)] =
                BySide::from_fn(|owner| [part(owner, false), part(owner, true)]);
        }
        Arc::new(Self {
            patterns: pattern_rows(G::SIZE, weights)
                .map(|row| PatternEmbedding(cast(row)))
                .collect(),
            facts,
            pieces,
            first: Dense::new(&weights::as_floats(FIRST.of(weights))),
            value: std::array::from_fn(|vector| VALUE.of(weights).as_chunks().0[vector]),
        })
    }

    /// The one that was trained under these rules, or under ones in which the pieces move alike.
    pub fn learned<G: Geometry>(game: &Draughts<G>) -> Option<Arc<Self>> {
        static ALL: [OnceLock<Arc<Network>>; 3] = [const { OnceLock::new() }; 3];
        let rules = game.rules;
        let (slot, file) = match (G::SIZE, rules.men_take_backwards, rules.kings_fly) {
            _ if !is_plain::<G>(rules) => return None,
            (8, true, true) => (0, RUSSIAN),
            (8, false, false) => (1, ENGLISH),
            (10, true, true) => (2, INTERNATIONAL),
            _ => return None,
        };
        let load = || Self::new(game, &weights::decode(file));
        Some(Arc::clone(ALL[slot].get_or_init(load)))
    }

    pub(super) fn accumulator<G: Geometry>(&self, game: &Draughts<G>) -> Accumulator {
        let mut accumulator = Accumulator::default();
        for side in Side::BOTH {
            for at in game.pieces[side].indices() {
                let part = self.part(at, side, game.kings.meets(G::Bits::bit(at)));
                accumulator.add(Portable, part);
            }
        }
        accumulator
    }

    #[inline(always)]
    fn part(&self, at: u8, side: Side, king: bool) -> &Accumulator {
        &self.pieces[usize::from(at) % 64][side][usize::from(king)]
    }

    /// What the accumulator of `game` becomes with a move.
    #[inline(always)]
    pub(super) fn after<G: Geometry>(
        &self,
        simd: impl Simd,
        before: &Accumulator,
        game: &Draughts<G>,
        mv: DraughtsMove<G>,
    ) -> Accumulator {
        let mut after = *before;
        let side = game.turn();
        let is_king = |at| game.kings.meets(G::Bits::bit(at));
        after.add(simd, self.part(mv.to, side, mv.king));
        after.subtract(simd, self.part(mv.from, side, is_king(mv.from)));
        for at in mv.taken.indices() {
            after.subtract(simd, self.part(at, !side, is_king(at)));
        }
        after
    }

    #[inline(always)]
    fn features<G: Geometry>(
        &self,
        simd: impl Simd,
        game: &Draughts<G>,
        viewer: Side,
        view: &View,
    ) -> [I16x16; VECTORS] {
        let mut sums = view.sums;
        let tables = &self.patterns.as_chunks::<PATTERNS>().0[..windows(G::SIZE)];
        for (table, &pattern) in tables.iter().zip(&view.patterns) {
            for (sum, &weights) in sums.iter_mut().zip(&table[usize::from(pattern as u16)].0) {
                *sum = simd.add(*sum, simd.widen(weights));
            }
        }
        each_fact(
            game,
            viewer,
            #[inline(always)]
            |fact| {
                for (sum, &weights) in sums.iter_mut().zip(&self.facts[fact].0) {
                    *sum = simd.add(*sum, weights);
                }
            },
        );
        for sum in &mut sums {
            *sum = simd.clipped_relu(*sum, MOST_FEATURE);
        }
        sums
    }

    /// For the mover.
    #[inline(always)]
    pub(super) fn evaluate<G: Geometry>(
        &self,
        simd: impl Simd,
        game: &Draughts<G>,
        Accumulator(views): &Accumulator,
    ) -> i32 {
        let us = game.turn();
        let ours = self.features(simd, game, us, &views[us]);
        let theirs = self.features(simd, game, !us, &views[!us]);
        let hidden: [I16x16; HIDDEN / 16] = cast(self.first.apply(simd, &cast([ours, theirs]), 0));
        let mut sums = [0; 8];
        for (&hidden, &weights) in hidden.iter().zip(&self.value) {
            sums = simd.add_products(sums, hidden, weights);
        }
        let log_odds = simd.total(sums) / ACTIVATION_ONE;
        let score = GRAIN * material(game) + log_odds * (GRAIN * ODDS) / WEIGHT_ONE;
        score.clamp(1 - DECISIVE, DECISIVE - 1)
    }
}

impl Accumulator {
    #[inline(always)]
    fn add(&mut self, simd: impl Simd, part: &Self) {
        self.combine(
            part,
            #[inline(always)]
            |a, b| simd.add(a, b),
        );
    }

    #[inline(always)]
    fn subtract(&mut self, simd: impl Simd, part: &Self) {
        self.combine(
            part,
            #[inline(always)]
            |a, b| simd.sub(a, b),
        );
    }

    #[inline(always)]
    fn combine(&mut self, part: &Self, operation: impl Fn(I16x16, I16x16) -> I16x16) {
        for (view, part) in self.0.0.iter_mut().zip(&part.0.0) {
            view.patterns = operation(view.patterns, part.patterns);
            for (sum, &part) in view.sums.iter_mut().zip(&part.sums) {
                *sum = operation(*sum, part);
            }
        }
    }
}

/// The mover's lead. It is not learned, so that a lead goes on counting where the odds have nothing to add.
#[inline(always)]
fn material<G: Geometry>(game: &Draughts<G>) -> i32 {
    let crown = if game.rules.kings_fly { 3 * UNIT / 2 } else { UNIT / 3 };
    let worth = |side: Side| {
        let pieces = game.pieces[side];
        UNIT * pieces.count() as i32 + crown * (pieces & game.kings).count() as i32
    };
    worth(game.turn()) - worth(!game.turn())
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::rules::Variant;
    use crate::rules::games::draughts::{Eight, Ten};

    #[test]
    fn the_accumulator_after_each_move_is_that_of_the_new_position() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for variant in [Variant::Russian, Variant::English].repeat(10) {
            let mut game = *variant.start().game::<Draughts<Eight>>().unwrap();
            let network = Network::learned(&game).unwrap();
            let mut accumulator = network.accumulator(&game);
            while let (None, Some(&mv)) = (game.outcome(), game.moves().choose(&mut rng)) {
                accumulator = network.after(Portable, &accumulator, &game, mv);
                game.play_unchecked(mv);
                assert!(accumulator == network.accumulator(&game), "{game:?}");
            }
        }
    }

    #[test]
    fn both_colours_judge_alike() {
        let score = |text| {
            let position = Variant::International.position(Default::default(), text).unwrap();
            let game = position.game::<Draughts<Ten>>().unwrap();
            let network = Network::learned(game).unwrap();
            network.evaluate(Portable, game, &network.accumulator(game))
        };
        assert_eq!(score("W:W28,33,K47:B8,12,16,K5"), score("B:W43,39,35,K46:B23,18,K4"));
    }

    #[test]
    fn each_file_is_as_long_as_its_layout() {
        let small = Network::weight_count::<Eight>();
        let counts = [small, small, Network::weight_count::<Ten>()];
        assert_eq!([RUSSIAN, ENGLISH, INTERNATIONAL].map(|file| file.len() / 2), counts);
    }
}
