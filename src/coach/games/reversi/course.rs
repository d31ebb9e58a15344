use super::open_corners;
use crate::coach::Chapter;
use crate::coach::chapters::{MOST, has_choices, solver};
use crate::coach::game::CourseRules;
use crate::rules::{History, Move};

pub(super) const RULES: CourseRules = CourseRules {
    shipped: include_str!("../../../../assets/course/reversi.tsv"),
    chapters: &[MOST, CORNER, KEEP_CORNER, PASS, WIN_CORNER],
    is_simple: |position| position.arrangement().cells().count() <= 20,
    can_lose_pieces: false,
};

const CORNER: Chapter = Chapter {
    name: "corner",
    moves: 1,
    is_refuted: false,
    is_reached: takes_a_corner,
    is_typical: |line| has_choices(line, 4),
};

const KEEP_CORNER: Chapter = Chapter {
    name: "keep-corner",
    moves: 1,
    is_refuted: true,
    is_reached: |line| open_corners(line.position(), !solver(line)).is_empty(),
    is_typical: |line| has_choices(line, 4) && !takes_a_corner(line),
};

const PASS: Chapter = Chapter {
    name: "pass",
    moves: 1,
    is_refuted: true,
    is_reached: |line| line.position().must_pass(),
    is_typical: |line| has_choices(line, 3),
};

const WIN_CORNER: Chapter = Chapter {
    name: "win-corner",
    moves: 2,
    is_refuted: true,
    is_reached: takes_a_corner,
    is_typical: |line| has_choices(line, 4) && !line.moves().contains(&Move::Pass),
};

fn takes_a_corner(line: &History) -> bool {
    let Some((before, Move::Place(square))) = line.plies().last() else { return false };
    open_corners(before, solver(line)).contains(square)
}
