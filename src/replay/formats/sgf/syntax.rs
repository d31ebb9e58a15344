//! Names, values and points, as SGF writes them.

use crate::replay::formats::cursor::Cursor;
use crate::rules::{BySide, Side};

pub(super) const COLOURS: BySide<&str> = BySide(["B", "W"]);

/// The properties of FF[4] and of its forerunners, and those of renju's openings.
const STANDARD: &str = "AB AE AN AP AR AW B BC BL BM BR BS BT C CA CH CP CR DD DM DO DT EL EV EX FF \
    FG GB GC GM GN GW HA HO ID IT KM KO L LB LN LT M MA MN N OB OM ON OP OT OV OW PB PC PL PM PW \
    RE RG RO RU SC SE SI SL SO SQ ST SZ TB TC TE TM TR TW UC US V VW W WC WL WR WS WT 5A";

pub(super) fn is_standard(name: &str) -> bool {
    STANDARD.split(' ').any(|own| own == name)
}

/// A tree that begins with one of these is taken for another game.
pub(super) const OF_THE_ROOT: [&str; 5] = ["GM", "FF", "SZ", "CA", "AP"];

pub fn pass(side: Side) -> String {
    format!("{}[]", COLOURS[side])
}

/// Passes a value with its brackets, and gives it with its escapes. `None` if it has no end.
pub(super) fn raw_value<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.bump();
    let start = *cursor;
    loop {
        let raw = start.up_to(*cursor);
        match cursor.bump()? {
            ']' => return Some(raw),
            '\\' => _ = cursor.bump()?,
            _ => {}
        }
    }
}

pub(super) fn unescape(raw: &str) -> String {
    let mut value = String::new();
    let mut chars = raw.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => value.extend(chars.next().filter(|&escaped| escaped != '\n')),
            _ => value.push(c),
        }
    }
    value
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// The points of `aa:cc`, or else the value itself.
pub(super) fn rectangle(value: String) -> Vec<String> {
    match value.chars().take(6).collect::<Vec<_>>()[..] {
        [left @ 'a'..='z', top @ 'a'..='z', ':', right @ 'a'..='z', bottom @ 'a'..='z'] => (left
            ..=right)
            .flat_map(|column| (top..=bottom).map(move |row| format!("{column}{row}")))
            .collect(),
        _ => vec![value],
    }
}

/// The next property, if a value has run on into it for want of its closing bracket.
pub(super) fn swallowed_property(value: &str) -> Option<&str> {
    let open = value.rfind(['[', ']']).filter(|&at| value[at..].starts_with('['))?;
    let mut starts = [2, 1].into_iter().filter_map(|length| open.checked_sub(length));
    let start = starts.find(|&start| value.get(start..open).is_some_and(is_standard))?;
    Some(&value[start..])
}
