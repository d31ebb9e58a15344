//! What a game's tags say of it.

use chrono::{DateTime, FixedOffset};

use super::names::{
    BLACK, EVENT, FOLLOWER, GAME_TYPE, LOCAL, Names, OPENER, READ, RESULT, SIZE, START,
    TERMINATION, UTC, VARIANT, WHITE, is_known,
};
use super::tag::Tag;
use super::{game_type, score};
use crate::replay::formats::cursor::{Cursor, folded};
use crate::replay::formats::date::{Date, Time};
use crate::replay::formats::error::excerpt;
use crate::replay::formats::games::conventions;
use crate::replay::formats::sheet::{Notation, Rules, Sheet, Word};
use crate::replay::formats::{Syntax, Warning};
use crate::rules::{Family, Reason};

/// Fills in a sheet whose moves have been read. `end` is what closed them.
pub(super) fn apply(tags: &[Tag], end: Option<&Word>, sheet: &mut Sheet) {
    let mut game = Tagged { tags, sheet };
    game.report_misspelt();
    game.report_swallowed();
    game.read_players();
    game.sheet.event = game.text(EVENT).trim().into();
    game.sheet.started = game.started().unwrap_or_default();
    game.read_rules();
    game.read_start();
    game.read_result(end);
}

struct Tagged<'a, 'b> {
    tags: &'a [Tag],
    sheet: &'b mut Sheet,
}

impl<'a> Tagged<'a, '_> {
    /// The first such tag that says something. A later one that disagrees is reported.
    fn find(&mut self, names: Names) -> Option<&'a Tag> {
        let is_said = |tag: &&Tag| !["", "?"].contains(&tag.value.trim());
        let mut found = self.tags.iter().filter(|tag| names.contains(&&*tag.name)).filter(is_said);
        let first = found.next()?;
        found.filter(|later| later.value != first.value).for_each(|later| self.report(later));
        Some(first)
    }

    fn text(&mut self, names: Names) -> &'a str {
        self.find(names).map_or("", |tag| &tag.value)
    }

    fn word(&mut self, names: Names) -> Option<Word> {
        self.find(names).map(|tag| Word { text: folded(&tag.value), line: tag.line })
    }

    fn report(&mut self, tag: &Tag) {
        self.sheet.report_unused(tag.line, &tag.to_string());
    }

    /// Reports a tag that is one slip of the finger from one that the game lacks.
    fn report_misspelt(&mut self) {
        let tags = self.tags;
        let is_missing = |names: &&Names| tags.iter().all(|tag| !names.contains(&&*tag.name));
        for tag in tags.iter().filter(|tag| !is_known(&tag.name)) {
            let is_near = |name: &&str| {
                name.len().abs_diff(tag.name.chars().count()) < 2
                    && strsim::osa_distance(name, &tag.name) == 1
            };
            if READ.iter().filter(|names| names.iter().any(is_near)).any(|near| is_missing(&near)) {
                self.report(tag);
            }
        }
    }

    /// Reports a tag that has run on into the next, for want of its closing quote.
    fn report_swallowed(&mut self) {
        for tag in self.tags {
            let mut brackets = tag.value.match_indices('[').map(|(at, _)| &tag.value[at..]);
            if let Some(next) = brackets.find(|rest| super::tag::begins(Cursor::new(rest))) {
                self.sheet.report_unused(tag.line, next);
            }
        }
    }

    fn read_players(&mut self) {
        self.sheet.white = self.text(WHITE).into();
        self.sheet.black = self.text(BLACK).into();
        self.sheet.names_by_turn.0 = [OPENER, FOLLOWER].map(|names| self.text(names).into());
    }

    fn started(&mut self) -> Option<DateTime<FixedOffset>> {
        match (self.date(LOCAL), self.date(UTC)) {
            (Some(local), Some(utc)) => Some(local.start_beside_utc(utc)),
            (local, utc) => local.or(utc).map(Date::start),
        }
    }

    fn date(&mut self, [day, time]: [Names; 2]) -> Option<Date> {
        let tag = self.find(day)?;
        let mut date = Date::read(&tag.value).inspect_err(|_| self.report(tag)).ok()??;
        if let Some(tag) = self.find(time).filter(|tag| !tag.value.contains("??")) {
            let time = Time::read(&tag.value).inspect_err(|_| self.report(tag));
            date.time = time.ok().or(date.time);
        }
        Some(date)
    }

    fn read_rules(&mut self) {
        let named = self.word(VARIANT).and_then(named_rules);
        let numbered = self.word(GAME_TYPE).map(|tag| match game_type::read(&tag.text) {
            Some(stated) => {
                self.sheet.size = stated.size;
                self.sheet.white_opens = stated.white_opens;
                Rules::Named(stated.variant)
            }
            None => Rules::Unknown(Word { text: format!("GameType {}", tag.text), ..tag }),
        });
        if let (Some(Rules::Named(named)), Some(Rules::Named(numbered))) = (&named, &numbered)
            && game_type::of(*named).0 != game_type::of(*numbered).0
            && let Some(tag) =
                self.find(GAME_TYPE).filter(|tag| tag.value.trim() != game_type::FROM_POSITION)
        {
            self.report(tag);
        }
        self.sheet.rules = named.or(numbered).unwrap_or_default();
    }

    fn read_start(&mut self) {
        if let Some(size) = self.word(SIZE) {
            match size.text.parse() {
                Ok(size) => self.sheet.size = Some(size),
                Err(_) => self.sheet.fail(size.line, Syntax::unexpected(&size.text)),
            }
        }
        let tagged = self.word(START);
        let sheet = &mut *self.sheet;
        sheet.setup = sheet.setup.take().or(tagged);
        match (&sheet.setup, sheet.notation) {
            (Some(setup), Notation::Blank | Notation::Pairs) => {
                sheet.notation = notation(&setup.text);
            }
            (None, Notation::Pairs) if !self.tags.is_empty() => sheet.notation = Notation::Squares,
            _ => {}
        }
    }

    fn read_result(&mut self, end: Option<&Word>) {
        // Among points, a pair of numbers can only be the count.
        let is_count = |last: &mut Word| {
            last.text.starts_with(|c: char| c.is_ascii_digit()) && last.text.contains('-')
        };
        let count = (end.is_none() && self.sheet.notation == Notation::Points)
            .then(|| self.sheet.moves.pop_if(is_count))
            .flatten();
        let end = end.or(count.as_ref());
        let termination = self.text(TERMINATION);
        let tag = self.find(RESULT).filter(|tag| !["*", "-"].contains(&tag.value.trim()));
        let tagged = tag.and_then(|tag| score::read(&tag.value, termination));
        match tag {
            Some(tag) if tagged.is_none() => self.report(tag),
            // A score such as `4-6` can close a game, and only the tag tells it from a move.
            Some(tag) if end.is_none() => {
                let score = folded(&tag.value).replace(' ', "");
                self.sheet.moves.pop_if(|last| last.text == score);
            }
            _ => {}
        }
        let closing = end.and_then(|end| score::read(&end.text, termination));
        self.sheet.result = match (tagged, closing) {
            (Some(tagged), Some(closing)) if !tagged.scores_as(closing) => {
                let Word { text, line } = end.cloned().unwrap_or_default();
                self.sheet.warnings.push(Warning::TwoResults { line, text: excerpt(&text) });
                Some(tagged)
            }
            (Some(tagged), Some(closing)) if tagged.reason == Reason::Recorded => Some(closing),
            _ => tagged.or(closing),
        };
    }
}

/// `None` if the name leaves the rules to `GameType`.
fn named_rules(tag: Word) -> Option<Rules> {
    const FILLERS: Names = &["", "draughts", "checkers", "standard", "normal", "from", "position"];
    let name = tag.text.to_lowercase();
    if let Ok(variant) = name.replace(' ', "-").parse() {
        return Some(Rules::Named(variant));
    }
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !FILLERS.contains(word));
    let name = Some(words.collect::<Vec<_>>().join("-")).filter(|name| !name.is_empty())?;
    let mut others = Family::ALL.iter().flat_map(|&family| conventions(family).other_names());
    let variant = others.find(|(other, _)| *other == name).map(|&(_, variant)| variant);
    Some(variant.or(name.parse().ok()).map_or(Rules::Unknown(tag), Rules::Named))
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
