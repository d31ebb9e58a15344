//! A game as text that people can read and other programs can import.

use crate::play::Record;
use crate::rules::{Family, Position, Side};

/// PDN for draughts, the plain move string for Gobang, and PDN's layout for Kalah.
pub fn to_text(record: &Record) -> String {
    let start = record.history().start();
    if start.variant().family() == Family::Gobang {
        return format!("{}\n", record.position());
    }
    let tags: String = tags(record)
        .iter()
        .map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value)))
        .collect();
    let texts = record.history().move_texts();
    let mut lines = vec![String::new()];
    for (index, round) in record.history().rounds().into_iter().enumerate() {
        let [first, second] = round.map(|turn| texts[turn].join(",")).0;
        let dots = if first.is_empty() { "..." } else { "." };
        let words = [format!("{}{dots}", index + 1), first, second];
        let round =
            words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ") + " ";
        match lines.last_mut() {
            Some(line) if line.len() + round.len() < 80 => *line += &round,
            _ => lines.push(round),
        }
    }
    format!("{tags}\n{}*\n", lines.join("\n").replace(" \n", "\n"))
}

fn tags(record: &Record) -> Vec<(&'static str, String)> {
    let (start, players) = (record.history().start(), record.players());
    let result = match record.outcome().map(|outcome| outcome.winner) {
        Some(Some(Side::First)) => "1-0",
        Some(Some(Side::Second)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "*",
    };
    let ([first, second, position], rules) = vocabulary(start);
    let mut tags = vec![
        ("Event", "Parlour".into()),
        ("Date", record.header().started.format("%Y.%m.%d").to_string()),
        (first, players[Side::First].to_string()),
        (second, players[Side::Second].to_string()),
        ("Result", result.into()),
        (rules.0, rules.1.into()),
    ];
    if *start != start.variant().start() {
        tags.push((position, start.to_string()));
    }
    tags
}

/// The tags for the two sides and the start position, and the tag that names the rules.
fn vocabulary(start: &Position) -> ([&'static str; 3], (&'static str, &'static str)) {
    match start.variant() {
        crate::rules::Variant::Russian => (["White", "Black", "FEN"], ("GameType", "25")),
        _ => (["First", "Second", "Position"], ("Variant", start.variant().id())),
    }
}

/// Keeps a name inside its quotes and on its line.
fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
}
