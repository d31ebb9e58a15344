//! Choosing who takes a seat, by their face.

use crate::play::Seat;
use crate::rules::Family;
use crate::ui::cast::seats;
use crate::ui::context::Context;
use crate::ui::kit::{Frame, Rect, Style};
use crate::ui::panels::RADIUS;
use crate::ui::route::{Go, Then};
use crate::ui::screen::Screen;

const GAP: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(Seat),
    Back,
}

pub struct Roster {
    family: Family,
    current: Seat,
    then: Option<Then<Seat>>,
}

impl Roster {
    pub fn new(family: Family, current: Seat, then: Then<Seat>) -> Self {
        Self { family, current, then: Some(then) }
    }

    fn draw_tile(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, seat: Seat) {
        let theme = frame.theme;
        let words = frame.words;
        frame.tile(rect, false, Action::Choose(seat));
        let mut inner = rect.inset(8.0, 10.0);
        let [name, rank] = inner.cut_bottom(52.0, 6.0).rows(0.0);
        frame.occupant(inner.inset(4.0, 0.0), seat, None);
        let (mark, color) =
            if seat == self.current { ("✓ ", theme.warm) } else { ("", theme.text) };
        let nickname = words.nickname(seat).unwrap_or_else(|| words.get("a-person"));
        frame.text(name, &format!("{mark}{nickname}"), Style::bold(21.0, color).centred());
        if !seat.is_human() {
            frame.text(rank, &words.seat(seat), Style::plain(18.0, theme.dim).centred());
        }
    }
}

impl Screen for Roster {
    type Action = Action;
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let mut opponents = seats(self.family);
        opponents.rotate_left(1);
        // The ladder fills whole rows, and the others follow.
        let columns = if frame.is_tall() { 4 } else { 8 };
        let rows = opponents.len().div_ceil(columns);
        let mut body = frame.body().middle(1440.0, 250.0 + rows as f32 * 236.0);
        let title = frame.words.get("opponents");
        frame.heading(&mut body, &title);
        let plate = body.cut_bottom((body.h * 0.28).min(150.0), 18.0).middle(680.0, f32::MAX);
        for (row, seats) in body.grid(1, rows, GAP).zip(opponents.chunks(columns)) {
            let width = (row.w + GAP) * seats.len() as f32 / columns as f32 - GAP;
            for (rect, &seat) in row.middle(width, row.h).grid(seats.len(), 1, GAP).zip(seats) {
                self.draw_tile(frame, rect, seat);
            }
        }
        let shown =
            if let Some(&Action::Choose(seat)) = frame.focus() { seat } else { self.current };
        if !shown.is_human() {
            frame.panel(plate, RADIUS);
            frame.introduce(plate.inset(22.0, 14.0), shown);
        }
        frame.prefer(Action::Choose(self.current));
        frame.choose_and_back(Action::Back);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        context.go(Go::Back);
        if let Action::Choose(seat) = action
            && let Some(then) = self.then.take()
        {
            context.go(then(seat));
        }
    }
}
