use crate::ui::kit::{Pen, Rect, Style};

pub fn draw_sign(pen: &mut Pen<'_>, rect: Rect) {
    let theme = pen.theme;
    let style = Style::neon(
        (rect.h * 0.8).min(rect.w * 0.15).min(112.0),
        theme.sign,
        theme.hot.faded(0.75 * theme.glow),
    );
    pen.text(rect, &pen.words.get("parlour").to_uppercase(), style);
}
