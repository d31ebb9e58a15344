//! What the properties of a main line mean.

use crate::replay::formats::cursor::folded;
use crate::replay::formats::error::excerpt;
use crate::replay::formats::sheet::{Notation, Rules, Sheet, Word};
use crate::replay::formats::{Fault, Syntax, date};
use crate::rules::{BySide, Outcome, Reason, Refusal, Side, Square, Variant};

/// A sheet in the making. Its points stay letters to the end, since the size may come late.
pub(super) struct Properties {
    pub sheet: Sheet,
    set_up: BySide<Vec<Word>>,
    /// How many moves and comments there were before this node.
    node: (usize, usize),
    usual_size: u8,
    other_game: Option<Word>,
}

impl Properties {
    pub fn new(line: usize) -> Self {
        let sheet = Sheet { line, notation: Notation::Points, ..Sheet::default() };
        Self { sheet, set_up: BySide::default(), node: (0, 0), usual_size: 15, other_game: None }
    }

    pub fn set(&mut self, name: &str, value: String, line: usize) {
        let plain = || folded(&value).to_ascii_lowercase();
        let side = if name.ends_with('B') { Side::First } else { Side::Second };
        let sheet = &mut self.sheet;
        match name {
            "B" | "W" => {
                let stones = self.set_up.0.iter().map(Vec::len).sum::<usize>() + sheet.moves.len();
                if Side::BOTH[stones % 2] != side {
                    sheet.fail(line, Syntax::OutOfTurn);
                }
                sheet.push_move(plain(), line);
            }
            "AB" | "AW" if sheet.moves.is_empty() => {
                let points = rectangle(plain()).into_iter().map(|text| Word { text, line });
                self.set_up[side].extend(points);
                if self.set_up[side].len() > 26 * 26 {
                    sheet.fail(line, Syntax::TooLong);
                }
            }
            "AB" | "AW" | "AE" => sheet.fail(line, Syntax::OutOfTurn),
            "SZ" => match plain().split(':').map(|n| n.trim().parse()).collect::<Vec<_>>()[..] {
                [Ok(size)] => sheet.size = Some(size),
                [Ok(width), Ok(height)] if width == height => sheet.size = Some(width),
                [Ok(width), Ok(height)] => {
                    sheet.fail(line, Syntax::NotSquare(format!("{width}x{height}")));
                }
                _ => sheet.fail(line, Syntax::unexpected(&format!("SZ[{value}]"))),
            },
            // Go's and Nine Men's Morris's numbers are both in use for five in a row.
            "GM" => match plain().as_str() {
                "1" => self.usual_size = 19,
                "4" | "5" | "" => {}
                other => self.other_game = Some(Word { text: format!("GM[{other}]"), line }),
            },
            "RU" => sheet.rules = rules(&plain()).map_or(Rules::Unsaid, Rules::Named),
            "RE" => sheet.result = result(&plain()),
            "DT" => sheet.started = date::read(&value, ""),
            "PB" => sheet.black = value.replace('\n', " "),
            "PW" => sheet.white = value.replace('\n', " "),
            "EV" => sheet.event = value,
            "GN" if sheet.event.is_empty() => sheet.event = value.trim().into(),
            "C" | "GC" => sheet.push_comment(&value),
            _ => {}
        }
    }

    /// A node's properties have no order, so its comment is on its move even if it comes first.
    pub fn end_node(&mut self) {
        let (moves, comments) = self.node;
        if self.sheet.moves.len() == moves + 1 {
            self.sheet.comments[comments..].iter_mut().for_each(|comment| comment.0 = moves + 1);
        }
        self.node = (self.sheet.moves.len(), self.sheet.comments.len());
    }

    pub fn finish(self) -> Sheet {
        let Self { mut sheet, set_up: BySide([black, white]), .. } = self;
        let size = *sheet.size.get_or_insert(self.usual_size);
        if let Some(tag) = self.other_game {
            sheet.rules = Rules::Unknown(tag);
        }
        if black.len() != white.len() && black.len() != white.len() + 1 {
            sheet.fail(sheet.line, Syntax::OutOfTurn);
        }
        // Passes end a game of renju, and change nothing.
        let is_pass = |word: &mut Word| word.text.is_empty() || word.text == "tt" && size < 20;
        while sheet.moves.pop_if(is_pass).is_some() {}
        sheet.comments.iter_mut().for_each(|comment| comment.0 = comment.0.min(sheet.moves.len()));
        let in_turn = (0..black.len()).flat_map(|index| [black.get(index), white.get(index)]);
        let mut set_up: Vec<_> = in_turn.flatten().cloned().collect();
        for word in set_up.iter_mut().chain(&mut sheet.moves) {
            let Some(point) = point(&word.text, size) else {
                let text = excerpt(&format!("[{}]", word.text));
                let fault = Fault::IllegalMove { text, refusal: Refusal::NoSuchMove };
                sheet.fault.get_or_insert((word.line, fault));
                break;
            };
            word.text = point.to_string();
        }
        let text = set_up.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
        sheet.setup = set_up.first().map(|first| Word { text, line: first.line });
        sheet
    }
}

fn point(letters: &str, size: u8) -> Option<Square> {
    let &[column, row] = letters.as_bytes() else {
        return None;
    };
    let on_board = |letter: u8| letter.checked_sub(b'a').filter(|&index| index < size.min(26));
    Some(Square::new(on_board(column)?, size - 1 - on_board(row)?))
}

/// The points of `aa:cc`, or else the value itself.
fn rectangle(value: String) -> Vec<String> {
    match value.chars().take(6).collect::<Vec<_>>()[..] {
        [left @ 'a'..='z', top @ 'a'..='z', ':', right @ 'a'..='z', bottom @ 'a'..='z'] => (left
            ..=right)
            .flat_map(|column| (top..=bottom).map(move |row| format!("{column}{row}")))
            .collect(),
        _ => vec![value],
    }
}

/// The property is free text: a name, one of renju's opening rules, or Gomocup's number.
fn rules(text: &str) -> Option<Variant> {
    const RENJU: [&str; 7] =
        ["renju", "rif", "soosyrv", "taraguchi", "tarannikov", "yamaguchi", "sakata"];
    let has = |word: &&str| text.split(|c: char| !c.is_alphabetic()).any(|own| own == *word);
    if ["4", "2"].contains(&text) || RENJU.iter().any(has) {
        Some(Variant::Renju)
    } else if text == "0" || ["gobang", "freestyle", "free"].iter().any(has) {
        Some(Variant::Gobang)
    } else {
        (text == "1" || ["gomoku", "standard"].iter().any(has)).then_some(Variant::Gomoku)
    }
}

fn result(text: &str) -> Option<Outcome> {
    let (winner, how) = text.split_once('+').unwrap_or((text, ""));
    let reason = match how {
        "r" | "resign" => Reason::Resignation,
        "t" | "time" => Reason::Time,
        _ => Reason::Recorded,
    };
    match winner {
        "b" => Some(Outcome::win(Side::First, reason)),
        "w" => Some(Outcome::win(Side::Second, reason)),
        "0" | "draw" => Some(Outcome::draw(Reason::Recorded)),
        _ => None,
    }
}
