//! The stairs that a run climbs, and the table that it ends in.

use crate::engine::Level;
use crate::play::{Player, Seat};
use crate::storage::People;
use crate::storage::runs::{HighScore, PLACES, Progress};
use crate::ui::kit::{Pen, Rect, Style};
use crate::ui::panels::{RADIUS, Stair, draw_lives, stairs};

const LOWEST_STEP: f32 = 34.0;
/// A narrower row of the table keeps its room for the name.
const ROOM_FOR_A_FACE: f32 = 220.0;

/// `next` is the level to beat; `score` may still be counting up to that of `progress`.
pub fn draw(pen: &mut Pen<'_>, rect: Rect, progress: Progress, next: Option<Level>, score: u32) {
    let theme = pen.theme;
    pen.panel(rect, RADIUS);
    let inner = rect.inset(18.0, 14.0);
    for Stair { level, step, face } in stairs(inner, LOWEST_STEP) {
        let is_beaten = level.number() <= progress.levels_beaten;
        let is_next = next == Some(level);
        pen.fill(step, 10.0, if is_next { theme.warm } else { theme.raised });
        let (label, color) = match (is_beaten, is_next) {
            (true, _) => (format!("{level} ✓"), theme.cool),
            (_, true) => (level.to_string(), theme.on_warm),
            _ => (level.to_string(), theme.dim),
        };
        pen.text(Rect { h: LOWEST_STEP, ..step }, &label, Style::bold(22.0, color).centred());
        let opacity = if is_beaten || is_next { 1.0 } else { 0.55 };
        pen.faded(opacity, |pen| pen.face(face, Seat::Computer(level)));
        if is_next {
            pen.highlight(face, Pen::ROUND, theme.warm);
        }
    }

    // The corner above the lowest steps is free.
    let mut corner = Rect { w: inner.w * 0.48, h: (inner.h * 0.2).min(60.0), ..inner };
    draw_lives(pen, corner.cut_left(corner.h * 2.6, corner.h * 0.4), progress.lives);
    pen.text(corner, &pen.words.grouped(score), Style::title(corner.h * 0.9, theme.text));
}

/// `lit` is the place of the row that has just been added.
pub fn draw_table(
    pen: &mut Pen<'_>,
    rect: Rect,
    rows: &[&HighScore],
    lit: Option<usize>,
    people: &People,
) {
    let theme = pen.theme;
    let words = pen.words;
    pen.panel(rect, RADIUS);
    let mut inner = rect.inset(14.0, 12.0);
    let title = words.get("high-scores").to_uppercase();
    pen.text(inner.cut_top(34.0, 2.0).inset(8.0, 0.0), &title, Style::title(21.0, theme.dim));
    let columns = if rect.w > 1.4 * rect.h { 2 } else { 1 };
    let cells =
        inner.grid(columns, 1, 16.0).flat_map(|column| column.grid(1, PLACES / columns, 0.0));
    for (place, cell) in cells.enumerate() {
        if lit == Some(place) {
            pen.fill(cell, 10.0, theme.raised);
            pen.focus_ring(cell, 10.0);
        }
        let size = (cell.h * 0.66).min(21.0);
        let mut cell = cell.inset(8.0, 0.0);
        let number = Style::plain(size, theme.dim).right();
        pen.text(cell.cut_left(26.0, 10.0), &(place + 1).to_string(), number);
        let Some(row) = rows.get(place) else {
            pen.fill(cell.middle(cell.w, 2.0), 1.0, theme.raised);
            continue;
        };
        if cell.w >= ROOM_FOR_A_FACE {
            let face = cell.cut_left((cell.h - 6.0).min(40.0), 8.0);
            Level::new(row.levels_beaten).inspect(|&level| pen.face(face, Seat::Computer(level)));
        }
        let taken =
            pen.text(cell, &words.grouped(row.score), Style::bold(size, theme.warm).right());
        cell.cut_right(taken, 8.0);
        let person = row.person.or_else(|| people.by_name(&row.name)).and_then(|id| people.get(id));
        let name =
            person.filter(|person| !person.is_guest()).map_or(&row.name, |person| &person.name);
        let name = words.player(&Player::named(Seat::Human, name));
        pen.text(cell, &name, Style::bold(size, theme.text));
    }
}
