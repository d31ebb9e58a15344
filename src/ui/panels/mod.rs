//! The panels that stand beside a board, in play and in a replay.

mod move_list;
mod player_card;

pub use move_list::MoveList;
pub use player_card::PlayerCard;

use super::kit::{Pen, Rect, Style};

pub const RADIUS: f32 = 20.0;

/// Draws a panel, and returns the room inside. A low one does without its title.
pub fn titled(pen: &mut Pen<'_>, rect: Rect, title: &str) -> Rect {
    pen.panel(rect, RADIUS);
    let mut inner = rect.inset((rect.w * 0.06).min(22.0), 12.0);
    if rect.h >= 140.0 {
        pen.text(
            inner.cut_top(38.0, 2.0),
            &title.to_uppercase(),
            Style::title(21.0, pen.theme.dim),
        );
    }
    inner
}
