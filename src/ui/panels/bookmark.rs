use crate::render::Icon;
use crate::storage::Saved;
use crate::ui::kit::{Pen, Point, Rect, Style};

/// A tab on a board whose position is saved, with its name and the player's evaluation.
pub fn draw_bookmark(pen: &mut Pen<'_>, wood: Rect, saved: &Saved) {
    let theme = pen.theme;
    let evaluation = pen.words.evaluation(saved);
    let plain = Style::plain(17.0, theme.text);
    let bold = Style::bold(19.0, theme.warm).right();
    let width =
        (pen.width(&saved.name, plain) + pen.width(&evaluation, bold) + 64.0).min(wood.w * 0.8);
    // A Kalah board has its counts along the edge, and room between its rows.
    let y = if wood.w > 1.2 * wood.h { wood.centre().y } else { wood.y + 6.0 };
    let tab = Rect::centred(Point::new(wood.centre().x, y), width, 30.0);
    pen.cover(tab);
    pen.panel(tab, Pen::ROUND);
    let mut inner = tab.inset(12.0, 0.0);
    pen.icon(inner.cut_left(18.0, 8.0).centre(), 18.0, Icon::Star, theme.warm);
    let taken = pen.text(inner, &evaluation, bold);
    inner.cut_right(taken, 10.0);
    pen.text(inner, &saved.name, plain);
}
