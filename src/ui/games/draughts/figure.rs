//! A draughts piece, or a tower of them, as it is drawn.

use crate::render::{Art, Color, Finish, Icon};
use crate::rules::{Piece, Side, Variant};
use crate::ui::board::Figure;
use crate::ui::kit::{Pen, Point, Rect, Style};

/// This many prisoners show under a tower's top. A taller tower shows its height as a number.
const SHOWN_UNDER: usize = 4;

/// The index of a side's colour in the theme, which lists White first.
pub(super) fn colour(variant: Variant, side: Side) -> Side {
    if side == variant.white() { Side::First } else { Side::Second }
}

/// A piece seen from the side. A king has a stripe.
fn draw_slice(pen: &mut Pen<'_>, rect: Rect, piece: Piece, variant: Variant) {
    let colour = colour(variant, piece.side);
    pen.fill(rect, Pen::ROUND, pen.theme.men[colour]);
    if piece.king {
        pen.fill(rect.middle(rect.w * 0.4, rect.h * 0.5), Pen::ROUND, pen.theme.crowns[colour]);
    }
    pen.outline(rect, Pen::ROUND, 1.0, Color::BLACK.faded(0.7));
}

pub(super) fn draw(figure: &Figure, pen: &mut Pen<'_>, cell: f32, variant: Variant) {
    let theme = pen.theme;
    let colour = colour(variant, figure.side);
    let slices = figure.under.len().min(SHOWN_UNDER) as f32;
    let slice = cell * 0.105;
    let radius = cell * (0.395 - 0.036 * slices) * figure.size * (1.0 + 0.14 * figure.height);
    let top = figure.centre
        - Point::new(0.0, cell * (0.025 + 0.2 * figure.height) + slices * slice / 2.0);
    for (depth, &piece) in figure.under.iter().take(SHOWN_UNDER).enumerate() {
        let below =
            Point::new(0.0, cell * (0.44 - 0.036 * slices) + depth as f32 * slice + slice / 3.0);
        draw_slice(pen, Rect::centred(top + below, cell * 0.72, slice * 1.05), piece, variant);
    }
    pen.faded(figure.opacity, |pen| {
        if figure.under.is_empty() {
            let cast = Point::new(0.025 + 0.08 * figure.height, 0.06 + 0.06 * figure.height) * cell;
            pen.shadow(
                Rect::around(figure.centre + cast, radius),
                Pen::ROUND,
                cell * (0.06 + 0.08 * figure.height),
                0.5,
            );
        }
        let edge =
            if theme.finish == Finish::Lit { theme.men[colour].lit(-0.42) } else { Color::BLACK };
        pen.fill(Rect::around(top + Point::new(0.0, radius * 0.14), radius), Pen::ROUND, edge);
        pen.sprite(Rect::around(top, radius), Art::Disc(theme.men[colour], theme.finish));
        if colour == Side::Second && theme.finish == Finish::Lit {
            // Black needs a light edge to stand out from the dark squares.
            pen.outline(
                Rect::around(top, radius),
                Pen::ROUND,
                radius * 0.06,
                theme.men[colour].lit(0.4),
            );
        }
        if figure.crown > 0.0 {
            pen.fill(Rect::around(top, radius * 0.62), Pen::ROUND, theme.men[colour].lit(-0.03));
            pen.icon(top, radius * 1.2 * figure.crown, Icon::Crown, theme.crowns[colour]);
        }
    });
    if figure.under.len() > SHOWN_UNDER && cell > 30.0 {
        let badge = figure.centre + Point::new(0.34, -0.32) * cell;
        pen.fill(Rect::around(badge, cell * 0.16), Pen::ROUND, theme.panel);
        pen.tag(badge, &(figure.under.len() + 1).to_string(), Style::bold(cell * 0.2, theme.text));
    }
}

/// Shows the whole tower beside its square, towards the middle of the board.
pub(super) fn draw_contents(
    figure: &Figure,
    pen: &mut Pen<'_>,
    cell: f32,
    board: Rect,
    variant: Variant,
) {
    let count = figure.under.len() + 1;
    let (w, h) = (cell * 0.95, (count as f32 * cell * 0.22).min(board.h - 40.0) + 16.0);
    let x = figure.centre.x + cell * (board.centre().x - figure.centre.x).signum();
    let room = board.inset(0.0, h / 2.0);
    let plate = Rect::centred(Point::new(x, figure.centre.y.clamp(room.y, room.bottom())), w, h);
    pen.shadow(plate, 12.0, 12.0, 0.5);
    pen.fill(plate, 12.0, pen.theme.raised);
    pen.outline(plate, 12.0, 2.0, pen.theme.dim);
    for (rect, piece) in plate
        .inset(8.0, 8.0)
        .grid(1, count, 1.0)
        .zip([figure.top()].into_iter().chain(figure.under.iter().copied()))
    {
        draw_slice(pen, rect, piece, variant);
    }
}
