use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use super::annotate::annotate;
use super::cursor::Cursor;
use super::sheet::{Gap, Sheet};
use super::{Fault, FileError, Format, Game, GameError, MOST_BYTES, Warning};
use super::{c5, find, ggf, pdn, psq, rif, sgf, wthor};
use crate::disk::text;
use crate::replay::{Replay, ReplayError};
use crate::rules::Variant;

/// What a user knows better than a file does.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rules of its games, over what their tags say.
    pub variant: Option<Variant>,
    pub(crate) encoding: Option<&'static Encoding>,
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
    /// Whether only some of its lines are UTF-8, so that no one encoding reads all of it.
    is_mixed: bool,
}

impl Games {
    /// Opens a file. `variant` settles the rules of its games, over what their tags say.
    ///
    /// # Errors
    /// As for [`from_bytes`](Self::from_bytes), or if the system refuses.
    pub fn open(path: &Path, variant: Option<Variant>) -> Result<Self, FileError> {
        Self::open_with(path, ReadOptions { variant, encoding: None })
    }

    pub(crate) fn open_with(path: &Path, options: ReadOptions) -> Result<Self, FileError> {
        if Format::of(path) == Some(Format::Parlour) {
            return Ok(Self::new(Some(Replay::open(path)?), Text::default(), options.variant));
        }
        let file = File::open(path)?;
        if file.metadata()?.len() > MOST_BYTES as u64 {
            return Err(FileError::TooLarge);
        }
        let bytes = Self::read_bytes(file)?;
        let names = if wthor::begins(&bytes) {
            wthor::Names::beside(path)
        } else {
            wthor::Names::default()
        };
        Self::decode_with(&bytes, options, names)
    }

    /// Reads a pipe or a device too, which has no length to ask for.
    pub(crate) fn read(source: impl Read, options: ReadOptions) -> Result<Self, FileError> {
        Self::decode(&Self::read_bytes(source)?, options)
    }

    fn read_bytes(source: impl Read) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Reads a file's bytes or pasted text. The format and the encoding are told from the content.
    ///
    /// # Errors
    /// If they are too many, hold no game, or are a replay that cannot be opened.
    pub fn from_bytes(bytes: &[u8], variant: Option<Variant>) -> Result<Self, FileError> {
        Self::decode(bytes, ReadOptions { variant, encoding: None })
    }

    pub(crate) fn decode(bytes: &[u8], options: ReadOptions) -> Result<Self, FileError> {
        Self::decode_with(bytes, options, wthor::Names::default())
    }

    fn decode_with(
        bytes: &[u8],
        options: ReadOptions,
        names: wthor::Names,
    ) -> Result<Self, FileError> {
        match Replay::decode(bytes) {
            Ok(replay) => Ok(Self::new(Some(replay), Text::default(), options.variant)),
            Err(ReplayError::Foreign) if bytes.len() > MOST_BYTES => Err(FileError::TooLarge),
            Err(ReplayError::Foreign) if wthor::begins(bytes) => {
                let reader = Reader::Wthor(wthor::Reader::new(bytes, names)?);
                Ok(Self::new(None, Text { reader, ..Text::default() }, options.variant))
            }
            Err(ReplayError::Foreign) => {
                let label = options.encoding.or_else(|| sgf::declared_encoding(bytes));
                let games =
                    Self::new(None, Text::new(text::decode(bytes, label))?, options.variant);
                let games = Self { is_mixed: is_partly_utf_8(bytes), ..games };
                if games.has_more() { Ok(games) } else { Err(FileError::NoGames) }
            }
            Err(error) => Err(error.into()),
        }
    }

    fn new(replay: Option<Replay>, mut text: Text, wanted: Option<Variant>) -> Self {
        Self {
            replay,
            upcoming: text.next_sheet().ok(),
            text,
            passed: 0,
            wanted,
            previous: None,
            is_mixed: false,
        }
    }

    /// Whether another game, good or bad, is still to come.
    pub fn has_more(&self) -> bool {
        self.replay.is_some() || self.upcoming.is_some()
    }

    /// How many games have been given or passed over: the number of the last one.
    pub fn passed(&self) -> usize {
        self.passed
    }

    /// From 0 to 1.
    pub(crate) fn share_read(&self) -> f32 {
        match &self.text.reader {
            Reader::Wthor(reader) => reader.share_read(),
            _ => self.text.at as f32 / self.text.whole.len().max(1) as f32,
        }
    }

    fn next_sheet(&mut self) -> Option<Sheet> {
        let mut sheet = self.upcoming.take()?;
        match self.text.next_sheet() {
            Ok(next) => self.upcoming = Some(next),
            Err(tail) => sheet.warnings.extend(tail.warning()),
        }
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
            let mut sheet = self.next_sheet()?;
            let is_garbled = |text: &str| {
                text.contains(char::REPLACEMENT_CHARACTER) || self.is_mixed && !text.is_ascii()
            };
            if sheet.texts().any(is_garbled) {
                sheet.warnings.push(Warning::Garbled);
            }
            find::game(&sheet, self.wanted, self.previous).map(|game| annotate(game, sheet))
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

fn is_partly_utf_8(bytes: &[u8]) -> bool {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    str::from_utf8(bytes).is_err()
        && Encoding::for_bom(bytes).is_none()
        && lines.any(|line| !line.is_ascii() && str::from_utf8(line).is_ok())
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
    Ggf,
    Psq,
    C5,
    Rif(rif::Reader),
    /// It is binary, and holds its own bytes.
    Wthor(wthor::Reader),
}

impl Default for Reader {
    fn default() -> Self {
        Self::Pdn(pdn::Reader::default())
    }
}

impl Text {
    fn new(whole: String) -> Result<Self, FileError> {
        let whole = sgf::from_letters(&whole).unwrap_or(whole);
        // Other files have control characters, and by chance something like a move among them.
        let is_binary = |c: &char| c.is_ascii_control() && !"\t\n\x0b\x0c\x1a".contains(*c);
        if whole.trim_end_matches('\0').chars().take(1024).filter(is_binary).count() > 4 {
            return Err(FileError::NotText);
        }
        Ok(Self { reader: Reader::of(&whole), whole, at: 0, line: 1 })
    }

    /// The next game, or else what follows the last.
    fn next_sheet(&mut self) -> Result<Sheet, Gap> {
        let mut cursor = Cursor { rest: &self.whole[self.at..], line: self.line };
        let mut gap = Gap::default();
        let sheet = match &mut self.reader {
            Reader::Pdn(reader) => reader.read(&mut cursor, &mut gap),
            Reader::Sgf => sgf::read(&mut cursor, &mut gap),
            Reader::Ggf => ggf::read(&mut cursor, &mut gap),
            Reader::Wthor(reader) => reader.read(),
            Reader::Psq => psq::read(&mut cursor, &mut gap),
            Reader::C5 => c5::read(&mut cursor, &mut gap),
            Reader::Rif(reader) => reader.read(&mut cursor),
        };
        self.at = self.whole.len() - cursor.rest.len();
        self.line = cursor.line;
        let Some(mut sheet) = sheet else {
            return Err(gap);
        };
        sheet.warnings.splice(..0, gap.warning());
        Ok(sheet)
    }
}

impl Reader {
    /// The reader for the first line that shows a format.
    fn of(text: &str) -> Self {
        let mut cursor = Cursor::new(text);
        for _ in 0..100 {
            cursor.skip_blanks();
            match () {
                () if ggf::begins(cursor) => return Self::Ggf,
                () if sgf::begins(cursor) => return Self::Sgf,
                () if psq::begins(cursor) => return Self::Psq,
                () if c5::begins(cursor) => return Self::C5,
                () if rif::begins(cursor) => return Self::Rif(rif::Reader::default()),
                () if pdn::begins(cursor) => break,
                () => cursor.take_line(),
            };
        }
        Self::default()
    }
}
