use super::{Format, Limit, MOST_BYTES};
use crate::replay::ReplayError;
use crate::rules::{PositionError, Refusal, Variant};

/// Why a file gives no games at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// It is larger than any collection.
    #[error("larger than the {} MiB that a game file can be", MOST_BYTES >> 20)]
    TooLarge,
    /// It is empty, or something else.
    #[error("no game found: expected a replay, PDN, PGN, SGF, GGF, PSQ, WTHOR or a list of moves")]
    NoGames,
    /// It has bytes that no text has.
    #[error("no game found: it is not text, or is UTF-16 with no byte-order mark")]
    NotText,
    /// It is a WTHOR file of names, of puzzles, or of another size.
    #[error("this WTHOR file holds no 8x8 games; those are in the .wtb files")]
    NoWthorGames,
    /// It is a replay file that cannot be opened.
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

/// A game that cannot be read. The rest of its file still can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}{}: {fault}", place(*line))]
#[non_exhaustive]
pub struct GameError {
    /// Its place in the file, from 1.
    pub game: usize,
    /// The line of the fault, from 1; 0 in a replay file, which has no lines.
    pub line: usize,
    /// What is wrong.
    pub fault: Fault,
}

fn place(line: usize) -> String {
    if line == 0 { String::new() } else { format!(", line {line}") }
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The rules refuse a move.
    #[error("illegal move {text}: {refusal}")]
    IllegalMove {
        /// The move as written.
        text: String,
        /// The rule that it breaks.
        refusal: Refusal,
    },
    /// No tag names the variant, and those that fit give different games.
    #[error("no tag names the variant, and it could be {}", list(.0))]
    WhichVariant(Vec<Variant>),
    /// No tag names the variant, and none allows all the moves.
    #[error("no variant fits; {nearest} gets furthest, to the illegal move {text}: {refusal}")]
    NoVariant {
        /// The variant that allows the most moves.
        nearest: Variant,
        /// The first move that it refuses.
        text: String,
        /// Why it does.
        refusal: Refusal,
    },
    /// A tag names rules that Parlour does not have.
    #[error("its rules, {0:?}, are none of Parlour's")]
    UnknownRules(String),
    /// The game is not of the variant that was asked for.
    #[error("its game is {named}, not {wanted}")]
    OtherVariant {
        /// What the file says.
        named: Variant,
        /// What was asked for.
        wanted: Variant,
    },
    /// The board or the start position is impossible.
    #[error("bad start position: {0}")]
    Position(PositionError),
    /// The text breaks its format, or a limit.
    #[error(transparent)]
    Syntax(#[from] Syntax),
}

impl Fault {
    /// Whether naming the variant could help.
    pub fn asks_for_variant(&self) -> bool {
        matches!(self, Self::WhichVariant(_) | Self::NoVariant { .. } | Self::UnknownRules(_))
    }
}

fn list(variants: &[Variant]) -> String {
    variants.iter().map(|variant| variant.id()).collect::<Vec<_>>().join(", ")
}

/// How a game's text breaks its format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Syntax {
    /// Text that means nothing where it stands.
    #[error("cannot read {0:?}")]
    Unexpected(String),
    /// A comment, variation or value that opens with this bracket has no end.
    #[error("a {0:?} is never closed")]
    Unclosed(char),
    /// The board, as written, is not square.
    #[error("the board is {0}, and must be square")]
    NotSquare(String),
    /// A move or a stone is marked with the colour that is not to move.
    #[error("this colour is not to move")]
    OutOfTurn,
    /// A binary file ends before this game does, or has more bytes than its games.
    #[error("the file's length is not what its header says")]
    WrongLength,
    /// The game is larger than any real one.
    #[error("past the limit of {0}")]
    Limit(Limit),
}

impl From<Limit> for Syntax {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl Syntax {
    pub(super) fn unexpected(text: &str) -> Self {
        Self::Unexpected(excerpt(text))
    }
}

/// Enough to find the place by.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

/// Something to know about a game that was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// No tag names the variant. Any other that fits gives the same game as this one.
    #[error("no tag names the variant; read as {0}")]
    VariantFound(Variant),
    /// A tag names this variant, and the one that was asked for was used.
    #[error("the file says {0}; read as the variant that was asked for")]
    TagOverruled(Variant),
    /// A short capture fits several moves, and the rest of the game does not decide.
    #[error("line {line}: {text} fits several captures; read as {chosen}")]
    AmbiguousCapture {
        /// Its line, from 1.
        line: usize,
        /// The move as written.
        text: String,
        /// The move that was played.
        chosen: String,
    },
    /// A variation has a move that cannot be played. It and the moves after it are kept as text.
    #[error("line {line}: cannot play {text:?}, so its variation is kept as text")]
    IllegalVariation {
        /// Its line, from 1.
        line: usize,
        /// The move as written.
        text: String,
    },
    /// The file's result is not the one on the board, which stands.
    #[error("the file's result is not the one on the board, which stands")]
    ResultDiffers,
    /// The result after the moves is not the one in the tag, which stands.
    #[error("line {line}: {text} is not the result in the tag, which stands")]
    TwoResults {
        /// Its line, from 1.
        line: usize,
        /// The result after the moves.
        text: String,
    },
    /// A tag, value or line of the game cannot be read, or contradicts an earlier one.
    #[error("line {line}: cannot use {text:?}; the game is read without it")]
    Unused {
        /// Its line, from 1.
        line: usize,
        /// How it begins.
        text: String,
    },
    /// Text before or after the game was taken for a title or a remark.
    #[error("{}: {text:?} is not part of a game; passed over", lines(*line, *last_line))]
    OutsideGames {
        /// Its first line, from 1.
        line: usize,
        /// Its last line.
        last_line: usize,
        /// How it begins.
        text: String,
    },
    /// A name or a comment may not be in the encoding that the file was read in.
    #[error("some of its text is not in the encoding that it was read in")]
    Garbled,
    /// This line of a plain list was taken for the start of another game, and might not be.
    #[error("line {0} is read as the start of another game")]
    Split(usize),
    /// The start has a man on this square of its far row.
    #[error("the man on {0} stands on its far row; read as a king")]
    Crowned(String),
    /// The position does not say who moves, and no move shows it.
    #[error("the position does not say who moves; read as White")]
    TurnUnknown,
    /// The game before this one set up a new position in mid-game, and this is the rest of it.
    #[error("it is the rest of the game before, from the position that was set up in it")]
    Continued,
}

fn lines(first: usize, last: usize) -> String {
    if first == last { format!("line {first}") } else { format!("line {first} to line {last}") }
}

/// A format that cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{format} cannot hold a game of {variant}")]
#[non_exhaustive]
pub struct FormatMismatch {
    /// The format.
    pub format: Format,
    /// The game's rules.
    pub variant: Variant,
}
