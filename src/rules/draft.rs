//! A position that is being set up, and may not be a possible one yet.

use std::collections::{BTreeMap, HashMap};

use super::kalah::MOST_STONES;
use super::{Board, BySide, Family, Hole, Move, Outcome, Piece, Pit, Position, PositionError};
use super::{Side, Square, Variant, with_draughts};

/// Why a draft cannot be played from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    /// There are no stones, or no pieces.
    Empty,
    /// A side has nothing to move, so the game was over a move ago.
    NoPieces(Side),
    /// A side has more pieces than it starts with.
    TooManyPieces {
        side: Side,
        most: usize,
    },
    /// In Gobang the counts say who moves: Black if they are equal, White if Black has one more.
    OutOfStep {
        stones: BySide<usize>,
    },
    /// No order of moves leads to these stones without a win or a foul on the way.
    Unreachable,
    Over(Outcome),
    Refused(PositionError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    /// The usual start on this board.
    board: Position,
    pub turn: Side,
    /// Each from the top down, and never empty. Only in bashni is one higher than a piece.
    towers: BTreeMap<Square, Vec<Piece>>,
    /// Those that are not empty.
    holes: HashMap<Hole, u8>,
}

impl Draft {
    pub fn of(position: &Position) -> Self {
        let (variant, size) = (position.variant(), position.size());
        let tower = |square| {
            let top = position.piece_at(square)?;
            Some((square, [top].into_iter().chain(position.pieces_under(square)).collect()))
        };
        let holes = Hole::all(size).map(|hole| (hole, position.stones_in(hole)));
        Self {
            board: variant
                .position(variant.sized(size), "start")
                .unwrap_or_else(|_| position.clone()),
            turn: position.turn(),
            towers: Square::all(size).filter_map(tower).collect(),
            holes: holes.filter(|&(_, stones)| stones > 0).collect(),
        }
    }

    pub fn board(&self) -> &Position {
        &self.board
    }

    pub fn towers(&self) -> &BTreeMap<Square, Vec<Piece>> {
        &self.towers
    }

    pub fn stones_in(&self, hole: Hole) -> u8 {
        self.holes.get(&hole).copied().unwrap_or(0)
    }

    fn variant(&self) -> Variant {
        self.board.variant()
    }

    /// Prisoners included.
    pub fn counts(&self) -> BySide<usize> {
        BySide::from_fn(|side| {
            self.towers.values().flatten().filter(|piece| piece.side == side).count()
        })
    }

    pub fn clear(&mut self) {
        self.towers.clear();
        self.holes.clear();
        self.count_the_turn();
    }

    /// Puts a piece down, or takes the same piece away. In bashni it goes on top.
    /// False if nothing can stand there.
    pub fn put(&mut self, square: Square, piece: Piece) -> bool {
        if self.variant().family() == Family::Draughts && !self.board.is_played_on(square) {
            return false;
        }
        let mut tower = self.towers.remove(&square).unwrap_or_default();
        if self.variant() == Variant::Bashni {
            tower.insert(0, piece);
            self.towers.insert(square, tower);
        } else if tower != [piece] {
            self.towers.insert(square, vec![piece]);
        }
        self.count_the_turn();
        true
    }

    /// Takes away the top piece.
    pub fn take(&mut self, square: Square) {
        if let Some(tower) = self.towers.remove(&square).filter(|tower| tower.len() > 1) {
            self.towers.insert(square, tower[1..].to_vec());
        }
        self.count_the_turn();
    }

    /// Adds stones to a hole, or takes some out, as far as there are any and there is room.
    pub fn add_stones(&mut self, hole: Hole, stones: i8) {
        let before = self.holes.remove(&hole).unwrap_or(0);
        let room = MOST_STONES - self.holes.values().sum::<u8>();
        if let after @ 1.. = before.saturating_add_signed(stones).min(room) {
            self.holes.insert(hole, after);
        }
    }

    pub fn empty(&mut self, hole: Hole) {
        self.holes.remove(&hole);
    }

    /// Spares a Gobang player from setting the turn after every stone.
    fn count_the_turn(&mut self) {
        if self.variant().family() == Family::Gobang {
            let BySide([black, white]) = self.counts();
            self.turn = if black > white { Side::Second } else { Side::First };
        }
    }

    /// The position, if a game could reach it and go on from it.
    pub fn finish(&self) -> Result<Position, Impossible> {
        let text = with_draughts!(self.board.board(), game => {
                self.check_pieces()?;
                game.fen_of(self.turn, &self.towers)
            },
            Board::Kalah(_) => self.rows()?,
            Board::Gobang(_) => self.stones_in_order()?,
        );
        let options = self.variant().sized(self.board.size());
        let position = self.variant().position(options, &text).map_err(Impossible::Refused)?;
        position.outcome().map_or(Ok(position), |outcome| Err(Impossible::Over(outcome)))
    }

    fn check_pieces(&self) -> Result<(), Impossible> {
        let (counts, usual) = (self.counts(), Self::of(&self.board).counts());
        match Side::BOTH.into_iter().find(|&side| counts[side] > usual[side]) {
            Some(side) => Err(Impossible::TooManyPieces { side, most: usual[side] }),
            None if self.towers.is_empty() => Err(Impossible::Empty),
            None => {
                let is_gone =
                    |&side: &Side| self.towers.values().all(|tower| tower[0].side != side);
                Side::BOTH
                    .into_iter()
                    .find(is_gone)
                    .map_or(Ok(()), |side| Err(Impossible::NoPieces(side)))
            }
        }
    }

    fn rows(&self) -> Result<String, Impossible> {
        if self.holes.is_empty() {
            return Err(Impossible::Empty);
        }
        let [first, second] = Side::BOTH.map(|side| {
            let holes = (0..self.board.size())
                .map(|pit| Hole::Pit(side, Pit(pit)))
                .chain([Hole::Kalah(side)]);
            holes.map(|hole| self.stones_in(hole).to_string()).collect::<Vec<_>>().join(",")
        });
        Ok(format!("{first}/{second} {}", self.turn as u8 + 1))
    }

    /// A Gobang position is written as its moves. They are found backwards: the last is any stone
    /// that could have been played in the position without it.
    fn stones_in_order(&self) -> Result<String, Impossible> {
        let stones = self.counts();
        if stones[Side::First] != stones[Side::Second] + self.turn as usize {
            return Err(Impossible::OutOfStep { stones });
        }
        let mut left = BySide::from_fn(|side| {
            let own = self.towers.iter().filter(|(_, tower)| tower[0].side == side);
            own.map(|(&point, _)| point).collect::<Vec<_>>()
        });
        if let Some(outcome) = self.with_stones(&left)?.outcome() {
            return Err(Impossible::Over(outcome));
        }
        let (mut order, mut side) = (Vec::new(), !self.turn);
        while !left[side].is_empty() {
            let could_be_last = |&index: &usize| {
                let mut before = left.clone();
                let mv = Move::Place(before[side].remove(index));
                self.with_stones(&before).is_ok_and(|before| before.try_play(&mv).is_ok())
            };
            let last = (0..left[side].len()).find(could_be_last).ok_or(Impossible::Unreachable)?;
            order.insert(0, left[side].remove(last).to_string());
            side = !side;
        }
        Ok(order.join(" "))
    }

    fn with_stones(
        &self,
        BySide([black, white]): &BySide<Vec<Square>>,
    ) -> Result<Position, Impossible> {
        let pairs =
            black.iter().enumerate().flat_map(|(index, black)| [Some(black), white.get(index)]);
        let points: Vec<_> = pairs.flatten().copied().collect();
        self.variant().with_stones(self.board.size(), &points).map_err(Impossible::Refused)
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::rules::Reason;

    fn draft(variant: Variant, pieces: [&str; 2]) -> Draft {
        let mut draft = Draft::of(&variant.start());
        draft.clear();
        for (side, names) in Side::BOTH.into_iter().zip(pieces) {
            for name in names.split_whitespace() {
                assert!(draft.put(Square::parse(name).unwrap(), Piece { side, king: false }));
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
                        *variant == Variant::Samoedy && matches!(why, Impossible::NoPieces(_))
                    ),
                }
                position = position.try_play(position.moves().choose(&mut rng).unwrap()).unwrap();
            }
        }
    }

    #[test]
    fn an_impossible_position_is_refused_with_its_reason() {
        let won = |side, reason| Impossible::Over(Outcome::win(side, reason));
        for (variant, pieces, why) in [
            (Variant::Kalah, ["", ""], Impossible::Empty),
            (Variant::Russian, ["", ""], Impossible::Empty),
            (
                Variant::Russian,
                ["b8", "h6"],
                Impossible::Refused(PositionError::Uncrowned("b8".into())),
            ),
            (Variant::Russian, ["a1 c1", ""], Impossible::NoPieces(Side::Second)),
            (Variant::Russian, ["a1", "b2 c3"], won(Side::Second, Reason::Blocked)),
            (
                Variant::Russian,
                ["a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3 b4", "h6"],
                Impossible::TooManyPieces { side: Side::First, most: 12 },
            ),
            (Variant::Gobang, ["a1 a2", ""], Impossible::OutOfStep { stones: BySide([2, 0]) }),
            (Variant::Gobang, ["a1 a2 a3 a4 a5", "c1 c2 c3 c4"], won(Side::First, Reason::Five)),
            (Variant::Renju, ["a1 a2 a3 a4 a5 a6", "c1 c3 c5 c7 c9"], Impossible::Unreachable),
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
