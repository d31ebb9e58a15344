//! What the search needs to know about a game.

use super::budget::Budget;
use super::score::Score;
use super::transposition::TranspositionTable;
use crate::rules::{Move, Side};

/// Depths are counted in quarters of a ply.
pub(super) const PLY: i32 = 4;

/// A position as the search sees it: all that the engine knows about one game.
pub(super) trait Node: Clone + Send {
    type Move: Copy + Eq;

    /// So many units of the evaluation make one of a score as it is reported.
    const GRAIN: i32 = 1;
    /// Whether a decisive score that is no proof can be made one by trying every defence.
    const HAS_UNTRIED_DEFENCES: bool = false;

    fn turn(&self) -> Side;

    fn key(&self) -> u64;

    /// The rules' own key, and how many plies ago the position could first have stood.
    fn repetition(&self) -> (u64, usize) {
        (0, 0)
    }

    /// The plies until a count draws the game. The key need not hold the count, but a win that
    /// takes longer than this is then not believed.
    fn plies_left(&self) -> i32 {
        i32::MAX
    }

    /// The score for the side to move, if no search is needed. It must exist where the game is
    /// over.
    fn verdict(&self) -> Option<i32>;

    /// The static evaluation for the side to move.
    fn evaluate(&mut self) -> i32;

    fn pressure(&self) -> Pressure {
        Pressure::None
    }

    /// Whether a position on the horizon needs one more ply, because something hangs.
    fn is_unsettled(&self) -> bool {
        false
    }

    /// How far past the horizon forced moves are followed.
    fn forced_plies(&self) -> i32 {
        i32::MAX
    }

    /// The plies to a certain win by forcing moves, if the game has a quick way to find one.
    fn forced_win(&mut self, _nodes: &mut u64) -> Option<i32> {
        None
    }

    /// Appends the moves worth searching.
    fn push_candidates(&mut self, candidates: &mut Vec<Candidate<Self::Move>>) -> Breadth;

    /// Improves the order scores of the candidates, at a cost that a search of this depth repays.
    fn refine_order(&self, _depth: i32, _candidates: &mut [Candidate<Self::Move>]) {}

    /// Appends every move that is not certain to lose. Needed where candidates are selective.
    fn push_defences(&mut self, candidates: &mut Vec<Candidate<Self::Move>>) {
        self.push_candidates(candidates);
    }

    /// Appends the moves that are followed past the search's depth, `plies` past it.
    fn push_tactics(&mut self, _plies: i32, _candidates: &mut Vec<Candidate<Self::Move>>) {}

    fn make(&mut self, mv: Self::Move);

    fn unmake(&mut self);

    /// Tries to settle the game by the game's own means, after each depth of the search.
    fn solve(
        &mut self,
        _so_far: BestMove<Self::Move>,
        _table: &TranspositionTable,
        _budget: &mut Budget,
    ) -> Option<Solution<Self::Move>> {
        None
    }

    /// A number from 1 to below [`MOVE_CODES`] that tells most moves apart.
    fn code(mv: Self::Move) -> u16;

    fn spell(&self, mv: Self::Move) -> Move;
}

pub(super) const MOVE_CODES: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pressure {
    None,
    /// The other side threatens something, so the evaluation is not to be relied on.
    Threatened,
    /// There is a capture to make, or a four to block, before the evaluation means anything.
    Forced,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub mv: M,
    /// Higher is tried first. The search adds a history score, of up to about 1000.
    pub order_score: i32,
}

/// Whether the moves left out of a list are known to be no better than those in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    Complete,
    Selective,
}

/// A move, and the score with it.
#[derive(Clone, Copy)]
pub(super) struct BestMove<M> {
    pub best: M,
    pub score: Score,
}

pub(super) struct Solution<M> {
    pub best_move: BestMove<M>,
    /// Whether further search cannot change the answer.
    pub is_final: bool,
}
