//! Choosing players, clocks and the length of a match. Every change is saved as it is made.

use std::time::Duration;

use crate::locale::say;
use crate::play::{Seat, TimeControl};
use crate::ui::games;
use crate::ui::new_game::{self, name_slot, players};
use crate::ui::route::{Go, Route, answer};

use crate::rules::{Family, OpeningRule, Side, Variant};
use crate::ui::board::View;
use crate::ui::cast::seats;
use crate::ui::context::Context;
use crate::ui::kit::{Button, Frame, Key, Rect, Style, Weight, cycle};
use crate::ui::screen::Screen;

const MOST_GAMES: u32 = 99;

const fn minutes(minutes: u64, increment: u64) -> TimeControl {
    TimeControl::Increment {
        base: Duration::from_secs(minutes * 60),
        increment: Duration::from_secs(increment),
    }
}

/// Each with the catalogue's key for its name.
const PRESETS: [(&str, TimeControl); 6] = [
    ("preset-plain", TimeControl::Untimed),
    ("preset-bullet", minutes(1, 0)),
    ("preset-blitz", minutes(3, 2)),
    ("preset-blitz", minutes(5, 3)),
    ("preset-rapid", minutes(10, 5)),
    ("preset-plain", TimeControl::PerMove(Duration::from_secs(10))),
];

#[derive(Clone, PartialEq)]
pub enum Action {
    Named(usize, String),
    Seated(Side, Seat),
    Chose(Variant),
    Seat(Side, i8),
    Name(Side),
    Roster(Side),
    Clock(TimeControl),
    CustomClock,
    Games(i8),
    /// Steps the variant's option with this index.
    Board(usize, i8),
    Opening(i8),
    Variant,
    Start,
    Back,
}

pub struct SetupScreen {
    family: Family,
}

impl SetupScreen {
    pub fn new(family: Family) -> Self {
        Self { family }
    }

    fn variant(&self, context: &Context) -> Variant {
        context.settings().variant(self.family)
    }

    fn draw_form(&self, frame: &mut Frame<'_, '_, Action>, form: Rect, context: &Context) {
        let words = frame.words;
        let setup = context.settings().setup(self.variant(context));
        let variant = self.variant(context);
        let traits = variant.traits();
        let board_fields = traits.options.len() + usize::from(traits.opening_rule.is_some());
        let gap = form.h * 0.026;
        let mut rows =
            form.grid(1, 7 + usize::from(board_fields > 0), gap).map(|row| row.middle(row.w, 54.0));
        let mut field = |frame: &mut Frame<'_, '_, Action>, label: &str| {
            let mut row = rows.next().unwrap_or_default();
            let style = Style::plain(21.0, frame.theme.dim);
            frame.text(row.cut_left(row.w * 0.2, 10.0), label, style);
            row
        };
        for (side, player) in Side::BOTH.into_iter().zip(players(setup.seats(), context).0) {
            let mut seat = field(frame, &words.side(variant, side));
            let name = seat.cut_right(seat.w * 0.38, 12.0);
            frame.seat_stepper(seat, player.seat, |steps| Action::Seat(side, steps));
            if player.seat.is_human() {
                let label =
                    if player.name.is_empty() { words.get("do-enter-name") } else { player.name };
                frame.button(name, &label, Weight::Plain, Action::Name(side));
            } else {
                frame.button(name, &words.get("do-opponents"), Weight::Plain, Action::Roster(side));
            }
        }
        let clocks = [setup.first_clock, setup.second_clock];
        let cells = [words.get("clock"), String::new()]
            .map(|label| field(frame, &label).columns::<3>(10.0));
        for (cell, (name, control)) in cells.into_iter().flatten().zip(PRESETS) {
            let label = say!(words, name, clock = words.control(control));
            frame.button(
                cell,
                &label,
                Weight::filled_if(clocks == [control; 2]),
                Action::Clock(control),
            );
        }
        let is_custom = PRESETS.iter().all(|&(_, control)| clocks != [control; 2]);
        let custom = match clocks.map(|control| words.control(control)) {
            _ if !is_custom => words.get("do-custom-clock"),
            [first, second] if first == second => first,
            [first, second] => format!("{first}  |  {second}"),
        };
        let row = field(frame, "");
        frame.button(row, &custom, Weight::filled_if(is_custom), Action::CustomClock);
        let row = field(frame, &words.get("match"));
        frame.stepper(row, &say!(words, "match-games", count = setup.games), Action::Games);
        if board_fields > 0 {
            let mut cells = field(frame, &words.get("board")).grid(board_fields, 1, 12.0);
            let chosen = setup.start(variant).options();
            for ((index, spec), cell) in traits.options.iter().enumerate().zip(&mut cells) {
                let label =
                    words.board_option(spec.option, chosen[spec.option].unwrap_or_default());
                frame.stepper(cell, &label, |steps| Action::Board(index, steps));
            }
            if let Some(cell) = cells.next() {
                let key = match traits.opening_rule {
                    Some(OpeningRule::Swap2) if setup.swap2 => "opening-swap2",
                    Some(OpeningRule::Balanced) if setup.balanced => "opening-balanced",
                    _ => "opening-free",
                };
                frame.stepper(cell, &words.get(key), Action::Opening);
            }
        }
        let row = field(frame, "");
        frame.button(row, &words.get("do-start"), Weight::Filled, Action::Start);
    }
}

impl Screen for SetupScreen {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let words = frame.words;
        let variant = self.variant(context);
        let mut body = frame.body().middle(1400.0, if frame.is_tall() { 1400.0 } else { 760.0 });
        let mut rest = frame.heading(&mut body, &words.get("setup"));
        frame.button(
            rest.cut_right(340.0, 0.0),
            &format!("{} ›", words.variant(variant)),
            Weight::Plain,
            Action::Variant,
        );
        let form = if frame.is_tall() {
            body.cut_bottom(570.0, 28.0)
        } else {
            body.cut_right((body.w * 0.56).max(640.0), 32.0)
        };
        let setup = context.settings().setup(variant);
        if let Some(opponent) = setup.seats().0.into_iter().rfind(|seat| !seat.is_human()) {
            let plate = match frame.is_tall() && body.h < 400.0 {
                true => body.cut_right(body.w * 0.62, 20.0).middle(f32::MAX, 150.0),
                false => body.cut_bottom(144.0, 24.0),
            };
            frame.panel(plate, 24.0);
            frame.introduce(plate.inset(16.0, 14.0), opponent);
        }
        let start = setup.start(variant);
        games::draw_position(frame, body.middle(640.0, 640.0), &start, View::THUMBNAIL);
        frame.panel(form, 24.0);
        self.draw_form(frame, form.inset(26.0, 24.0), context);
        frame.prefer(Action::Start);
        frame.shortcut(Key::Char('s'), "do-start", Action::Start).pad(Button::Start).hint();
        frame.choose_and_back(Action::Back);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let variant = self.variant(context);
        let mut setup = context.settings().setup(variant);
        match action {
            Action::Seat(side, steps) => {
                let seat = cycle(&seats(self.family), &setup.seats()[side], steps);
                setup = setup.with_seat(side, seat);
            }
            Action::Name(side) => {
                let slot = name_slot(setup.seats(), side);
                let then = answer(move |name| Action::Named(slot, name));
                context.open(Route::prompt("name", &context.settings().names[slot], then));
            }
            Action::Named(slot, name) => {
                context.change_settings(|settings| settings.names[slot] = name)
            }
            Action::Roster(side) => {
                let then = answer(move |seat| Action::Seated(side, seat));
                context.open(Route::Roster {
                    family: self.family,
                    current: setup.seats()[side],
                    then,
                });
            }
            Action::Seated(side, seat) => setup = setup.with_seat(side, seat),
            Action::Clock(control) => (setup.first_clock, setup.second_clock) = (control, control),
            Action::CustomClock => context.open(Route::ClockEditor(variant)),
            Action::Games(steps) => {
                setup.games = cycle(&Vec::from_iter(0..=MOST_GAMES), &setup.games, steps)
            }
            Action::Board(index, steps) => {
                let spec = &variant.traits().options[index];
                let chosen = setup.start(variant).options()[spec.option].unwrap_or_default();
                setup.set_option(spec.option, cycle(&spec.values, &chosen, steps));
            }
            Action::Opening(_) => match variant.traits().opening_rule {
                Some(OpeningRule::Swap2) => setup.swap2 = !setup.swap2,
                Some(OpeningRule::Balanced) => setup.balanced = !setup.balanced,
                None => {}
            },
            Action::Variant => context.open(Route::picker(variant, answer(Action::Chose))),
            Action::Chose(variant) => {
                context.change_settings(|settings| settings.set_variant(variant))
            }
            Action::Start => new_game::start(variant, context),
            Action::Back => context.go(Go::Back),
        }
        if setup != context.settings().setup(variant) {
            context.change_settings(|settings| settings.set_setup(variant, setup));
        }
    }
}
