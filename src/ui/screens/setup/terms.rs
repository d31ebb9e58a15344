//! The clocks, the board, the odds and the length of the match.

use std::time::Duration;

use super::Action;
use crate::locale::say;
use crate::play::{Header, TimeControl};
use crate::rules::BySide;
use crate::storage::Setup;
use crate::ui::kit::{Control, Frame, Rect, Weight};

/// Minutes for the game, and seconds more for each move.
const PRESETS: [(u64, u64); 4] = [(10, 5), (5, 3), (3, 2), (1, 0)];

pub fn draw_clocks(frame: &mut Frame<'_, '_, Action>, row: Rect, setup: Setup) {
    let words = frame.words;
    let clocks = [setup.first_clock, setup.second_clock];
    let timed = PRESETS.map(|(minutes, seconds)| {
        let control = TimeControl::Increment {
            base: Duration::from_secs(60 * minutes),
            increment: Duration::from_secs(seconds),
        };
        (
            control,
            [
                say!(words, "preset-minutes", count = minutes),
                say!(words, "preset-extra", count = seconds),
            ],
        )
    });
    let untimed = (TimeControl::Untimed, [words.get("untimed"), String::new()]);
    let presets = [untimed].into_iter().chain(timed);
    let mut buttons: Vec<_> = presets
        .map(|(control, lines)| (lines, clocks == [control; 2], Action::Clock(control)))
        .collect();
    let is_custom = buttons.iter().all(|&(_, is_chosen, _)| !is_chosen);
    let custom = if is_custom { words.controls(BySide(clocks)) } else { String::new() };
    buttons.push(([words.get("do-custom-clock"), custom], is_custom, Action::CustomClock));
    for (cell, ([label, detail], is_chosen, action)) in
        row.grid(buttons.len(), 1, row.w * 0.008).zip(buttons)
    {
        let ink = frame.button_face(Control::new(cell, action), Weight::filled_if(is_chosen));
        frame.two_lines(cell, [&label, &detail], ink);
    }
}

/// Two steppers to a row.
pub fn draw_steppers(frame: &mut Frame<'_, '_, Action>, area: Rect, setup: Setup, header: &Header) {
    let variant = header.start.variant();
    let words = frame.words;
    let traits = variant.traits();
    let board = setup.board(variant);
    let odds = header.odds;
    let mut cells = area.grid(2, 2, 10.0);
    let mut add = |label: String, step: &dyn Fn(i8) -> Action| {
        frame.stepper(cells.next().unwrap_or_default(), &label, step);
    };
    add(say!(words, "match-games", count = setup.games), &Action::Games);
    if board.odds_kind().is_some() {
        add(
            odds.map_or_else(
                || words.get("odds-none"),
                |odds| words.odds(odds, &board, &header.players),
            ),
            &Action::Odds,
        );
    }
    for (index, spec) in traits.options.iter().enumerate() {
        let value = board.options()[spec.option].unwrap_or_default();
        add(words.board_option(spec.option, value), &|steps| Action::Board(index, steps));
    }
    if !traits.opening_rules.is_empty() && odds.is_none() {
        add(words.opening_rule(setup.opening), &Action::Opening);
    }
}
