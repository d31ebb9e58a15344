//! Play on from here: who takes which side of a position, and on what terms.

use std::num::NonZeroU32;

use crate::engine::Level;
use crate::locale::say;
use crate::play::{Header, Player, Record, Seat, Series, TimeControl};
use crate::rules::{BySide, Position, Side};
use crate::ui::context::Context;
use crate::ui::kit::{Frame, Weight, cycle};
use crate::ui::new_game::{seat_people, step_games};
use crate::ui::route::{Go, Route, answer};
use crate::ui::screen::Screen;

#[derive(Clone, Copy, PartialEq)]
enum Clocks {
    Untimed,
    AsTheyWere,
    Fresh(BySide<TimeControl>),
}

#[derive(Clone, PartialEq)]
pub enum Action {
    Seat(Side, i8),
    AskForName(Side),
    Name(Side, String),
    Clock(i8),
    AskForClocks,
    Clocks(BySide<TimeControl>),
    Games(i8),
    Serious(i8),
    Swap,
    Start,
    Back,
}

pub struct Branching {
    record: Record,
    ply: usize,
    seats: BySide<Seat>,
    /// Those that were typed, in place of the people who are present.
    names: BySide<String>,
    clocks: Clocks,
    /// The last that were set up.
    fresh: BySide<TimeControl>,
    games: u32,
    is_serious: bool,
}

impl Branching {
    /// Offers the side to move, against the variant's usual opponent.
    pub fn from_position(position: &Position, context: &Context) -> Self {
        let players = context.setup(position.variant()).seats().map(Player::unnamed);
        Self::new(Record::new(Header::new(position.afresh(), players, context.date())), 0, context)
    }

    /// Offers the side to move, against the computer that played in the game.
    pub fn new(record: Record, ply: usize, context: &Context) -> Self {
        let variant = record.position().variant();
        let is_computer = |seat: &Seat| {
            !seat.is_human() && seat.plays(variant.family()) && context.can_fill(*seat)
        };
        let opponent = record.players().0.iter().map(|player| player.seat).find(is_computer);
        let mut seats = BySide::both(opponent.unwrap_or(Seat::Computer(Level::LOWEST)));
        seats[record.history().positions()[ply].turn()] = Seat::Human;
        let setup = context.setup(variant);
        let usual = BySide([setup.first_clock, setup.second_clock]);
        let fresh =
            if usual == BySide::default() { BySide::both(TimeControl::BLITZ) } else { usual };
        Self {
            record,
            ply,
            seats,
            names: BySide::default(),
            clocks: Clocks::Untimed,
            fresh,
            games: 0,
            is_serious: false,
        }
    }

    fn header(&self, context: &Context) -> Header {
        let position = self.record.history().positions()[self.ply].afresh();
        let players = self.seats.map(|seat| context.player_for(seat));
        let mut header = Header::new(position, players, context.date());
        seat_people(&mut header, false, context);
        for side in Side::BOTH {
            let name = &self.names[side];
            if self.seats[side].is_human() && !name.is_empty() {
                header.players[side].name.clone_from(name);
                header.people[side] = context.people().named(name);
            }
        }
        header.series = Series::new(NonZeroU32::new(self.games));
        header.controls = match self.clocks {
            Clocks::Untimed => BySide::default(),
            Clocks::AsTheyWere => self.record.header().controls,
            Clocks::Fresh(controls) => controls,
        };
        header
    }

    /// A match, or a game with fresh clocks, begins at the position. Any other keeps the moves to it.
    fn game(&self, context: &Context) -> Record {
        let header = self.header(context);
        let game = if self.games > 0 || matches!(self.clocks, Clocks::Fresh(_)) {
            Record::new(header.clone()).branch(0, header)
        } else {
            self.record.branch(self.ply, header)
        };
        game.serious_if(self.is_serious)
    }
}

impl Screen for Branching {
    type Action = Action;

    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let words = frame.words;
        let header = self.header(context);
        let [first, second, clock, terms, others, buttons] =
            frame.sheet(&words.get("do-play-on"), 860.0, 394.0).rows(14.0);
        let variant = header.start.variant();
        for (side, row) in Side::BOTH.into_iter().zip([first, second]) {
            let player = &header.players[side];
            let mut label = words.side(variant, side);
            if player.seat.is_human() && !player.name.is_empty() {
                label = format!("{label}: {}", player.name);
            }
            let place = frame.field(row, &label);
            frame.seat_stepper(place, player, |steps| Action::Seat(side, steps));
        }
        let place = frame.field(clock, &words.get("clock"));
        let text = match self.clocks {
            Clocks::AsTheyWere => words.get("clock-as-it-was"),
            _ => words.controls(header.controls),
        };
        frame.stepper(place, &text, Action::Clock);
        let [games, serious] = terms.columns(16.0);
        frame.stepper(games, &say!(words, "match-games", count = self.games), Action::Games);
        frame.stepper(serious, &words.seriousness(self.is_serious), Action::Serious);
        let [first_name, second_name, clocks] = others.columns(16.0);
        for (side, place) in Side::BOTH.into_iter().zip([first_name, second_name]) {
            let label = say!(words, "do-name-side", side = words.side(variant, side));
            frame.button(
                place,
                &label,
                Weight::enabled_if(self.seats[side].is_human()),
                Action::AskForName(side),
            );
        }
        frame.button(clocks, &words.get("do-other-clock"), Weight::Plain, Action::AskForClocks);
        let [start, swap, back] = buttons.columns(16.0);
        frame.button(start, &words.get("do-start"), Weight::Filled, Action::Start);
        frame.button(swap, &words.get("do-swap"), Weight::Plain, Action::Swap);
        frame.button(back, &words.get("do-cancel"), Weight::Plain, Action::Back);
        frame.prefer(Action::Start);
        frame.choose_and_back(Action::Back);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let variant = self.record.position().variant();
        match action {
            Action::Seat(side, steps) => {
                self.seats[side] =
                    cycle(&context.seats(variant.family()), &self.seats[side], steps);
            }
            Action::AskForName(side) => {
                context.open(Route::prompt(
                    "name",
                    &self.names[side],
                    answer(move |name| Action::Name(side, name)),
                ));
            }
            Action::Name(side, name) => self.names[side] = name,
            Action::Clock(steps) => {
                let kept = (self.record.header().is_timed() && self.games == 0)
                    .then_some(Clocks::AsTheyWere);
                let choices: Vec<_> =
                    [Some(Clocks::Untimed), kept, Some(Clocks::Fresh(self.fresh))]
                        .into_iter()
                        .flatten()
                        .collect();
                self.clocks = cycle(&choices, &self.clocks, steps);
            }
            Action::AskForClocks => {
                context.open(Route::ClockEditor {
                    controls: self.fresh,
                    sides_of: Some(variant),
                    then: answer(Action::Clocks),
                });
            }
            Action::Clocks(controls) if controls == BySide::default() => {
                self.clocks = Clocks::Untimed
            }
            Action::Clocks(controls) => {
                self.fresh = controls;
                self.clocks = Clocks::Fresh(controls);
            }
            Action::Games(steps) => {
                self.games = step_games(self.games, steps);
                if self.clocks == Clocks::AsTheyWere {
                    self.act(Action::Clocks(self.record.header().controls), context);
                }
            }
            Action::Serious(_) => self.is_serious = !self.is_serious,
            Action::Swap => {
                self.seats.swap();
                self.names.swap();
            }
            Action::Start => context.open(Route::game(self.game(context))),
            Action::Back => context.go(Go::Back),
        }
    }
}
