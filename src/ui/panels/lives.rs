use crate::render::Icon;
use crate::storage::runs::LIVES;
use crate::ui::kit::{Pen, Rect};

/// A heart for each life of an arcade run, and the outline of each that is lost.
pub fn draw_lives(pen: &mut Pen<'_>, rect: Rect, lives: u8) {
    for (life, cell) in (0..).zip(rect.grid(LIVES.into(), 1, 0.0)) {
        let (icon, color) = if life < lives {
            (Icon::Heart, pen.theme.hot)
        } else {
            (Icon::HeartOutline, pen.theme.dim)
        };
        pen.icon(cell.centre(), 0.9 * cell.w.min(cell.h), icon, color);
    }
}
