use std::fmt::Display;

use super::{Move, Outcome, Refusal, Side, Step};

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

    /// Reads a move, which may still be illegal.
    fn parse_move(&self, text: &str) -> Result<Move, Refusal>;

    fn moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.push_moves(&mut moves);
        moves
    }
}

/// Counts the move sequences of exactly `depth` plies. All plies share `stack`.
pub(super) fn perft<G: Game>(position: &G, depth: u8, stack: &mut Vec<G::Move>) -> u64 {
    if depth == 0 {
        return 1;
    }
    let first = stack.len();
    position.push_moves(stack);
    let mut nodes = (stack.len() - first) as u64;
    if depth > 1 {
        nodes = 0;
        for index in first..stack.len() {
            let mut next = position.clone();
            next.play_unchecked(stack[index]);
            nodes += perft(&next, depth - 1, stack);
        }
    }
    stack.truncate(first);
    nodes
}

/// A bijection in which every input bit moves every output bit: SplitMix64's finaliser.
pub(crate) const fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
