//! A game as a file states it, before any rule has looked at it.

use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use super::{Fault, MOST_MOVES, Syntax, Warning};
use crate::play::{Origin, Record};
use crate::rules::{Outcome, Side, Square, Variant};

/// A fault, and its line.
pub(super) type Placed = (usize, Fault);

#[derive(Default)]
pub(super) struct Sheet {
    /// Where the game begins.
    pub line: usize,
    pub rules: Rules,
    pub notation: Notation,
    pub size: Option<u8>,
    /// The start, if it is not the usual one.
    pub setup: Option<Word>,
    pub event: String,
    /// In Kalah, the first player.
    pub white: String,
    pub black: String,
    pub started: DateTime<FixedOffset>,
    pub moves: Vec<Word>,
    /// What each move took, if the file says.
    pub times: Vec<Duration>,
    /// Each after so many words.
    pub comments: Vec<(usize, String)>,
    pub result: Option<Outcome>,
    pub warnings: Vec<Warning>,
    /// The first thing wrong with the text.
    pub fault: Option<Placed>,
}

/// A move, a run of points or a position, in ASCII.
#[derive(Clone)]
pub(super) struct Word {
    pub text: String,
    pub line: usize,
}

impl Word {
    /// Cuts `h8i9-j10` into its points.
    pub fn points(&self) -> impl Iterator<Item = &str> {
        self.text.split('-').flat_map(Square::split_names)
    }
}

/// What the tags say of the variant.
#[derive(Default)]
pub(super) enum Rules {
    #[default]
    Unsaid,
    Named(Variant),
    Unknown(Word),
}

/// How the moves or the position are written, which narrows down the game.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Notation {
    /// There is nothing to tell by.
    #[default]
    Blank,
    /// `3`
    Pits,
    /// `32-28`
    Numbers,
    /// `c3-d4`
    Squares,
    /// `h8`, `h8i9j7`
    Points,
    /// `c3d4`, which is one move or two stones.
    Pairs,
}

impl Sheet {
    pub fn fail(&mut self, line: usize, syntax: Syntax) {
        self.fault.get_or_insert((line, syntax.into()));
    }

    /// A spoilt game keeps nothing more, so that no text can fill the memory.
    pub fn push_move(&mut self, text: String, line: usize) {
        if self.moves.len() == MOST_MOVES {
            self.fail(line, Syntax::TooLong);
        } else if self.fault.is_none() {
            self.moves.push(Word { text, line });
        }
    }

    pub fn push_comment(&mut self, text: &str) {
        if self.fault.is_none() && !text.trim().is_empty() {
            self.comments.push((self.moves.len(), text.trim().into()));
        }
    }
}

/// A player's name as it is written, on one line; `?` if an imported game had none.
pub(super) fn name(record: &Record, side: Side) -> String {
    let player = &record.players()[side];
    if player.name.is_empty() && record.header().origin == Origin::Imported {
        return "?".into();
    }
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    player.to_string().replace(breaks, " ")
}
