//! RenjuNet's XML database. Its games name their players, tournament and rules by number.

use std::collections::{BTreeMap, HashMap};

use quick_xml::events::{BytesStart, Event};

use super::cursor::{Cursor, folded};
use super::date::Date;
use super::sheet::{Notation, Rules, Sheet, Word};
use super::{Limit, Syntax};
use crate::rules::{Note, Outcome, Reason, Side, Variant};

const GAME_ATTRIBUTES: [&str; 14] = [
    "id",
    "publisher",
    "tournament",
    "round",
    "rule",
    "black",
    "white",
    "bresult",
    "btime",
    "wtime",
    "opening",
    "alt",
    "swap",
    "rated",
];

pub(super) fn begins(cursor: Cursor<'_>) -> bool {
    ["<?xml", "<database"].iter().any(|start| cursor.rest.starts_with(start))
}

/// What the tables above the games have said, by number.
#[derive(Default)]
pub(super) struct Reader {
    players: HashMap<String, String>,
    tournaments: HashMap<String, Tournament>,
    rules: HashMap<String, Variant>,
}

struct Tournament {
    name: String,
    start: Option<Date>,
}

/// An element's name, attributes and own text.
struct Element {
    name: String,
    attributes: BTreeMap<String, String>,
    text: String,
    line: usize,
}

enum Markup {
    Element(Element),
    End(String),
    Other,
}

impl Reader {
    pub fn read(&mut self, cursor: &mut Cursor<'_>) -> Option<Sheet> {
        let mut game: Option<Sheet> = None;
        let mut length = cursor.rest.len();
        loop {
            cursor.skip_blanks();
            let before = *cursor;
            if let Some(sheet) = &mut game {
                if length - cursor.rest.len() > Limit::GameBytes.most() {
                    sheet.fail(before.line, Limit::GameBytes.into());
                }
            } else {
                length = cursor.rest.len();
            }
            let markup = if cursor.rest.is_empty() { None } else { Some(next(cursor)) };
            match (markup, &mut game) {
                (None, None) => return None,
                (None, Some(sheet)) => {
                    sheet.fail(sheet.line, Syntax::Unclosed('<'));
                    return game;
                }
                (Some(Err(syntax)), Some(sheet)) => sheet.fail(before.line, syntax),
                (Some(Err(syntax)), None) => {
                    let mut sheet = Sheet::default();
                    sheet.fail(before.line, syntax);
                    return Some(sheet);
                }
                (Some(Ok(Markup::End(name))), Some(_)) if name == "game" => return game,
                (Some(Ok(Markup::Element(next))), Some(_)) if next.name == "game" => {
                    *cursor = before;
                    return game;
                }
                (Some(Ok(Markup::Element(element))), Some(sheet)) => add_to_game(&element, sheet),
                (Some(Ok(Markup::Element(element))), None) => game = self.take(element),
                (Some(Ok(Markup::End(_) | Markup::Other)), _) => {}
            }
        }
    }

    /// Notes a row of a table, or begins a game.
    fn take(&mut self, element: Element) -> Option<Sheet> {
        let id = element.get("id").to_owned();
        match element.name.as_str() {
            "player" => {
                let name = format!("{} {}", element.get("name"), element.get("surname"));
                self.players.insert(id, name.trim().into());
            }
            "tournament" => {
                let start = Date::read(element.get("start")).ok().flatten();
                self.tournaments.insert(id, Tournament { name: element.get("name").into(), start });
            }
            "rule" => {
                let is_gomoku = element.get("name").to_lowercase().contains("gomoku");
                self.rules.insert(id, if is_gomoku { Variant::Gomoku } else { Variant::Renju });
            }
            "game" => return Some(self.begin(&element)),
            "move" => {
                let mut sheet = Sheet::default();
                sheet.fail(element.line, Syntax::unexpected(&format!("<move>{}", element.text)));
                return Some(sheet);
            }
            _ => {}
        }
        None
    }

    fn begin(&self, game: &Element) -> Sheet {
        let player = |side| self.players.get(game.get(side)).cloned().unwrap_or_default();
        let variant = self.rules.get(game.get("rule")).copied().unwrap_or(Variant::Renju);
        let mut sheet = Sheet {
            line: game.line,
            rules: Rules::Named(variant),
            notation: Notation::Points,
            size: Some(15),
            black: player("black"),
            white: player("white"),
            ..Sheet::default()
        };
        if let Some(tournament) = self.tournaments.get(game.get("tournament")) {
            sheet.set_event(&tournament.name);
            sheet.started = tournament.start.map(Date::start).unwrap_or_default();
        }
        for name in game.attributes.keys().filter(|name| !GAME_ATTRIBUTES.contains(&name.as_str()))
        {
            sheet.report_unused(game.line, name);
        }
        if !game.text.trim().is_empty() {
            sheet.fail(game.line, Syntax::unexpected(game.text.trim()));
        }
        match game.get("bresult") {
            "1" => sheet.result = Some(Outcome::win(Side::First, Reason::Recorded)),
            "0" => sheet.result = Some(Outcome::win(Side::Second, Reason::Recorded)),
            "0.5" => sheet.result = Some(Outcome::draw(Reason::Recorded)),
            "" => {}
            other => sheet.report_unused(game.line, &format!("bresult=\"{other}\"")),
        }
        sheet
    }
}

fn add_to_game(element: &Element, sheet: &mut Sheet) {
    match element.name.as_str() {
        "move" => {
            for point in folded(&element.text).to_ascii_lowercase().split_whitespace() {
                if Word::points_of(point).count() != 1 {
                    sheet.fail(element.line, Syntax::unexpected(point));
                }
                sheet.push_move(point.into(), element.line);
            }
        }
        "info" if element.text.trim().is_empty() => {}
        "info" => sheet.push_note(Note::Comment(element.text.trim().into()), element.line),
        name => sheet.report_unused(element.line, &format!("<{name}>{}", element.text)),
    }
}

impl Element {
    fn get(&self, attribute: &str) -> &str {
        self.attributes.get(attribute).map_or("", |value| value.trim())
    }
}

/// The markup at the cursor. What cannot be read is passed, up to the next markup.
fn next(cursor: &mut Cursor<'_>) -> Result<Markup, Syntax> {
    let start = *cursor;
    let mut reader = quick_xml::Reader::from_str(start.rest);
    reader.config_mut().allow_unmatched_ends = true;
    let event = reader.read_event();
    if event.is_err() {
        // Markup with no end has taken the rest of the file.
        cursor.advance(start.rest.len());
        return Err(Syntax::unexpected(start.rest.lines().next().unwrap_or_default()));
    }
    cursor.advance(reader.buffer_position() as usize);
    let mut text = || {
        let length = cursor.rest.find('<').unwrap_or(cursor.rest.len());
        cursor.advance(length)
    };
    let markup = match event {
        Ok(Event::Start(tag) | Event::Empty(tag)) => element(&tag, text(), start.line),
        Ok(Event::End(tag)) => Some(Markup::End(tag.name().as_ref().to_lowercase())),
        Ok(Event::Text(_) | Event::GeneralRef(_) | Event::CData(_) | Event::Eof) => {
            text();
            None
        }
        _ => Some(Markup::Other),
    };
    markup.ok_or_else(|| {
        Syntax::unexpected(start.rest[..start.rest.len() - cursor.rest.len()].trim())
    })
}

fn element(tag: &BytesStart<'_>, text: &str, line: usize) -> Option<Markup> {
    // Real files have a bare `&` here and there, which stands for itself.
    let unescaped = |text: &str| quick_xml::escape::unescape(text).unwrap_or(text.into()).into();
    let mut attributes = BTreeMap::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.ok()?;
        let value = unescaped(&attribute.value);
        attributes.insert(attribute.key.as_ref().to_lowercase(), value);
    }
    let name = tag.name().as_ref().to_lowercase();
    Some(Markup::Element(Element { name, attributes, text: unescaped(text), line }))
}
