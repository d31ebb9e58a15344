mod board;

use board::GobangBoard;

use crate::render::{Art, Color};
use crate::rules::{Position, Side, Square, Variant};
use crate::ui::board::{Board, Entry, GameUi, Lesson, View};
use crate::ui::kit::{Pen, Rect, Theme};

pub struct GobangUi;

impl GameUi for GobangUi {
    fn lay_out(
        &self,
        position: &Position,
        area: Rect,
        view: View,
        pen: &Pen<'_>,
    ) -> Box<dyn Board> {
        Box::new(GobangBoard::new(position.size(), area, view, pen))
    }

    /// Its stones can be seen across a room.
    fn cabinet_size(&self) -> Option<u8> {
        Some(15)
    }

    fn accent(&self, theme: &Theme) -> Color {
        theme.hot
    }

    fn swatch(&self, theme: &Theme, _: Variant, side: Side) -> Option<Art> {
        Some(Art::Ball(theme.stones[side], theme.finish))
    }

    fn entry(&self) -> Entry {
        Entry::Spot
    }

    fn first_cursor(&self, position: &Position) -> Option<Square> {
        Some(Square::centre(position.size()))
    }

    fn lessons(&self, variant: Variant) -> Vec<Lesson> {
        const SIX_OR_FIVE: &str = "b5 a9 c5 a1 d5 c1 f5 e1 g5 g1 b9 i1 c9 a3 d9 i3 e9 i7";
        // A small board keeps a beginner's eye on the few stones that matter.
        let start = variant.position(variant.sized(9), "start").expect("the lessons are tested");
        let lesson = |name, position, answers| Lesson::new(&start, name, position, answers);
        let mut lessons = vec![lesson("five", "c5 b5 d5 d4 e5 e6 f5 f3", &["g5"])];
        lessons.extend((variant != Variant::Gobang).then(|| lesson("exact", SIX_OR_FIVE, &["f9"])));
        lessons.push(lesson("block", "f4 d4 c6 e5 g3 f6", &["g7", "c3"]));
        lessons.push(lesson("open-four", "d5 d3 e5 g7 f5 f2", &["g5", "c5"]));
        lessons
    }
}
