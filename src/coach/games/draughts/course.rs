use crate::coach::Chapter;
use crate::coach::chapters::{CAPTURE, FORK, MOST, SAFE, SHOT, is_quiet_choice, is_safe};
use crate::coach::game::CourseRules;
use crate::rules::Step;

pub(super) const RULES: CourseRules = CourseRules {
    shipped: include_str!("../../../../assets/course/russian.tsv"),
    chapters: &[CAPTURE, MOST, SAFE, CROWN, FORK, SHOT],
    is_simple: |position| {
        let arrangement = position.arrangement();
        let has_only_men =
            arrangement.cells().all(|(_, cell)| cell.pieces().all(|piece| !piece.king));
        has_only_men
            && arrangement.cells().count() <= 8
            && arrangement.piece_counts().0.iter().all(|&count| count >= 3)
    },
    can_lose_pieces: true,
};

const CROWN: Chapter = Chapter {
    name: "crown",
    moves: 1,
    is_refuted: true,
    is_reached: |line| {
        is_safe(line)
            && line
                .plies()
                .flat_map(|(before, mv)| before.steps(mv))
                .any(|step| matches!(step, Step::Crown(_)))
    },
    is_typical: is_quiet_choice,
};
