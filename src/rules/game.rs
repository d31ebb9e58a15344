use std::fmt::Display;

use super::{Foul, Move, Outcome, Refusal, Side, Step};

/// A position of one kind of game. `Display` writes it as text.
pub(crate) trait Game: Clone + Display {
    /// A move in the form that is fastest to play. Equal results are equal moves.
    type Move: Copy + Eq;

    /// Who moves. Sides need not alternate.
    fn turn(&self) -> Side;

    /// Squares or points along an edge, or pits a side.
    fn size(&self) -> u8;

    /// Tells positions apart, for repetitions and the engine's table.
    fn key(&self) -> u64;

    /// The result that this position shows without its history.
    fn outcome(&self) -> Option<Outcome>;

    /// Appends the legal moves. Draw rules are ignored, as perft wants.
    fn push_moves(&self, moves: &mut Vec<Self::Move>);

    /// Plays a move that `push_moves` or `check` gave.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// The fast form of a player's move, or the rule that it breaks.
    fn check(&self, mv: &Move) -> Result<Self::Move, Refusal>;

    /// A legal move as a player would make it.
    fn spell(&self, mv: Self::Move) -> Move;

    /// What is seen to happen in a legal move.
    fn steps(&self, mv: &Move) -> Vec<Step>;

    fn move_text(&self, mv: Self::Move) -> String;

    /// The moves that a text can mean: at least one, and each passes `check`.
    fn readings(&self, text: &str) -> Result<Vec<Move>, Refusal>;

    /// Whether a move that passes `check` loses on the spot. Players are not let make it.
    fn foul(&self, _mv: Self::Move) -> Option<Foul> {
        None
    }

    /// How often a position must stand to draw.
    fn repetitions(&self) -> usize {
        3
    }

    /// The number of moves, where that is quicker to find than the moves.
    fn count_without_listing(&self) -> Option<usize> {
        None
    }

    /// Like `play_unchecked`, but may leave the draw counts behind.
    fn play_ignoring_draws(&mut self, mv: Self::Move) {
        self.play_unchecked(mv);
    }

    fn perft(&self, depth: u8) -> u64 {
        perft(self, depth, &mut Vec::new())
    }

    fn moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::with_capacity(16);
        self.push_moves(&mut moves);
        moves
    }
}

/// Counts the move sequences of exactly `depth` plies. All plies share `stack`.
fn perft<G: Game>(position: &G, depth: u8, stack: &mut Vec<G::Move>) -> u64 {
    if depth == 0 {
        return 1;
    }
    let first = stack.len();
    position.push_moves(stack);
    let (end, mut nodes) = (stack.len(), 0);
    for index in first..end {
        let mut next = position.clone();
        next.play_ignoring_draws(stack[index]);
        nodes +=
            if depth == 2 { count_moves(&next, stack) } else { perft(&next, depth - 1, stack) };
    }
    stack.truncate(first);
    nodes
}

#[inline(always)]
fn count_moves<G: Game>(position: &G, stack: &mut Vec<G::Move>) -> u64 {
    let first = stack.len();
    let count = position.count_without_listing().unwrap_or_else(|| {
        position.push_moves(stack);
        stack.drain(first..).len()
    });
    count as u64
}

/// A bijection in which every input bit moves every output bit: SplitMix64's finaliser.
pub(crate) const fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
