//! The game record of Chinese computer-game contests:
//! `{[C5][black][white][result][date and place][event];B(H,8);W(H,9)}`.

use super::Syntax;
use super::cursor::{Cursor, folded};
use super::date::Date;
use super::sheet::{Gap, Notation, Rules, Sheet};
use crate::rules::{Outcome, Reason, Side, Variant};

pub(super) fn begins(mut cursor: Cursor<'_>) -> bool {
    cursor.eat(|c| c == '{').is_some()
        && field(&mut cursor).is_some_and(|game| game.eq_ignore_ascii_case("C5"))
}

pub(super) fn read(cursor: &mut Cursor<'_>, gap: &mut Gap) -> Option<Sheet> {
    gap.pass_until(cursor, begins)?;
    let mut sheet = Sheet {
        line: cursor.line,
        // The contests forbid Black's fouls.
        rules: Rules::Named(Variant::Renju),
        notation: Notation::Points,
        size: Some(15),
        ..Sheet::default()
    };
    cursor.bump();
    let [_, black, white, result, date, event] = [(); 6].map(|()| field(cursor).unwrap_or(""));
    sheet.black = black.into();
    sheet.white = white.into();
    sheet.set_event(event);
    read_result(result, &mut sheet);
    read_date(date, &mut sheet);
    loop {
        cursor.take(|c| " \n;".contains(c));
        if cursor.eat(|c| c == '}').is_some() {
            return Some(sheet);
        } else if cursor.rest.is_empty() || begins(*cursor) {
            sheet.fail(sheet.line, Syntax::Unclosed('{'));
            return Some(sheet);
        }
        let line = cursor.line;
        let opening = cursor.eat(|c| c == '{').map_or("", |_| "{");
        let text = opening.to_owned() + &folded(cursor.take(|c| !";{}\n".contains(c)));
        match stone(&text) {
            Some((side, _)) if side != Side::BOTH[sheet.moves.len() % 2] => {
                sheet.fail(line, Syntax::OutOfTurn);
            }
            Some((_, point)) => sheet.push_move(point, line),
            None => sheet.fail(line, Syntax::unexpected(&text)),
        }
    }
}

fn field<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let mut ahead = *cursor;
    ahead.skip_blanks();
    ahead.eat(|c| c == '[')?;
    let value = ahead.take(|c| !"[]\n".contains(c));
    ahead.eat(|c| c == ']')?;
    *cursor = ahead;
    Some(value.trim())
}

/// `B(H,8)`, perhaps with a judgement such as `MARK[1]` after it.
fn stone(text: &str) -> Option<(Side, String)> {
    let text = text.replace(' ', "").to_ascii_lowercase();
    let (colour, rest) = text.split_once('(')?;
    let (point, mark) = rest.split_once(')')?;
    let side = match colour {
        "b" => Side::First,
        "w" => Side::Second,
        _ => return None,
    };
    let (file, rank) = point.split_once(',')?;
    let is_point = file.len() == 1 && rank.parse::<u8>().is_ok();
    let judgement = mark.strip_prefix("mark[").and_then(|mark| mark.strip_suffix(']'));
    let is_mark = mark.is_empty() || judgement.is_some_and(|number| number.parse::<i8>().is_ok());
    (is_point && is_mark).then(|| (side, format!("{file}{rank}")))
}

fn read_result(text: &str, sheet: &mut Sheet) {
    sheet.result = match text {
        "先手胜" => Some(Outcome::win(Side::First, Reason::Recorded)),
        "后手胜" => Some(Outcome::win(Side::Second, Reason::Recorded)),
        "平局" | "和棋" => Some(Outcome::draw(Reason::Recorded)),
        "" => None,
        _ => return sheet.report_unused(sheet.line, text),
    };
}

/// The place follows the date and the time, so the longest start that is a date is taken.
fn read_date(text: &str, sheet: &mut Sheet) {
    let words: Vec<_> = text.split_whitespace().take(2).collect();
    let date = (1..=words.len()).rev().find_map(|count| Date::read(&words[..count].join(" ")).ok());
    match date {
        Some(date) => sheet.started = date.map(Date::start).unwrap_or_default(),
        None if text.is_empty() => {}
        None => sheet.report_unused(sheet.line, text),
    }
}
