//! Tags, and what they say of a game.

use super::game_type;
use crate::replay::formats::cursor::{Cursor, fold, folded};
use crate::replay::formats::sheet::{Notation, Rules, Sheet, Word};
use crate::replay::formats::{Syntax, Warning, date};
use crate::rules::{Outcome, Reason, Side, Variant};

/// A value with no end is given up here. The FEN of a full board takes a tenth of it.
const LONGEST_VALUE: usize = 4096;

#[derive(Clone)]
pub(super) struct Tag {
    /// In small letters.
    pub name: String,
    pub value: String,
    pub line: usize,
}

/// Whether the text goes on as `[Name "`.
pub(super) fn begins(mut cursor: Cursor<'_>) -> bool {
    name(&mut cursor).is_some() && cursor.peek() == Some('"')
}

fn name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.eat(|c| c == '[')?;
    cursor.take(|c| c == ' ');
    let name = cursor.take(|c| c.is_alphanumeric() || c == '_');
    cursor.take(|c| c == ' ');
    (!name.is_empty()).then_some(name)
}

pub(super) fn read(cursor: &mut Cursor<'_>) -> Option<Tag> {
    let (line, name) = (cursor.line, name(cursor)?.to_lowercase());
    let value = if cursor.eat(|c| c == '"').is_some() {
        quoted(cursor)?
    } else {
        // Only a number can do without its quotes; `[Draft copy]` is a title.
        let value = cursor.take(|c| c.is_ascii_digit());
        cursor.eat(|c| c == ']' && !value.is_empty()).map(|_| value.into())?
    };
    Some(Tag { name, value, line })
}

/// A value ends at a quote that a bracket follows, since few programs escape those inside it.
fn quoted(cursor: &mut Cursor<'_>) -> Option<String> {
    let closed = |mut cursor| {
        Cursor::take(&mut cursor, |c| c == ' ');
        cursor.eat(|c| c == ']').map(|_| cursor)
    };
    let mut value = String::new();
    // Where the value ends if a backslash was meant as itself, as in `"C:\"]`; or if a word
    // processor has curled the quote.
    let mut fallback = None;
    while value.len() < LONGEST_VALUE {
        let next = cursor.bump();
        if let Some((length, end, tail)) = fallback.filter(|_| next.is_none_or(|c| c == '\n')) {
            value.truncate(length);
            *cursor = end;
            return Some(value + tail);
        }
        match next? {
            '\n' if matches!(cursor.peek(), Some('[' | '\n') | None) => return None,
            '\n' => value.push(' '),
            '\\' if cursor.rest.starts_with(['\\', '"']) => {
                let escaped = cursor.bump()?;
                if let Some(end) = closed(*cursor).filter(|_| escaped == '"') {
                    fallback.get_or_insert((value.len(), end, "\\"));
                }
                value.push(escaped);
            }
            other => {
                if let Some(end) = (fold(other) == '"').then(|| closed(*cursor)).flatten() {
                    if other == '"' {
                        *cursor = end;
                        return Some(value);
                    }
                    fallback.get_or_insert((value.len(), end, ""));
                }
                value.push(other);
            }
        }
    }
    None
}

/// Fills in a sheet whose moves have been read. `end` is what closed them.
pub(super) fn apply(tags: &[Tag], end: &str, sheet: &mut Sheet) {
    let find = |names: &[&str]| {
        let is_said = |tag: &&Tag| !["", "?"].contains(&tag.value.trim());
        tags.iter().filter(|tag| names.contains(&tag.name.as_str())).find(is_said)
    };
    let text = |names: &[&str]| find(names).map_or("", |tag| &tag.value);
    let word =
        |names: &[&str]| find(names).map(|tag| Word { text: folded(&tag.value), line: tag.line });
    // Italian programs translate the names of the tags.
    sheet.white = text(&["white", "first", "bianco"]).into();
    sheet.black = text(&["black", "second", "nero"]).into();
    sheet.event = text(&["event", "dati"]).trim().into();
    sheet.started = match text(&["utcdate"]) {
        "" => date::read(text(&["date"]), text(&["time"])),
        day => date::read(day, text(&["utctime"])),
    };
    sheet.rules = rules(word(&["variant"]), word(&["gametype"]));
    if let Some(size) = word(&["size"]) {
        match size.text.parse() {
            Ok(size) => sheet.size = Some(size),
            Err(_) => sheet.fail(size.line, Syntax::unexpected(&size.text)),
        }
    }
    sheet.setup = sheet.setup.take().or(word(&["fen", "position"]));
    match (&sheet.setup, sheet.notation) {
        (Some(setup), Notation::Blank | Notation::Pairs) => sheet.notation = notation(&setup.text),
        (None, Notation::Pairs) if !tags.is_empty() => sheet.notation = Notation::Squares,
        _ => {}
    }
    let stated = folded(text(&["result", "risultato"])).replace(' ', "");
    // A score such as `4-6` can close a game, and only the tag tells it from a move.
    if end.is_empty() {
        sheet.moves.pop_if(|last| last.text == stated);
    }
    if winner(&stated).zip(winner(end)).is_some_and(|(tagged, closing)| tagged != closing) {
        sheet.warnings.push(Warning::TwoResults);
    }
    let winner = winner(&stated).or(winner(end));
    let ending = text(&["termination"]).to_lowercase();
    sheet.result = winner.map(|winner| {
        let reason = match (winner, ending.as_str()) {
            (Some(_), "time" | "time forfeit") => Reason::Time,
            (Some(_), "resignation") => Reason::Resignation,
            (None, "agreement") => Reason::Agreement,
            _ => Reason::Recorded,
        };
        Outcome { winner, reason }
    });
}

fn rules(variant: Option<Word>, game_type: Option<Word>) -> Rules {
    let named = variant.and_then(|tag| match tag.text.to_lowercase().replace(' ', "-").as_str() {
        "standard" | "normal" | "from-position" => None,
        "antidraughts" => Some(Rules::Named(Variant::InternationalGiveaway)),
        "american" => Some(Rules::Named(Variant::English)),
        id => Some(id.parse().map_or(Rules::Unknown(tag), Rules::Named)),
    });
    let numbered = game_type.map(|tag| match game_type::read(&tag.text) {
        Some(variant) => Rules::Named(variant),
        None => Rules::Unknown(Word { text: format!("GameType {}", tag.text), ..tag }),
    });
    named.or(numbered).unwrap_or_default()
}

fn notation(position: &str) -> Notation {
    let has_point = || {
        let is_point =
            |pair: &[u8]| pair[1].is_ascii_digit() && b"acdefghACDEFGH".contains(&pair[0]);
        position.contains('b') || position.as_bytes().windows(2).any(is_point)
    };
    match () {
        () if position.contains('/') => Notation::Pits,
        () if !position.contains(':') => Notation::Points,
        () if has_point() => Notation::Squares,
        () => Notation::Numbers,
    }
}

/// `Some(None)` is a draw. The score of the side that opens the game stands first, whatever its
/// colour: in English draughts `1-0` is a win for Black.
fn winner(score: &str) -> Option<Option<Side>> {
    let points = |text: &str| match text {
        "1/2" | "½" => Some(0.5),
        _ => text.replace(',', ".").parse::<f32>().ok(),
    };
    let (first, second) = score.split_once(['-', ':']).unwrap_or((score, score));
    let (first, second) = (points(first)?, points(second)?);
    match first.partial_cmp(&second)? {
        std::cmp::Ordering::Greater => Some(Some(Side::First)),
        std::cmp::Ordering::Less => Some(Some(Side::Second)),
        std::cmp::Ordering::Equal => {
            (first == 0.5 || first > 0.0 && score.len() > 1).then_some(None)
        }
    }
}
