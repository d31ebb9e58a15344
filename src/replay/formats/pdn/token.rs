//! The words of a game's text.

use super::tag::{self, Tag};
use crate::replay::formats::Syntax;
use crate::replay::formats::cursor::{Cursor, is_blank};
use crate::replay::formats::sheet::{Notation, PASS};

pub(super) enum Token<'a> {
    Tag(Tag),
    /// A move number that opens the game: `1.`, and not `1...`.
    FirstNumber,
    Number,
    /// In small ASCII letters, with no spaces.
    Move(String, Notation),
    /// A result, or `*`.
    End(String),
    Comment(&'a str),
    /// `/FEN "..."/`
    Setup(&'a str),
    /// A FEN by itself.
    Position(&'a str),
    /// From `%` to the end of the line.
    LineComment(&'a str),
    Open,
    Close,
    /// A judgement, such as `!?`, `(?)`, `$7` or `+-`.
    Mark(&'a str),
    /// Also a placeholder for a move.
    Punctuation,
    Bad(Syntax),
}

/// The token at the cursor, which must not be at a blank.
pub(super) fn next<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let first = cursor.peek()?;
    let mut ahead = *cursor;
    let token = match first {
        '[' => match tag::read(&mut ahead) {
            Ok(tag) => Some(Token::Tag(tag)),
            Err(why) if tag::begins(*cursor) => {
                let mut line = *cursor;
                let text = line.take(|c| c != '\n');
                if line.rest.len() < ahead.rest.len() {
                    ahead = line;
                }
                Some(Token::Bad(why.syntax(text)))
            }
            Err(_) => None,
        },
        'W' | 'B' | '?' if is_position(*cursor) => Some(position(&mut ahead)),
        '{' => Some(comment(&mut ahead)),
        '/' => setup(&mut ahead),
        '%' => Some(Token::LineComment(ahead.take(|c| c != '\n'))),
        '$' | '!' | '?' | '(' | '+' | '=' | '-' => {
            let is_mark = pass_mark(first, &mut ahead);
            Some(match first {
                _ if is_mark => Token::Mark(cursor.up_to(ahead)),
                '(' => Token::Open,
                _ => Token::Punctuation,
            })
        }
        ')' => ahead.bump().map(|_| Token::Close),
        '*' => ahead.bump().map(|_| Token::End("*".into())),
        '±' | '∓' | '⩲' | '⩱' | '∞' | '□' => {
            ahead.bump().map(|_| Token::Mark(cursor.up_to(ahead)))
        }
        '.' | ',' | ';' | '}' => ahead.bump().map(|_| Token::Punctuation),
        _ => [number, a_move, short_move, pass, draw].into_iter().find_map(|read| {
            ahead = *cursor;
            read(&mut ahead)
        }),
    };
    if token.is_some() {
        *cursor = ahead;
        return token;
    }
    let word = cursor.take(|c| !is_blank(c) && !"(){".contains(c));
    Some(Token::Bad(Syntax::unexpected(word)))
}

/// Passes a mark and says so, or else passes what only began like one.
fn pass_mark(first: char, cursor: &mut Cursor<'_>) -> bool {
    let is_strength = |c| c == '!' || c == '?';
    cursor.bump();
    match first {
        '$' => _ = cursor.take(|c| c.is_ascii_digit()),
        '!' | '?' => _ = cursor.take(is_strength),
        '(' => {
            let mut ahead = *cursor;
            if ahead.take(is_strength).is_empty() || ahead.eat(|c| c == ')').is_none() {
                return false;
            }
            *cursor = ahead;
        }
        // An evaluation has up to three signs. More are a ruled line, and dashes are placeholders.
        _ => {
            let signs = cursor.take(|c| "+-=/".contains(c));
            return signs.len() < 3 && (first != '-' || signs.contains('+'));
        }
    }
    true
}

fn pass<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let is_pass = cursor.take(char::is_alphanumeric).eq_ignore_ascii_case(PASS);
    is_pass.then(|| Token::Move(PASS.into(), Notation::Points))
}

fn comment<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    cursor.bump();
    let start = cursor.rest;
    loop {
        let text = &start[..start.len() - cursor.rest.len()];
        match cursor.bump() {
            Some('}') => return Token::Comment(text),
            // It must not swallow the games that follow.
            Some('\n') if cursor.rest.starts_with("[Event \"") => break,
            Some('\n') if text.ends_with('\n') && tag::begins(*cursor) => break,
            Some(_) => {}
            None => break,
        }
    }
    Token::Bad(Syntax::Unclosed('{'))
}

fn setup<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    cursor.bump();
    cursor.skip_blanks();
    cursor.take(|c| c.is_ascii_alphabetic()).eq_ignore_ascii_case("FEN").then_some(())?;
    cursor.skip_blanks();
    cursor.eat(|c| c == '"')?;
    let fen = cursor.take(|c| c != '"');
    cursor.bump();
    cursor.skip_blanks();
    cursor.eat(|c| c == '/').map(|_| Token::Setup(fen))
}

/// Whether the text goes on as `W:W` or the like.
fn is_position(mut cursor: Cursor<'_>) -> bool {
    cursor.bump();
    cursor.eat(|c| c == ':').is_some() && matches!(cursor.peek(), Some('W' | 'B'))
}

/// A space ends the position, unless it follows a comma or a colon.
fn position<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    let mut is_open = false;
    Token::Position(cursor.take(|c| {
        let goes_on = !is_blank(c) || c == ' ' && is_open;
        is_open = ",: ".contains(c);
        goes_on
    }))
}

fn number<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let digits = cursor.take(|c| c.is_ascii_digit());
    let dots = cursor.take(|c| c == '.');
    if digits.is_empty() || dots.is_empty() {
        return None;
    }
    let is_first = digits.trim_start_matches('0') == "1" && dots == "." && {
        cursor.skip_blanks();
        cursor.peek() != Some('.')
    };
    Some(if is_first { Token::FirstNumber } else { Token::Number })
}

fn draw<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let mut half = || {
        cursor.take(|c| c == ' ');
        cursor.rest = cursor.rest.strip_prefix("1/2").or(cursor.rest.strip_prefix('½'))?;
        cursor.take(|c| " -:".contains(c));
        Some(Token::End("1/2-1/2".into()))
    };
    let first = half();
    first.map(|first| half().unwrap_or(first))
}

/// Squares with signs between them, points with nothing between them, or a pit.
fn a_move<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let mut text = String::new();
    square(cursor, &mut text)?;
    let lettered = !text.starts_with(|c: char| c.is_ascii_digit());
    let mut squares = 1;
    let mut signs = 0;
    loop {
        let mut ahead = *cursor;
        let length = text.len();
        let Some(signed) = further_square(&mut ahead, &mut text, squares == 1) else {
            text.truncate(length);
            break;
        };
        *cursor = ahead;
        squares += 1;
        signs += usize::from(signed);
    }
    let mut ahead = *cursor;
    ahead.eat(|c| c == '-');
    if ahead.peek().is_some_and(|c| c.is_alphanumeric() || c == '/') {
        return None;
    }
    if !lettered {
        text.extend(promotion(cursor).into_iter().flatten());
    }
    // Joined to a move, it says that the move was forced.
    cursor.eat(|c| c == '*');
    let notation = match (lettered, squares, signs) {
        (false, 1, _) if text.len() == 1 => Notation::Pits,
        (false, _, 0) => return None,
        (false, ..) => match text.as_str() {
            "1-0" | "0-1" | "2-0" | "1-1" | "0-2" | "0-0" | "1:0" | "0:1" | "2:0" | "0:2" => {
                return Some(Token::End(text));
            }
            _ => Notation::Numbers,
        },
        (true, 2, 0) => Notation::Pairs,
        (true, _, 0) => Notation::Points,
        (true, ..) => Notation::Squares,
    };
    Some(Token::Move(text, notation))
}

/// Such as `=Q`.
fn promotion(cursor: &mut Cursor<'_>) -> Option<[char; 2]> {
    let mut ahead = *cursor;
    let written =
        [ahead.eat(|c| c == '=')?, ahead.eat(|c| c.is_ascii_alphabetic())?.to_ascii_lowercase()];
    ahead.peek().is_none_or(|c| !c.is_alphanumeric()).then(|| *cursor = ahead)?;
    Some(written)
}

/// The short form of Russian books, which leaves out the first rank: `cd4` or `d:f6`.
fn short_move<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let is_file = |c: char| matches!(c.to_ascii_lowercase(), 'a'..='h');
    let mut text = String::from(cursor.eat(is_file)?);
    text.extend(cursor.eat(|c| matches!(c, '-' | 'x' | ':')));
    text.push(cursor.eat(is_file)?);
    text.push(cursor.eat(|c| matches!(c, '1'..='8'))?);
    let is_whole = cursor.peek().is_none_or(|c| !c.is_alphanumeric() && !"-:".contains(c));
    is_whole.then(|| Token::Move(text.to_ascii_lowercase(), Notation::Squares))
}

/// Reads on by one square, and says whether a sign led to it.
fn further_square(cursor: &mut Cursor<'_>, text: &mut String, is_second: bool) -> Option<bool> {
    let spaced = !cursor.take(|c| c == ' ').is_empty();
    let Some(sign) = cursor.eat(|c| matches!(c, '-' | 'x' | 'X' | ':')) else {
        return if spaced { None } else { square(cursor, text).map(|()| false) };
    };
    // In `1. 32-28 - 2. 28-22` the dash stands for a move, and the 2 is no square.
    if spaced && sign == '-' && !is_second {
        return None;
    }
    text.push(sign.to_ascii_lowercase());
    let spaced = !cursor.take(is_blank).is_empty();
    square(cursor, text)?;
    (!spaced || is_second || cursor.peek() != Some('.')).then_some(true)
}

/// One or two digits, after a letter or alone.
fn square(cursor: &mut Cursor<'_>, text: &mut String) -> Option<()> {
    let letter = cursor.eat(|c| matches!(c.to_ascii_lowercase(), 'a'..='w' | 'y' | 'z'));
    text.extend(letter.map(|letter| letter.to_ascii_lowercase()));
    let mut digit = || cursor.eat(|c| c.is_ascii_digit());
    text.push(digit()?);
    text.extend(digit());
    digit().is_none().then_some(())
}
