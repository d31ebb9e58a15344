//! The screens' catalogue, and what they draw of any game through it.

mod draughts;
mod gobang;
mod kalah;
mod reversi;
mod shatra;

use super::board::{Board, GameUi, Selection, Snapshot, View};
use super::kit::{Pen, Rect};
use crate::render::Art;
use crate::rules::{Family, History, Position, Side, Variant};

pub fn of(family: Family) -> &'static dyn GameUi {
    match family {
        Family::Kalah => &kalah::KalahUi,
        Family::Draughts => &draughts::DraughtsUi,
        Family::Gobang => &gobang::GobangUi,
        Family::Reversi => &reversi::ReversiUi,
        Family::Shatra => &shatra::ShatraUi,
    }
}

pub fn of_position(position: &Position) -> &'static dyn GameUi {
    of(position.variant().family())
}

pub fn lay_out(position: &Position, area: Rect, view: View, pen: &Pen<'_>) -> Box<dyn Board> {
    of_position(position).lay_out(position, area, view, pen)
}

pub fn aspect(position: &Position) -> f32 {
    of_position(position).aspect(position)
}

/// Where the wood would lie.
pub fn bounds(pen: &Pen<'_>, area: Rect, position: &Position) -> Rect {
    lay_out(position, area, View::FULL, pen).bounds()
}

/// Draws a position with no past.
pub fn draw_position(pen: &mut Pen<'_>, area: Rect, position: &Position, view: View) {
    let snapshot = Snapshot { history: &History::new(position.clone()), ply: 0, motion: None };
    lay_out(position, area, view, pen).draw(pen, &snapshot, &Selection::default());
}

pub fn swatch(pen: &Pen<'_>, variant: Variant, side: Side) -> Option<Art> {
    of(variant.family()).swatch(pen.theme, variant, side)
}
