//! What opens over a game. The clocks stand meanwhile, if both players can wait.

use super::{Action, GameScreen, Overlay};
use crate::locale::say;
use crate::rules::Side;
use crate::ui::context::Context;
use crate::ui::kit::{Button, Dialog, Frame, Key, Rect, Style, Weight};
use crate::ui::phrases;

pub fn details_label(context: &Context) -> &'static str {
    if context.person().details { "do-hide-moves" } else { "do-show-moves" }
}

impl GameScreen {
    pub(super) fn draw_overlay(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        overlay: Overlay,
        context: &Context,
    ) {
        let words = frame.words;
        let record = self.record();
        let last_mover = record.history().plies().last().map(|(before, _)| before.turn());
        let asker = match last_mover {
            Some(side) if overlay == Overlay::UndoOffer => side,
            _ => self.speaker(),
        };
        let [name, other] = [asker, !asker]
            .map(|side| words.player_at(record.players(), record.position().variant(), side));
        let who = match record.lone_human() {
            Some(_) if self.is_in_a_run() && overlay == Overlay::Resign => "run",
            Some(_) => "you",
            None => "other",
        };
        let (question, answers) = match overlay {
            Overlay::Pause => return self.draw_pause(frame, context),
            Overlay::Menu => return self.draw_menu(frame, context),
            Overlay::LosingMove => {
                let place = self.layout(frame, context).result;
                return self.draw_question(frame, place);
            }
            Overlay::NewGame => (
                "new-game",
                vec![("do-new-game", Action::NewGame), ("do-keep-playing", Action::Resume)],
            ),
            Overlay::Resign => {
                ("resign", vec![("do-resign", Action::Resign), ("do-keep-playing", Action::Resume)])
            }
            Overlay::Swap => {
                ("swap", vec![("do-swap", Action::Swap), ("do-keep-playing", Action::Resume)])
            }
            Overlay::TakeBack => {
                ("take-back", vec![("do-undo-move", Action::Undo), ("do-back", Action::Resume)])
            }
            Overlay::UndoOffer => {
                ("undo", vec![("do-accept", Action::Undo), ("do-decline", Action::Resume)])
            }
            Overlay::GiveUp => (
                "give-up",
                vec![("do-give-up", Action::GiveUp), ("do-keep-waiting", Action::Resume)],
            ),
            Overlay::DrawOffer => {
                ("draw", vec![("do-accept", Action::AgreeDraw), ("do-decline", Action::Resume)])
            }
        };
        let text =
            say!(words, &format!("ask-{question}-text"), name = name, other = other, who = who);
        frame.dialog(Dialog { title: words.get(&format!("ask-{question}")), text, answers });
        // None of these can be taken back, so a hasty Enter must not agree to them.
        frame.prefer(Action::Resume);
    }

    /// Leaves the clocks in sight, and the board too unless the game is timed.
    fn draw_pause(&self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let plate = Rect::centred(self.layout(frame, context).board.centre(), 420.0, 168.0);
        frame.switch_off();
        frame.cover(plate);
        frame.shadow(plate.moved(0.0, 8.0), 26.0, 20.0, 0.5);
        frame.panel(plate, 26.0);
        let [title, row] = plate.inset(26.0, 24.0).rows(14.0);
        frame.text(
            title,
            &words.get("paused").to_uppercase(),
            Style::title(32.0, theme.warm).centred(),
        );
        let [resume, menu] = row.columns(16.0);
        frame.button(resume, &words.get("do-resume"), Weight::Filled, Action::Resume);
        frame.button(menu, &words.get("do-menu"), Weight::Plain, Action::Open(Overlay::Menu));
        frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A).hint();
        frame.shortcut(Key::Char('p'), "do-resume", Action::Resume).pad(Button::B).hint();
        frame
            .shortcut(Key::Escape, "do-menu", Action::Open(Overlay::Menu))
            .pad(Button::Start)
            .hint();
    }

    fn draw_menu(&self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let words = frame.words;
        let record = self.record();
        let variant = record.position().variant();
        let is_over = record.outcome().is_some();
        let mut inner = frame.sheet(
            &words.get(if self.runner.game().is_paused() && !is_over {
                "paused"
            } else {
                "do-menu"
            }),
            760.0,
            540.0,
        );
        let gap = inner.h * 0.024;

        let [labels, steppers] =
            [inner.cut_top(24.0, 6.0), inner.cut_top(inner.h * 0.11, 1.7 * gap)]
                .map(|row| row.columns::<2>(20.0));
        for ((side, label), stepper) in Side::BOTH.into_iter().zip(labels).zip(steppers) {
            let clock = self.runner.game().clocks(frame.now)[side];
            let text = format!(
                "{} · {}",
                words.side(variant, side),
                phrases::clock(clock.left.unwrap_or(clock.used), false)
            );
            let style = Style::plain(19.0, frame.theme.dim).centred();
            frame.text(label, &text, style);
            let player = &record.players()[side];
            if is_over || self.bar_to(Action::Seat(side, 1)).is_some() {
                frame.button(stepper, &words.occupant(player), Weight::Disabled, Action::Resume);
            } else {
                frame.seat_stepper(stepper, player, |steps| Action::Seat(side, steps));
            }
        }
        let is_allowed = |action| self.bar_to(action).is_none();
        let is_playing = Weight::enabled_if(!is_over && !self.is_demo());
        let new_game = if is_over { Action::NewGame } else { Action::Open(Overlay::NewGame) };
        let buttons = [
            (if is_over { "do-back" } else { "do-resume" }, Weight::Filled, Action::Resume),
            match self.tournament {
                _ if self.is_in_a_run() => ("run", Weight::Plain, Action::Ladder),
                Some(id) => ("tournament", Weight::Plain, Action::Tournament(id)),
                None if self.session.is_some() && !is_over => {
                    ("do-ask-take-back", Weight::Plain, Action::Undo)
                }
                None => ("do-new-game", Weight::Plain, new_game),
            },
            ("do-swap", Weight::enabled_if(!is_over && is_allowed(Action::Swap)), Action::Swap),
            ("do-flip-board", Weight::Plain, Action::Flip),
            ("do-offer-draw", is_playing, Action::OfferDraw),
            if self.is_cut_off() {
                ("do-give-up", Weight::Plain, Action::Open(Overlay::GiveUp))
            } else {
                ("do-resign", is_playing, Action::Open(Overlay::Resign))
            },
            (
                if context.person().guide { "do-guide-off" } else { "do-guide-on" },
                Weight::enabled_if(is_allowed(Action::Guide)),
                Action::Guide,
            ),
            (details_label(context), Weight::enabled_if(!self.is_demo()), Action::Details),
            ("do-rules", Weight::Plain, Action::Rules),
            ("do-copy", Weight::Plain, Action::Copy),
            ("do-hall", Weight::Plain, Action::Hall),
        ];
        let mut cells = inner.grid(2, 6, gap).map(|cell| cell.inset((20.0 - gap) / 4.0, 0.0));
        for ((label, weight, action), cell) in buttons.into_iter().zip(&mut cells) {
            frame.button(cell, &words.get(label), weight, action);
        }
        let [settings, quit] = cells.next().unwrap_or_default().columns(gap);
        frame.button(settings, &words.get("settings"), Weight::Plain, Action::Settings);
        frame.button(quit, &words.get("do-quit"), Weight::Plain, Action::Quit);
        frame.prefer(Action::Resume);
        frame.choose_and_back(Action::Resume);
        frame.shortcut(Key::Char('p'), "do-resume", Action::Resume).pad(Button::Start);
    }
}
