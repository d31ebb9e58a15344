use std::time::Duration;

use super::{COLOURS, evaluation_in, key_for};
use crate::play::{Record, TimeControl};
use crate::replay::formats::sheet::name;
use crate::replay::formats::tag_list::TagList;
use crate::rules::{Dialect, Move, Position, Reason, Side, Variant};

/// One line.
pub fn write(record: &Record) -> String {
    let tree = record.tree();
    let start = record.history().start();
    let mut text = String::from("(;");
    let mut add = |key: &str, value: &str| {
        // There are no escapes.
        let value = value.replace('[', "(").replace(']', ")").replace(char::is_control, " ");
        text += &format!("{key}[{value}]");
    };

    add("GM", "Othello");
    let tags = TagList::of(&tree, Dialect::Pdn);
    for tag in &tags.0 {
        key_for(&tag.name).inspect(|key| add(key, &tag.value));
    }
    if let Some(started) = record.header().date() {
        let form = if started.offset().local_minus_utc() == 0 { "%F %T GMT" } else { "%F %T %:z" };
        add("DT", &started.format(form).to_string());
    }
    for side in Side::BOTH {
        add(&format!("P{}", COLOURS[side]), &name(record, side));
    }
    match Side::BOTH.map(|side| clock(record.control(side))) {
        [Some(black), Some(white)] if black == white => add("TI", &black),
        [Some(black), Some(white)] => {
            add("TB", &black);
            add("TW", &white);
        }
        _ => {}
    }
    let giveaway = if start.variant() == Variant::ReversiGiveaway { "a" } else { "" };
    add("TY", &format!("{}{giveaway}", start.size()));
    add("RE", &result(record));
    add("BO", &board(start));

    let nodes = tree.main_positions();
    for (ply, (position, mv)) in record.history().plies().enumerate() {
        let square = if *mv == Move::Pass { "PA".into() } else { position.move_text(mv) };
        let evaluation =
            nodes.get(ply + 1).and_then(|&id| tree[id].notes.iter().find_map(evaluation_in));
        let time = record.time_spent(ply);
        let seconds = if time.is_zero() { String::new() } else { time.as_secs_f64().to_string() };
        let value = format!("{square}/{}/{seconds}", evaluation.unwrap_or_default());
        add(COLOURS[position.turn()], value.trim_end_matches('/'));
    }
    text + ";)\n"
}

fn clock(control: TimeControl) -> Option<String> {
    let minutes = |time: Duration| format!("{:02}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
    let TimeControl::Increment { base, increment } = control else { return None };
    Some(format!("{}/{}/", minutes(base), minutes(increment)))
}

fn board(start: &Position) -> String {
    let text = start.to_string().replace('X', "*").replace(' ', "");
    let rows: Vec<_> =
        text.as_bytes().chunks(start.size().into()).map(String::from_utf8_lossy).collect();
    format!("{} {}", start.size(), rows.join(" "))
}

/// A game that is won off the board counts as won by all of it.
fn result(record: &Record) -> String {
    let Some(outcome) =
        record.outcome().filter(|outcome| outcome.winner.is_some() || outcome.is_draw())
    else {
        return "?".into();
    };
    let position = record.position();
    let margin = match position.final_count() {
        Some(count) if outcome.reason == Reason::DiscCount => count.0[0].abs_diff(count.0[1]),
        _ => position.size().pow(2),
    };
    let how = match outcome.reason {
        Reason::Resignation => ":r",
        Reason::Time => ":t",
        Reason::Agreement => ":s",
        _ => "",
    };
    match outcome.winner {
        Some(Side::First) => format!("+{margin}.000{how}"),
        Some(Side::Second) => format!("-{margin}.000{how}"),
        None => format!("+0.000{how}"),
    }
}
