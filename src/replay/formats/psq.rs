//! Piskvork's saved game.

use std::time::Duration;

use super::Syntax;
use super::cursor::{Cursor, folded};
use super::games::gobang::turns;
use super::sheet::{Gap, Notation, Rules, Sheet, Word, name};
use crate::play::{Record, Seat};
use crate::rules::{Outcome, Reason, Side, Square, Variant};

const MAGIC: &str = "Piskvorky";
/// Piskvork takes a name without this prefix for the path of an engine.
const PERSON: &str = "homo-";
/// Gomocup's leagues, which its files name in a last line such as `1,Freestyle15_1`.
const LEAGUES: [(Variant, &str); 4] = [
    (Variant::Gobang, "Freestyle"),
    (Variant::Gobang, "Fastgame"),
    (Variant::Gomoku, "Standard"),
    (Variant::Renju, "Renju"),
];

pub(super) fn begins(mut cursor: Cursor<'_>) -> bool {
    let is_magic = cursor.take(|c| c.is_ascii_alphabetic()).eq_ignore_ascii_case(MAGIC);
    cursor.take(|c| c == ' ');
    is_magic && cursor.peek().is_some_and(|c| c.is_ascii_digit())
}

pub(super) fn read(cursor: &mut Cursor<'_>, gap: &mut Gap) -> Option<Sheet> {
    gap.pass_until(cursor, begins)?;
    let mut sheet = Sheet { line: cursor.line, notation: Notation::Points, ..Sheet::default() };
    let header = folded(cursor.take_line());
    let fields: Vec<_> = header.get(MAGIC.len()..)?.splitn(4, [',', ';']).map(str::trim).collect();
    read_size(fields[0], &header, &mut sheet);
    let mut names = Vec::new();
    let mut first_after_moves = None;
    let mut has_status = false;
    loop {
        cursor.skip_blanks();
        if cursor.rest.is_empty() || begins(*cursor) {
            break;
        }
        let line = cursor.line;
        let text = cursor.take_line().trim_end();
        match (Line::of(text), first_after_moves) {
            (Line::Move(numbers), None) => read_move(&numbers, text, line, &mut sheet),
            // So that line was a spoilt move, and not a name.
            (Line::Move(_), Some((line, text))) => sheet.fail(line, Syntax::unexpected(text)),
            (Line::SpoiltMove, _) => sheet.fail(line, Syntax::unexpected(text)),
            (other, _) => {
                first_after_moves.get_or_insert((line, text));
                match other {
                    Line::League { result, name } => read_league(result, &name, line, &mut sheet),
                    Line::Name if names.len() < 2 => names.push((line, text)),
                    // With a name too many, the first was most likely a move.
                    Line::Name if names[0].1.contains(char::is_numeric) && !has_status => {
                        sheet.fail(names[0].0, Syntax::unexpected(names[0].1));
                    }
                    Line::Status if !has_status => has_status = true,
                    _ => sheet.report_unused(line, text),
                }
            }
        }
    }
    match names[..] {
        [(_, one), (_, other)] => {
            let second_began = fields.get(2) == Some(&"1");
            let (black, white) = if second_began { (other, one) } else { (one, other) };
            sheet.black = read_name(black).into();
            sheet.white = read_name(white).into();
            // Parlour 1.0 wrote 0 whatever the result, with people's names that lack the prefix.
            let is_from_first_release = fields.get(1) == Some(&"0:0") && person(one).is_none();
            sheet.result.take_if(|result| result.is_draw() && is_from_first_release);
        }
        [(line, only)] => sheet.report_unused(line, only),
        _ => {}
    }
    Some(sheet)
}

/// A line below the header.
enum Line {
    /// Column, row and perhaps milliseconds.
    Move(Vec<i64>),
    SpoiltMove,
    /// Which engine, if any, broke down.
    Status,
    League {
        result: i8,
        name: String,
    },
    Name,
}

impl Line {
    fn of(text: &str) -> Self {
        let text = folded(text);
        let fields = text.split([',', ';', ' ']).filter(|field| !field.is_empty());
        let numbers: Option<Vec<i64>> = fields.map(|field| field.parse().ok()).collect();
        let count = |wanted: fn(char) -> bool| text.chars().filter(|&c| wanted(c)).count();
        let parts: Vec<_> = text.split([',', ';']).collect();
        let is_like_a_move = match parts[..] {
            [_] => false,
            [column, row, _] if column.len() < 3 && row.len() < 3 => true,
            _ => count(char::is_numeric) > count(char::is_alphabetic),
        };
        match numbers {
            Some(numbers) if matches!(numbers.len(), 2 | 3) => Line::Move(numbers),
            Some(numbers) if matches!(numbers[..], [-1..=2]) => Line::Status,
            _ if person(&text).is_some() || text.starts_with('"') => Line::Name,
            _ => match league(&text) {
                Some(league) => league,
                None if is_like_a_move => Line::SpoiltMove,
                None => Line::Name,
            },
        }
    }
}

fn league(line: &str) -> Option<Line> {
    let (result, rest) = line.split_once([',', ';'])?;
    let name = rest.trim().split(|c: char| !c.is_ascii_alphabetic()).next()?;
    let result = result.trim().parse().ok()?;
    (name.len() > 2).then(|| Line::League { result, name: name.into() })
}

fn read_size(size: &str, header: &str, sheet: &mut Sheet) {
    let sides = size.split_once(['x', 'X']).map(|(one, other)| [one, other]);
    match sides.map(|sides| sides.map(|side| side.trim().parse::<u8>())) {
        Some([Ok(width), Ok(height)]) if width == height => sheet.size = Some(width),
        Some([Ok(width), Ok(height)]) => {
            sheet.fail(sheet.line, Syntax::NotSquare(format!("{width}x{height}")));
        }
        _ => sheet.fail(sheet.line, Syntax::unexpected(header)),
    }
}

fn read_move(numbers: &[i64], text: &str, line: usize, sheet: &mut Sheet) {
    let size = sheet.size.unwrap_or(0);
    let on_board = |n: i64| u8::try_from(n).ok().filter(|n| (1..=size).contains(n));
    match (on_board(numbers[0]), on_board(numbers[1])) {
        (Some(x), Some(y)) if sheet.fault.is_none() => {
            let millis = numbers.get(2).and_then(|&time| u32::try_from(time).ok());
            sheet.times.push(Duration::from_millis(millis.unwrap_or(0).into()));
            sheet.push_move(Square::new(x - 1, size - y).to_string(), line);
        }
        _ => sheet.fail(line, Syntax::unexpected(text)),
    }
}

fn read_league(result: i8, name: &str, line: usize, sheet: &mut Sheet) {
    sheet.rules = match LEAGUES.iter().find(|(_, own)| own.eq_ignore_ascii_case(name)) {
        Some(&(variant, _)) => Rules::Named(variant),
        None => Rules::Unknown(Word { text: name.into(), line }),
    };
    match result {
        -1 => {}
        0 => sheet.result = Some(Outcome::draw(Reason::Recorded)),
        1 => sheet.result = Some(Outcome::win(Side::First, Reason::Recorded)),
        2 => sheet.result = Some(Outcome::win(Side::Second, Reason::Recorded)),
        _ => sheet.report_unused(line, &format!("{result},{name}")),
    }
}

/// What follows the prefix of a person.
fn person(line: &str) -> Option<&str> {
    let (prefix, name) = line.split_at_checked(PERSON.len())?;
    prefix.eq_ignore_ascii_case(PERSON).then_some(name)
}

fn read_name(line: &str) -> &str {
    match person(line) {
        // Piskvork numbers people, and does not name them.
        Some("1" | "2") => "",
        Some(name) => unquoted(name),
        None => unquoted(line),
    }
}

/// Whether a name would be read as something else.
fn needs_quotes(name: &str) -> bool {
    let name = folded(name.trim_matches('"'));
    !matches!(Line::of(&name), Line::Name)
        || begins(Cursor::new(&name))
        || person(&name).is_some()
        || name.is_empty()
}

fn unquoted(line: &str) -> &str {
    let inside = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|name| needs_quotes(name)).unwrap_or(line)
}

pub(super) fn write(record: &Record) -> String {
    let start = record.history().start();
    let size = start.size();
    let turns = turns(record.position());
    let set_up = turns.len() - record.plies();
    // Each line is a stone of the other colour, so nothing after a pass can be written.
    let stones = turns.iter().map_while(|&turn| turn).enumerate().map(|(index, point)| {
        (point, index.checked_sub(set_up).map_or(Duration::ZERO, |ply| record.time_spent(ply)))
    });
    let is_person = |side| record.players()[side].seat == Seat::Human;
    let [black, white] = Side::BOTH.map(|side| if is_person(side) { 0 } else { 11 });
    let mut lines = vec![format!("{MAGIC} {size}x{size}, {black}:{white}, 0")];
    lines.extend(stones.map(|(point, time)| {
        format!("{},{},{}", point.file + 1, size - point.rank, time.as_millis())
    }));
    lines.extend(Side::BOTH.map(|side| {
        let prefix = if is_person(side) { PERSON } else { "" };
        match name(record, side) {
            name if needs_quotes(&name) => format!("{prefix}\"{name}\""),
            name => format!("{prefix}{name}"),
        }
    }));
    lines.push("-1".into());
    let result = match record.outcome() {
        Some(Outcome { winner: Some(side), .. }) => side as i8 + 1,
        Some(outcome) if outcome.is_draw() => 0,
        _ => -1,
    };
    let league = LEAGUES.iter().find(|(variant, _)| *variant == start.variant());
    lines.extend(league.map(|(_, name)| format!("{result},{name}{size}")));
    lines.join("\r\n") + "\r\n"
}
