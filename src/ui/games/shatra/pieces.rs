use crate::render::{Art, Color, Figurine, Finish, Icon};
use crate::rules::Side;
use crate::rules::games::shatra::Kind;
use crate::ui::board::Figure;
use crate::ui::kit::{Pen, Point, Rect, Theme};

pub(super) fn colour(theme: &Theme, side: Side) -> Color {
    match (side, theme.finish) {
        (Side::Second, Finish::Lit) => theme.stones[Side::First].lit(0.1),
        _ => theme.men[side],
    }
}

pub(super) fn draw(pen: &mut Pen<'_>, figure: &Figure, cell: f32) {
    /// A piece that grows or shrinks is drawn at so many sizes, each of which is a sprite to keep.
    const SIZES: f32 = 16.0;
    let figurine = match Kind::of(figure.kind) {
        Some(Kind::Yalkyn) => Figurine::Bishop,
        Some(Kind::Tura) => Figurine::Rook,
        Some(Kind::Batyr) => Figurine::Queen,
        Some(Kind::Biy) => Figurine::King,
        Some(Kind::Shatra) | None => Figurine::Pawn,
    };
    let art = Art::Figurine(figurine, colour(pen.theme, figure.side), pen.theme.finish);
    let scale = (figure.size * (1.0 + 0.1 * figure.height) * SIZES).round() / SIZES;
    let foot =
        Rect::centred(figure.centre + Point::new(0.02, 0.38) * cell, 0.6 * cell, 0.14 * cell);
    pen.faded(figure.opacity, |pen| {
        pen.shadow(foot, Pen::ROUND, 0.06 * cell, 0.4);
        pen.sprite(
            Rect::around(
                figure.centre - Point::new(0.0, 0.2 * cell * figure.height),
                cell * scale / 2.0,
            ),
            art,
        );
    });
}

/// The marker of a closed home, within a square.
pub(super) fn draw_temdek(pen: &mut Pen<'_>, square: Rect) {
    let theme = pen.theme;
    let token = Rect::around(square.centre(), 0.32 * square.w);
    pen.sprite(token, Art::Counter(theme.alert, theme.finish));
    pen.icon(token.centre(), 0.7 * token.w, Icon::Lock, Color::WHITE);
}
