//! Cutting SGF into brackets, nodes and values.

use encoding_rs::Encoding;

use super::nodes::Nodes;
use super::syntax::{OF_THE_ROOT, is_standard, raw_value};
use crate::replay::formats::cursor::{Cursor, folded, is_blank};
use crate::replay::formats::sheet::{Gap, Sheet};
use crate::replay::formats::{Limit, Syntax};

pub fn begins(mut cursor: Cursor<'_>) -> bool {
    let opens = cursor.eat(|c| c == '(').is_some();
    cursor.skip_blanks();
    opens && cursor.eat(|c| c == ';').is_some() && {
        // Not a wink in a title.
        cursor.take(|c| is_blank(c) || c == ';' || c.is_ascii_alphanumeric());
        matches!(cursor.peek(), Some('[' | '(' | ')') | None)
    }
}

/// SGF for a text that is only its points run together, such as `hhigjf`.
pub fn from_letters(text: &str) -> Option<String> {
    let letters = (text.len() < 2000).then(|| folded(text).to_ascii_lowercase())?;
    let points: Vec<_> = letters.as_bytes().chunks(2).collect();
    // A word is seldom a row of neighbours.
    let near = |pair: &[&[u8]]| pair[0].iter().zip(pair[1]).all(|(a, b)| a.abs_diff(*b) <= 4);
    let size = match letters.bytes().max()? {
        _ if letters.len() % 2 == 1 || !letters.bytes().all(|c| c.is_ascii_lowercase()) => None,
        _ if !points.get(..2).is_some_and(near) => None,
        ..=b'o' => Some(15),
        b'p'..=b's' => Some(19),
        b't' => Some(20),
        _ => None,
    }?;
    let colours = ["B", "W"].into_iter().cycle();
    let nodes = colours
        .zip(points)
        .map(|(colour, point)| format!(";{colour}[{}]", String::from_utf8_lossy(point)));
    Some(format!("(;SZ[{size}]{})", nodes.collect::<String>()))
}

/// The encoding that the first game's `CA` property names.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(4096)];
    let is_property =
        |at: &[u8]| !at[0].is_ascii_alphabetic() && at[1..].eq_ignore_ascii_case(b"CA[");
    let start = head.windows(4).position(is_property)? + 4;
    let label = head[start..].split(|&byte| byte == b']').next()?;
    // The label could be read, so the file is not in UTF-16 even if it says so.
    Encoding::for_label(label).map(Encoding::output_encoding)
}

pub fn read(cursor: &mut Cursor<'_>, gap: &mut Gap) -> Option<Sheet> {
    gap.pass_until(cursor, begins)?;
    let first_line = cursor.line;
    let length = cursor.rest.len();
    let mut game = Nodes::new(first_line);
    let mut depth = 0;
    let mut name = String::new();
    loop {
        cursor.skip_blanks();
        let line = cursor.line;
        if length - cursor.rest.len() > Limit::GameBytes.most() {
            game.sheet.fail(line, Limit::GameBytes.into());
        }
        match cursor.peek() {
            None => {
                game.sheet.fail(first_line, Syntax::Unclosed('('));
                break;
            }
            Some('(') if depth > 0 && opens_game(*cursor) => {
                game.sheet.fail(first_line, Syntax::Unclosed('('));
                break;
            }
            Some(sign @ ('(' | ')' | ';')) => {
                cursor.bump();
                name.clear();
                depth = depth + usize::from(sign == '(') - usize::from(sign == ')');
                match (sign, depth) {
                    (';', _) => game.begin_node(line),
                    ('(', 1) => {}
                    ('(', _) => game.open_branch(line),
                    (_, 0) => game.end_node(line),
                    _ => game.close_branch(line),
                }
                if depth > Limit::Depth.most() {
                    game.sheet.fail(line, Limit::Depth.into());
                } else if depth == 0 {
                    break;
                }
            }
            Some('[') => match raw_value(cursor) {
                Some(raw) => game.add_value(&name, raw, line),
                None => game.sheet.fail(line, Syntax::Unclosed('[')),
            },
            Some(_) => {
                let word = cursor.take(|c| !is_blank(c) && !"()[;".contains(c));
                cursor.skip_blanks();
                name = property_name(word);
                if name.is_empty() || cursor.peek() != Some('[') {
                    game.sheet.fail(line, Syntax::unexpected(word));
                }
            }
        }
    }
    Some(game.finish())
}

/// Whether a tree starts with a property that only a root has, so the game before was cut off.
fn opens_game(mut cursor: Cursor<'_>) -> bool {
    cursor.bump();
    cursor.take(|c| is_blank(c) || c == ';');
    let name = property_name(cursor.take(|c| c.is_ascii_alphanumeric()));
    cursor.skip_blanks();
    cursor.peek() == Some('[') && OF_THE_ROOT.contains(&name.as_str())
}

/// Old files spell names out, as `PlayerBlack`, and only the capitals count; others write `Sz`.
/// Empty if it is no name.
fn property_name(word: &str) -> String {
    let word = folded(word);
    if !word.chars().all(|c| c.is_ascii_alphanumeric()) {
        String::new()
    } else if word.contains(|c: char| c.is_ascii_uppercase())
        && !is_standard(&word.to_ascii_uppercase())
    {
        word.replace(|c: char| c.is_ascii_lowercase(), "")
    } else {
        word.to_ascii_uppercase()
    }
}
