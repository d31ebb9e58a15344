//! The steps of How to play: one rule at a time.

use crate::rules::games::shatra::Kind;
use crate::rules::{Move, Position, Variant};
use crate::ui::board::Lesson;

/// Which of the legal moves do what a lesson asks.
#[derive(Clone, Copy)]
enum Asked {
    /// Any that is not the biy's, which has to stand somewhere.
    Others,
    BiyToSafety,
    Promotion,
}

const LESSONS: [(&str, &str, Asked); 14] = [
    ("shatra-step", "1k1/3/3/1/3s3/7/7/7/7/3S3/1/3/3/1K1 w - -", Asked::Others),
    ("ditch", "1k1/3/3/1/s6/7/3S3/7/7/7/1/3/3/1K1 w - -", Asked::Others),
    ("sliders", "1k1/3/3/1/2s4/7/7/7/7/R2B2Q/1/3/3/1K1 w - -", Asked::Others),
    ("leap", "1k1/3/3/1/s6/7/7/3s3/3S3/7/1/3/3/1K1 w - -", Asked::Others),
    ("leap-on", "1k1/3/3/1/s6/7/3s3/2s4/2S4/7/1/3/3/1K1 w - -", Asked::Others),
    ("from-afar", "1k1/3/3/1/6s/7/1s5/7/7/1R5/1/3/3/1K1 w - -", Asked::Others),
    ("nearest", "1k1/3/3/1/7/2s4/2s4/7/s6/R6/1/3/3/1K1 w - -", Asked::Others),
    ("drop", "1k1/3/3/1/3s3/7/7/7/7/7/K/1R1/S1S/1Q1 w T -", Asked::Others),
    ("open-home", "1k1/3/3/1/3s3/7/7/7/7/K6/1/3/1S1/3 w T -", Asked::Others),
    ("due", "1k1/3/3/1/3s3/7/7/7/7/K5S/1/2!B/3/S1S w T -", Asked::Others),
    ("decline", "1k1/3/3/1/1s5/2s4/7/3s3/3K3/7/1/3/3/3 w - -", Asked::BiyToSafety),
    ("en-passant", "1k1/3/3/1/s6/7/2Ss3/7/7/7/1/3/3/1K1 w - 21", Asked::Others),
    ("promote", "3/1S1/3/1/6k/7/7/7/7/Q6/1/3/3/1K1 w - -", Asked::Promotion),
    ("biy", "3/3/3/1/s3s2/7/3k3/7/7/B6/1/3/3/1K1 w - -", Asked::Others),
];

impl Asked {
    fn is_done_by(self, position: &Position, mv: &Move) -> bool {
        let piece = position.piece_at(mv.squares(position.turn())[0]);
        let is_biy = piece.is_some_and(|piece| piece.kind == Kind::Biy.id());
        match self {
            Asked::Others => !is_biy,
            Asked::BiyToSafety => {
                is_biy && position.try_play(mv).is_ok_and(|next| !next.must_capture())
            }
            Asked::Promotion => matches!(mv, Move::Promote(..)),
        }
    }
}

pub fn lessons(variant: Variant) -> Vec<Lesson> {
    let lesson = |(name, text, asked): (_, _, Asked)| {
        let mut lesson = Lesson::new(&variant.start(), name, text, &[]);
        lesson.answers = lesson.position.spellings();
        lesson.answers.retain(|mv| asked.is_done_by(&lesson.position, mv));
        lesson
    };
    LESSONS.map(lesson).into()
}
