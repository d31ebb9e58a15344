//! All the medals, lit if they are won.

use strum::VariantArray;

use crate::render::Icon;
use crate::storage::{Achievements, Medal};
use crate::ui::kit::{Pen, Rect, Style};
use crate::ui::panels::RADIUS;

fn icon(medal: Medal) -> Icon {
    match medal {
        Medal::FirstWin => Icon::Flag,
        Medal::ThreeStars => Icon::Star,
        Medal::Company => Icon::Pair,
        Medal::Regular => Icon::Heart,
        Medal::HatTrick => Icon::Flame,
        Medal::AllRounder => Icon::Dice,
        Medal::Halfway => Icon::Stairs,
        Medal::Champion => Icon::Crown,
        Medal::Scholar => Icon::Book,
        Medal::Solver => Icon::Bulb,
        Medal::Week => Icon::Hourglass,
        Medal::HighScore => Icon::Cup,
    }
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, achievements: &Achievements<'_>) {
    let theme = pen.theme;
    let words = pen.words;
    let columns = if pen.is_tall() { 2 } else { 3 };
    for (cell, &medal) in
        area.grid(columns, Medal::VARIANTS.len().div_ceil(columns), 10.0).zip(Medal::VARIANTS)
    {
        let is_won = medal.is_won(achievements);
        pen.panel(cell, RADIUS);
        let mut inner = cell.inset(12.0, 6.0).middle(f32::MAX, 96.0);
        let size = inner.h.min(inner.w * 0.22);
        let disc = inner.cut_left(size, 12.0).middle(size, size);
        if is_won {
            pen.glow(disc, Pen::ROUND, 12.0, theme.warm);
            pen.fill(disc, Pen::ROUND, theme.warm);
            pen.outline(disc.inset(4.0, 4.0), Pen::ROUND, 1.5, theme.on_warm.faded(0.5));
        } else {
            pen.outline(disc, Pen::ROUND, 2.0, theme.border);
        }
        pen.icon(
            disc.centre(),
            size * 0.55,
            icon(medal),
            if is_won { theme.on_warm } else { theme.dim.faded(0.6) },
        );
        let key = format!("medal-{}", medal.id());
        let style = Style::bold(22.0, if is_won { theme.warm } else { theme.dim });
        pen.text(inner.cut_top(inner.h * 0.38, 0.0), &words.get(&key), style);
        pen.paragraph(
            inner,
            &words.get(&format!("{key}-for")),
            Style::plain(18.0, if is_won { theme.text } else { theme.dim }),
        );
    }
}
