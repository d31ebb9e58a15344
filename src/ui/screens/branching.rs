//! Play on from here: who takes which side of a position.

use crate::engine::Level;
use crate::play::{Header, Player, Record, Seat};
use crate::rules::{BySide, Position, Side};
use crate::ui::cast::seats;
use crate::ui::context::Context;
use crate::ui::kit::{Frame, Weight, cycle};
use crate::ui::new_game::seat_people;
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Seat(Side, i8),
    Clock(i8),
    Swap,
    Start,
    Back,
}

pub struct Branching {
    record: Record,
    ply: usize,
    seats: BySide<Seat>,
    is_timed: bool,
}

impl Branching {
    /// Offers the side to move, against the variant's usual opponent.
    pub fn from_position(position: &Position, context: &Context) -> Self {
        let seats = context.setup(position.variant()).seats();
        Self::new(
            Record::new(Header::new(position.afresh(), seats.map(Player::unnamed), context.date())),
            0,
        )
    }

    /// Offers the side to move, against the computer that played in the game.
    pub fn new(record: Record, ply: usize) -> Self {
        let family = record.position().variant().family();
        let is_computer = |player: &&Player| !player.seat.is_human() && player.seat.plays(family);
        let opponent = record
            .players()
            .0
            .iter()
            .find(is_computer)
            .map_or(Seat::Computer(Level::LOWEST), |player| player.seat);
        let mut seats = BySide::both(opponent);
        seats[record.history().positions()[ply].turn()] = Seat::Human;
        Self { record, ply, seats, is_timed: false }
    }
}

impl Screen for Branching {
    type Action = Action;

    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let words = frame.words;
        let has_clock = self.record.header().is_timed();
        let count = 3 + usize::from(has_clock);
        let inner = frame.sheet(&words.get("do-play-on"), 720.0, count as f32 * 72.0 - 18.0);
        let rows: Vec<_> = inner.grid(1, count, 18.0).collect();
        for (side, &row) in Side::BOTH.into_iter().zip(&rows) {
            let place = frame.field(row, &words.side(self.record.position().variant(), side));
            frame.seat_stepper(place, self.seats[side], |steps| Action::Seat(side, steps));
        }
        if has_clock {
            let place = frame.field(rows[2], &words.get("clock"));
            frame.stepper(
                place,
                &words.get(if self.is_timed { "clock-as-it-was" } else { "untimed" }),
                Action::Clock,
            );
        }
        let [start, swap, back] = rows[count - 1].columns(16.0);
        frame.button(start, &words.get("do-start"), Weight::Filled, Action::Start);
        frame.button(swap, &words.get("do-swap"), Weight::Plain, Action::Swap);
        frame.button(back, &words.get("do-cancel"), Weight::Plain, Action::Back);
        frame.prefer(Action::Start);
        frame.choose_and_back(Action::Back);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Seat(side, steps) => {
                let family = self.record.position().variant().family();
                self.seats[side] = cycle(&seats(family), &self.seats[side], steps)
            }
            Action::Clock(_) => self.is_timed = !self.is_timed,
            Action::Swap => self.seats.swap(),
            Action::Start => {
                let old = self.record.header();
                let mut header =
                    Header::new(old.start.clone(), self.seats.map(Player::unnamed), context.date());
                seat_people(&mut header, false, context);
                let controls = if self.is_timed { old.controls } else { BySide::default() };
                let branch = self.record.branch(self.ply, Header { controls, ..header });
                context.open(Route::game(branch));
            }
            Action::Back => context.go(Go::Back),
        }
    }
}
