use super::menu::details_label;
use super::{Action, GameScreen, Overlay};
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Button, Direction, Frame, Key};

impl GameScreen {
    pub(super) fn add_shortcuts(&self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let record = self.record();
        let ply = self.widget.animator.ply();
        let is_over = record.outcome().is_some();
        let is_playing = !is_over && !self.is_demo();
        if !self.choices().is_empty() {
            frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A).hint();
        } else if is_playing {
            let is_numbered =
                games::of_position(record.position()).numbered_spot(record.actor(), 1).is_some();
            let device = frame.device;
            let has_digits = is_numbered
                && frame
                    .shortcut(
                        Key::Char(char::from(b'0' + record.position().size())),
                        "do-sow",
                        None,
                    )
                    .hint()
                    .key_on(device)
                    .is_some();
            frame.shortcut(Key::Arrow(Direction::Up), "do-point", None).is_hinted = !has_digits;
            frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A).is_hinted = !has_digits;
            let step_back =
                frame.shortcut(Key::Backspace, "do-step-back", Action::StepBack).pad(Button::B);
            step_back.is_hinted = self.widget.is_picking();
        }
        if !is_over && self.is_demo() {
            let label = if self.runner.game().is_paused() { "do-resume" } else { "do-halt" };
            frame.main_shortcut(label, Action::HaltOrGoOn);
        }
        frame
            .shortcut(
                Key::Char('u'),
                if self.session.is_some() { "do-ask-take-back" } else { "do-undo-move" },
                Action::Undo,
            )
            .pad(Button::X)
            .hint();
        if is_playing {
            frame.shortcut(Key::Char('h'), "do-hint", Action::Hint).pad(Button::LT).hint();
        }
        frame.shortcut(Key::Char('l'), "do-last-move", Action::LastMove).pad(Button::Y).is_hinted =
            !is_over && !self.widget.is_picking();
        frame.shortcut(Key::Char('f'), "do-flip", Action::Flip);
        if !self.is_demo() {
            frame
                .shortcut(Key::Char('t'), details_label(context), Action::Details)
                .pad(Button::RT)
                .hint();
        }
        if is_over {
            frame.shortcut(Key::Char('n'), "do-new-game", Action::NewGame);
            frame.shortcut(Key::Char('w'), "do-watch", Action::Watch).pad(Button::LT).hint();
            frame.shortcut(Key::Char('r'), "do-review", Action::Review);
        } else {
            frame.shortcut(Key::Char('s'), "do-swap", Action::Swap);
            frame.shortcut(Key::Char('n'), "do-new-game", Action::Open(Overlay::NewGame));
            frame.shortcut(Key::Char('p'), "do-pause", Action::Open(Overlay::Pause));
        }
        if is_playing {
            frame.shortcut(Key::Char('r'), "do-resign", Action::Open(Overlay::Resign));
            frame.shortcut(Key::Char('g'), "guide", Action::Guide);
            frame.shortcut(Key::Char('d'), "do-offer-draw", Action::OfferDraw);
        }
        frame.shortcut(Key::Char('c'), "do-copy", Action::Copy);
        frame.shortcut(Key::Char('i'), "do-rules", Action::Rules);
        frame
            .shortcut(Key::PageUp, "do-earlier", Action::Browse(ply.saturating_sub(1)))
            .pad(Button::LB);
        frame.shortcut(Key::PageDown, "do-later", Action::Browse(ply + 1)).pad(Button::RB);
        frame.shortcut(Key::Home, "do-to-start", Action::Browse(0));
        frame.shortcut(Key::End, "do-to-end", Action::Browse(record.plies()));
        frame.shortcut(Key::F1, "do-keys", Action::Keys).pad(Button::Select);
        frame
            .shortcut(Key::Escape, "do-menu", Action::Open(Overlay::Menu))
            .pad(Button::Start)
            .hint();
        frame.withdraw_hints(|&action| self.bar_to(action).is_some());
    }
}
