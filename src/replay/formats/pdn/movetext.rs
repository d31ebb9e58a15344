//! Writing the moves, with their notes and variations.

use std::collections::HashMap;

use super::token::{self, Token};
use crate::replay::formats::cursor::{Cursor, fold};
use crate::replay::formats::sheet::NULL_MOVE;
use crate::rules::{Content, GameTree, NodeId, Note, Position, Side, Visit};

const WIDTH: usize = 79;

/// A move as it stands on a score sheet.
struct SheetMove {
    text: String,
    turn: Turn,
    /// Who made the move before it.
    previous: Option<Side>,
}

#[derive(Clone, Copy)]
struct Turn {
    round: usize,
    side: Side,
}

pub(super) fn write(tree: &GameTree, start: &Position, terminator: String) -> String {
    let mut writer = Writer {
        tree,
        moves: sheet_moves(tree, start),
        words: Vec::new(),
        last: Last::Note,
        depth: 0,
        prefix: String::new(),
    };
    for visit in tree.in_reading_order() {
        match visit {
            Visit::Node(id) => writer.write_node(id),
            Visit::AfterVariations(id) => writer.write_notes(&tree[id].after_variations),
            Visit::Open => writer.open(),
            Visit::Close => writer.close(),
        }
    }
    writer.push(terminator);
    wrap(writer.words)
}

fn sheet_moves(tree: &GameTree, start: &Position) -> HashMap<NodeId, SheetMove> {
    let mut moves = HashMap::new();
    let played = tree.play_out(start, None, |id, position, mv, before: Option<Turn>| {
        let side = position.turn();
        let round = before.map_or(1, |before| {
            before.round + usize::from(before.side == Side::Second && side == Side::First)
        });
        let turn = Turn { round, side };
        // A reader supplies a forced pass only before a later move, and gives it no notes.
        let next = tree[id].children().first().map(|&next| &tree[next].content);
        let is_implied = position.must_pass()
            && matches!(next, Some(Content::Move(_)))
            && tree[id].all_notes().next().is_none();
        // Every reader takes `x`, and some do not take the colon of Russian draughts.
        let text =
            if is_implied { NULL_MOVE.into() } else { position.move_text(mv).replace(':', "x") };
        moves.insert(id, SheetMove { text, turn, previous: before.map(|before| before.side) });
        Some(turn)
    });
    played.expect("a record checks its tree");
    moves
}

/// What was written last.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Move,
    Note,
    /// A variation began, and has no move yet.
    Open,
    /// A variation ended, and its outer line has not moved since.
    Close,
}

struct Writer<'a> {
    tree: &'a GameTree,
    moves: HashMap<NodeId, SheetMove>,
    /// What may not be split between lines: a move with its number, or a comment.
    words: Vec<String>,
    last: Last,
    depth: usize,
    /// The bracket that the next word begins with.
    prefix: String,
}

impl Writer<'_> {
    fn write_node(&mut self, id: NodeId) {
        let node = &self.tree[id];
        self.write_notes(&node.before);
        match &node.content {
            Content::Empty => {}
            Content::Move(_) => self.write_move(id),
            Content::Text(text) if self.depth > 0 && is_inert(text) => {
                self.push(text.clone());
                self.last = Last::Move;
            }
            Content::Text(text) => self.write_notes(&[Note::Comment(text.clone())]),
        }
        self.write_notes(&node.notes);
    }

    fn write_move(&mut self, id: NodeId) {
        let SheetMove { text, turn, previous } = &self.moves[&id];
        let is_extra = *previous == Some(turn.side);
        let is_numbered = match self.last {
            Last::Open => true,
            // A second `1.` would begin another game.
            _ if is_extra => false,
            Last::Close => true,
            Last::Move | Last::Note => previous.is_none() || turn.side == Side::First,
        };
        match self.words.last_mut() {
            Some(word) if is_extra && self.last == Last::Move => *word += &format!(",{text}"),
            _ if is_numbered => {
                let dots = if turn.side == Side::First { "." } else { "..." };
                self.push(format!("{}{dots} {text}", turn.round));
            }
            _ => self.push(text.clone()),
        }
        self.last = Last::Move;
    }

    fn write_notes(&mut self, notes: &[Note]) {
        for note in notes {
            match note {
                Note::Comment(text) | Note::GameComment(text) => self.push(comment(text)),
                Note::LineComment(text) => {
                    self.flush_prefix();
                    self.words.push(format!("%{}\n", text.replace(char::is_control, " ")));
                }
                Note::Mark(mark) => self.write_mark(mark),
                Note::Property { .. } => {}
            }
            if self.last == Last::Move {
                self.last = Last::Note;
            }
        }
    }

    fn write_mark(&mut self, mark: &str) {
        let token = only_token(mark);
        let is_mark = matches!(token, Some(Token::Mark(_)));
        let is_suffix = mark == "*" || is_mark && mark.starts_with(['!', '?', '(']);
        match self.words.last_mut() {
            Some(word)
                if is_suffix
                    && self.last == Last::Move
                    && word.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                *word += mark
            }
            // Only in a variation can a result stand without ending the game.
            _ if is_mark || self.depth > 0 && matches!(token, Some(Token::End(_))) => {
                self.push(mark.into())
            }
            _ => self.push(comment(mark)),
        }
    }

    fn open(&mut self) {
        self.prefix.push('(');
        self.depth += 1;
        self.last = Last::Open;
    }

    fn close(&mut self) {
        self.flush_prefix();
        match self.words.last_mut() {
            // Brackets right round `!` would be a mark themselves.
            Some(word)
                if !word.ends_with('\n') && !word.starts_with("(!") && !word.starts_with("(?") =>
            {
                word.push(')')
            }
            _ => self.words.push(")".into()),
        }
        self.depth -= 1;
        self.last = Last::Close;
    }

    fn push(&mut self, mut word: String) {
        word.insert_str(0, &self.prefix);
        self.prefix.clear();
        self.words.push(word);
    }

    fn flush_prefix(&mut self) {
        if !self.prefix.is_empty() {
            self.push(String::new());
        }
    }
}

/// The token that a text is, if it is exactly one.
fn only_token(text: &str) -> Option<Token<'_>> {
    let mut cursor = Cursor::new(text);
    let token = token::next(&mut cursor)?;
    cursor.rest.is_empty().then_some(token)
}

/// Whether a text can stand in a variation without opening or closing anything.
fn is_inert(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    let mut tokens = std::iter::from_fn(|| {
        cursor.skip_blanks();
        token::next(&mut cursor)
    });
    let has_bracket = text.chars().map(fold).any(|c| "[{(".contains(c) || c.is_control());
    !has_bracket && !tokens.any(|token| matches!(token, Token::Close | Token::LineComment(_)))
}

fn comment(text: &str) -> String {
    let mut text = text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', " ");
    // Nothing escapes the brace that would end the comment.
    if text.contains('}') {
        text = text.replace('{', "(").replace('}', ")");
    }
    let written = format!("{{{text}}}");
    // A tag at the start of one of its lines can pass for the next game.
    match only_token(&written) {
        Some(Token::Comment(_)) => written,
        _ => written.replace('\n', " "),
    }
}

fn wrap(words: Vec<String>) -> String {
    let mut text = String::new();
    let mut column = 0;
    for word in words {
        let first_line = word.split('\n').next().unwrap_or_default();
        if column > 0 && (word.starts_with('%') || column + first_line.len() >= WIDTH) {
            text.push('\n');
            column = 0;
        } else if column > 0 {
            text.push(' ');
            column += 1;
        }
        column = word.rsplit_once('\n').map_or(column + word.len(), |(_, last)| last.len());
        text += &word;
    }
    text
}
