mod board;

use board::ReversiBoard;

use crate::render::{Art, Color};
use crate::rules::{Move, Position, Side, Square, Variant};
use crate::ui::board::{Board, Entry, GameUi, Lesson, View};
use crate::ui::kit::{Pen, Rect, Theme};

pub struct ReversiUi;

impl GameUi for ReversiUi {
    fn lay_out(
        &self,
        position: &Position,
        area: Rect,
        view: View,
        pen: &Pen<'_>,
    ) -> Box<dyn Board> {
        Box::new(ReversiBoard::new(position.size(), area, view, pen))
    }

    fn accent(&self, theme: &Theme) -> Color {
        theme.fresh
    }

    fn swatch(&self, theme: &Theme, _: Variant, side: Side) -> Option<Art> {
        Some(Art::Counter(theme.stones[side], theme.finish))
    }

    fn tally(&self, _: &Position, position: &Position, side: Side) -> Option<(usize, Side)> {
        Some((position.arrangement().piece_counts()[side], side))
    }

    fn entry(&self) -> Entry {
        Entry::Spot
    }

    fn lessons(&self, variant: Variant) -> Vec<Lesson> {
        // A small board keeps a beginner's eye on the few discs that matter.
        let start = variant.position(variant.sized(6), "start").expect("the lessons are tested");
        let lesson = |name, position, answers| Lesson::new(&start, name, position, answers);
        let mut corner = lesson("corner", "-OOX-- ------ --XO-- --OX-- ------ ------ X", &["a1"]);
        let mut last = "XXXOOO XXXOOO XXXOOO XXXOOO XXXOOO XXXOO- X";
        if variant == Variant::ReversiGiveaway {
            corner.answers = corner.position.moves();
            corner.answers.retain(|mv| *mv != Move::Place(Square::new(0, 0)));
            last = "OOOOOO OOOOOO OOOOOO OOOOOO OOOOOO OOXOO- X";
        }
        vec![
            lesson("turn", "start", &["c2", "b3", "e4", "d5"]),
            lesson("lines", "------ -X-X-- --OO-- XOO--- ------ -----O X", &["d4"]),
            corner,
            lesson("pass", "XO---- ------ ------ ------ ------ XO---- X", &["c1", "c6"]),
            lesson("discs", last, &["f6"]),
        ]
    }
}
