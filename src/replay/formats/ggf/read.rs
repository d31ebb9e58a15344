use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use super::{COLOURS, RENAMED, evaluation_note};
use crate::replay::formats::cursor::{Cursor, folded, is_blank};
use crate::replay::formats::date::Date;
use crate::replay::formats::sheet::{Gap, Notation, PASS, Rules, Sheet, Word};
use crate::replay::formats::{Limit, Syntax};
use crate::rules::{Outcome, Reason, Side, Tag, Variant};

/// A game has its first few keys within so many bytes.
const HEAD: usize = 400;
/// Those that a game has once, and that its record holds apart from its tags.
const FACTS: [&str; 7] = ["GM", "PB", "PW", "DT", "TY", "BO", "RE"];

/// Passes `(;`, and the count of games that the server puts before it.
fn open(cursor: &mut Cursor<'_>) -> Option<()> {
    let mut digits = 0..2;
    cursor.take(|c| c.is_ascii_digit() && digits.next().is_some());
    cursor.eat(|c| c == ' ');
    cursor.eat(|c| c == '(')?;
    cursor.skip_blanks();
    cursor.eat(|c| c == ';').map(drop)
}

fn opens(mut cursor: Cursor<'_>) -> bool {
    !cursor.rest.starts_with(' ') && open(&mut cursor).is_some()
}

/// It looks like SGF, but names its game or gives its board.
pub fn begins(mut cursor: Cursor<'_>) -> bool {
    open(&mut cursor).is_some() && {
        let head = folded(&cursor.rest.chars().take(HEAD).collect::<String>());
        // A comment in SGF may quote GGF, with its closing brackets escaped.
        let head = head.to_ascii_uppercase().replace(is_blank, "").replace("\\]", "");
        let mut properties = head.split(']').filter_map(|property| property.split_once('['));
        properties.any(|(key, value)| {
            let is_board = ["6-", "8-", "10-"].iter().any(|start| value.starts_with(start));
            key.ends_with("GM") && value == "OTHELLO" || key.ends_with("BO") && is_board
        })
    }
}

pub fn read(cursor: &mut Cursor<'_>, gap: &mut Gap) -> Option<Sheet> {
    gap.pass_until(cursor, opens)?;
    let mut draft = Draft::default();
    draft.sheet.line = cursor.line;
    let length = cursor.rest.len();
    open(cursor);
    loop {
        cursor.skip_blanks();
        let line = cursor.line;
        if length - cursor.rest.len() > Limit::GameBytes.most() {
            draft.sheet.fail(line, Limit::GameBytes.into());
        }
        if cursor.rest.is_empty() || opens(*cursor) {
            draft.sheet.fail(draft.sheet.line, Syntax::Unclosed('('));
            break;
        } else if cursor.eat(|c| c == ')').is_some() {
            break;
        } else if cursor.eat(|c| c == ';').is_some() {
            continue;
        }
        let key = cursor.take(|c| !is_blank(c) && !"[;()".contains(c));
        cursor.skip_blanks();
        if cursor.eat(|c| c == '[').is_none() {
            draft.sheet.fail(line, Syntax::unexpected(if key.is_empty() { "(" } else { key }));
            cursor.eat(|c| c == '(' && key.is_empty());
            continue;
        }
        // There are no escapes, so a lost bracket shows by the next one that opens.
        let value = cursor.take(|c| c != ']' && c != '[');
        if cursor.eat(|c| c == ']').is_none() {
            draft.sheet.fail(line, Syntax::Unclosed('['));
        } else if draft.sheet.fault.is_none() {
            draft.add(&folded(key).to_ascii_uppercase(), value, line);
        }
    }
    Some(draft.finish())
}

#[derive(Default)]
struct Draft {
    sheet: Sheet,
    facts: Vec<(&'static str, String)>,
    is_giveaway: bool,
    has_komi: bool,
}

impl Draft {
    fn add(&mut self, key: &str, value: &str, line: usize) {
        let plain = folded(value).to_ascii_lowercase();
        let fact = FACTS.into_iter().find(|&fact| fact == key);
        let earlier = self.facts.iter().find(|(known, _)| *known == key);
        let is_used = match (fact, earlier) {
            (_, Some((_, first))) => first == value,
            (Some(fact), None) => {
                self.facts.push((fact, value.into()));
                self.read_fact(fact, value, Word { text: plain, line }).is_some()
            }
            _ if COLOURS.0.contains(&key) => {
                self.sheet.movers.extend(Side::BOTH.into_iter().find(|&side| COLOURS[side] == key));
                self.read_move(&plain, line).is_some()
            }
            _ => self.keep(key, value, line),
        };
        if !is_used {
            self.sheet.report_unused(line, &format!("{key}[{value}]"));
        }
    }

    /// False for what may be a slip of the finger, or has a meaning that is not honoured.
    fn keep(&mut self, key: &str, value: &str, line: usize) -> bool {
        if self.sheet.tags.len() == Limit::Tags.most() {
            self.sheet.fail(line, Limit::Tags.into());
        }
        let name =
            RENAMED.into_iter().find(|&(known, _)| known == key).map_or(key, |(_, name)| name);
        self.sheet.tags.push(Tag::new(name, value));
        let is_komi = key == "KM" && value.trim().parse() != Ok(0.0);
        self.has_komi |= is_komi;
        !is_komi && super::key_for(name).is_some()
    }

    fn read_fact(&mut self, key: &str, written: &str, plain: Word) -> Option<()> {
        let sheet = &mut self.sheet;
        let after_size = plain.text.trim_start_matches(|c: char| !c.is_ascii_digit());
        let rest = after_size.trim_start_matches(|c: char| c.is_ascii_digit());
        let size = after_size[..after_size.len() - rest.len()].parse().ok();
        match key {
            "GM" if plain.text != "othello" => {
                sheet.rules = Rules::Unknown(Word { text: format!("GM[{written}]"), ..plain });
            }
            "PB" => sheet.black = written.replace('\n', " "),
            "PW" => sheet.white = written.replace('\n', " "),
            "DT" if !plain.text.is_empty() => sheet.started = read_date(&folded(written))?,
            "TY" => {
                self.is_giveaway = plain.text.contains('a');
                sheet.size = sheet.size.or(size);
            }
            "BO" => {
                sheet.size = size;
                sheet.setup = Some(Word { text: rest.into(), line: plain.line });
            }
            "RE" if !["", "?"].contains(&plain.text.as_str()) => {
                sheet.result = Some(read_result(&plain.text)?)
            }
            _ => {}
        }
        Some(())
    }

    /// The square, and then perhaps an evaluation and the seconds. `None` if those cannot be read.
    fn read_move(&mut self, value: &str, line: usize) -> Option<()> {
        let mut parts = value.splitn(3, '/').map(str::trim);
        let [square, evaluation, seconds] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let time = read_time(seconds);
        self.sheet.push_move(if square == "pa" { PASS } else { square }.into(), line);
        self.sheet.times.push(time.unwrap_or_default());
        if square.is_empty() {
            self.sheet.fail(line, Syntax::unexpected(&format!("[{value}]")));
        }
        if !evaluation.is_empty() {
            evaluation.parse::<f32>().ok()?;
            self.sheet.push_note(evaluation_note(evaluation), line);
        }
        time.map(drop)
    }

    fn finish(self) -> Sheet {
        let Self { mut sheet, is_giveaway, has_komi, .. } = self;
        sheet.notation = Notation::Points;
        if matches!(sheet.rules, Rules::Unsaid) {
            sheet.rules =
                Rules::Named(if is_giveaway { Variant::ReversiGiveaway } else { Variant::Reversi });
        }
        // The komi is in the stated margin, and the board's own result is the one that counts here.
        sheet.result.take_if(|result| has_komi && result.reason == Reason::Recorded);
        sheet
    }
}

/// Seconds, `mm:ss` or `hh:mm:ss`; none if it is empty.
pub fn read_time(text: &str) -> Option<Duration> {
    /// Far past any clock, and far from overflowing when a game's times are added up.
    const LONGEST: f64 = 1e8;
    let add = |sum: f64, part: &str| Some(60.0 * sum + part.trim().parse::<f64>().ok()?);
    let seconds = text.split_terminator(':').try_fold(0.0, add)?;
    (0.0..LONGEST)
        .contains(&seconds)
        .then(|| Duration::from_millis((1000.0 * seconds).round() as u64))
}

/// `2003.12.15_12:33:18.MST`, seconds since 1970, or any date that other formats have.
fn read_date(text: &str) -> Option<DateTime<FixedOffset>> {
    if let (9 | 10, Ok(seconds)) = (text.len(), text.parse::<u32>()) {
        return Some(DateTime::from_timestamp(seconds.into(), 0)?.fixed_offset());
    }
    let zoneless = match text.split_once('_') {
        Some((day, time)) => format!("{day} {}", time.split('.').next()?),
        None => text.into(),
    };
    Some(Date::read(&zoneless).ok()?.map(Date::start).unwrap_or_default())
}

fn read_result(text: &str) -> Option<Outcome> {
    let (margin, how) = text.split_once(':').unwrap_or((text, ""));
    let margin =
        margin.trim().replace(',', ".").parse::<f32>().ok().filter(|margin| margin.is_finite())?;
    let reason = match how.trim() {
        "r" => Reason::Resignation,
        "t" => Reason::Time,
        "s" | "" => Reason::Recorded,
        _ => return None,
    };
    Some(match margin {
        0.0 => Outcome::draw(if how.trim() == "s" { Reason::Agreement } else { Reason::Recorded }),
        _ => Outcome::win(if margin > 0.0 { Side::First } else { Side::Second }, reason),
    })
}
