//! What reading and writing need to know of a game.

use super::sheet::{Notation, Sheet};
use super::{Format, Warning};
use crate::play::Record;
use crate::rules::{Outcome, Position, PositionError, Variant};

/// How the players of one game write it down.
pub(super) trait Conventions {
    /// The formats of other programs that hold it.
    fn formats(&self) -> &'static [Format];

    /// How it is written as [`Format::Text`].
    fn text_layout(&self) -> Layout;

    /// Whether games in [`Layout::Plain`] can follow one another in a file.
    fn has_one_game_a_line(&self) -> bool {
        false
    }

    /// What tags call its variants besides their ids, in small letters.
    fn other_names(&self) -> &'static [(&'static str, Variant)] {
        &[]
    }

    /// A game's result as a count, such as `47-17`, where its players write one.
    fn score(&self, _record: &Record) -> Option<String> {
        None
    }

    /// Whether a variant's moves are written in this way.
    fn fit(&self, notation: Notation, variant: Variant) -> Fit;

    /// The position that a sheet begins from.
    fn start(
        &self,
        sheet: &Sheet,
        variant: Variant,
        _warnings: &mut Vec<Warning>,
    ) -> Result<Position, PositionError> {
        variant.position(sheet.board_options(variant), sheet.start_text())
    }

    /// Whether one word can be several moves, as `h8i9` is.
    fn joins_moves(&self) -> bool {
        false
    }

    /// The result that a sheet states, by the sides of the rules.
    fn stated_result(&self, sheet: &Sheet, _start: &Position) -> Option<Outcome> {
        sheet.result
    }

    /// The variant that has the same moves, and differs only in who wins on the board.
    fn same_moves_as(&self, _variant: Variant) -> Option<Variant> {
        None
    }

    /// Whether two positions with the same text have the same pieces in the same places.
    fn is_same_board(&self, _one: &Position, _other: &Position) -> bool {
        true
    }
}

/// How a game is laid out in a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Replay,
    /// Tags above numbered moves.
    Pdn,
    Sgf,
    Psq,
    Ggf,
    /// The moves alone.
    Plain,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// Its moves are so seldom legal by chance that it goes before the others.
    First,
    Usual,
    Possible,
    Never,
}
