use std::fmt;

use super::draughts::{Draughts, Eight};
use super::gobang::Gobang;
use super::kalah::Kalah;
use super::{Game, Hole, Move, Outcome, Refusal, Side, Square, Step, Variant, game};

/// The position types behind [`Position`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    Kalah(Kalah),
    Gobang(Gobang),
    Draughts(Draughts<Eight>),
}

/// Runs generic code on whichever [`Game`] a [`Board`] holds.
macro_rules! with_game {
    ($board:expr, $game:ident => $body:expr) => {
        match $board {
            Board::Kalah($game) => $body,
            Board::Gobang($game) => $body,
            Board::Draughts($game) => $body,
        }
    };
}

/// A draughts piece or a Gobang stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// Whether it has been crowned.
    pub king: bool,
}

/// A position of any variant. It displays as the text that [`Variant::position`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    board: Board,
}

impl Position {
    pub(super) fn new(variant: Variant, board: Board) -> Self {
        Self { variant, board }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The rules that it is played under.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Who moves. After Kalah's extra turn that is the same side again.
    pub fn turn(&self) -> Side {
        with_game!(&self.board, game => game.turn())
    }

    /// Squares or points along an edge, or pits a side.
    pub fn size(&self) -> u8 {
        with_game!(&self.board, game => game.size())
    }

    pub(crate) fn key(&self) -> u64 {
        with_game!(&self.board, game => game.key())
    }

    /// The result, if this position shows one. Repetitions need a [`History`](super::History).
    pub fn outcome(&self) -> Option<Outcome> {
        with_game!(&self.board, game => game.outcome())
    }

    /// The legal moves; none if the game is over. Routes with one result count as one move.
    pub fn moves(&self) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        with_game!(&self.board, game => game.moves().into_iter().map(|mv| game.spell(mv)).collect())
    }

    /// The position after a move.
    ///
    /// # Errors
    /// The rule that the move breaks.
    pub fn try_play(&self, mv: &Move) -> Result<Position, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let mut next = self.clone();
        with_game!(&mut next.board, game => game.play_unchecked(game.check(mv)?));
        Ok(next)
    }

    /// What is seen to happen in a move; nothing if it is illegal.
    pub fn steps(&self, mv: &Move) -> Vec<Step> {
        with_game!(&self.board, game => game.check(mv).map(|_| game.steps(mv)).unwrap_or_default())
    }

    /// A pit number, a point or PDN; `?` if the move is illegal.
    pub fn move_text(&self, mv: &Move) -> String {
        with_game!(&self.board, game => game.check(mv).map_or("?".into(), |mv| game.move_text(mv)))
    }

    /// Reads a legal move.
    ///
    /// # Errors
    /// If the text is no move, or the move is illegal or ambiguous.
    pub fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        let mv = with_game!(&self.board, game => game.parse_move(text.trim()))?;
        self.try_play(&mv).map(|_| mv)
    }

    /// Counts the move sequences of exactly `depth` plies, ignoring draw rules.
    pub fn perft(&self, depth: u8) -> u64 {
        with_game!(&self.board, game => game::perft(game, depth, &mut Vec::new()))
    }

    /// What stands on a square or a point.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        match &self.board {
            Board::Kalah(_) => None,
            Board::Gobang(game) => game.stone_at(square).map(|side| Piece { side, king: false }),
            Board::Draughts(game) => game.piece_at(square),
        }
    }

    /// The stones in a Kalah hole; 0 in other games.
    pub fn stones_in(&self, hole: Hole) -> u8 {
        match &self.board {
            Board::Kalah(game) => game.stones_in(hole),
            _ => 0,
        }
    }

    /// Every legal draughts route, also those that [`moves`](Self::moves) counts as one.
    pub(crate) fn routes(&self) -> Vec<Vec<Square>> {
        match &self.board {
            Board::Draughts(game) => game.routes().into_iter().map(|(_, route)| route).collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn must_capture(&self) -> bool {
        matches!(&self.board, Board::Draughts(game) if game.must_capture())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_game!(&self.board, game => game.fmt(f))
    }
}
