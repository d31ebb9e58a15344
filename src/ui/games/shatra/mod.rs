mod board;
mod lessons;
mod pieces;
mod plan;

use board::ShatraBoard;

use crate::render::{Art, Color};
use crate::rules::games::shatra::{Kind, Shatra};
use crate::rules::{Bits, Piece, Position, Side, Variant};
use crate::ui::board::{Board, Entry, Figure, GameUi, Lesson, View};
use crate::ui::kit::{Pen, Rect, Theme};

pub struct ShatraUi;

impl GameUi for ShatraUi {
    fn lay_out(&self, _: &Position, area: Rect, view: View, pen: &Pen<'_>) -> Box<dyn Board> {
        Box::new(ShatraBoard::new(area, view, pen))
    }

    fn aspect(&self, _: &Position) -> f32 {
        plan::ASPECT
    }

    fn is_played_lengthways(&self) -> bool {
        true
    }

    fn accent(&self, theme: &Theme) -> Color {
        theme.royal
    }

    fn swatch(&self, theme: &Theme, _: Variant, side: Side) -> Option<Art> {
        Some(Art::Counter(pieces::colour(theme, side), theme.finish))
    }

    /// On a light square, since a dark piece would be lost on a panel.
    fn draw_piece(&self, pen: &mut Pen<'_>, square: Rect, _: Variant, piece: Piece) {
        pen.fill(
            square.inset(0.06 * square.w, 0.06 * square.w),
            0.16 * square.w,
            pen.theme.light_squares.far,
        );
        pieces::draw(pen, &Figure::new(piece, Vec::new(), square.centre()), 0.84 * square.w);
    }

    fn draw_mark(&self, pen: &mut Pen<'_>, square: Rect) {
        pieces::draw_temdek(pen, square);
    }

    fn piece_name(&self, piece: Piece) -> Option<String> {
        Some(format!("piece-{}", <&str>::from(Kind::of(piece.kind)?)))
    }

    fn constraint(&self, position: &Position) -> Option<&'static str> {
        let game = position.game::<Shatra>()?;
        match game.capturers() {
            0 => game.due.meets(game.pieces[position.turn()]).then_some("must-drop"),
            _ => (!position.must_capture()).then_some("may-decline"),
        }
    }

    fn entry(&self) -> Entry {
        Entry::Route
    }

    fn lessons(&self, variant: Variant) -> Vec<Lesson> {
        lessons::lessons(variant)
    }
}
