//! What square boards share.

use super::View;
use crate::render::{Color, Icon};
use crate::rules::{Side, Square};
use crate::ui::kit::{Pen, Point, Rect, Style};

pub struct Grid {
    pub size: u8,
    pub view: View,
    /// The side of a square. It is whole pixels, so that all squares are alike.
    pub cell: f32,
    pub field: Rect,
    pub wood: Rect,
    /// Whether rank 0 is at the top, with the letters above it.
    pub is_top_down: bool,
}

impl Grid {
    /// `border` is the wood around the squares, in squares.
    pub fn new(size: u8, area: Rect, border: f32, view: View, pen: &Pen<'_>) -> Self {
        let pixel = pen.pixel();
        // Large text enlarges the labels by way of the room that they have.
        let border = if view.labels { border * pen.zoom } else { border };
        let whole = |length: f32| (length / pixel).floor() * pixel;
        let side = area.w.min(area.h);
        let cell = whole(side / (f32::from(size) + 2.0 * border)).max(pixel);
        let field = Rect::around(area.centre(), cell * f32::from(size) / 2.0);
        let field = Rect { x: whole(field.x), y: whole(field.y), ..field };
        Self {
            size,
            view,
            cell,
            field,
            wood: Rect::around(field.centre(), side / 2.0),
            is_top_down: false,
        }
    }

    pub fn rect(&self, square: Square) -> Rect {
        let file = f32::from(square.file);
        let last = f32::from(self.size - 1);
        let rank =
            if self.is_top_down { last - f32::from(square.rank) } else { square.rank.into() };
        let (column, row) =
            if self.view.bottom == Side::First { (file, last - rank) } else { (last - file, rank) };
        Rect::new(
            self.field.x + column * self.cell,
            self.field.y + row * self.cell,
            self.cell,
            self.cell,
        )
    }

    pub fn centre(&self, square: Square) -> Point {
        self.rect(square).centre()
    }

    /// Letters beside rank 0 and numbers to its left.
    pub fn draw_coordinates(&self, pen: &mut Pen<'_>, color: Color) {
        if !self.view.labels {
            return;
        }
        let border = self.field.x - self.wood.x;
        let style = self.label_style(pen, color);
        let letters = if self.is_top_down {
            self.field.y - border * 0.46
        } else {
            self.field.bottom() + border * 0.42
        };
        for line in 0..self.size {
            let square = Square::new(line, line);
            let centre = self.centre(square);
            pen.tag(Point::new(centre.x, letters), &square.file_letter().to_string(), style);
            pen.tag(
                Point::new(self.field.x - border * 0.46, centre.y),
                &(line + 1).to_string(),
                style,
            );
        }
    }

    pub fn label_style(&self, pen: &Pen<'_>, color: Color) -> Style {
        let border = self.field.x - self.wood.x;
        Style::bold((border * 0.56).min(self.cell * 0.5 * pen.zoom).min(20.0), color)
    }

    pub fn draw_cursor(&self, pen: &mut Pen<'_>, square: Square) {
        draw_cursor(pen, self.rect(square));
    }
}

/// Two-toned, so that it shows on light and dark alike.
pub fn draw_cursor(pen: &mut Pen<'_>, spot: Rect) {
    let theme = pen.theme;
    let size = spot.w.max(34.0);
    let under = if theme.mark == Color::BLACK { Color::WHITE } else { Color::BLACK };
    pen.icon(spot.centre(), size + 4.0, Icon::Cursor, under);
    pen.icon(spot.centre(), size - 4.0, Icon::Cursor, under);
    pen.icon(spot.centre(), size, Icon::Cursor, theme.mark);
}

/// Rings where the last move ended. Two-toned, so that it shows on any wood and round any piece.
pub fn draw_last_move(pen: &mut Pen<'_>, ring: Rect) {
    let width = (ring.w * 0.085).clamp(3.0, 9.0);
    let under = if pen.theme.mark == Color::BLACK { Color::WHITE } else { Color::BLACK.faded(0.8) };
    pen.outline(ring.inset(-1.5, -1.5), Pen::ROUND, width + 3.0, under);
    pen.outline(ring, Pen::ROUND, width, pen.theme.mark);
}
