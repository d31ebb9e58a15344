//! The exact length of a short win. Kalah's solver knows who wins, but not how soon.

use crate::rules::{History, Position, Side};

/// A few tenths of a second.
const MOST_NODES: u32 = 2_000_000;

/// Goes on from a line with the quickest win against the longest defence. `None` unless the side
/// that began the line wins within so many moves more, and that is soon shown.
pub(super) fn finish(mut line: History, most_moves: usize) -> Option<History> {
    let winner = line.start().turn();
    let mut nodes = MOST_NODES;
    let mut length = |position: &Position, most: usize| {
        (0..=most).find(|&moves| wins_within(position, winner, moves, &mut nodes))
    };
    let mut left = length(line.position(), most_moves)?;
    while line.outcome().is_none() {
        let position = line.position();
        let is_winners = line.position().turn() == winner;
        left = left.checked_sub(usize::from(is_winners))?;
        // Either side's best move is one after which the win takes exactly what is left.
        let mut moves = position.moves().into_iter();
        let best = moves
            .find(|mv| position.try_play(mv).is_ok_and(|next| length(&next, left) == Some(left)))?;
        line.try_play(best).ok()?;
    }
    (nodes > 0).then_some(line)
}

/// False also once the nodes have run out.
pub(super) fn wins_within(
    position: &Position,
    winner: Side,
    moves: usize,
    nodes: &mut u32,
) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == Some(winner);
    }
    *nodes = nodes.saturating_sub(1);
    let is_winners = position.turn() == winner;
    if *nodes == 0 {
        return false;
    }
    let Some(left) = moves.checked_sub(usize::from(is_winners)) else {
        return false;
    };
    let mut next = position.moves().into_iter().flat_map(|mv| position.try_play(&mv));
    let wins = |next| wins_within(&next, winner, left, nodes);
    if is_winners { next.any(wins) } else { next.all(wins) }
}
