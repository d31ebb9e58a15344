use crate::coach::Chapter;
use crate::coach::chapters::{CAPTURE, FORK, MOST, SAFE, SHOT, has_choices};
use crate::coach::game::CourseRules;
use crate::rules::Reason;

pub(super) const RULES: CourseRules = CourseRules {
    shipped: include_str!("../../../../assets/course/shatra.tsv"),
    chapters: &[CAPTURE, MOST, BIY, SAFE, FORK, SHOT],
    is_simple: |position| {
        let arrangement = position.arrangement();
        arrangement.marks.is_empty()
            && arrangement.cells().count() <= 7
            && arrangement.piece_counts().0.iter().all(|&count| count >= 3)
    },
    can_lose_pieces: true,
};

const BIY: Chapter = Chapter {
    name: "biy",
    moves: 1,
    is_refuted: true,
    is_reached: |line| line.outcome().is_some_and(|outcome| outcome.reason == Reason::BiyTaken),
    is_typical: |line| has_choices(line, 2),
};
