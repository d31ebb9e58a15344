//! The two who sit down, and the row of opponents.

use super::Action;
use crate::engine::Level;
use crate::play::{Header, Seat};
use crate::render::Icon;
use crate::rules::{Side, Variant};
use crate::storage::Setup;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Control, Frame, Pen, Point, Rect, Style, Weight};
use crate::ui::panels::draw_stars;

pub fn draw_seats(
    frame: &mut Frame<'_, '_, Action>,
    row: Rect,
    header: &Header,
    context: &Context,
) {
    let theme = frame.theme;
    let words = frame.words;
    let variant = header.start.variant();
    for (card, side) in row.columns::<2>(84.0).into_iter().zip(Side::BOTH) {
        let player = &header.players[side];
        frame.tile(card, false, Action::Roster(side));
        let mut inner = card.inset(14.0, 10.0);
        let person = header.people[side].and_then(|id| context.people().get(id));
        frame.occupant(inner.cut_left(inner.h.min(inner.w * 0.3), 14.0), player.seat, person);
        if header.players.0.iter().all(|player| player.seat != Seat::Remote) {
            frame.icon(inner.cut_right(20.0, 4.0).centre(), 18.0, Icon::Down, theme.dim);
        }
        let [upper, mut lower] = inner.middle(inner.w, 76.0).rows(0.0);
        let name = words.nickname(player.seat).unwrap_or_else(|| words.player(player));
        frame.text(upper, &name.to_uppercase(), Style::title(upper.h.min(30.0), theme.text));
        if let Some(art) = games::swatch(frame, variant, side) {
            frame.swatch(lower.cut_left(22.0, 8.0).centre(), 11.0, art);
        }
        let mut details = vec![words.side(variant, side)];
        details.extend((!player.seat.is_human()).then(|| words.seat(player.seat)));
        frame.text_or_lines(lower, &details.join(" · "), Style::plain(20.0, theme.dim));
    }
    frame.icon_button(
        Control::new(Rect::around(row.centre(), 29.0), Action::Swap),
        Icon::Swap,
        Weight::Plain,
    );
}

pub fn draw_levels(
    frame: &mut Frame<'_, '_, Action>,
    area: Rect,
    variant: Variant,
    setup: Setup,
    context: &Context,
) {
    let theme = frame.theme;
    let words = frame.words;
    let family = variant.family();
    let rows = if frame.is_tall() { 2 } else { 1 };
    for (cell, level) in area.grid(Level::all().count() / rows, rows, 12.0).zip(Level::all()) {
        let seat = Seat::Computer(level);
        frame.tile(cell, setup.seats().0.contains(&seat), Action::Opponent(seat));
        let mut inner = cell.inset(6.0, 8.0);
        draw_stars(
            frame,
            inner.cut_bottom(inner.h * 0.14, 0.0),
            context.career().stars(family, level).0,
        );
        let name = words.nickname(seat).unwrap_or_default();
        frame.text(inner.cut_bottom(26.0, 0.0), &name, Style::bold(20.0, theme.text).centred());
        frame.face(inner.inset(0.0, 2.0), seat);
        if seat == context.even_match(family) {
            let tab =
                Rect::centred(Point::new(cell.centre().x, cell.y - 2.0), cell.w.min(140.0), 24.0);
            frame.fill(tab, Pen::ROUND, theme.fresh);
            frame.text(
                tab.inset(6.0, 0.0),
                &words.get("even-match"),
                Style::bold(16.0, theme.on_warm).centred(),
            );
        }
    }
}
