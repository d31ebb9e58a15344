//! What the properties of a main line mean.

use std::collections::HashMap;

use crate::replay::formats::cursor::folded;
use crate::replay::formats::date::Date;
use crate::replay::formats::error::excerpt;
use crate::replay::formats::sheet::{Notation, Rules, Sheet, Word};
use crate::replay::formats::{Fault, Limit, Syntax};
use crate::rules::{BySide, Outcome, Reason, Refusal, Side, Square, Variant};

/// The properties of FF[4] and of its forerunners, and those of renju's openings.
const STANDARD: &str = "AB AE AN AP AR AW B BC BL BM BR BS BT C CA CH CP CR DD DM DO DT EL EV EX FF \
    FG GB GC GM GN GW HA HO ID IT KM KO L LB LN LT M MA MN N OB OM ON OP OT OV OW PB PC PL PM PW \
    RE RG RO RU SC SE SI SL SO SQ ST SZ TB TC TE TM TR TW UC US V VW W WC WL WR WS WT 5A";

pub(super) fn is_standard(name: &str) -> bool {
    STANDARD.split(' ').any(|own| own == name)
}

/// A sheet in the making. Its points stay letters to the end, since the size may come late.
pub(super) struct Properties {
    pub sheet: Sheet,
    set_up: BySide<Vec<Word>>,
    /// How many moves and comments there were before this node.
    node: (usize, usize),
    usual_size: u8,
    other_game: Option<Word>,
    /// The properties that have been reported.
    unknown: Vec<String>,
    /// The first value of each property that a game has once.
    facts: HashMap<String, String>,
}

impl Properties {
    pub fn new(line: usize) -> Self {
        let sheet = Sheet { line, notation: Notation::Points, ..Sheet::default() };
        Self {
            sheet,
            set_up: BySide::default(),
            node: (0, 0),
            usual_size: 15,
            other_game: None,
            unknown: Vec::new(),
            facts: HashMap::new(),
        }
    }

    pub fn set(&mut self, name: &str, value: String, line: usize) {
        let plain = || folded(&value).to_ascii_lowercase();
        let side = if name.ends_with('B') { Side::First } else { Side::Second };
        let sheet = &mut self.sheet;
        if let Some(swallowed) = swallowed_property(&value) {
            sheet.report_unused(line, swallowed);
        }
        if ["SZ", "RU", "RE", "DT", "PB", "PW"].contains(&name) && !value.trim().is_empty() {
            let first = self.facts.entry(name.into()).or_insert_with(|| value.clone());
            if *first != value {
                return sheet.report_unused(line, &format!("{name}[{value}]"));
            }
        }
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
                if self.set_up[side].len() > Limit::Stones.most() {
                    sheet.fail(line, Limit::Stones.into());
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
            "RU" => sheet.rules = rules(Word { text: folded(&value), line }),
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
            "C" | "GC" => sheet.push_comment(&value, line),
            "" => sheet.fail(line, Syntax::unexpected(&format!("[{value}]"))),
            _ if is_standard(name) || self.unknown.iter().any(|known| known == name) => {}
            _ => {
                sheet.report_unused(line, &format!("{name}[{value}]"));
                self.unknown.push(name.into());
            }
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

/// The next property, if a value has run on into it for want of its closing bracket.
fn swallowed_property(value: &str) -> Option<&str> {
    let open = value.rfind(['[', ']']).filter(|&at| value[at..].starts_with('['))?;
    let mut starts = [2, 1].into_iter().filter_map(|length| open.checked_sub(length));
    let start = starts.find(|&start| value.get(start..open).is_some_and(is_standard))?;
    Some(&value[start..])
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
fn rules(value: Word) -> Rules {
    const RENJU: &str =
        "2 4 renju rif soosyrv soosorv soosõrv taraguchi tarannikov yamaguchi sakata";
    const GOBANG: &str = "0 gobang freestyle free";
    const GOMOKU: &str = "1 gomoku standard swap";
    // Editors for Go write its rules into any game.
    const GO: &str = "? japanese chinese korean aga goe ing nz";
    let text = value.text.to_lowercase();
    let is_one_of = |names: &str| {
        let words = text.split(|c: char| !c.is_alphabetic()).chain([text.as_str()]);
        words.into_iter().any(|word| names.split(' ').any(|name| name == word))
    };
    match () {
        () if is_one_of("caro") => Rules::Unknown(value),
        () if is_one_of(RENJU) => Rules::Named(Variant::Renju),
        () if is_one_of(GOBANG) => Rules::Named(Variant::Gobang),
        () if is_one_of(GOMOKU) => Rules::Named(Variant::Gomoku),
        () if is_one_of(GO) || text.is_empty() => Rules::Unsaid,
        () => Rules::Unknown(value),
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
