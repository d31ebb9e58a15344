//! The properties that are about a whole game.

use super::game::SgfGame;
use super::games;
use crate::replay::formats::Syntax;
use crate::replay::formats::cursor::folded;
use crate::replay::formats::date::Date;
use crate::replay::formats::sheet::{Rules, Sheet, Word};
use crate::rules::{Outcome, Reason, Side, Tag};

/// Those that a game has once, and that its record holds apart from its tags.
pub(super) const READ_ONCE: [&str; 6] = ["SZ", "RU", "RE", "DT", "PB", "PW"];
/// Before a name, it keeps a value that had to be replaced.
pub(super) const ORIGINAL: &str = "ORIGINAL";
/// Its value has two parts, so it keeps the escapes that tell a colon from the one between them.
pub(super) const APPLICATION: &str = "AP";
/// Those that describe the file.
const OF_THE_FILE: [&str; 5] = ["FF", "GM", "CA", "AP", "ST"];
/// The rest of what FF[4] calls game information.
const OTHERS: [&str; 18] = [
    "AN", "BR", "BT", "CP", "EV", "GN", "HA", "KM", "ON", "OT", "PC", "RO", "SO", "TM", "US", "WR",
    "WT", "ID",
];

pub(super) fn is_tag(name: &str) -> bool {
    is_fact(name) || OTHERS.contains(&name) || name.starts_with(ORIGINAL)
}

/// Whether a tag is about the file, or says something that a record holds apart from its tags.
pub fn is_fact(name: &str) -> bool {
    READ_ONCE.contains(&name) || OF_THE_FILE.contains(&name)
}

/// What the tags so far leave to be settled at the end.
#[derive(Default)]
pub(super) struct Facts {
    /// `GM` and `RU`.
    number: Word,
    rules: Word,
}

impl Facts {
    pub fn add(&mut self, tag: Tag, line: usize, sheet: &mut Sheet) {
        let is_said = |tag: &Tag| !tag.value.trim().is_empty();
        let first = sheet.tags.iter().find(|first| first.name == tag.name && is_said(first));
        match first {
            Some(first) if READ_ONCE.contains(&tag.name.as_str()) => {
                if is_said(&tag) && first.value != tag.value {
                    sheet.report_unused(line, &format!("{}[{}]", tag.name, tag.value));
                }
            }
            _ => self.read(&tag.name, tag.value.clone(), line, sheet),
        }
        sheet.tags.push(tag);
    }

    /// Settles the rules and the size, and gives the game and the size.
    pub fn finish(self, sheet: &mut Sheet) -> (&'static dyn SgfGame, u8) {
        let known = games::numbered(&self.number.text);
        sheet.rules = match known {
            Some((game, _)) => game.rules(self.rules),
            None => {
                Rules::Unknown(Word { text: format!("GM[{}]", self.number.text), ..self.number })
            }
        };
        let (game, usual_size) = known.unwrap_or((games::USUAL, 15));
        (game, *sheet.size.get_or_insert(usual_size))
    }

    fn read(&mut self, name: &str, value: String, line: usize, sheet: &mut Sheet) {
        let plain = || folded(&value).to_ascii_lowercase();
        match name {
            "SZ" => match plain().split(':').map(|n| n.trim().parse()).collect::<Vec<_>>()[..] {
                [Ok(size)] => sheet.size = Some(size),
                [Ok(width), Ok(height)] if width == height => sheet.size = Some(width),
                [Ok(width), Ok(height)] => {
                    sheet.fail(line, Syntax::NotSquare(format!("{width}x{height}")));
                }
                _ => sheet.fail(line, Syntax::unexpected(&format!("SZ[{value}]"))),
            },
            "GM" => self.number = Word { text: plain(), line },
            "RU" => self.rules = Word { text: folded(&value), line },
            "RE" if ["", "?", "void", "*"].contains(&plain().as_str()) => {}
            "RE" => read_result(&value, line, sheet),
            "DT" if value.trim().is_empty() => {}
            "DT" => match Date::read(&value) {
                Ok(date) => sheet.started = date.map(Date::start).unwrap_or_default(),
                Err(_) => sheet.report_unused(line, &format!("DT[{value}]")),
            },
            "PB" => sheet.black = value.replace('\n', " "),
            "PW" => sheet.white = value.replace('\n', " "),
            "EV" => sheet.event = value,
            "GN" if sheet.event.is_empty() => sheet.event = value.trim().into(),
            _ => {}
        }
    }
}

fn read_result(value: &str, line: usize, sheet: &mut Sheet) {
    let text = folded(value).to_ascii_lowercase();
    let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
    let reason = match how.trim() {
        "r" | "resign" | "resignation" => Some(Reason::Resignation),
        "t" | "time" => Some(Reason::Time),
        "f" | "forfeit" => Some(Reason::Forfeit),
        score => (score.is_empty() || score.parse::<f32>().is_ok()).then_some(Reason::Recorded),
    };
    let win = |side| Some(Outcome::win(side, reason.unwrap_or(Reason::Recorded)));
    sheet.result = match winner.trim() {
        "b" | "black" | "1-0" => win(Side::First),
        "w" | "white" | "0-1" => win(Side::Second),
        "0" | "draw" | "jigo" | "1/2-1/2" => Some(Outcome::draw(Reason::Recorded)),
        "0-0" => Some(Outcome::DOUBLE_FORFEIT),
        _ => None,
    };
    if sheet.result.is_none() || reason.is_none() {
        sheet.report_unused(line, &format!("RE[{value}]"));
    }
}
