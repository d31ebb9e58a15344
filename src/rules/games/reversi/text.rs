//! A position's text: the squares row by row from `a1`, and then the side to move.

use std::fmt;

use super::{Aim, Reversi, SIZES};
use crate::rules::{Bits, BySide, Game, PositionError, Side, Square};

const LETTERS: BySide<char> = BySide(['X', 'O']);

/// `Some(None)` for an empty square.
fn read_square(letter: char) -> Option<Option<Side>> {
    match letter {
        'X' | 'x' | '*' => Some(Some(Side::First)),
        'O' | 'o' => Some(Some(Side::Second)),
        '-' | '.' => Some(None),
        _ => None,
    }
}

impl Reversi {
    /// Spaces do not count, and nor does what follows a `;`, where problem files list their scores.
    pub(super) fn parse(aim: Aim, size: Option<u8>, text: &str) -> Result<Self, PositionError> {
        let letters = text.chars().take_while(|&c| c != ';').filter(|c| !c.is_whitespace());
        let read = |letter: char| {
            read_square(letter)
                .ok_or_else(|| PositionError::syntax("X, O or -", &letter.to_string()))
        };
        let cells = letters.map(read).collect::<Result<Vec<_>, _>>()?;
        let fits = |&size: &u8| usize::from(size).pow(2) + 1 == cells.len();
        let (Some(found), Some(&Some(turn))) = (SIZES.into_iter().find(fits), cells.last()) else {
            return Err(PositionError::syntax(
                "36, 64 or 100 squares, and then X or O to move",
                text,
            ));
        };
        if size.is_some_and(|size| size != found) {
            return Err(PositionError::syntax("a board of the size that was asked for", text));
        }
        let mut game = Self { aim, size: found, discs: BySide::default(), turn };
        for (square, side) in game.squares().zip(cells) {
            if let Some(side) = side {
                game.discs[side] |= u128::bit(game.index(square));
            }
        }
        Ok(game)
    }

    pub(super) fn write(&self, disc_at: impl Fn(Square) -> Option<Side>, turn: Side) -> String {
        let letter = |square| disc_at(square).map_or('-', |side| LETTERS[side]);
        self.squares().map(letter).chain([' ', LETTERS[turn]]).collect()
    }
}

impl fmt::Display for Reversi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write(|square| self.disc_at(square), self.turn()))
    }
}
