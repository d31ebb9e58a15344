//! Openings for matches: all different, and about level.

use rand::prelude::*;

use crate::engine::Score;
use crate::rules::{Family, History, Move, Position, Square};

/// A stone farther than this from all the others has no part in the fight.
const NEAR: u8 = 2;

/// Whether a score is too small to say who will win.
pub(crate) fn is_about_level(position: &Position, score: Score) -> bool {
    let margin = match position.variant().family() {
        // Stones change hands at every move, and a lead of two decides nothing.
        Family::Kalah => 200,
        // Well short of a man.
        Family::Draughts => 40,
        Family::Gobang => 60,
    };
    score.value().abs() <= margin
}

/// So many moves by lot. `None` if they end the game.
pub(crate) fn random_opening(
    start: &Position,
    plies: usize,
    rng: &mut impl Rng,
) -> Option<History> {
    let mut game = History::new(start.clone());
    for _ in 0..plies {
        game.try_play(plausible_moves(game.position()).choose(rng)?.clone()).ok()?;
    }
    game.outcome().is_none().then_some(game)
}

/// All the moves, but in Gobang only those near a stone, or near the centre of an empty board.
fn plausible_moves(position: &Position) -> Vec<Move> {
    let size = position.size();
    let mut stones: Vec<_> =
        Square::all(size).filter(|&point| position.piece_at(point).is_some()).collect();
    if stones.is_empty() {
        stones.push(Square::new(size / 2, size / 2));
    }
    let are_near =
        |a: Square, b: Square| a.file.abs_diff(b.file).max(a.rank.abs_diff(b.rank)) <= NEAR;
    let mut moves = position.moves();
    moves.retain(|mv| match *mv {
        Move::Place(point) => stones.iter().any(|&stone| are_near(stone, point)),
        _ => true,
    });
    moves
}
