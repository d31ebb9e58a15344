use super::score::WIN;
use crate::rules::{Move, Outcome, Side};

/// A position as the search sees it: all that the engine knows about one game.
pub(super) trait Node {
    type Move: Copy + Eq;
    type Undo;

    /// What a level's blur of 100 is worth in this game's evaluation.
    const UNIT: i32;

    fn turn(&self) -> Side;

    /// Equal keys must mean equal futures, draw counts included.
    fn key(&self) -> u64;

    /// The rules' own key, if this position could have stood before.
    fn repetition_key(&self) -> Option<u64> {
        None
    }

    /// The certain score for the side to move, if no search is needed. It must exist where there
    /// is no move.
    fn verdict(&self) -> Option<i32>;

    /// A guess at the score for the side to move.
    fn evaluate(&self) -> i32;

    /// Whether the side to move has a threat to answer, or a capture to make, before
    /// `evaluate` means anything.
    fn is_forced(&self) -> bool {
        false
    }

    /// Appends moves worth searching: at least one, unless the game is over.
    fn push_candidates(&self, candidates: &mut Vec<Candidate<Self::Move>>) -> Breadth;

    /// Appends the captures and threats that are followed past the search's depth.
    fn push_tactics(&self, _candidates: &mut Vec<Candidate<Self::Move>>) {}

    fn make(&mut self, mv: Self::Move) -> Self::Undo;

    fn unmake(&mut self, undo: Self::Undo);

    /// A number below [`MOVE_CODES`] that tells most moves apart.
    fn code(mv: Self::Move) -> u16;

    fn spell(&self, mv: Self::Move) -> Move;
}

pub(super) const MOVE_CODES: usize = 1 << 14;

#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub mv: M,
    /// Higher is tried first. The search's own experience breaks ties.
    pub promise: i32,
}

/// Whether the moves left out of a list are known to be no better than those in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    Complete,
    Selective,
}

/// The verdict on a finished game.
pub(super) fn final_score(outcome: Outcome, turn: Side) -> i32 {
    match outcome.winner {
        Some(winner) if winner == turn => WIN,
        Some(_) => -WIN,
        None => 0,
    }
}
