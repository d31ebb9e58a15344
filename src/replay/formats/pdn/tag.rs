//! One tag, as it is written.

use std::fmt;

use super::names::is_known;
use crate::replay::formats::cursor::{Cursor, fold};
use crate::replay::formats::{Limit, Syntax};
use crate::rules;

#[derive(Clone)]
pub(super) struct Tag {
    /// In small letters.
    pub name: String,
    written_name: String,
    pub value: String,
    pub line: usize,
}

impl From<Tag> for rules::Tag {
    fn from(tag: Tag) -> Self {
        Self::new(tag.written_name, tag.value)
    }
}

impl From<&rules::Tag> for Tag {
    fn from(tag: &rules::Tag) -> Self {
        Self {
            name: tag.name.to_lowercase(),
            written_name: tag.name.clone(),
            value: tag.value.clone(),
            line: 0,
        }
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{} \"{}\"]", self.written_name, self.value)
    }
}

/// Why the text is not a tag.
pub(super) enum NoTag {
    Misshapen,
    TooLong,
}

impl NoTag {
    pub fn syntax(self, text: &str) -> Syntax {
        match self {
            Self::Misshapen => Syntax::unexpected(text),
            Self::TooLong => Limit::TagValue.into(),
        }
    }
}

/// Whether the text goes on as `[Name "`, or as a well-known tag without its quotes.
pub fn begins(mut cursor: Cursor<'_>) -> bool {
    name(&mut cursor)
        .is_some_and(|name| cursor.peek() == Some('"') || is_known(&name.to_lowercase()))
}

fn name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.eat(|c| c == '[')?;
    cursor.take(|c| c == ' ');
    let name = cursor.take(|c| c.is_alphanumeric() || c == '_');
    cursor.take(|c| c == ' ');
    (!name.is_empty()).then_some(name)
}

pub(super) fn read(cursor: &mut Cursor<'_>) -> Result<Tag, NoTag> {
    let line = cursor.line;
    let written_name = name(cursor).ok_or(NoTag::Misshapen)?.to_owned();
    let name = written_name.to_lowercase();
    let value = match cursor.eat(|c| c == '"') {
        Some(_) => quoted(cursor)?,
        None => unquoted(cursor, is_known(&name)).ok_or(NoTag::Misshapen)?,
    };
    Ok(Tag { name, written_name, value, line })
}

/// An unknown tag can do without its quotes only for a number: `[Draft copy]` is a title.
fn unquoted(cursor: &mut Cursor<'_>, is_known: bool) -> Option<String> {
    cursor.eat(|c| c == ':' || c == '=');
    let value = cursor.take(|c| !"[]\"\n".contains(c)).trim();
    let value = value.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(value);
    cursor.eat(|c| c == ']')?;
    let is_value = is_known || value.parse::<u32>().is_ok();
    (is_value && value.len() < Limit::TagValue.most()).then(|| value.into())
}

/// A value ends at a quote that a bracket follows, since few programs escape those inside it.
fn quoted(cursor: &mut Cursor<'_>) -> Result<String, NoTag> {
    let closed = |mut cursor| {
        Cursor::take(&mut cursor, |c| c == ' ');
        cursor.eat(|c| c == ']').map(|_| cursor)
    };
    let mut value = String::new();
    // Where the value ends if a backslash was meant as itself, as in `"C:\"]`; or if a word
    // processor has curled the quote.
    let mut fallback = None;
    while value.len() < Limit::TagValue.most() {
        let next = cursor.bump();
        if let Some((length, end, tail)) = fallback
            && next.is_none_or(|c| c == '\n')
        {
            value.truncate(length);
            *cursor = end;
            return Ok(value + tail);
        }
        match next.ok_or(NoTag::Misshapen)? {
            '\n' if matches!(cursor.peek(), Some('[' | '\n') | None) => {
                return Err(NoTag::Misshapen);
            }
            '\n' => value.push(' '),
            '\\' if cursor.rest.starts_with(['\\', '"']) => {
                let escaped = cursor.bump().ok_or(NoTag::Misshapen)?;
                if escaped == '"'
                    && let Some(end) = closed(*cursor)
                {
                    fallback.get_or_insert((value.len(), end, "\\"));
                }
                value.push(escaped);
            }
            other => {
                if let Some(end) = (fold(other) == '"').then(|| closed(*cursor)).flatten() {
                    if other == '"' {
                        *cursor = end;
                        return Ok(value);
                    }
                    fallback.get_or_insert((value.len(), end, ""));
                }
                value.push(other);
            }
        }
    }
    Err(NoTag::TooLong)
}
