use std::time::Duration;

use super::RADIUS;
use crate::engine::Proof;
use crate::locale::say;
use crate::play::{Clock, Record, Seat, TimeControl};
use crate::rules::{Position, Side};
use crate::storage::Person;
use crate::ui::games;
use crate::ui::kit::{Pen, Point, Rect, Style};
use crate::ui::phrases::{self, TENTHS_BELOW};

/// A card with less room than this has its face in the row of the name.
const ROOM_FOR_A_PORTRAIT: f32 = 300.0;

/// A player's face, name and clock.
pub struct PlayerCard<'a> {
    pub record: &'a Record,
    /// The position on the board, for the tally of captures.
    pub position: &'a Position,
    pub side: Side,
    /// Who the player is, if they are of the household.
    pub person: Option<&'a Person>,
    pub clock: Clock,
    pub has_the_move: bool,
    /// How many times faster than real time the clock runs; 0 if it stands.
    pub rate: f32,
    /// How the game ends for this side, if its search has proven that.
    pub proof: Option<Proof>,
}

impl PlayerCard<'_> {
    pub fn draw(&self, pen: &mut Pen<'_>, rect: Rect) {
        let theme = pen.theme;
        let side = self.side;
        let variant = self.position.variant();
        let control = self.record.control(side);
        let is_low = self.clock.left.zip(control.low_time()).is_some_and(|(left, low)| left <= low);
        let color = if is_low { theme.warm } else { theme.side(variant, side) };
        pen.panel(rect, RADIUS);
        if self.has_the_move {
            pen.highlight(rect, RADIUS, theme.warm);
        }
        self.draw_proof(pen, rect);
        let mut inner = rect.inset((rect.w * 0.06).min(22.0), rect.h * 0.1);
        if control == TimeControl::Untimed {
            return self.draw_untimed(pen, inner);
        }
        if let Some((left, base)) = self.clock.left.zip(control.base()) {
            pen.bar(inner.cut_bottom(6.0, 2.0), left.div_duration_f32(base), color);
        }

        let seat = self.record.players()[side].seat;
        let is_roomy = inner.w >= ROOM_FOR_A_PORTRAIT;
        if is_roomy {
            self.draw_portrait_before(pen, &mut inner);
        }
        let mut row = inner.cut_top(rect.h * 0.26, 0.0);
        if !is_roomy {
            self.draw_portrait(pen, Rect::around(row.cut_left(36.0, 12.0).centre(), 20.0));
        }
        let (name, detail) = self.names(pen);
        let big = Style::title(22.0, theme.side(variant, side));
        let small = Style::plain(18.0, theme.dim).right();
        let mut name = name.to_uppercase();
        if 0.8 * pen.width(&name, big) + pen.width(&detail, small) + 10.0 <= row.w {
            let taken = pen.text(row, &detail, small);
            row.cut_right(taken, 10.0);
        } else if !matches!(seat, Seat::Human | Seat::Remote | Seat::Guest(_)) {
            // With room for only one, the level says more.
            name = detail.to_uppercase();
        }
        pen.text(row, &name, big);

        if self.has_the_move && !self.clock.grace.is_zero() {
            // The main clock stands during a delay, so something else has to show that time passes.
            let seconds = self.clock.grace.as_millis().div_ceil(1000).to_string();
            let plate = inner.cut_right(46.0, 12.0).middle(46.0, 34.0);
            pen.fill(plate, Pen::ROUND, theme.raised);
            pen.text(plate.inset(6.0, 0.0), &seconds, Style::bold(22.0, theme.text).centred());
        } else {
            self.draw_tally(pen, &mut inner);
        }
        let shown = self.clock.left.unwrap_or(self.clock.used);
        let tenths = self.clock.left.is_some_and(|left| left < TENTHS_BELOW);
        let ink = if self.has_the_move || is_low { theme.text } else { theme.dim };
        let style = Style::bold((rect.h * 0.4).min(54.0), if is_low { theme.on_warm } else { ink });
        let text = phrases::clock(shown, tenths);
        if is_low {
            // Inverted, so that it does not take colour vision to notice.
            let width = pen.width(&text, style).min(inner.w) + 20.0;
            pen.fill(
                Rect { x: inner.x - 10.0, w: width, ..inner.inset(0.0, 2.0) },
                10.0,
                theme.warm,
            );
        }
        pen.text(inner, &text, style);
        if self.rate > 0.0 {
            pen.wake_at(pen.now + self.until_change(tenths).div_f32(self.rate));
        }
    }

    /// The time used matters little, so the name has the room.
    fn draw_untimed(&self, pen: &mut Pen<'_>, mut inner: Rect) {
        let theme = pen.theme;
        let variant = self.position.variant();
        self.draw_portrait_before(pen, &mut inner);
        let (name, detail) = self.names(pen);
        let side = pen.words.side(variant, self.side);
        let detail = if detail.is_empty() && name != side { side } else { detail };
        let [upper, middle, mut lower] = inner.middle(inner.w, 96.0).rows(0.0);
        pen.text(
            upper,
            &name.to_uppercase(),
            Style::title(upper.h.min(28.0), theme.side(variant, self.side)),
        );
        pen.text(middle, &detail, Style::plain(20.0, theme.dim));
        self.draw_tally(pen, &mut lower);
        if self.record.header().origin.is_played_here() || self.record.has_times() {
            pen.text(lower, &phrases::clock(self.clock.used, false), Style::plain(17.0, theme.dim));
        }
        if self.rate > 0.0 {
            pen.wake_at(pen.now + self.until_change(false).div_f32(self.rate));
        }
    }

    fn draw_portrait_before(&self, pen: &mut Pen<'_>, inner: &mut Rect) {
        let size = inner.h.min(inner.w * 0.29);
        self.draw_portrait(pen, inner.cut_left(size, 14.0).middle(size, size));
    }

    /// With one of the side's pieces at its corner.
    fn draw_portrait(&self, pen: &mut Pen<'_>, portrait: Rect) {
        pen.occupant(portrait, self.record.players()[self.side].seat, self.person);
        if let Some(art) = games::swatch(pen, self.position.variant(), self.side) {
            let spot = portrait.centre() + Point::new(0.38, 0.38) * portrait.w;
            pen.swatch(spot, 4.0 + portrait.w / 8.0, art);
        }
    }

    fn names(&self, pen: &Pen<'_>) -> (String, String) {
        let words = pen.words;
        let players = self.record.players();
        let side = self.side;
        match players[side].seat {
            Seat::Human | Seat::Remote => {
                let control = self.record.control(side);
                let detail = control.base().map(|_| words.control(control)).unwrap_or_default();
                let name = match self.person {
                    // They were a guest when the game began.
                    Some(person) if players[side].name.is_empty() && !person.is_guest() => {
                        person.name.clone()
                    }
                    _ => words.player_at(players, self.position.variant(), side),
                };
                (name, detail)
            }
            seat => {
                let name = words.nickname(seat).unwrap_or_else(|| words.player(&players[side]));
                (name, words.seat(seat))
            }
        }
    }

    /// A tab on the card's upper edge.
    fn draw_proof(&self, pen: &mut Pen<'_>, card: Rect) {
        if let Some(proof) = self.proof {
            let text = say!(pen.words, "proven", result = <&str>::from(proof));
            let style = Style::bold(17.0, pen.theme.on_warm).centred();
            let width = (pen.width(&text, style) + 26.0).min(card.w - 16.0);
            let tab = Rect::centred(Point::new(card.centre().x, card.y - 4.0), width, 26.0);
            pen.fill(tab, Pen::ROUND, pen.theme.warm);
            pen.text(tab.inset(10.0, 0.0), &text, style);
        }
    }

    fn draw_tally(&self, pen: &mut Pen<'_>, row: &mut Rect) {
        let tally = games::of_position(self.position).tally(
            self.record.history().start(),
            self.position,
            self.side,
        );
        if let Some((count, owner)) = tally
            && let Some(art) = games::swatch(pen, self.position.variant(), owner)
        {
            let place = row.cut_right(52.0, 16.0);
            pen.swatch(Point::new(place.x + 10.0, place.centre().y), 10.0, art);
            pen.text(
                Rect { x: place.x + 26.0, w: 28.0, ..place },
                &count.to_string(),
                Style::bold(21.0, pen.theme.dim),
            );
        }
    }

    fn until_change(&self, tenths: bool) -> Duration {
        let unit = if tenths { 100 } else { 1000 };
        Duration::from_millis(match self.clock.left {
            Some(_) if !self.clock.grace.is_zero() => {
                u64::from(self.clock.grace.subsec_millis()) + 1
            }
            Some(left) => left.as_millis() as u64 % unit + 1,
            None => unit - self.clock.used.as_millis() as u64 % unit,
        })
    }
}
