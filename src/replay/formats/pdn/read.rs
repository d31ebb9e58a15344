//! Where one game ends and the next begins.

use super::tags::{self, Tag};
use super::token::{self, Token};
use crate::replay::formats::cursor::{Cursor, folded};
use crate::replay::formats::sheet::{Notation, Sheet, Word};
use crate::replay::formats::{MOST_DEPTH, MOST_GAME_BYTES, MOST_TAGS, Syntax, Warning};

/// How much of a line shows whether it is a title. A whole collection can be one line.
const TITLE_CHARS: usize = 300;

/// Whether a line is surely of this format.
pub fn begins(cursor: Cursor<'_>) -> bool {
    tags::begins(cursor)
}

#[derive(Default)]
pub struct Reader {
    /// The tags and the new position of a game that set one up between its moves. A record has
    /// one start, so the rest is read as a game of its own.
    carried: Option<(Vec<Tag>, Word)>,
}

/// A game as far as it has been read.
#[derive(Default)]
struct Draft {
    sheet: Sheet,
    tags: Vec<Tag>,
    /// Whether the tags are over.
    in_moves: bool,
    numbered: bool,
    depth: usize,
    /// Where the outermost open variation begins.
    opened: usize,
    end: String,
}

impl Draft {
    fn is_game(&self) -> bool {
        !self.tags.is_empty() || !self.sheet.moves.is_empty() || self.sheet.setup.is_some()
    }
}

impl Reader {
    pub fn read(&mut self, cursor: &mut Cursor<'_>) -> Option<Sheet> {
        let mut draft = loop {
            let draft = self.read_draft(cursor);
            if draft.is_game() || draft.sheet.fault.is_some() {
                break draft;
            }
            cursor.peek()?;
        };
        if draft.depth > 0 {
            draft.sheet.fail(draft.opened, Syntax::Unclosed('('));
        }
        if draft.numbered && draft.sheet.notation == Notation::Pairs {
            draft.sheet.notation = Notation::Squares;
        }
        tags::apply(&draft.tags, &draft.end, &mut draft.sheet);
        if let Some((tags, _)) = &mut self.carried {
            (*tags, draft.sheet.result) = (draft.tags, None);
        }
        Some(draft.sheet)
    }

    fn read_draft(&mut self, cursor: &mut Cursor<'_>) -> Draft {
        let mut draft = Draft::default();
        if let Some((tags, setup)) = self.carried.take() {
            draft.sheet.line = setup.line;
            draft.sheet.warnings.push(Warning::Continued);
            (draft.tags, draft.sheet.setup, draft.in_moves) = (tags, Some(setup), true);
        }
        let (mut length, mut judged) = (cursor.rest.len(), 0);
        loop {
            cursor.skip_blanks();
            let (before, line) = (*cursor, cursor.line);
            if !draft.is_game() && !draft.in_moves {
                (draft.sheet.line, length) = (line, cursor.rest.len());
                if std::mem::replace(&mut judged, line) != line && is_title(before) {
                    cursor.take_line();
                    continue;
                }
            }
            let Some(token) = token::next(cursor) else {
                return draft;
            };
            if length - cursor.rest.len() > MOST_GAME_BYTES {
                draft.sheet.fail(line, Syntax::TooLong);
            }
            let is_next_game = match token {
                Token::Tag(_) => draft.in_moves,
                Token::FirstNumber => draft.depth == 0 && draft.sheet.moves.len() > 1,
                _ => false,
            };
            if is_next_game || matches!(&token, Token::Tag(tag) if repeats(tag, &draft.tags)) {
                *cursor = before;
                // A lone word above tags, such as `Q3`, is a title that looks like a move.
                let is_lone =
                    draft.tags.is_empty() && !draft.numbered && draft.sheet.moves.len() < 2;
                return if is_lone { Draft::default() } else { draft };
            }
            if self.take(token, line, &mut draft) {
                trailing_comment(cursor, &mut draft.sheet);
                return draft;
            }
        }
    }

    /// Adds a token to the game, and says whether that ends it.
    fn take(&mut self, token: Token<'_>, line: usize, draft: &mut Draft) -> bool {
        let sheet = &mut draft.sheet;
        match token {
            Token::Tag(_) if draft.tags.len() == MOST_TAGS => sheet.fail(line, Syntax::TooLong),
            Token::Tag(tag) if sheet.fault.is_none() => draft.tags.push(tag),
            Token::Open => {
                if draft.depth == 0 {
                    draft.opened = line;
                }
                (draft.depth, draft.in_moves) = (draft.depth + 1, true);
                if draft.depth > MOST_DEPTH {
                    sheet.fail(line, Syntax::TooDeep);
                }
            }
            Token::Close if draft.depth == 0 => sheet.fail(line, Syntax::unexpected(")")),
            Token::Close => draft.depth -= 1,
            Token::Bad(syntax @ Syntax::Unclosed(_)) => {
                sheet.fail(line, syntax);
                draft.in_moves = true;
                return true;
            }
            _ if draft.depth > 0 => {}
            Token::Tag(_) | Token::Mark => {}
            Token::Bad(syntax) => sheet.fail(line, syntax),
            Token::Comment(text) => sheet.push_comment(&prose(text)),
            Token::FirstNumber | Token::Number => (draft.numbered, draft.in_moves) = (true, true),
            Token::Move(text, notation) => {
                if matches!(sheet.notation, Notation::Blank | Notation::Pairs) {
                    sheet.notation = notation;
                }
                sheet.push_move(text, line);
                draft.in_moves = true;
            }
            Token::Setup(fen) => {
                let setup = Word { text: folded(fen), line };
                if !sheet.moves.is_empty() {
                    self.carried = Some((Vec::new(), setup));
                    return true;
                }
                sheet.setup = Some(setup);
            }
            Token::End(end) => {
                draft.end = end;
                return true;
            }
        }
        false
    }
}

/// A game with no moves and no end shows only by the next one giving its tags again.
fn repeats(tag: &Tag, tags: &[Tag]) -> bool {
    ["event", "white", "black", "fen"].contains(&tag.name.as_str())
        && tags.iter().any(|earlier| earlier.name == tag.name)
}

/// Whether a line between games is prose: it has a word that is no notation, and no run of moves.
fn is_title(cursor: Cursor<'_>) -> bool {
    if tags::begins(cursor) || cursor.peek() == Some('{') {
        return false;
    }
    let head = cursor.rest.char_indices().take(TITLE_CHARS);
    let end = match head.clone().find(|&(_, c)| c == '\n') {
        Some((end, _)) => end,
        None if cursor.rest.len() <= TITLE_CHARS => cursor.rest.len(),
        None => head.filter(|&(_, c)| c == ' ').last().map_or(0, |(end, _)| end),
    };
    let mut line = Cursor::new(&cursor.rest[..end]);
    let (mut prose, mut moves, mut numbered) = (false, 0, false);
    loop {
        line.skip_blanks();
        match token::next(&mut line) {
            None => break,
            Some(Token::End(_)) if !prose => break,
            Some(Token::Bad(Syntax::Unexpected(_))) => prose = true,
            Some(Token::Move(_, Notation::Pits)) if prose => {}
            Some(Token::Move(..)) if numbered => return false,
            Some(Token::Move(text, _)) => moves += if text.len() > 5 { 2 } else { 1 },
            Some(token) => {
                numbered = matches!(token, Token::FirstNumber);
                continue;
            }
        }
        numbered = false;
    }
    prose && moves < 3
}

/// A comment on the line of the result still belongs to its game.
fn trailing_comment(cursor: &mut Cursor<'_>, sheet: &mut Sheet) {
    let mut ahead = *cursor;
    ahead.take(|c| c == ' ');
    if ahead.peek() == Some('{')
        && let Some(Token::Comment(text)) = token::next(&mut ahead)
    {
        sheet.push_comment(&prose(text));
        *cursor = ahead;
    }
}

/// A comment without its `[%commands]`, and without the breaks that wrapped its lines.
fn prose(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next();
    let after_commands = parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest));
    let words = first.into_iter().chain(after_commands).flat_map(str::split_whitespace);
    words.collect::<Vec<_>>().join(" ")
}
