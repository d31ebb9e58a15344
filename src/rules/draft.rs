//! A position that is being set up, and may not be a possible one yet.

use super::{Arrangement, Cell, Contents, Game, Piece, Position, SetupError, Square, with_game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    /// The usual start on this board.
    board: Position,
    pub arrangement: Arrangement,
}

impl Draft {
    pub fn of(position: &Position) -> Self {
        let variant = position.variant();
        let start = variant.position(variant.sized(position.size()), "start");
        Self {
            board: start.unwrap_or_else(|_| position.clone()),
            arrangement: position.arrangement(),
        }
    }

    pub fn board(&self) -> &Position {
        &self.board
    }

    fn contents(&self) -> Contents {
        self.board.variant().traits().contents
    }

    pub fn clear(&mut self) {
        self.arrangement = Arrangement::new(self.arrangement.turn, []);
        self.imply_the_rest();
    }

    /// Puts a piece down, or takes the same piece away. Where pieces stack, it goes on top.
    /// False if nothing can stand there.
    pub fn put(&mut self, square: Square, piece: Piece) -> bool {
        if !self.board.layout().contains(square) {
            return false;
        }
        let old = self.arrangement.cell(square);
        let new = match self.contents() {
            Contents::Pieces { stack: true, .. } => Cell::Piece(piece, old.pieces().collect()),
            _ if old.top() == Some(piece) => Cell::Empty,
            _ => Cell::of_pieces([piece]),
        };
        self.set(square, new);
        true
    }

    /// Takes away the top piece, or all the stones.
    pub fn take(&mut self, square: Square) {
        self.set(square, Cell::of_pieces(self.arrangement.cell(square).pieces().skip(1)));
    }

    /// Adds stones to a hole, or takes some out, as far as there are any and there is room.
    pub fn add_stones(&mut self, square: Square, stones: i8) {
        let Contents::Stones { most } = self.contents() else { return };
        let before = self.arrangement.cell(square).stones();
        let total: u8 = self.arrangement.cells().map(|(_, cell)| cell.stones()).sum();
        let after = before.saturating_add_signed(stones).min(most - (total - before));
        self.set(square, Cell::of_stones(after));
    }

    /// Puts a marker down, or takes it away. False if the pieces allow no change.
    pub fn toggle_mark(&mut self, square: Square) -> bool {
        let was_marked = self.arrangement.marks.remove(&square);
        self.arrangement.marks.extend((!was_marked).then_some(square));
        self.imply_the_rest();
        self.arrangement.marks.contains(&square) != was_marked
    }

    fn set(&mut self, square: Square, cell: Cell) {
        self.arrangement.set(square, cell);
        self.imply_the_rest();
    }

    /// Spares the player from setting the turn and the markers after every piece.
    fn imply_the_rest(&mut self) {
        let implied =
            with_game!(self.board.any_game(), game => game.implied_turn(&self.arrangement));
        self.arrangement.turn = implied.unwrap_or(self.arrangement.turn);
        self.arrangement.marks =
            with_game!(self.board.any_game(), game => game.implied_marks(&self.arrangement));
    }

    /// The position, if a game could reach it and go on from it.
    pub fn finish(&self) -> Result<Position, SetupError> {
        let text = with_game!(self.board.any_game(), game => game.compose(&self.arrangement))?;
        let variant = self.board.variant();
        let position = variant
            .position(variant.sized(self.board.size()), &text)
            .map_err(SetupError::Refused)?;
        position.outcome().map_or(Ok(position), |outcome| Err(SetupError::Over(outcome)))
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::rules::{BySide, Outcome, PositionError, Reason, Side, Variant};

    fn draft(variant: Variant, pieces: [&str; 2]) -> Draft {
        let mut draft = Draft::of(&variant.start());
        draft.clear();
        for (side, names) in Side::BOTH.into_iter().zip(pieces) {
            for name in names.split_whitespace() {
                assert!(draft.put(Square::parse(name).unwrap(), Piece::plain(side)));
            }
        }
        draft
    }

    #[test]
    fn every_position_of_a_game_can_be_set_up() {
        let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
        for variant in Variant::ALL {
            let mut position = variant.start();
            while position.outcome().is_none() {
                match Draft::of(&position).finish() {
                    Ok(set_up) => assert!(set_up.is_same_as(&position), "{position}"),
                    // Only there can a side lose its last piece by its own move.
                    Err(why) => assert!(
                        *variant == Variant::Samoedy && matches!(why, SetupError::NoPieces(_))
                    ),
                }
                position = position.try_play(position.moves().choose(&mut rng).unwrap()).unwrap();
            }
        }
    }

    #[test]
    fn an_impossible_position_is_refused_with_its_reason() {
        let won = |side, reason| SetupError::Over(Outcome::win(side, reason));
        for (variant, pieces, why) in [
            (Variant::Kalah, ["", ""], SetupError::Empty),
            (Variant::Russian, ["", ""], SetupError::Empty),
            (
                Variant::Russian,
                ["b8", "h6"],
                SetupError::Refused(PositionError::Uncrowned("b8".into())),
            ),
            (Variant::Russian, ["a1 c1", ""], SetupError::NoPieces(Side::Second)),
            (Variant::Russian, ["a1", "b2 c3"], won(Side::Second, Reason::Blocked)),
            (
                Variant::Russian,
                ["a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3 b4", "h6"],
                SetupError::TooManyPieces { side: Side::First, most: 12 },
            ),
            (Variant::Gobang, ["a1 a2", ""], SetupError::OutOfStep { stones: BySide([2, 0]) }),
            (Variant::Gobang, ["a1 a2 a3 a4 a5", "c1 c2 c3 c4"], won(Side::First, Reason::Five)),
            (Variant::Renju, ["a1 a2 a3 a4 a5 a6", "c1 c3 c5 c7 c9"], SetupError::Unreachable),
        ] {
            assert_eq!(draft(variant, pieces).finish(), Err(why));
        }
    }

    #[test]
    fn an_overline_is_written_in_an_order_that_never_makes_five() {
        let position =
            draft(Variant::Gomoku, ["a1 a2 a3 a4 a5 a6", "c1 c3 c5 c7 c9"]).finish().unwrap();
        assert_eq!(position.afresh().turn(), Side::Second);
    }
}
