//! The game files of other programs. See `docs/formats.md`.
//!
//! Each reader turns one game's text into a `Sheet`, knowing no rules. `find` chooses the variant,
//! and `play` makes a record of the sheet, move by move.

mod c5;
mod cursor;
mod date;
mod error;
mod find;
mod games;
mod limit;
mod pdn;
mod play;
mod psq;
mod rif;
mod sgf;
mod sheet;
mod start;

use std::path::Path;

pub use error::{Fault, FileError, FormatMismatch, GameError, Syntax, Warning};
pub use games::{Game, Games, ReadOptions};
pub use limit::Limit;

use crate::play::Record;
use crate::rules::Family;

/// Some 250,000 games of draughts.
pub(crate) const MOST_BYTES: usize = 256 << 20;

/// A kind of game file.
///
/// ```
/// use parlour::replay::{Format, Games};
///
/// let game = Games::from_bytes(b"h8 i9 j10", None)?.next().unwrap()?;
/// let sgf = String::from_utf8(Format::Sgf.write(&game.record)?)?;
/// assert!(sgf.starts_with("(;") && Format::Pdn.write(&game.record).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum Format {
    /// The replay file, which holds all that happened in any game.
    #[strum(to_string = "a replay")]
    Parlour,
    /// Portable Draughts Notation 3.0.
    #[strum(to_string = "PDN")]
    Pdn,
    /// Smart Game Format, for five in a row.
    #[strum(to_string = "SGF")]
    Sgf,
    /// Piskvork's saved game, for five in a row.
    #[strum(to_string = "PSQ")]
    Psq,
    /// What [`to_text`] gives.
    #[strum(to_string = "text")]
    Text,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[Self::Parlour, Self::Pdn, Self::Sgf, Self::Psq, Self::Text];

    /// The format that a file's extension names, in any case.
    pub fn of(path: &Path) -> Option<Format> {
        let extension = path.extension()?;
        Self::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    /// The extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Parlour => super::EXTENSION,
            Self::Pdn => "pdn",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Text => "txt",
        }
    }

    /// Whether it can hold a game of this family.
    pub fn fits(self, family: Family) -> bool {
        match self {
            Self::Parlour | Self::Text => true,
            Self::Pdn => family == Family::Draughts,
            Self::Sgf | Self::Psq => family == Family::Gobang,
        }
    }

    /// Whether such games, written one after another, read back as so many games.
    pub(crate) fn holds_many(self, family: Family) -> bool {
        match self {
            Self::Parlour | Self::Psq => false,
            Self::Pdn | Self::Sgf => true,
            Self::Text => family != Family::Gobang,
        }
    }

    /// A game as the bytes of a file.
    ///
    /// # Errors
    /// If the format does not [fit](Self::fits) the game.
    pub fn write(self, record: &Record) -> Result<Vec<u8>, FormatMismatch> {
        let variant = record.position().variant();
        Ok(match self {
            _ if !self.fits(variant.family()) => {
                return Err(FormatMismatch { format: self, variant });
            }
            Self::Parlour => super::encode(record),
            Self::Pdn | Self::Text => to_text(record).into(),
            Self::Sgf => sgf::write(record).into(),
            Self::Psq => psq::write(record).into(),
        })
    }
}

/// PDN for draughts, and PDN's layout for Kalah. Five in a row is the plain move string, under
/// tags for the rules, size and start only if it would not read back without them.
pub fn to_text(record: &Record) -> String {
    match record.position().variant().family() {
        Family::Gobang => pdn::write_plain(record),
        Family::Draughts | Family::Kalah => pdn::write(record),
    }
}
