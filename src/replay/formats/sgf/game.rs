//! What SGF leaves to each game.

use crate::replay::formats::sheet::{Rules, Sheet, Word};
use crate::rules::{BySide, Move, Position, Side};

/// What a game's first nodes say of its start.
#[derive(Default)]
pub(super) struct Setup {
    /// The points of `AB` and `AW`, in the rules' notation.
    pub stones: BySide<Vec<Word>>,
    /// `PL`.
    pub turn: Option<Side>,
}

pub(super) trait SgfGame {
    /// Its `GM`.
    fn number(&self) -> &'static str;

    /// What `RU` says. It is empty if there is none.
    fn rules(&self, value: Word) -> Rules;

    /// Whether `PL` is a part of its start.
    fn sets_turn(&self) -> bool;

    /// A value in small letters as a point or a pass, in the rules' notation.
    fn move_text(&self, value: &str, size: u8) -> Option<String>;

    /// Gives a sheet its start, or its fault.
    fn set_up(&self, setup: Setup, size: u8, sheet: &mut Sheet);

    /// The value of `B` or `W`.
    fn write_move(&self, mv: &Move, size: u8) -> String;

    /// Whether a start can be set up. Otherwise it is written as moves.
    fn holds_start(&self, _start: &Position) -> bool {
        true
    }

    /// The properties, or the nodes, that lead to a start.
    fn write_start(&self, start: &Position) -> String;
}
