use std::time::Duration;

use super::kit::{Pen, Point, Rect, Theme, Viewport};
use crate::locale::Localizer;
use crate::render::{Art, Canvas, Icon, Painter, Typesetter};
use crate::rules::Side;
use crate::storage::ThemeName;

/// The program's icon, `side` pixels square: a king, between a marble and a stone.
pub fn icon(side: i32, typesetter: &Typesetter) -> Canvas {
    let theme = Theme::named(ThemeName::Night);
    let words = Localizer::new([]);
    let viewport = Viewport { width: side, height: side, scale: side as f32 / 100.0, zoom: 1.0 };
    let mut pen = Pen::new(viewport, Duration::ZERO, theme, &words, typesetter);
    pen.fill(pen.area, 22.0, theme.raised);
    let king = Point::new(50.0, 43.0);
    pen.sprite(Rect::around(king, 34.0), Art::Disc(theme.men[Side::Second], theme.finish));
    pen.icon(king, 44.0, Icon::Crown, theme.warm);
    for (x, color) in [(24.0, theme.marbles[0]), (76.0, theme.stones[Side::Second])] {
        pen.sprite(Rect::around(Point::new(x, 76.0), 16.0), Art::Ball(color, theme.finish));
    }
    let mut painter = Painter::default();
    painter.paint(pen.drawing.scene, typesetter);
    painter.canvas().clone()
}
