use crate::coach::Chapter;
use crate::coach::chapters::{SAFE, has_choices, has_no_extra_turn, solver, taken_by};
use crate::coach::game::CourseRules;
use crate::rules::{History, Hole, Position};

pub(super) const RULES: CourseRules = CourseRules {
    shipped: include_str!("../../../../assets/course/kalah.tsv"),
    chapters: &[AGAIN, SEIZE, SAFE, CHAIN, COMBINATION],
    is_simple,
    can_lose_pieces: false,
};

const AGAIN: Chapter = Chapter {
    name: "again",
    moves: 1,
    is_refuted: false,
    is_reached: keeps_the_turn,
    is_typical: |line| has_choices(line, 3),
};

const SEIZE: Chapter = Chapter {
    name: "seize",
    moves: 1,
    is_refuted: false,
    is_reached: has_captured,
    is_typical: |line| {
        taken_by(line, solver(line)) >= 4 && has_choices(line, 3) && has_no_extra_turn(line.start())
    },
};

const CHAIN: Chapter = Chapter {
    name: "chain",
    moves: 2,
    is_refuted: false,
    is_reached: |line| line.moves().len() == 2 && keeps_the_turn(line),
    is_typical: |line| has_choices(line, 3),
};

const COMBINATION: Chapter = Chapter {
    name: "combination",
    moves: 2,
    is_refuted: false,
    is_reached: |line| {
        has_captured(line) && line.plies().all(|(before, _)| before.turn() == solver(line))
    },
    is_typical: |line| taken_by(line, solver(line)) >= 4 && has_choices(line, 3),
};

fn keeps_the_turn(line: &History) -> bool {
    line.positions().iter().all(|position| position.turn() == solver(line))
}

fn has_captured(line: &History) -> bool {
    taken_by(line, solver(line)) > 0
}

/// No sowing goes far, so the stones can be counted off by eye.
fn is_simple(position: &Position) -> bool {
    let pits = || {
        Hole::all(position.size())
            .filter(|hole| matches!(hole, Hole::Pit(..)))
            .map(|pit| position.stones_in(pit))
    };
    pits().all(|stones| stones <= 6) && pits().sum::<u8>() <= 22
}
