use std::fmt;

use super::draughts::{Draughts, Eight, Stacked, Straight, Ten, Twelve};
use super::gobang::Gobang;
use super::kalah::Kalah;
use super::{BoardOptions, Game, Hole, Move, Outcome, Pit, Refusal, Side, Square, Step, Variant};

/// The position types behind [`Position`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    Kalah(Kalah),
    Gobang(Box<Gobang>),
    Eight(Draughts<Eight>),
    Ten(Draughts<Ten>),
    Twelve(Draughts<Twelve>),
    Straight(Draughts<Straight>),
    Stacked(Box<Draughts<Stacked>>),
}

/// Runs generic code on a [`Board`]'s draughts position, whatever its shape. The arms that
/// follow are for the other games.
macro_rules! with_draughts {
    ($board:expr, $game:ident => $body:expr, $($other:pat => $otherwise:expr),+ $(,)?) => {
        match $board {
            Board::Eight($game) => $body,
            Board::Ten($game) => $body,
            Board::Twelve($game) => $body,
            Board::Straight($game) => $body,
            Board::Stacked($game) => $body,
            $($other => $otherwise,)+
        }
    };
}
pub(crate) use with_draughts;

/// Runs generic code on whichever [`Game`] a [`Board`] holds.
macro_rules! with_game {
    ($board:expr, $game:ident => $body:expr) => {
        with_draughts!($board, $game => $body, Board::Kalah($game) => $body, Board::Gobang($game) => $body)
    };
}

/// What a forbidden point does in renju: a player is stopped, but a recorded game may end on one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fouls {
    Refused,
    Lose,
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
        self.play_on(mv, Fouls::Refused)
    }

    /// The same board, with no draw count running.
    pub(crate) fn afresh(&self) -> Position {
        let read = self.variant.position(self.variant.sized(self.size()), &self.to_string());
        read.unwrap_or_else(|_| self.clone())
    }

    /// Whether the rules, the board and the side to move are the same, however they came about.
    pub(crate) fn is_same_as(&self, other: &Position) -> bool {
        (self.variant, self.size(), self.key()) == (other.variant, other.size(), other.key())
    }

    /// Whether games on this board begin here, with any number of stones in Kalah's pits.
    pub(crate) fn is_a_start(&self) -> bool {
        let stones =
            Some(self.stones_in(Hole::Pit(Side::First, Pit(0)))).filter(|&stones| stones > 0);
        let options = BoardOptions { stones, ..self.variant.sized(self.size()) };
        self.variant.position(options, "start").as_ref() == Ok(self)
    }

    /// Whether two legal moves have the same result.
    pub(crate) fn are_one_move(&self, one: &Move, other: &Move) -> bool {
        one == other || self.play_on(one, Fouls::Lose) == self.play_on(other, Fouls::Lose)
    }

    /// Plays without asking whether the game is over.
    pub(crate) fn play_on(&self, mv: &Move, fouls: Fouls) -> Result<Position, Refusal> {
        let mut next = self.clone();
        with_game!(&mut next.board, game => {
            let mv = game.check(mv)?;
            if let Some(foul) = game.foul(mv).filter(|_| fouls == Fouls::Refused) {
                return Err(Refusal::Foul(foul));
            }
            game.play_unchecked(mv);
        });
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
        let mut readings = self.outcome().map_or(self.read_on(text), |_| Err(Refusal::GameOver))?;
        // A single jump has no longer form to be told apart by.
        if matches!(&readings[0], Move::Route(route) if route.len() == 2) {
            readings.truncate(1);
        }
        let [mv] = <[Move; 1]>::try_from(readings).map_err(|_| Refusal::Ambiguous)?;
        self.try_play(&mv).map(|_| mv)
    }

    /// Every move that a text can mean. A short capture can mean several, and renju's fouls are
    /// among them. If there is none, [`parse_move`](Self::parse_move) says why.
    pub fn readings(&self, text: &str) -> Vec<Move> {
        self.read_on(text).ok().filter(|_| self.outcome().is_none()).unwrap_or_default()
    }

    /// Reads without asking whether the game is over.
    pub(crate) fn read_on(&self, text: &str) -> Result<Vec<Move>, Refusal> {
        with_game!(&self.board, game => game.readings(text.trim()))
    }

    /// Counts the move sequences of exactly `depth` plies, ignoring draw rules.
    pub fn perft(&self, depth: u8) -> u64 {
        with_game!(&self.board, game => game.perft(depth))
    }

    /// What stands on a square or a point.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        with_draughts!(&self.board, game => game.piece_at(square),
            Board::Kalah(_) => None,
            Board::Gobang(game) => game.stone_at(square).map(|side| Piece { side, king: false }),
        )
    }

    /// The prisoners under a tower's top in bashni, from the top down.
    pub fn pieces_under(&self, square: Square) -> Vec<Piece> {
        with_draughts!(&self.board, game => game.under(square), _ => Vec::new())
    }

    /// Whether a draughts piece can ever stand on a square.
    pub(crate) fn is_played_on(&self, square: Square) -> bool {
        with_draughts!(&self.board, game => game.is_played_on(square), _ => false)
    }

    /// The number of a draughts square, in the variants that number them.
    pub(crate) fn number_of(&self, square: Square) -> Option<u8> {
        with_draughts!(&self.board, game => game.number(square), _ => None)
    }

    /// Whether its squares go by numbers, rather than by letter and rank.
    pub(crate) fn numbers_its_squares(&self) -> bool {
        (0..2).any(|file| self.number_of(Square::new(file, 0)).is_some())
    }

    /// The moves that each side has left before a count draws the game, if one is running.
    pub fn moves_to_a_draw(&self) -> Option<u8> {
        with_draughts!(&self.board, game => game.moves_to_a_draw(), _ => None)
    }

    pub(super) fn repetitions(&self) -> usize {
        with_game!(&self.board, game => game.repetitions())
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
        with_draughts!(&self.board, game => game.routes().into_iter().map(|(_, route)| route).collect(), _ => Vec::new())
    }

    pub(crate) fn must_capture(&self) -> bool {
        with_draughts!(&self.board, game => game.must_capture(), _ => false)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_game!(&self.board, game => game.fmt(f))
    }
}
