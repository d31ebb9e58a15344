//! The catalogue of the games that SGF holds.

mod gobang;
mod reversi;

use super::game::SgfGame;
use crate::rules::{Family, Position};

/// That of a file which names none.
pub(super) const USUAL: &dyn SgfGame = &gobang::FiveInARow;

pub(super) fn of(family: Family) -> &'static dyn SgfGame {
    if family == Family::Reversi { &reversi::Reversi } else { USUAL }
}

pub fn holds_start(start: &Position) -> bool {
    of(start.variant().family()).holds_start(start)
}

/// The game of a `GM`, and its usual size.
pub(super) fn numbered(number: &str) -> Option<(&'static dyn SgfGame, u8)> {
    // Go's and Nine Men's Morris's numbers are both in use for five in a row.
    match number {
        "1" => Some((USUAL, 19)),
        "2" => Some((&reversi::Reversi, 8)),
        "4" | "5" | "" => Some((USUAL, 15)),
        _ => None,
    }
}
