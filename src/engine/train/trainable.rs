//! What the trainer needs to know about a game.

use super::packed::PackedMove;
use crate::engine::node::Node;

/// One weight's part in a sum.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Term {
    pub index: u32,
    pub times: f32,
}

impl Term {
    pub fn new(index: usize, times: f32) -> Self {
        Self { index: index as u32, times }
    }
}

/// A game whose evaluation is learned from its own games.
pub(in crate::engine) trait Trainable: Node {
    /// The score at which the odds of winning are e to 1.
    const ODDS: f32;
    /// Up to so many first moves of a game are at random, so that no two games are alike.
    const MOST_OPENING_PLIES: usize = 10;
    /// An opening that leaves a larger score is seldom played out.
    const LOPSIDED: f32 = Self::ODDS;
    /// How much of a label comes from later in the game, rather than from its own search: TD(λ).
    const LAMBDA: f32 = 0.8;
    /// The share of moves that are slips. They show what the positions after worse moves look like,
    /// and a search meets mostly those.
    const SLIPS: f64 = 0.06;
    /// The share of slips that are not played if a short search refutes them.
    const BLUNDERS_DROPPED: f64 = 0.0;
    /// The chance, at each ply, that a decided game is not played on.
    const DECIDED_GAMES_ENDED: f64 = 0.0;
    /// Whether its games use the game's solver, for exact labels near their end.
    const SOLVES: bool = false;

    /// The mover's chance in a game that has stalled. The trainer's quick searches cannot win a
    /// long ending, and would teach that it is drawn.
    fn chance_if_stalled(&self) -> Option<f32> {
        None
    }

    /// `None` if it is no move here.
    fn unpack(&mut self, mv: PackedMove) -> Option<Self::Move> {
        let mut moves = Vec::new();
        self.push_candidates(&mut moves);
        mv.among::<Self>(moves.iter().map(|candidate| candidate.mv))
    }
}

/// A game whose evaluation is a sum of weights.
pub(in crate::engine) trait LinearEval: Trainable {
    /// How hard a weight is pulled towards zero, in samples.
    const SHRINKAGE: f32;

    /// Appends the terms of the evaluation, and returns the part of it that is not learned.
    fn push_terms(&self, terms: &mut Vec<Term>) -> i32;

    /// Appends the terms of a move's order score, if that is learned too.
    fn push_move_terms(&self, _mv: Self::Move, _terms: &mut Vec<Term>) {}
}
