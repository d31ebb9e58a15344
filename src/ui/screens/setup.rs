//! Choosing players, clocks and the length of a match. Every change is saved as it is made.

use std::num::NonZeroU32;
use std::time::Duration;

use super::clock_editor::ClockEditor;
use super::picker::Picker;
use super::prompt::Prompt;
use super::roster::Roster;
use super::table::Table;
use crate::play::{Header, Player, Record, Seat, Series, TimeControl};
use crate::rules::gobang::SIZES;
use crate::rules::kalah::{PITS, STONES};
use crate::rules::{BySide, Family, Side, Variant};
use crate::ui::arcade::{Arcade, Go};
use crate::ui::board::{self, View};
use crate::ui::cast::seats;
use crate::ui::kit::{Button, Frame, Key, Rect, Style, Weight, cycle, say};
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

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Seat(Side, i8),
    Name(Side),
    Roster(Side),
    Clock(TimeControl),
    CustomClock,
    Games(i8),
    Size(i8),
    Stones(i8),
    Swap2(i8),
    Variant,
    Start,
    Back,
}

pub struct SetupScreen {
    family: Family,
}

/// Which of the two saved names a side's person goes by: the second only if both are people.
fn name_slot(seats: BySide<Seat>, side: Side) -> usize {
    usize::from(side == Side::Second && seats[Side::First].is_human())
}

/// The seats, with the saved names for the people in them.
pub fn players(seats: BySide<Seat>, arcade: &Arcade) -> BySide<Player> {
    BySide::from_fn(|side| {
        let slot = name_slot(seats, side);
        Player::named(
            seats[side],
            match &arcade.settings().names[slot] {
                _ if !seats[side].is_human() => String::new(),
                // They change sides, so their colours will not do as names.
                name if name.is_empty() && seats[!side].is_human() => {
                    say!(arcade.words, "player-number", number = slot + 1)
                }
                name => name.clone(),
            },
        )
    })
}

/// Starts a game with the variant's last set-up.
pub fn start(variant: Variant, arcade: &mut Arcade) {
    let setup = arcade.settings().setup(variant);
    let mut header =
        Header::new(setup.start(variant), players(setup.seats(), arcade), arcade.date());
    header.controls = BySide([setup.first_clock, setup.second_clock]);
    header.series = Series::new(NonZeroU32::new(setup.games));
    let record = Record::new(header);
    Table::from_record(if setup.swap2 { record.with_swap2() } else { record }, arcade)
        .enter(arcade);
}

impl SetupScreen {
    pub fn new(family: Family) -> Self {
        Self { family }
    }

    fn variant(&self, arcade: &Arcade) -> Variant {
        arcade.settings().variant(self.family)
    }

    fn draw_form(&self, frame: &mut Frame<'_, '_, Action>, form: Rect, arcade: &Arcade) {
        let (words, setup) = (frame.words, arcade.settings().setup(self.variant(arcade)));
        let (variant, family) = (self.variant(arcade), self.family);
        let has_size = family != Family::Draughts;
        let gap = form.h * 0.026;
        let mut rows =
            form.grid(1, 7 + usize::from(has_size), gap).map(|row| row.middle(row.w, 54.0));
        let mut field = |frame: &mut Frame<'_, '_, Action>, label: &str| {
            let mut row = rows.next().unwrap_or_default();
            let style = Style::plain(21.0, frame.theme.dim);
            frame.text(row.cut_left(row.w * 0.2, 10.0), label, style);
            row
        };
        for (side, player) in Side::BOTH.into_iter().zip(players(setup.seats(), arcade).0) {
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
        if has_size {
            let ([left, right], size) =
                (field(frame, &words.get("board")).columns(12.0), setup.start(variant).size());
            if family == Family::Gobang {
                frame.stepper(left, &format!("{size} × {size}"), Action::Size);
                frame.stepper(
                    right,
                    &words.get(if setup.swap2 { "opening-swap2" } else { "opening-free" }),
                    Action::Swap2,
                );
            } else {
                frame.stepper(left, &say!(words, "pit-count", count = size), Action::Size);
                frame.stepper(
                    right,
                    &say!(words, "stone-count", count = setup.stones.unwrap_or(*STONES.end())),
                    Action::Stones,
                );
            }
        }
        let row = field(frame, "");
        frame.button(row, &words.get("do-start"), Weight::Filled, Action::Start);
    }
}

impl Screen for SetupScreen {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, arcade: &Arcade) {
        let (words, variant) = (frame.words, self.variant(arcade));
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
        let setup = arcade.settings().setup(variant);
        if let Some(opponent) = setup.seats().0.into_iter().rfind(|seat| !seat.is_human()) {
            let plate = match frame.is_tall() && body.h < 400.0 {
                true => body.cut_right(body.w * 0.62, 20.0).middle(f32::MAX, 150.0),
                false => body.cut_bottom(144.0, 24.0),
            };
            frame.panel(plate, 24.0);
            frame.introduce(plate.inset(16.0, 14.0), opponent);
        }
        let start = setup.start(variant);
        board::draw_position(frame, body.middle(640.0, 640.0), &start, View::THUMBNAIL);
        frame.panel(form, 24.0);
        self.draw_form(frame, form.inset(26.0, 24.0), arcade);
        frame.prefer(Action::Start);
        frame.shortcut(Key::Char('s'), "do-start", Action::Start).pad(Button::Start).hint();
        frame.choose_and_back(Action::Back);
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        let variant = self.variant(arcade);
        let mut setup = arcade.settings().setup(variant);
        match action {
            Action::Seat(side, steps) => {
                let seat = cycle(&seats(self.family), &setup.seats()[side], steps);
                setup = setup.with_seat(side, seat);
            }
            Action::Name(side) => {
                let slot = name_slot(setup.seats(), side);
                let done = move |name, arcade: &mut Arcade| {
                    arcade.change_settings(|settings| settings.names[slot] = name)
                };
                arcade.open(Prompt::new("name", &arcade.settings().names[slot], done));
            }
            Action::Roster(side) => {
                let chosen = move |seat, arcade: &mut Arcade| {
                    let setup = setup.with_seat(side, seat);
                    arcade.change_settings(|settings| settings.set_setup(variant, setup));
                };
                arcade.open(Roster::new(self.family, setup.seats()[side], chosen));
            }
            Action::Clock(control) => (setup.first_clock, setup.second_clock) = (control, control),
            Action::CustomClock => arcade.open(ClockEditor::new(variant, setup)),
            Action::Games(steps) => {
                setup.games = cycle(&Vec::from_iter(0..=MOST_GAMES), &setup.games, steps)
            }
            Action::Size(steps) => {
                let sizes =
                    Vec::from_iter(if self.family == Family::Gobang { SIZES } else { PITS });
                setup.size = Some(cycle(&sizes, &setup.start(variant).size(), steps));
            }
            Action::Stones(steps) => {
                setup.stones = Some(cycle(
                    &Vec::from_iter(STONES),
                    &setup.stones.unwrap_or(*STONES.end()),
                    steps,
                ))
            }
            Action::Swap2(_) => setup.swap2 = !setup.swap2,
            Action::Variant => arcade.open(Picker::new(variant)),
            Action::Start => start(variant, arcade),
            Action::Back => arcade.go(Go::Back),
        }
        if setup != arcade.settings().setup(variant) {
            arcade.change_settings(|settings| settings.set_setup(variant, setup));
        }
    }
}
