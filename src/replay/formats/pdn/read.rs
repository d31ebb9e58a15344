//! Where one game ends and the next begins.

use super::playok::Seats;
use super::tag::{self, Tag};
use super::title::{self, Line};
use super::token::{self, Token};
use super::{game_type, score, tags, trailer};
use crate::replay::formats::cursor::{Cursor, fold, folded};
use crate::replay::formats::sheet::{
    Annotation, Gap, NULL_MOVE, Notation, Sheet, VariationMove, Word,
};
use crate::replay::formats::{Limit, Syntax, Warning};
use crate::rules::Note;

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
    /// In a variation, the numbers and punctuation since its last move or note, as written.
    filler: String,
    end: Option<Word>,
    /// A line above that may have been the first of the moves.
    doubt: Option<(usize, Syntax)>,
    playok: Option<Seats>,
}

impl Reader {
    pub fn read(&mut self, cursor: &mut Cursor<'_>, gap: &mut Gap) -> Option<Sheet> {
        let mut draft = loop {
            let draft = self.read_draft(cursor, gap);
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
        tags::apply(&draft.tags, draft.end.as_ref(), &mut draft.sheet);
        if let Some(seats) = &draft.playok {
            seats.apply(&mut draft.sheet);
        }
        if let Some((tags, _)) = &mut self.carried {
            tags.clone_from(&draft.tags);
            draft.sheet.result = None;
        }
        draft.sheet.tags = draft.tags.into_iter().map(Into::into).collect();
        Some(draft.sheet)
    }

    fn read_draft(&mut self, cursor: &mut Cursor<'_>, gap: &mut Gap) -> Draft {
        let mut draft = Draft::default();
        if let Some((tags, setup)) = self.carried.take() {
            draft.sheet.line = setup.line;
            draft.sheet.warnings.push(Warning::Continued);
            draft.sheet.setup = Some(setup);
            draft.tags = tags;
            draft.in_moves = true;
        }
        let mut start = *cursor;
        let mut judged_line = 0;
        loop {
            let last_line = cursor.line;
            cursor.skip_blanks();
            let before = *cursor;
            if !draft.is_game() && !draft.in_moves {
                draft.sheet.line = before.line;
                start = before;
                let is_new_line = std::mem::replace(&mut judged_line, before.line) != before.line;
                if is_new_line && draft.pass_title(cursor, gap) {
                    continue;
                }
            }
            let stones = draft.sheet.moves.len();
            if draft.playok.as_mut().is_some_and(|seats| seats.read_choice(cursor, stones)) {
                continue;
            }
            let token = token::next(cursor);
            if start.rest.len() - cursor.rest.len() > Limit::GameBytes.most() {
                draft.sheet.fail(before.line, Limit::GameBytes.into());
            }
            let lines_down = before.line - last_line;
            match token {
                Some(token) if draft.is_ended_by(&token, lines_down, *cursor) => {
                    *cursor = before;
                    if matches!(token, Token::Move(..)) && draft.may_go_on() {
                        draft.sheet.warnings.push(Warning::Split(before.line));
                    }
                    if matches!(token, Token::Tag(_) | Token::FirstNumber) && draft.is_title() {
                        draft = Draft::default();
                    }
                }
                Some(Token::LineComment(text)) if lines_down == 0 && draft.in_moves => {
                    draft.sheet.report_unused(before.line, text);
                    draft.push_line_comment(text, before.line);
                    continue;
                }
                Some(token) => {
                    if !self.take(token, before.up_to(*cursor), before.line, &mut draft) {
                        continue;
                    }
                    draft.read_trailer(cursor);
                }
                None => {}
            }
            if !draft.is_game() {
                gap.add(start, *cursor);
            }
            return draft;
        }
    }

    /// Adds a token to the game, and says whether that ends it.
    fn take(&mut self, token: Token<'_>, written: &str, line: usize, draft: &mut Draft) -> bool {
        if matches!(
            token,
            Token::Open
                | Token::Close
                | Token::Comment(_)
                | Token::LineComment(_)
                | Token::Mark(_)
                | Token::End(_)
        ) {
            draft.push_filler(line);
        }
        let is_game = draft.is_game();
        let sheet = &mut draft.sheet;
        match token {
            Token::Tag(_) if draft.tags.len() == Limit::Tags.most() => {
                sheet.fail(line, Limit::Tags.into());
            }
            Token::Tag(tag) if sheet.fault.is_none() => {
                if tag.name == "gametype" && game_type::is_playok_gomoku(&tag.value) {
                    draft.playok = Some(Seats::default());
                }
                draft.tags.push(tag);
            }
            Token::Open => {
                if draft.depth == 0 {
                    draft.opened = line;
                }
                draft.depth += 1;
                draft.in_moves = true;
                if draft.depth > Limit::Depth.most() {
                    sheet.fail(line, Limit::Depth.into());
                }
                sheet.annotate(Annotation::Alternative, line);
            }
            Token::Close if draft.depth == 0 => sheet.fail(line, Syntax::unexpected(")")),
            Token::Close => {
                draft.depth -= 1;
                sheet.annotate(Annotation::Close, line);
            }
            Token::Bad(syntax @ Syntax::Unclosed(_)) => {
                sheet.fail(line, syntax);
                draft.in_moves = true;
                return true;
            }
            Token::Comment(text) => sheet.push_note(Note::Comment(text.into()), line),
            Token::LineComment(text) => draft.push_line_comment(text, line),
            // Above a game, any other mark is part of a title.
            Token::Mark(mark) if draft.depth > 0 || is_game || mark.starts_with('$') => {
                sheet.push_note(Note::Mark(folded(mark)), line);
            }
            token if draft.depth > 0 => draft.take_in_variation(token, written, line),
            Token::Tag(_) | Token::Mark(_) | Token::Punctuation => {}
            Token::Bad(syntax) => sheet.fail(line, syntax),

            Token::FirstNumber | Token::Number => {
                draft.numbered = true;
                draft.in_moves = true;
                if matches!(token, Token::FirstNumber) {
                    draft.doubt = None;
                }
            }
            Token::Move(text, notation) => {
                if let Some((line, syntax)) = draft.doubt.take()
                    && draft.tags.is_empty()
                {
                    sheet.fail(line, syntax);
                }
                if matches!(sheet.notation, Notation::Blank | Notation::Pairs) {
                    sheet.notation = notation;
                }
                sheet.push_move(text, line);
                draft.push_forced_mark(written, line);
                draft.in_moves = true;
            }
            Token::Setup(fen) | Token::Position(fen) => {
                let setup = Word { text: folded(fen), line };
                if !sheet.moves.is_empty() || sheet.setup.is_some() {
                    self.carried = Some((Vec::new(), setup));
                    return true;
                }
                sheet.setup = Some(setup);
                draft.doubt = None;
            }
            Token::End(text) => {
                draft.end = Some(Word { text, line });
                return true;
            }
        }
        false
    }
}

impl Draft {
    fn is_game(&self) -> bool {
        !self.tags.is_empty() || !self.sheet.moves.is_empty() || self.sheet.setup.is_some()
    }

    /// Nothing in a variation is a fault: what is no move is kept as text.
    fn take_in_variation(&mut self, token: Token<'_>, written: &str, line: usize) {
        let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (text, written_move) = match token {
            Token::Punctuation if written == NULL_MOVE => (String::new(), written),
            Token::FirstNumber | Token::Number | Token::Punctuation => {
                return self.filler += &(one_line(written) + " ");
            }
            Token::End(result) => return self.sheet.push_note(Note::Mark(result), line),
            Token::Move(text, _) => (text, written.trim_end_matches(is_forced_mark)),
            _ => (String::new(), written),
        };
        let mv = VariationMove {
            written: std::mem::take(&mut self.filler) + &one_line(written_move),
            word: Word { text, line },
            side: None,
        };
        self.sheet.annotate(Annotation::Move(mv), line);
        if written_move.len() < written.len() {
            self.push_forced_mark(written, line);
        }
    }

    fn push_filler(&mut self, line: usize) {
        if !self.filler.is_empty() {
            let text = std::mem::take(&mut self.filler).trim_end().into();
            self.sheet.annotate(Annotation::Filler(text), line);
        }
    }

    fn push_forced_mark(&mut self, written_move: &str, line: usize) {
        if written_move.ends_with(is_forced_mark) {
            self.sheet.push_note(Note::Mark("*".into()), line);
        }
    }

    fn push_line_comment(&mut self, written: &str, line: usize) {
        let text = written.chars().skip(1).collect();
        self.sheet.push_note(Note::LineComment(text), line);
    }

    /// Whether what stands above a game only looks like moves, as `Q3` or a round's number does.
    fn is_title(&self) -> bool {
        let is_short = self.sheet.moves.len() < 2 || self.sheet.notation == Notation::Pits;
        let is_bare = self.tags.is_empty() && !self.numbered && self.sheet.setup.is_none();
        is_bare && is_short && self.sheet.moves.iter().all(|word| word.points().count() < 3)
    }

    /// Passes the line if it is a title, or its label if it has one, and says whether it did.
    fn pass_title(&mut self, cursor: &mut Cursor<'_>, gap: &mut Gap) -> bool {
        let start = *cursor;
        match title::judge(start) {
            Line::Notation => return false,
            Line::Labelled(length) => cursor.rest = &cursor.rest[length..],
            Line::Title => _ = cursor.take_line(),
            Line::Doubtful(syntax) => {
                self.doubt.get_or_insert((start.line, syntax));
                cursor.take_line();
            }
        }
        gap.add(start, *cursor);
        true
    }

    /// Whether a token, so many lines below the last one, belongs to the next game.
    fn is_ended_by(&self, token: &Token<'_>, lines_down: usize, after: Cursor<'_>) -> bool {
        let moves = &self.sheet.moves;
        match token {
            Token::Tag(tag) => {
                self.in_moves || self.repeats(tag) && self.is_heading(tag, lines_down, after)
            }
            _ if self.depth > 0 => false,
            Token::FirstNumber => moves.len() > 1 || !moves.is_empty() && self.is_title(),
            Token::Position(_) => self.sheet.setup.is_some() || !moves.is_empty(),
            _ if self.numbered || !self.tags.is_empty() => false,
            // Plain strings stand one to a line, and spaced lists one to a paragraph.
            Token::Move(text, notation @ (Notation::Points | Notation::Pairs)) => {
                let is_string = |text: &str| Word::points_of(text).count() > 1;
                let is_long = [*notation, self.sheet.notation].contains(&Notation::Points);
                match &moves[..] {
                    [only] => lines_down > 0 && is_long && is_string(&only.text) && is_string(text),
                    [.., third, _, last] => lines_down > 1 && is_long && third.line == last.line,
                    _ => false,
                }
            }
            _ => false,
        }
    }

    /// Whether a plain list could have been wrapped, or double-spaced, where it seems to end.
    fn may_go_on(&self) -> bool {
        const NARROWEST_PAGE: usize = 40;
        !matches!(&self.sheet.moves[..], [only] if only.text.len() < NARROWEST_PAGE)
    }

    fn repeats(&self, tag: &Tag) -> bool {
        ["event", "white", "black", "fen"].contains(&tag.name.as_str())
            && self.tags.iter().any(|earlier| earlier.name == tag.name)
    }

    /// A game with no moves and no end shows only by the next one giving its tags again. One tag
    /// given twice in a block is a slip, unless it is a position.
    fn is_heading(&self, repeated: &Tag, lines_down: usize, mut after: Cursor<'_>) -> bool {
        let following = std::iter::from_fn(|| {
            after.skip_blanks();
            tag::read(&mut after).ok()
        });
        let mut block = following.take(Limit::Tags.most());
        let next_repeat = block.find(|tag| self.repeats(tag));
        lines_down > 1 || repeated.name == "fen" || next_repeat.is_some()
    }

    /// A reason on the line of the result still belongs to its game.
    fn read_trailer(&mut self, cursor: &mut Cursor<'_>) {
        let mut ahead = *cursor;
        let mut room = "(time forfeit)".len() + 2;
        let remark = ahead.take(|c| {
            room = room.saturating_sub(1);
            room > 0 && (c.is_alphabetic() || " ().".contains(c))
        });
        match &mut self.end {
            Some(end) if score::reason(remark).is_some() => {
                end.text += remark;
                *cursor = ahead;
            }
            _ => {}
        }
        self.read_closing_notes(cursor);
    }

    fn read_closing_notes(&mut self, cursor: &mut Cursor<'_>) {
        let end = trailer::end_of_notes(*cursor, self.end.is_some());
        while cursor.rest.len() > end.rest.len() {
            cursor.skip_blanks();
            let line = cursor.line;
            match token::next(cursor) {
                Some(Token::Comment(text)) => {
                    self.sheet.push_note(Note::Comment(text.into()), line)
                }
                Some(Token::LineComment(text)) => self.push_line_comment(text, line),
                Some(Token::Mark(mark)) => self.sheet.push_note(Note::Mark(folded(mark)), line),
                _ => break,
            }
        }
    }
}

fn is_forced_mark(c: char) -> bool {
    fold(c) == '*'
}
