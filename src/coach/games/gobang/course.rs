use super::points_for_five;
use crate::coach::Chapter;
use crate::coach::chapters::solver;
use crate::coach::game::CourseRules;
use crate::rules::games::gobang::Gobang;
use crate::rules::{History, Position, Side, Square};

pub(super) const RULES: CourseRules = CourseRules {
    shipped: include_str!("../../../../assets/course/gobang.tsv"),
    chapters: &[FIVE, BLOCK, OPEN_FOUR, STOP_THREE, DOUBLE],
    is_simple: |position| position.arrangement().cells().count() <= 13,
    can_lose_pieces: false,
};

const FIVE: Chapter = Chapter {
    name: "five",
    moves: 1,
    is_refuted: true,
    is_reached: |line| line.outcome().is_some(),
    is_typical: |_| true,
};

const BLOCK: Chapter = Chapter {
    name: "block",
    moves: 1,
    is_refuted: true,
    is_reached: has_no_four_against,
    is_typical: |line| {
        points_for_five(line.start(), !solver(line)) == 1 && line.outcome().is_none()
    },
};

const OPEN_FOUR: Chapter = Chapter {
    name: "open-four",
    moves: 1,
    is_refuted: true,
    is_reached: |line| {
        has_no_four_against(line) && points_for_five(line.position(), solver(line)) >= 2
    },
    is_typical: |line| has_open_three(line.start(), solver(line)),
};

const STOP_THREE: Chapter = Chapter {
    name: "stop-three",
    moves: 1,
    is_refuted: true,
    is_reached: |line| has_no_four_against(line) && !has_open_three(line.position(), !solver(line)),
    is_typical: |line| has_open_three(line.start(), !solver(line)) && is_calm(line.start()),
};

const DOUBLE: Chapter = Chapter {
    name: "double",
    moves: 1,
    is_refuted: true,
    is_reached: |line| has_no_four_against(line) && has_two_open_threes(line),
    is_typical: |line| {
        // A three with a gap has one point that makes it an open four, and is hard to see.
        let fours = line
            .position()
            .game::<Gobang>()
            .map(|game| game.points_for_an_open_four(solver(line)).count());
        fours == Some(4)
            && is_calm(line.start())
            && !Side::BOTH.into_iter().any(|side| has_open_three(line.start(), side))
    },
};

fn has_no_four_against(line: &History) -> bool {
    points_for_five(line.position(), !solver(line)) == 0
}

fn is_calm(position: &Position) -> bool {
    Side::BOTH.into_iter().all(|side| points_for_five(position, side) == 0)
}

fn has_open_three(position: &Position, side: Side) -> bool {
    position.game::<Gobang>().is_some_and(|game| game.has_open_three(side))
}

/// Two in one line share more stones than the one that makes both.
fn has_two_open_threes(line: &History) -> bool {
    let Some(game) = line.position().game::<Gobang>() else { return false };
    let stones = |point| game.stones_joined(point, solver(line), 4).collect::<Vec<Square>>();
    let threes: Vec<_> = game.points_for_an_open_four(solver(line)).map(stones).collect();
    threes.iter().any(|three| three.iter().filter(|stone| threes[0].contains(stone)).count() <= 1)
}
