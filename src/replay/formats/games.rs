use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::cursor::Cursor;
use super::sheet::Sheet;
use super::{Fault, FileError, Format, GameError, MOST_BYTES, Warning};
use super::{encoding, find, pdn, psq, sgf};
use crate::play::Record;
use crate::replay::{Flaw, Replay, ReplayError};
use crate::rules::Variant;

/// A game read from a file of any format, with every move checked against the rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Game {
    /// The game.
    pub record: Record,
    /// What stopped the reading of a replay file, if it did not reach a clean end.
    pub flaw: Option<Flaw>,
    /// What had to be decided in reading it.
    pub warnings: Vec<Warning>,
    /// The tournament or title that the file gives it; often empty.
    pub event: String,
}

impl From<Game> for Replay {
    fn from(game: Game) -> Self {
        Self { record: game.record, flaw: game.flaw }
    }
}

/// The games of a file, at least one. Each is checked when it is asked for, and
/// [`nth`](Iterator::nth) passes over games without checking them.
///
/// ```
/// use parlour::replay::Games;
/// use parlour::rules::Variant;
///
/// let mut games = Games::from_bytes(b"1. 32-28 19-23 * 1. 32-22 *", None)?;
/// assert_eq!(games.next().unwrap()?.record.position().variant(), Variant::International);
/// assert_eq!(games.next().unwrap().unwrap_err().game, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Games {
    replay: Option<Replay>,
    text: Text,
    /// Read ahead, to know whether there is one.
    upcoming: Option<Sheet>,
    passed: usize,
    wanted: Option<Variant>,
    /// The variant of the last game, for one that has nothing to tell its own by.
    previous: Option<Variant>,
}

impl Games {
    /// Opens a file. `variant` settles the rules of its games, over what their tags say.
    ///
    /// # Errors
    /// As for [`from_bytes`](Self::from_bytes), or if the system refuses.
    pub fn open(path: &Path, variant: Option<Variant>) -> Result<Self, FileError> {
        if Format::of(path) == Some(Format::Parlour) {
            return Ok(Self::new(Some(Replay::open(path)?), Text::default(), variant));
        }
        let file = File::open(path)?;
        if file.metadata()?.len() > MOST_BYTES as u64 {
            return Err(FileError::TooLarge);
        }
        // A pipe or a device has no length to ask for.
        let mut bytes = Vec::new();
        file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::from_vec(bytes, variant)
    }

    /// Reads a file's bytes or pasted text. The format and the encoding are told from the content.
    ///
    /// # Errors
    /// If they are too many, hold no game, or are a replay that cannot be opened.
    pub fn from_bytes(bytes: &[u8], variant: Option<Variant>) -> Result<Self, FileError> {
        if bytes.len() > MOST_BYTES {
            return Err(FileError::TooLarge);
        }
        Self::from_vec(bytes.into(), variant)
    }

    fn from_vec(bytes: Vec<u8>, variant: Option<Variant>) -> Result<Self, FileError> {
        match Replay::decode(&bytes) {
            Ok(replay) => Ok(Self::new(Some(replay), Text::default(), variant)),
            Err(ReplayError::Foreign) if bytes.len() > MOST_BYTES => Err(FileError::TooLarge),
            Err(ReplayError::Foreign) => {
                let games = Self::new(None, Text::new(encoding::decode(bytes)), variant);
                if games.has_more() { Ok(games) } else { Err(FileError::NoGames) }
            }
            Err(error) => Err(error.into()),
        }
    }

    fn new(replay: Option<Replay>, mut text: Text, wanted: Option<Variant>) -> Self {
        Self { replay, upcoming: text.next_sheet(), text, passed: 0, wanted, previous: None }
    }

    /// Whether another game, good or bad, is still to come.
    pub fn has_more(&self) -> bool {
        self.replay.is_some() || self.upcoming.is_some()
    }

    /// How many games have been given or passed over: the number of the last one.
    pub fn passed(&self) -> usize {
        self.passed
    }

    fn next_sheet(&mut self) -> Option<Sheet> {
        let sheet = self.upcoming.take()?;
        self.upcoming = self.text.next_sheet();
        self.passed += 1;
        Some(sheet)
    }
}

impl Iterator for Games {
    type Item = Result<Game, GameError>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = if let Some(Replay { record, flaw }) = self.replay.take() {
            self.passed += 1;
            let named = record.position().variant();
            match self.wanted.filter(|&wanted| wanted != named) {
                Some(wanted) => Err((0, Fault::OtherVariant { named, wanted })),
                None => Ok(Game { record, flaw, warnings: Vec::new(), event: String::new() }),
            }
        } else {
            find::game(&self.next_sheet()?, self.wanted, self.previous)
        };
        self.previous = read.as_ref().ok().map(|game| game.record.position().variant());
        Some(read.map_err(|(line, fault)| GameError { game: self.passed, line, fault }))
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        if skipped > 0 {
            for _ in 1..skipped {
                if self.next_sheet().is_none() {
                    break;
                }
            }
            // The last of them is played, since it can lend its variant.
            let _ = self.next()?;
        }
        self.next()
    }
}

/// A file's text, and how far it has been read.
#[derive(Default)]
struct Text {
    whole: String,
    at: usize,
    line: usize,
    reader: Reader,
}

enum Reader {
    Pdn(pdn::Reader),
    Sgf,
    Psq,
}

impl Default for Reader {
    fn default() -> Self {
        Self::Pdn(pdn::Reader::default())
    }
}

impl Text {
    fn new(whole: String) -> Self {
        let whole = sgf::from_letters(&whole).unwrap_or(whole);
        let mut cursor = Cursor::new(&whole);
        // Other files have control characters, and by chance something like a move among them.
        let is_binary = |c: char| c.is_ascii_control() && !"\t\n\x0b\x0c\x1a\0".contains(c);
        if whole.chars().take(1024).filter(|&c| is_binary(c)).count() > 8 {
            return Self::default();
        }
        // Whatever stands above the first line that shows a format is a title.
        for _ in 0..100 {
            cursor.skip_blanks();
            let reader = match () {
                () if sgf::begins(cursor) => Reader::Sgf,
                () if psq::begins(cursor) => Reader::Psq,
                () if pdn::begins(cursor) => break,
                () => {
                    cursor.take_line();
                    continue;
                }
            };
            return Self { at: whole.len() - cursor.rest.len(), line: cursor.line, reader, whole };
        }
        Self { whole, line: 1, ..Self::default() }
    }

    fn next_sheet(&mut self) -> Option<Sheet> {
        let mut cursor = Cursor { rest: &self.whole[self.at..], line: self.line };
        let sheet = match &mut self.reader {
            Reader::Pdn(reader) => reader.read(&mut cursor),
            Reader::Sgf => sgf::read(&mut cursor),
            Reader::Psq => psq::read(&mut cursor),
        };
        (self.at, self.line) = (self.whole.len() - cursor.rest.len(), cursor.line);
        sheet
    }
}
