//! Writing the tags.

use chrono::{DateTime, FixedOffset, NaiveTime};

use super::names::{
    BLACK, FOLLOWER, GAME_TYPE, LOCAL, OPENER, RESULT, START, TERMINATION, UTC, VARIANT, WHITE,
    is_fact,
};
use super::{game_type, score, tags};
use crate::play::{Origin, Record};
use crate::replay::formats::games::conventions;
use crate::replay::formats::sheet::{Sheet, name};
use crate::replay::formats::tag_list::TagList;
use crate::rules::{Dialect, Family, GameTree, Position, Reason, Side, Tag};

/// Where a `Result` that says more than the standard score is kept.
const ORIGINAL_RESULT: &str = "OriginalResult";

pub(super) fn write(record: &Record, tree: &GameTree) -> String {
    let mut tags = TagList::of(tree, Dialect::Pdn);
    tags.add_opening(record, Dialect::Pdn);
    if tags.0.is_empty() || record.header().origin != Origin::Imported {
        let mut all = TagList(standard_tags(record));
        tags.0
            .iter()
            .filter(|tag| !is_fact(&tag.name))
            .for_each(|tag| all.set(&tag.name, &tag.value));
        return lay_out(&all.0);
    }
    let said = read(&tags);
    correct_names(&mut tags, &said, record);
    if said.started != record.header().started {
        tags.replace(&[LOCAL, UTC].concat().concat(), date_tags(record));
    }
    correct_result(&mut tags, &said, record);
    correct_rules(&mut tags, &said, record.history().start());
    lay_out(&tags.0)
}

/// What a plain list of moves needs above it, if it does not read back by itself.
pub fn plain_heading(start: &Position) -> String {
    let mut tags =
        vec![Tag::new("Variant", start.variant().id()), Tag::new("Size", start.size().to_string())];
    if !start.is_a_start() {
        tags.push(Tag::new("Position", start.to_string()));
    }
    lay_out(&tags)
}

/// What a reader makes of these tags.
fn read(list: &TagList) -> Sheet {
    let mut sheet = Sheet::default();
    tags::apply(&list.0.iter().map(Into::into).collect::<Vec<_>>(), None, &mut sheet);
    sheet
}

fn correct_names(tags: &mut TagList, said: &Sheet, record: &Record) {
    let variant = record.position().variant();
    if Side::BOTH.into_iter().any(|side| said.name(side, variant) != record.players()[side].name) {
        tags.replace(&[WHITE, BLACK, OPENER, FOLLOWER].concat(), name_tags(record));
    }
}

/// Other programs know only the standard scores, so any other is moved to a tag of its own.
fn correct_result(tags: &mut TagList, said: &Sheet, record: &Record) {
    let outcome = record.outcome();
    let standard = result(record);
    match tags.get(RESULT).map(String::from) {
        None if outcome.is_none() => {}
        Some(given) if given == standard => {}
        given => {
            let agrees = said.scores_as(outcome);
            let original = given.filter(|given| !(agrees && score::is_plain(given)));
            let original = original.map(|given| Tag::new(ORIGINAL_RESULT, given));
            tags.replace(RESULT, [Tag::new("Result", standard)].into_iter().chain(original));
        }
    }
    if let Some(termination) = termination_tag(record)
        && read(tags).result != outcome
    {
        tags.replace(TERMINATION, [termination]);
    }
}

fn correct_rules(tags: &mut TagList, said: &Sheet, start: &Position) {
    let variant = start.variant();
    if !said.names_variant(variant) {
        tags.replace(&[GAME_TYPE, VARIANT].concat(), variant_tags(start));
    } else if is_draughts(start) && tags.get(GAME_TYPE).is_none_or(|given| given.contains(',')) {
        // The fields after the number describe the notation, which is now ours.
        tags.set("GameType", game_type::of(variant).1);
    }
    let given = variant.position(said.board_options(variant), said.start_text());
    if said.setup.is_none() || given.as_ref() != Ok(start) {
        tags.replace(START, start_tag(start));
    }
}

/// For a game that no file has given its facts.
fn standard_tags(record: &Record) -> Vec<Tag> {
    let start = record.history().start();
    let event = if record.header().origin.is_played_here() { "Parlour" } else { "?" };
    let mut dates = date_tags(record).into_iter();
    let mut tags = vec![Tag::new("Event", event)];
    tags.extend(dates.next());
    tags.extend(name_tags(record));
    tags.push(Tag::new("Result", result(record)));
    tags.extend(dates);
    tags.extend(termination_tag(record));
    tags.extend(variant_tags(start));
    tags.extend(start_tag(start));
    tags
}

fn result(record: &Record) -> String {
    let variant = record.position().variant();
    conventions(variant.family())
        .score(record)
        .unwrap_or_else(|| score::write(record.outcome(), variant).into())
}

fn is_draughts(start: &Position) -> bool {
    start.variant().family() == Family::Draughts
}

fn name_tags(record: &Record) -> [Tag; 2] {
    let sides = match record.position().variant().traits().white {
        Some(white) => [("White", white), ("Black", !white)],
        None => [("First", Side::First), ("Second", Side::Second)],
    };
    sides.map(|(tag, side)| Tag::new(tag, name(record, side)))
}

/// The day, and then the time. PDN has no tag for an offset from UTC, but two times give it.
fn date_tags(record: &Record) -> Vec<Tag> {
    let Some(started) = record.header().date() else {
        return vec![Tag::new("Date", "????.??.??")];
    };
    let tag =
        |name, time: DateTime<FixedOffset>, form| Tag::new(name, time.format(form).to_string());
    let is_utc = started.offset().local_minus_utc() == 0;
    let mut tags = vec![tag("Date", started, "%Y.%m.%d")];
    if started.time() != NaiveTime::MIN || !is_utc {
        tags.push(tag("Time", started, "%H:%M:%S"));
    }
    if !is_utc {
        let utc = started.to_utc().fixed_offset();
        tags.push(tag("UTCDate", utc, "%Y.%m.%d"));
        tags.push(tag("UTCTime", utc, "%H:%M:%S"));
    }
    tags
}

fn termination_tag(record: &Record) -> Option<Tag> {
    let reason = record.outcome()?.reason;
    let is_off_the_board =
        matches!(reason, Reason::Time | Reason::Resignation | Reason::Agreement | Reason::Forfeit);
    is_off_the_board.then(|| Tag::new("Termination", reason.id()))
}

/// A variant that PDN has no number for gets its parent's, so other programs can follow it.
fn variant_tags(start: &Position) -> Vec<Tag> {
    let variant = start.variant();
    let named = Tag::new("Variant", variant.id());
    if !is_draughts(start) {
        return vec![named];
    }
    let (parent, number) = game_type::of(variant);
    let mut tags = vec![Tag::new("GameType", number)];
    if parent != variant {
        tags.push(named);
    }
    tags
}

/// `None` if even a program that knows only the parent variant would begin there.
fn start_tag(start: &Position) -> Option<Tag> {
    let variant = start.variant();
    let (name, parent) =
        if is_draughts(start) { ("FEN", game_type::of(variant).0) } else { ("Position", variant) };
    let is_usual = *start == variant.start() && start.to_string() == parent.start().to_string();
    (!is_usual).then(|| Tag::new(name, start.to_string()))
}

fn lay_out(tags: &[Tag]) -> String {
    let line = |tag: &Tag| {
        let name = tag.name.replace(|c: char| !c.is_alphanumeric(), "_");
        let value = tag.value.replace(|c: char| c.is_control() && c != '\t', " ");
        format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
    };
    tags.iter().filter(|tag| !tag.name.is_empty()).map(line).collect()
}
