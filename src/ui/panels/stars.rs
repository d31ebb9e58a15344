use crate::render::Icon;
use crate::storage::Person;
use crate::ui::kit::{Pen, Rect};

/// In the middle of `rect`: a star for each that is won, and the outline of each that is not.
pub fn draw_stars<const N: usize>(pen: &mut Pen<'_>, rect: Rect, are_won: [bool; N]) {
    let size = rect.h.min(rect.w / N as f32);
    for (cell, is_won) in
        rect.middle(size * N as f32, size).columns::<N>(0.0).into_iter().zip(are_won)
    {
        let (icon, color) = if is_won {
            (Icon::Star, pen.theme.warm)
        } else {
            (Icon::StarOutline, pen.theme.dim.faded(0.6))
        };
        pen.icon(cell.centre(), 0.94 * size, icon, color);
    }
}

/// So many of a task's stars.
pub fn draw_task_stars(pen: &mut Pen<'_>, rect: Rect, count: u8) {
    draw_stars::<{ Person::MOST_STARS as usize }>(
        pen,
        rect,
        std::array::from_fn(|star| star < count.into()),
    );
}
