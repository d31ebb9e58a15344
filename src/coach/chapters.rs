//! The chapters that several games share.

use super::Chapter;
use super::captures::taken;
use super::threat::victims;
use crate::rules::{History, Move, Position, Side, Step};

pub(super) const CAPTURE: Chapter = Chapter {
    name: "capture",
    moves: 1,
    is_refuted: false,
    is_reached: |line| taken_by(line, solver(line)) > 0,
    is_typical: |line| taken_by(line, solver(line)) == 1 && is_safe(line),
};

pub(super) const MOST: Chapter = Chapter {
    name: "most",
    moves: 1,
    is_refuted: false,
    is_reached: |line| hauls(line.start()).max() == Some(taken_by(line, solver(line))),
    is_typical: |line| {
        let most = taken_by(line, solver(line));
        most >= 2
            && hauls(line.start()).filter(|&haul| haul == most).count() == 1
            && has_choices(line, 2)
    },
};

pub(super) const SAFE: Chapter = Chapter {
    name: "safe",
    moves: 1,
    is_refuted: true,
    is_reached: |line| line.position().turn() != solver(line) && is_safe(line),
    is_typical: |line| !victims(line.start(), !solver(line)).is_empty() && is_quiet_choice(line),
};

pub(super) const FORK: Chapter = Chapter {
    name: "fork",
    moves: 2,
    is_refuted: true,
    is_reached: has_gained,
    is_typical: |line| {
        let attacked = victims(&line.positions()[1], solver(line));
        let has_two = attacked.iter().any(|&square| square != attacked[0]);
        let is_promotion = |step: &Step| matches!(step, Step::Crown(_) | Step::Promote(..));
        has_two
            && !line.start().steps(&line.moves()[0]).iter().any(is_promotion)
            && taken_by(line, !solver(line)) == 0
            && is_quiet_choice(line)
    },
};

pub(super) const SHOT: Chapter = Chapter {
    name: "shot",
    moves: 2,
    is_refuted: true,
    is_reached: has_gained,
    is_typical: |line| taken_by(line, !solver(line)) > 0 && is_quiet_choice(line),
};

pub(super) fn solver(line: &History) -> Side {
    line.start().turn()
}

pub(super) fn has_choices(line: &History, least: usize) -> bool {
    line.start().moves().len() >= least
}

/// Whether the first move takes nothing, and is one of several.
pub(super) fn is_quiet_choice(line: &History) -> bool {
    has_choices(line, 3)
        && hauls(line.start()).all(|haul| haul == 0)
        && has_no_extra_turn(line.start())
}

/// With one on offer, there would be more ways to an aim than its chapter allows for.
pub(super) fn has_no_extra_turn(position: &Position) -> bool {
    let passes_the_turn =
        |mv: &Move| position.try_play(mv).is_ok_and(|next| next.turn() != position.turn());
    position.moves().iter().all(passes_the_turn)
}

pub(super) fn taken_by(line: &History, side: Side) -> u32 {
    let own = line.plies().filter(|(before, _)| before.turn() == side);
    own.map(|(before, mv)| taken(before, mv)).sum()
}

/// What each move would take.
fn hauls(position: &Position) -> impl Iterator<Item = u32> {
    position.moves().into_iter().map(|mv| taken(position, &mv))
}

pub(super) fn is_safe(line: &History) -> bool {
    victims(line.position(), !solver(line)).is_empty()
}

fn has_gained(line: &History) -> bool {
    taken_by(line, solver(line)) > taken_by(line, !solver(line)) && is_safe(line)
}
