//! Telling the prose between games from the first line of a game.

use super::tag;
use super::token::{self, Token};
use crate::replay::formats::Syntax;
use crate::replay::formats::cursor::{Cursor, fold};
use crate::replay::formats::sheet::{Notation, PASS};

/// How much of a line shows whether it is a title. A whole collection can be one line.
const JUDGED_CHARS: usize = 300;

/// What a line is, where no game has begun.
pub(super) enum Line {
    Notation,
    /// So many bytes such as `Moves:`, and then only notation.
    Labelled(usize),
    Title,
    /// Prose with a move in it: a title above tags or a move number, and otherwise a fault.
    Doubtful(Syntax),
}

/// What kinds of word a line has.
#[derive(Default)]
struct Words {
    first_unreadable: Option<Syntax>,
    /// Whether a word is neither notation nor a slip in typing it.
    has_prose: bool,
    has_numbered_move: bool,
    moves: usize,
    /// These are counted apart, since titles have digits too.
    pits: usize,
}

pub(super) fn judge(cursor: Cursor<'_>) -> Line {
    if tag::begins(cursor) || cursor.peek() == Some('{') {
        return Line::Notation;
    }
    let line = head(cursor.rest);
    let words = Words::of(line);
    let Some(unreadable) = words.first_unreadable else {
        return Line::Notation;
    };
    let colons = line.char_indices().filter(|&(_, c)| fold(c) == ':');
    let mut ends = colons.map(|(at, colon)| at + colon.len_utf8());
    let is_label_end = |&end: &usize| {
        let label = Words::of(&line[..end]);
        let rest = Words::of(&line[end..]);
        let has_moves = rest.moves > 0 || rest.pits > 1;
        label.has_prose && label.moves == 0 && rest.first_unreadable.is_none() && has_moves
    };
    if let Some(end) = ends.next().filter(is_label_end) {
        Line::Labelled(end)
    } else if words.has_numbered_move || words.moves > 2 || words.moves > 0 && !words.has_prose {
        Line::Notation
    } else if words.moves > 0 || words.pits > 1 || !words.has_prose {
        Line::Doubtful(unreadable)
    } else {
        Line::Title
    }
}

/// The first line, or as many of its words as are judged.
fn head(text: &str) -> &str {
    let chars = text.char_indices().take(JUDGED_CHARS);
    let end = match chars.clone().find(|&(_, c)| c == '\n') {
        Some((end, _)) => end,
        None if text.len() <= JUDGED_CHARS => text.len(),
        None => chars.filter(|&(_, c)| c == ' ').last().map_or(0, |(end, _)| end),
    };
    &text[..end]
}

impl Words {
    fn of(line: &str) -> Self {
        let mut cursor = Cursor::new(line);
        let mut words = Self::default();
        let mut follows_number = false;
        loop {
            cursor.skip_blanks();
            let Some(token) = token::next(&mut cursor) else {
                return words;
            };
            let is_first_number = matches!(token, Token::FirstNumber);
            match token {
                Token::End(_) if words.first_unreadable.is_none() => return words,
                Token::Bad(Syntax::Unexpected(word)) => {
                    words.has_prose |= !could_be_move(&word);
                    words.first_unreadable.get_or_insert(Syntax::Unexpected(word));
                }
                Token::Move(..) if follows_number => words.has_numbered_move = true,
                // It is also an everyday word.
                Token::Move(text, _) if text == PASS => {}
                Token::Move(_, Notation::Pits) => words.pits += 1,
                Token::Move(text, _) => words.moves += if text.len() > 5 { 2 } else { 1 },
                _ => {}
            }
            follows_number = is_first_number;
        }
    }
}

/// Notation has a digit every few characters, and is not a year.
fn could_be_move(word: &str) -> bool {
    let digits = word.chars().filter(char::is_ascii_digit).count();
    let is_year = word.split(|c: char| !c.is_ascii_digit()).any(|number| number.len() == 4);
    digits * 3 >= word.chars().count() && !is_year
}
