//! PlayOK's gomoku, which has the choices of Swap2 among its moves.
//!
//! Its two seats take turns at every word, whoever has which colour. The tags and the score are
//! those of the seats, and Black is the one that placed the opening.

use crate::replay::formats::cursor::Cursor;
use crate::replay::formats::sheet::Sheet;
use crate::rules::Side;

#[derive(Default)]
pub(super) struct Seats {
    /// The words so far that placed no stone.
    empty_turns: usize,
    /// Whether the first seat ended up with White.
    traded: bool,
}

impl Seats {
    /// Passes `black`, `white` or `--`, and says whether there was one.
    pub fn read_choice(&mut self, cursor: &mut Cursor<'_>, stones: usize) -> bool {
        let mut ahead = *cursor;
        let word = ahead.take(|c| c.is_ascii_alphanumeric() || c == '-').to_ascii_lowercase();
        let is_first_seat = (stones + self.empty_turns).is_multiple_of(2);
        match word.as_str() {
            "black" => self.traded = !is_first_seat,
            "white" => self.traded = is_first_seat,
            "--" => {}
            _ => return false,
        }
        self.empty_turns += 1;
        *cursor = ahead;
        true
    }

    /// Turns the seats' names and score into the colours'.
    pub fn apply(&self, sheet: &mut Sheet) {
        if self.traded {
            std::mem::swap(&mut sheet.white, &mut sheet.black);
            if let Some(result) = &mut sheet.result {
                result.winner = result.winner.map(|side: Side| !side);
            }
        }
    }
}
