//! Choosing players, clocks and the terms of a match. Every change is saved as it is made.

mod players;
mod terms;

use crate::play::{PersonId, Seat, TimeControl};
use crate::rules::{BySide, Family, Side, Variant};
use crate::storage::Setup;
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::kit::{Button, Frame, Key, Weight, cycle};
use crate::ui::route::{Go, Route, answer};
use crate::ui::screen::Screen;
use crate::ui::{games, new_game};

#[derive(Clone, PartialEq)]
pub enum Action {
    Roster(Side),
    Seated(Side, Seat),
    Partner(Option<PersonId>),
    Opponent(Seat),
    Swap,
    Clock(TimeControl),
    CustomClock,
    Clocks(BySide<TimeControl>),
    Games(i8),
    Serious(i8),
    Odds(i8),
    /// Steps the variant's option with this index.
    Board(usize, i8),
    Opening(i8),
    Variant,
    Chose(Variant),
    Start,
    Back,
}

pub struct SetupScreen {
    family: Family,
    /// The terms of a table for a player at another machine. They are not saved.
    hosted: Option<Setup>,
}

/// The usual board, with a clock. The host moves first.
fn hosted(variant: Variant, context: &Context) -> Setup {
    let usual = context.setup(variant);
    let clock = if usual.first_clock == TimeControl::Untimed {
        TimeControl::BLITZ
    } else {
        usual.first_clock
    };
    Setup {
        first: Seat::Human,
        second: Seat::Remote,
        first_clock: clock,
        second_clock: clock,
        odds: 0,
        serious: true,
        ..usual
    }
}

impl SetupScreen {
    pub fn new(family: Family) -> Self {
        Self { family, hosted: None }
    }

    pub fn for_hosting(context: &Context) -> Self {
        let family = context.favourite();
        Self { family, hosted: Some(hosted(context.person().variant(family), context)) }
    }
}

impl Screen for SetupScreen {
    type Action = Action;
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let words = frame.words;
        let variant = context.person().variant(self.family);
        let setup = self.hosted.unwrap_or_else(|| context.setup(variant));
        let header = new_game::header(variant, setup, context);
        let is_tall = frame.is_tall();
        let mut body = frame.body().middle(1340.0, if is_tall { 1200.0 } else { 780.0 });
        let mut rest = frame.heading(
            &mut body,
            &words.get(if self.hosted.is_some() { "do-host" } else { "setup" }),
        );
        frame.button(
            rest.cut_right(340.0, 0.0),
            &format!("{} ›", words.variant(variant)),
            Weight::Plain,
            Action::Variant,
        );
        let unit = body.h / if is_tall { 140.0 } else { 100.0 };
        let gap = 2.6 * unit;
        players::draw_seats(frame, body.cut_top(17.0 * unit, gap + 10.0), &header, context);
        if self.hosted.is_some() {
            let games = Family::ALL.iter().map(|&family| {
                (
                    words.family(family),
                    family == self.family,
                    Action::Chose(context.person().variant(family)),
                )
            });
            frame.tabs(body.cut_top((11.0 * unit).min(68.0), gap), games);
        } else {
            players::draw_levels(
                frame,
                body.cut_top(if is_tall { 46.0 } else { 26.0 } * unit, gap),
                variant,
                setup,
                context,
            );
        }
        terms::draw_clocks(frame, body.cut_top((11.0 * unit).min(68.0), gap), setup);
        let picture = match is_tall {
            true => body.cut_top(body.h - 190.0, gap),
            false => body.cut_left(body.w * 0.27, 24.0),
        };
        games::draw_position(frame, picture, &header.start, View::THUMBNAIL);
        let mut start = body.cut_bottom((body.h * 0.3).min(64.0), gap);
        terms::draw_steppers(frame, body.middle(body.w, 124.0), setup, &header);
        if self.hosted.is_none() {
            let serious = start.cut_left(start.w / 2.0 - 5.0, 10.0);
            frame.stepper(
                serious.middle(serious.w, 57.0),
                &words.seriousness(setup.serious),
                Action::Serious,
            );
        }
        frame.button(start, &words.get("do-start"), Weight::Filled, Action::Start);
        frame.prefer(Action::Start);
        frame.shortcut(Key::Char('s'), "do-start", Action::Start).pad(Button::Start).hint();
        frame.choose_and_back(Action::Back);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let variant = context.person().variant(self.family);
        let before = self.hosted.unwrap_or_else(|| context.setup(variant));
        let mut setup = before;
        match action {
            Action::Roster(_) if self.hosted.is_some() => setup = setup.swapped(),
            Action::Roster(side) => {
                let then = answer(move |seat| Action::Seated(side, seat));
                context.open(Route::Roster {
                    start: setup.board(variant),
                    current: setup.seats()[side],
                    then,
                });
            }
            Action::Seated(side, seat) => {
                setup = setup.with_seat(side, seat);
                if setup.seats() == BySide::both(Seat::Human) {
                    // Whoever was there already stays at their side.
                    setup.partner_begins = before
                        .lone_human()
                        .map_or(before.partner_begins, |own| own == Side::Second);
                    if context.people().all().len() > 1 {
                        context.open(Route::Partner(answer(Action::Partner)));
                    }
                }
            }
            Action::Partner(partner) => context.change_person(|person| person.partner = partner),
            Action::Opponent(seat) => setup = setup.against(seat),
            Action::Swap => setup = setup.swapped(),
            Action::Clock(control) => (setup.first_clock, setup.second_clock) = (control, control),
            Action::CustomClock => {
                let controls = BySide([setup.first_clock, setup.second_clock]);
                context.open(Route::ClockEditor {
                    controls,
                    sides_of: Some(variant),
                    then: answer(Action::Clocks),
                });
            }
            Action::Clocks(controls) => [setup.first_clock, setup.second_clock] = controls.0,
            Action::Serious(_) => setup.serious = !setup.serious,
            Action::Games(steps) => setup.games = new_game::step_games(setup.games, steps),
            Action::Odds(steps) => {
                // The first to come are those for the person who is choosing.
                let sign = if setup.lone_human() == Some(Side::Second) { -1 } else { 1 };
                let amounts = variant
                    .start()
                    .odds_kind()
                    .map(|kind| kind.amounts().map(|amount| sign * amount as i8));
                let own = amounts.into_iter().flatten();
                let choices: Vec<_> = [0]
                    .into_iter()
                    .chain(own.clone())
                    .chain(own.rev().map(|amount| -amount))
                    .collect();
                setup.odds = cycle(&choices, &setup.odds, steps);
            }
            Action::Board(index, steps) => {
                let spec = &variant.traits().options[index];
                let chosen = setup.board(variant).options()[spec.option].unwrap_or_default();
                setup.set_option(spec.option, cycle(&spec.values, &chosen, steps));
            }
            Action::Opening(steps) => {
                setup.opening =
                    new_game::step_opening(setup.opening, variant.opening_rules(), steps)
            }
            Action::Variant => context.open(Route::picker(variant, answer(Action::Chose))),
            Action::Chose(variant) => {
                context.change_person(|person| person.set_variant(variant));
                self.family = variant.family();
                if let Some(old) = &mut self.hosted {
                    let board = context.setup(variant);
                    *old = Setup {
                        size: board.size,
                        stones: board.stones,
                        opening: board.opening,
                        odds: 0,
                        ..*old
                    };
                }
            }
            Action::Start if self.hosted.is_some() => new_game::host(variant, setup, context),
            Action::Start => new_game::start(variant, setup, context),
            Action::Back => context.go(Go::Back),
        }
        match &mut self.hosted {
            _ if setup == before => {}
            Some(hosted) => *hosted = setup,
            None => context.set_setup(variant, setup),
        }
    }
}
