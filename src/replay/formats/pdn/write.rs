use chrono::{DateTime, FixedOffset, NaiveTime};

use super::{game_type, score};
use crate::play::{Origin, Record};
use crate::replay::formats::sheet::name;
use crate::replay::formats::{Games, date};
use crate::rules::{Family, Reason, Side, Variant};

const WIDTH: usize = 79;

type Tags = Vec<(&'static str, String)>;

/// A game of draughts or Kalah.
pub fn write(record: &Record) -> String {
    let mut lines = vec![String::new()];
    for word in words(record) {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = word,
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    format!("{}\n{}\n", lay_out(&tags(record)), lines.join("\n"))
}

/// Other programs expect the points alone, so tags are added only for what would be misread.
pub fn write_plain(record: &Record) -> String {
    let (start, plain) = (record.history().start(), record.history().move_texts().concat() + "\n");
    let read = Games::from_bytes(plain.as_bytes(), None).ok().and_then(|mut games| games.next());
    if read.is_some_and(|game| game.is_ok_and(|game| game.record.history() == record.history())) {
        return plain;
    }
    let mut tags =
        vec![("Variant", start.variant().to_string()), ("Size", start.size().to_string())];
    if start.to_string() != "start" {
        tags.push(("Position", start.to_string()));
    }
    lay_out(&tags) + &plain
}

/// What may not be split between lines: a turn with its number, a comment, the end.
fn words(record: &Record) -> Vec<String> {
    let comments = |plies| {
        record.comments(plies).into_iter().map(|text| {
            let text = text.replace(char::is_control, " ");
            // Nothing escapes the brace that would end the comment.
            let text =
                if text.contains('}') { text.replace('{', "(").replace('}', ")") } else { text };
            format!("{{{text}}}")
        })
    };
    let texts = record.history().move_texts();
    let mut words: Vec<_> = comments(0).collect();
    for (index, round) in record.history().rounds().into_iter().enumerate() {
        let dots = if round[Side::First].is_empty() { "..." } else { "." };
        let mut word = format!("{}{dots} ", index + 1);
        for turn in round.0 {
            for ply in turn.clone() {
                // Every reader takes `x`, and some do not take the colon of Russian draughts.
                word += &texts[ply].replace(':', "x");
                // Kalah's extra turns are joined by commas.
                let mut remarks = comments(ply + 1).peekable();
                if ply + 1 < turn.end && remarks.peek().is_none() {
                    word.push(',');
                } else {
                    words.push(std::mem::take(&mut word));
                    words.extend(remarks);
                }
            }
        }
    }
    words.push("*".into());
    words
}

fn tags(record: &Record) -> Tags {
    let (header, outcome) = (record.header(), record.outcome());
    let (variant, started) = (header.start.variant(), date::known(header.started));
    let is_draughts = variant.family() == Family::Draughts;
    let sides = match is_draughts {
        true => [("White", variant.white()), ("Black", !variant.white())],
        false => [("First", Side::First), ("Second", Side::Second)],
    };
    let mut tags: Tags = vec![
        ("Event", if header.origin == Origin::Imported { "?" } else { "Parlour" }.into()),
        ("Date", started.map_or("????.??.??".into(), |day| day.format("%Y.%m.%d").to_string())),
    ];
    tags.extend(sides.map(|(tag, side)| (tag, name(record, side))));
    tags.push(("Result", score::write(outcome, variant).into()));
    tags.extend(started.into_iter().flat_map(times));
    let off_the_board = [Reason::Time, Reason::Resignation, Reason::Agreement, Reason::Forfeit];
    let reason = outcome.map(|outcome| outcome.reason).filter(|why| off_the_board.contains(why));
    tags.extend(reason.map(|reason| ("Termination", reason.to_string())));
    tags.extend(rules(record, variant, is_draughts));
    tags
}

/// PDN has no tag for an offset from UTC, but the two times together give it.
fn times(started: DateTime<FixedOffset>) -> Tags {
    let is_utc = started.offset().local_minus_utc() == 0;
    let mut tags = Tags::new();
    if started.time() != NaiveTime::MIN || !is_utc {
        tags.push(("Time", started.format("%H:%M:%S").to_string()));
    }
    if !is_utc {
        tags.push(("UTCDate", started.to_utc().format("%Y.%m.%d").to_string()));
        tags.push(("UTCTime", started.to_utc().format("%H:%M:%S").to_string()));
    }
    tags
}

/// A variant that PDN has no number for gets its parent's, so other programs can follow it.
fn rules(record: &Record, variant: Variant, is_draughts: bool) -> Tags {
    let start = record.history().start();
    let (parent, number) = if is_draughts { game_type::of(variant) } else { (variant, "") };
    let mut tags = Tags::new();
    if is_draughts {
        tags.push(("GameType", number.into()));
    }
    if !is_draughts || parent != variant {
        tags.push(("Variant", variant.to_string()));
    }
    if *start != variant.start() || start.to_string() != parent.start().to_string() {
        tags.push((if is_draughts { "FEN" } else { "Position" }, start.to_string()));
    }
    tags
}

fn lay_out(tags: &Tags) -> String {
    let escape = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"");
    tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value))).collect()
}
