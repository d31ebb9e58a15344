//! A person's rating in each game, and how one of them has moved among the levels.

use crate::engine::Level;
use crate::locale::say;
use crate::play::Seat;
use crate::render::Icon;
use crate::rules::Family;
use crate::storage::{Career, Rating};
use crate::ui::games;
use crate::ui::kit::{Frame, Pen, Point, Rect, Style};
use crate::ui::panels::RADIUS;

/// The graph has room for no more. Of a longer history, every so many games are drawn.
const MOST_POINTS: usize = 120;
/// In rating points, above and below the curve: enough to show a level on either side.
const MARGIN: i32 = 220;

pub fn draw<A: Clone + PartialEq>(
    frame: &mut Frame<'_, '_, A>,
    mut area: Rect,
    shown: Family,
    career: &Career,
    show: fn(Family) -> A,
) {
    let theme = frame.theme;
    let words = frame.words;
    let list = match frame.is_tall() {
        true => area.cut_top((area.h * 0.48).min(420.0), 16.0),
        false => area.cut_left(area.w * 0.34, 16.0),
    };
    for (row, &family) in list.grid(1, Family::ALL.len(), 10.0).zip(Family::ALL) {
        frame.tile(row, family == shown, show(family));
        let mut inner = row.inset(18.0, 6.0).middle(f32::MAX, 70.0);
        let stars = inner.cut_right(34.0, 2.0);
        frame.text(stars, &career.count_stars(family).to_string(), Style::bold(24.0, theme.text));
        frame.icon(inner.cut_right(28.0, 6.0).centre(), 26.0, Icon::Star, theme.warm);
        let [upper, lower] = inner.rows(0.0);
        let name = words.family(family).to_uppercase();
        frame.text(upper, &name, Style::title(24.0, games::of(family).accent(theme)));
        let rating = career
            .ratings(family)
            .last()
            .map_or_else(|| words.get("rating-none"), |&rating| words.rating(rating));
        frame.text(lower, &rating, Style::plain(20.0, theme.text));
    }
    frame.panel(area, RADIUS);
    let mut inner = area.inset(24.0, 16.0);
    let name = words.full_name(Seat::Computer(career.even_match(shown)));
    frame.text(
        inner.cut_top(32.0, 10.0),
        &say!(words, "even-match-is", name = name),
        Style::bold(22.0, theme.text),
    );
    let ratings = career.ratings(shown);
    let foot = if ratings.is_empty() {
        words.get("rating-how")
    } else {
        say!(words, "rated-games", count = ratings.len())
    };
    frame.paragraph(inner.cut_bottom(52.0, 4.0), &foot, Style::plain(19.0, theme.dim).centred());
    draw_graph(frame, inner.inset(0.0, 18.0), shown, ratings);
}

/// From a newcomer's rating, with a line for each level that is near.
fn draw_graph(pen: &mut Pen<'_>, mut area: Rect, family: Family, ratings: &[Rating]) {
    let theme = pen.theme;
    let every = ratings.len().div_ceil(MOST_POINTS).max(1);
    let drawn = ratings.iter().rev().step_by(every).rev().copied();
    let points: Vec<_> = [Rating::NEWCOMER].into_iter().chain(drawn).map(Rating::points).collect();
    let low = points.iter().fold(i32::MAX, |low, &point| low.min(point)) - MARGIN / 2;
    let high = points.iter().fold(0, |high, &point| high.max(point)) + 2 * MARGIN;
    let axis = area.cut_left(108.0, 6.0);
    let height = |points: i32| area.bottom() - area.h * (points - low) as f32 / (high - low) as f32;
    let face = (area.h * 200.0 / (high - low) as f32).clamp(20.0, 44.0);
    for level in Level::all() {
        let points = Rating::of_level(family, level).points();
        if (low..=high).contains(&points) {
            let mut row = Rect { y: height(points) - face / 2.0, h: face, ..axis };
            pen.face(row.cut_left(44.0, 8.0), Seat::Computer(level));
            pen.text(row, &points.to_string(), Style::plain(18.0, theme.dim));
            pen.fill(Rect { y: height(points), h: 1.5, ..area }, 0.0, theme.border);
        }
    }
    let step = (area.w - 10.0) / (points.len() - 1).max(1) as f32;
    let places: Vec<_> = (0..)
        .zip(points)
        .map(|(game, points)| Point::new(area.x + step * game as f32, height(points)))
        .collect();
    let color = games::of(family).accent(theme);
    places.windows(2).for_each(|leg| pen.line([leg[0], leg[1]], 4.0, 0.0, color));
    places.last().into_iter().for_each(|&now| pen.fill(Rect::around(now, 8.0), Pen::ROUND, color));
}
