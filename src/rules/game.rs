use crate::simd::{InstructionSet, with_simd};
use std::any::Any;
use std::collections::BTreeSet;
use std::fmt::Display;

use super::{
    Arrangement, BoardOptions, BySide, Cell, Layout, Move, Outcome, PositionError, Refusal,
};
use super::{Odds, OddsKind};
use super::{SetupError, Side, Square, Step, Traits};

/// All that the rules layer asks of a game. A value is one position, and `Display` is its text.
pub(crate) trait Game: Clone + Display + 'static {
    /// What sets its variants apart.
    type Rules: 'static;
    /// A move in the form that is fastest to play. Equal results are equal moves.
    type Move: Copy + Eq;

    fn traits(rules: &Self::Rules) -> Traits;

    /// Reads a position, or sets up the start if there is no text. It is given only the options
    /// that its traits list.
    fn read(
        rules: &'static Self::Rules,
        options: BoardOptions,
        text: Option<&str>,
    ) -> Result<Self, PositionError>;

    /// The options that would give this position, if it is a start.
    fn options(&self) -> BoardOptions {
        BoardOptions::default()
    }

    fn layout(&self) -> Layout;

    /// Empty outside the layout.
    fn cell(&self, square: Square) -> Cell;

    /// The text of another position on this board, which is at its start.
    fn compose(&self, arrangement: &Arrangement) -> Result<String, SetupError>;

    /// The side to move, where the pieces on the board decide that.
    fn implied_turn(&self, _arrangement: &Arrangement) -> Option<Side> {
        None
    }

    /// The places of its markers.
    fn marks(&self) -> BTreeSet<Square> {
        BTreeSet::new()
    }

    /// An arrangement's markers, without those that its pieces rule out, and with those that they
    /// call for.
    fn implied_marks(&self, _arrangement: &Arrangement) -> BTreeSet<Square> {
        BTreeSet::new()
    }

    /// Who moves. Sides need not alternate.
    fn turn(&self) -> Side;

    /// Squares or points along an edge, or pits a side.
    fn size(&self) -> u8;

    /// Tells positions apart, for repetitions and the transposition table.
    fn key(&self) -> u64;

    /// Like `key`, but the same for positions that are turned or mirrored images of each other.
    fn symmetric_key(&self) -> u64 {
        self.key()
    }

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

    /// For a narrow place: a capture by its ends alone, even where another has the same.
    fn short_move_text(&self, mv: Self::Move) -> String {
        self.move_text(mv)
    }

    /// The moves that a text can mean: at least one, and each passes `check`.
    fn readings(&self, text: &str) -> Result<Vec<Move>, Refusal>;

    /// Why a player may not make a move that passes `check`, though a recorded game may have it.
    fn forbidden(&self, _mv: Self::Move) -> Option<Refusal> {
        None
    }

    /// Every way of making each legal move. Several routes can have one result.
    fn spellings(&self) -> Vec<Move> {
        self.moves().into_iter().map(|mv| self.spell(mv)).collect()
    }

    /// `None` in a variant that has no odds.
    fn odds_kind(&self) -> Option<OddsKind> {
        None
    }

    /// The text of this start with odds given.
    fn start_with(&self, _odds: Odds) -> Option<String> {
        None
    }

    /// Whether every legal move is a compulsory capture.
    fn must_capture(&self) -> bool {
        false
    }

    /// Whether the only legal move is a pass.
    fn must_pass(&self) -> bool {
        false
    }

    /// A square's number, if the notation numbers them.
    fn square_number(&self, _square: Square) -> Option<u8> {
        None
    }

    /// What each side would count if the game ended now, in a game that is counted.
    fn final_count(&self) -> Option<BySide<u8>> {
        None
    }

    /// The moves that each side has left before a count draws the game, if one is running.
    fn moves_to_a_draw(&self) -> Option<u8> {
        None
    }

    /// How many plies ago this position could first have stood.
    fn reversible_plies(&self) -> usize {
        0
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

    fn as_any(&self) -> &dyn Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        self
    }

    fn arrangement(&self) -> Arrangement {
        let layout = self.layout();
        let cells = layout.squares().iter().map(|&at| (at, self.cell(at)));
        let mut arrangement = Arrangement::new(self.turn(), cells);
        arrangement.marks = self.marks();
        arrangement
    }

    fn perft(&self, depth: u8) -> u64 {
        perft(self, depth, &mut Vec::new(), InstructionSet::best())
    }

    fn moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::with_capacity(16);
        self.push_moves(&mut moves);
        moves
    }
}

/// Counts the move sequences of exactly `depth` plies. All plies share `stack`.
fn perft<G: Game>(position: &G, depth: u8, stack: &mut Vec<G::Move>, set: InstructionSet) -> u64 {
    if depth == 0 { 1 } else { with_simd!(set, _ => perft_moves(position, depth, stack, set)) }
}

#[inline(always)]
fn perft_moves<G: Game>(
    position: &G,
    depth: u8,
    stack: &mut Vec<G::Move>,
    set: InstructionSet,
) -> u64 {
    let first = stack.len();
    position.push_moves(stack);
    let end = stack.len();
    let mut nodes = 0;
    for index in first..end {
        let mut next = position.clone();
        next.play_ignoring_draws(stack[index]);
        nodes += if depth == 2 {
            count_moves(&next, stack)
        } else {
            perft(&next, depth - 1, stack, set)
        };
    }
    stack.truncate(first);
    nodes
}

#[inline(always)]
fn count_moves<G: Game>(position: &G, stack: &mut Vec<G::Move>) -> u64 {
    if let Some(count) = position.count_without_listing() {
        return count as u64;
    }
    let first = stack.len();
    position.push_moves(stack);
    stack.drain(first..).len() as u64
}
