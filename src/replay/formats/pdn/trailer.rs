//! Which of the notes between two games belong to the first.

use super::token::{self, Token};
use crate::replay::formats::cursor::{Cursor, is_blank};

/// Where a game's last notes end. Those on its last line are its own. If it `has_result`, so is
/// the rest of its paragraph unless moves follow in that, and so are notes that end the file.
pub(super) fn end_of_notes(mut cursor: Cursor<'_>, has_result: bool) -> Cursor<'_> {
    let mut line_end = cursor;
    let mut paragraph_end = cursor;
    let mut is_in_line = true;
    let mut is_in_paragraph = true;
    loop {
        let breaks = cursor.take(is_blank).matches('\n').count();
        is_in_line &= breaks == 0;
        is_in_paragraph &= breaks < 2;
        if !is_in_line && !has_result {
            return line_end;
        }
        // Most games have no such notes, and the next one's first tag need not be read twice.
        if cursor.peek() == Some('[') {
            return paragraph_end;
        }
        match token::next(&mut cursor) {
            Some(Token::Comment(_) | Token::LineComment(_)) => {}
            Some(Token::Mark(_)) if is_in_line => {}
            Some(Token::Move(..) | Token::FirstNumber | Token::Number) if is_in_paragraph => {
                return line_end;
            }
            Some(_) => return paragraph_end,
            None => return cursor,
        }
        if is_in_paragraph {
            paragraph_end = cursor;
        }
        if is_in_line {
            line_end = cursor;
        }
    }
}
