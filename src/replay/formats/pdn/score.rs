//! Results as PDN gives them: the score of the side that opens the game, then the other's.

use std::cmp::Ordering;

use crate::replay::formats::cursor::folded;
use crate::rules::{Outcome, Reason, Side, Variant};

/// Reads a score such as `1-0`, `2-0 ff` or `draw`. `termination` is that tag's value.
pub(super) fn read(text: &str, termination: &str) -> Option<Outcome> {
    let text = folded(text).to_lowercase();
    let (score, remark) = match text.find(|c: char| c == '(' || c.is_alphabetic()) {
        Some(0) => ("", text.as_str()),
        Some(at) => text.split_at(at),
        None => (text.as_str(), ""),
    };
    let outcome = match score.replace(' ', "").as_str() {
        "" if ["draw", "drawn", "remise", "remis"].contains(&remark) => {
            Outcome::draw(Reason::Recorded)
        }
        "+/-" | "+:-" | "+--" => Outcome::win(Side::First, Reason::Forfeit),
        "-/+" | "-:+" | "--+" => Outcome::win(Side::Second, Reason::Forfeit),
        "-/-" | "-:-" => Outcome::DOUBLE_FORFEIT,
        score => read_points(score)?,
    };
    let reason = match (outcome.winner, reason(remark).or_else(|| reason(termination))) {
        (Some(_), Some(reason @ (Reason::Time | Reason::Resignation | Reason::Forfeit))) => reason,
        (None, Some(Reason::Agreement)) if outcome.is_draw() => Reason::Agreement,
        _ => outcome.reason,
    };
    Some(Outcome { reason, ..outcome })
}

/// The reason that words such as `ff` or `(time)` give.
pub(super) fn reason(remark: &str) -> Option<Reason> {
    match remark.trim_matches(['(', ')', ' ', '.']).to_lowercase().as_str() {
        "time" | "on time" | "time forfeit" | "timeout" => Some(Reason::Time),
        "resignation" | "resign" | "resigned" | "resigns" => Some(Reason::Resignation),
        "f" | "ff" | "forfeit" | "default" | "walkover" | "w.o" => Some(Reason::Forfeit),
        "agreement" | "agreed" => Some(Reason::Agreement),
        _ => None,
    }
}

fn read_points(score: &str) -> Option<Outcome> {
    let points = |text: &str| match text {
        "1/2" | "½" | "=" => Some(0.5),
        "11/2" | "1½" => Some(1.5),
        _ => text.replace(',', ".").parse::<f32>().ok(),
    };
    let (first, second) = match score {
        // A plus draw counts as a draw, and only breaks ties.
        "1+-1-" | "1--1+" | "1/2" | "½" | "0.5" | "=" => ("1", "1"),
        _ => score.split_once(['-', ':'])?,
    };
    let first = points(first)?;
    Some(match first.partial_cmp(&points(second)?)? {
        Ordering::Greater => Outcome::win(Side::First, Reason::Recorded),
        Ordering::Less => Outcome::win(Side::Second, Reason::Recorded),
        Ordering::Equal if first == 0.0 => Outcome::DOUBLE_FORFEIT,
        Ordering::Equal => Outcome::draw(Reason::Recorded),
    })
}

/// PDN 3.0 gives two points for a win on the larger boards, and one elsewhere.
pub(super) fn write(outcome: Option<Outcome>, variant: Variant) -> &'static str {
    use Variant::{Canadian, International, InternationalGiveaway};
    let [first, second, draw] = match variant {
        International | InternationalGiveaway | Canadian => ["2-0", "0-2", "1-1"],
        _ => ["1-0", "0-1", "1/2-1/2"],
    };
    match outcome {
        None => "*",
        Some(Outcome { winner: Some(Side::First), .. }) => first,
        Some(Outcome { winner: Some(Side::Second), .. }) => second,
        Some(outcome) if outcome.is_draw() => draw,
        Some(_) => "0-0",
    }
}

/// Whether a `Result` says who won and no more, on either scale.
pub(super) fn is_plain(text: &str) -> bool {
    ["1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1", "0-0", "*", "?", ""].contains(&text.trim())
}
