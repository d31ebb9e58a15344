//! Piskvork's saved game.

use std::time::Duration;

use super::Syntax;
use super::cursor::{Cursor, folded};
use super::sheet::{Notation, Rules, Sheet, name};
use crate::play::Record;
use crate::rules::{Move, Side, Square, Variant};

const MAGIC: &str = "Piskvorky";
/// Gomocup's leagues, which its files name in a last line such as `1,Freestyle15_1`.
const LEAGUES: [(Variant, &str); 3] =
    [(Variant::Gobang, "Freestyle"), (Variant::Gomoku, "Standard"), (Variant::Renju, "Renju")];

pub(super) fn begins(mut cursor: Cursor<'_>) -> bool {
    let is_magic = cursor.take(|c| c.is_ascii_alphabetic()).eq_ignore_ascii_case(MAGIC);
    cursor.take(|c| c == ' ');
    is_magic && cursor.peek().is_some_and(|c| c.is_ascii_digit())
}

pub(super) fn read(cursor: &mut Cursor<'_>) -> Option<Sheet> {
    cursor.skip_blanks();
    let mut sheet = Sheet { line: cursor.line, notation: Notation::Points, ..Sheet::default() };
    let header = folded(cursor.take_line());
    let fields: Vec<_> = header.get(MAGIC.len()..)?.splitn(4, ',').map(str::trim).collect();
    let sides = fields[0].split_once(['x', 'X']).map(|(one, other)| [one, other]);
    match sides.map(|sides| sides.map(|side| side.trim().parse::<u8>())) {
        Some([Ok(width), Ok(height)]) if width == height => sheet.size = Some(width),
        Some([Ok(width), Ok(height)]) => {
            sheet.fail(sheet.line, Syntax::NotSquare(format!("{width}x{height}")));
        }
        _ => sheet.fail(sheet.line, Syntax::unexpected(&header)),
    }
    let (mut names, mut after_moves) = (Vec::new(), None);
    loop {
        cursor.skip_blanks();
        if cursor.rest.is_empty() || begins(*cursor) {
            break;
        }
        let (line, text) = (cursor.line, cursor.take_line().trim_end());
        match (numbers(text).as_deref(), after_moves) {
            // So that line was a spoilt move, and not a name.
            (Some([_, _, ..]), Some((line, text))) => sheet.fail(line, Syntax::unexpected(text)),
            (Some(&[x, y, ref time @ ..]), None) => match point(x, y, sheet.size.unwrap_or(0)) {
                Some(point) if sheet.fault.is_none() => {
                    let millis = time.first().and_then(|&time| u32::try_from(time).ok());
                    sheet.times.push(Duration::from_millis(millis.unwrap_or(0).into()));
                    sheet.push_move(point.to_string(), line);
                }
                _ => sheet.fail(line, Syntax::unexpected(text)),
            },
            (status, _) => {
                after_moves.get_or_insert((line, text));
                match league(text) {
                    Some(variant) => sheet.rules = Rules::Named(variant),
                    None if status.is_none() && names.len() < 2 => names.push(unquoted(text)),
                    None => {}
                }
            }
        }
    }
    if let [one, other] = names[..] {
        let (black, white) = if fields.get(2) == Some(&"1") { (other, one) } else { (one, other) };
        (sheet.black, sheet.white) = (black.into(), white.into());
    }
    Some(sheet)
}

/// A line of one to three numbers.
fn numbers(line: &str) -> Option<Vec<i64>> {
    let line = folded(line);
    line.trim_end_matches(',').splitn(3, ',').map(|field| field.trim().parse().ok()).collect()
}

fn point(x: i64, y: i64, size: u8) -> Option<Square> {
    let on_board = |n: i64| u8::try_from(n).ok().filter(|n| (1..=size).contains(n));
    Some(Square::new(on_board(x)? - 1, size - on_board(y)?))
}

fn league(line: &str) -> Option<Variant> {
    let (number, rest) = line.split_once(',')?;
    let word = rest.trim().split(|c: char| !c.is_ascii_alphabetic()).next()?;
    let league = LEAGUES.iter().find(|(_, name)| name.eq_ignore_ascii_case(word))?;
    number.trim().parse::<i8>().is_ok().then_some(league.0)
}

/// Whether a name would be read as some other line.
fn needs_quotes(name: &str) -> bool {
    let name = name.trim_matches('"');
    let is_header = begins(Cursor::new(&folded(name)));
    numbers(name).is_some() || league(name).is_some() || is_header || folded(name).is_empty()
}

fn unquoted(line: &str) -> &str {
    let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|name| needs_quotes(name)).unwrap_or(line)
}

pub(super) fn write(record: &Record) -> String {
    let (start, size) = (record.history().start(), record.position().size());
    let set_up = super::sgf::stones(start).into_iter().map(|point| (point, Duration::ZERO));
    let played = record.history().moves().iter().enumerate().filter_map(|(ply, mv)| match mv {
        Move::Place(point) => Some((*point, record.time_spent(ply))),
        _ => None,
    });
    let mut lines = vec![format!("{MAGIC} {size}x{size}, 0:0, 0")];
    lines.extend(set_up.chain(played).map(|(point, time)| {
        format!("{},{},{}", point.file + 1, size - point.rank, time.as_millis())
    }));
    lines.extend(
        Side::BOTH
            .map(|side| name(record, side))
            .map(|name| if needs_quotes(&name) { format!("\"{name}\"") } else { name }),
    );
    lines.push("-1".into());
    let league = LEAGUES.iter().find(|(variant, _)| *variant == start.variant());
    lines.extend(league.map(|(_, name)| format!("0,{name}{size}")));
    lines.join("\r\n") + "\r\n"
}
