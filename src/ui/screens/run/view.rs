//! Where the panels go, and the one that says what comes next.

use std::time::Duration;

use super::{Action, RunScreen, ladder, tally};
use crate::coach::capture_kind;
use crate::engine::Level;
use crate::locale::say;
use crate::play::Seat;
use crate::rules::Family;
use crate::storage::runs::{CLOCK, Progress, Run, Runs};
use crate::ui::context::Context;
use crate::ui::kit::{Button, Control, Dialog, Frame, Key, Rect, Style, Weight, cycle};
use crate::ui::panels::RADIUS;
use crate::ui::widget;

const GAP: f32 = 14.0;
/// A narrower tab keeps its room for the game's name.
const ROOM_FOR_A_FACE: f32 = 130.0;

impl RunScreen {
    pub(super) fn draw_run(&self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let words = frame.words;
        let is_tall = frame.is_tall();
        let run = self.run(context);
        let variant = self.variant(context);
        let progress = run.map_or(Progress::START, Run::progress);
        let next = run.map_or(progress.level(), Run::opponent);

        let mut body = frame.body().middle(1440.0, if is_tall { 1300.0 } else { 820.0 });
        let mut tabs = frame.heading(&mut body, &words.get("run"));
        tabs = if is_tall { body.cut_top(46.0, GAP) } else { tabs.cut_right(860.0, 0.0) };
        for (tab, &family) in tabs.grid(Family::ALL.len(), 1, 12.0).zip(Family::ALL) {
            self.draw_tab(frame, tab, family, context);
        }
        let rules = say!(
            words,
            "run-rules",
            variant = words.variant(variant),
            clock = words.control(CLOCK)
        );
        let style = Style::plain(19.0, frame.theme.dim).centred();
        let mut foot = body.cut_bottom(if is_tall { 66.0 } else { 46.0 }, 8.0);
        if context.stored::<Runs>().has_several(context.run_slot(self.family)) {
            let button = foot.cut_right(240.0, GAP).middle(f32::MAX, 46.0);
            frame.button(button, &words.get("do-other-run"), Weight::Plain, Action::Switch);
        }
        frame.paragraph(foot, &rules, style);
        let table = match is_tall {
            true => body.cut_bottom(body.h * 0.31, GAP),
            false => body.cut_right(body.w * 0.28, GAP),
        };
        let [left, right] = body.cut_bottom((body.h * 0.44).max(236.0), GAP).columns(GAP);

        let age =
            self.counting_since.map_or(Duration::MAX, |since| frame.now.saturating_sub(since));
        let running = tally::running_score(progress, age).inspect(|_| frame.animate());
        ladder::draw(frame, body, progress, next, running.unwrap_or(progress.score));
        tally::draw(frame, left, capture_kind(variant), progress.tally, age);
        let signed = if run.is_none() { self.signed } else { None };
        let rows = context.stored::<Runs>().table(signed.map_or(variant, |(variant, _)| variant));
        ladder::draw_table(frame, table, &rows, signed.map(|(_, place)| place), context.people());
        self.draw_next(frame, right, progress, next, context);
        if let Some(since) = self.counting_since
            && progress.is_at_the_top()
        {
            widget::confetti(frame, body, since);
        }

        frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A).hint();
        for (key, label, button, steps) in [
            (Key::PageUp, "do-previous-cabinet", Button::LB, -1),
            (Key::PageDown, "do-next-cabinet", Button::RB, 1),
        ] {
            frame
                .shortcut(key, label, Action::Show(cycle(Family::ALL, &self.family, steps)))
                .pad(button);
        }
        frame.back(Action::Back);
        if self.is_asking_to_retire {
            frame.dialog(Dialog {
                title: words.get("ask-retire"),
                text: words.get("ask-retire-text"),
                answers: vec![
                    ("do-retire", Action::Retire),
                    ("do-keep-playing", Action::AskToRetire(false)),
                ],
            });
            frame.prefer(Action::AskToRetire(false));
        }
    }

    /// A game whose run goes on shows its next opponent.
    fn draw_tab(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        rect: Rect,
        family: Family,
        context: &Context,
    ) {
        let weight = Weight::filled_if(family == self.family);
        let color = frame.button_face(Control::new(rect, Action::Show(family)), weight);
        let mut inner = rect.inset(6.0, 6.0);
        if let Some(level) =
            context.stored::<Runs>().of(context.run_slot(family)).and_then(Run::opponent)
            && rect.w >= ROOM_FOR_A_FACE
        {
            frame.face(inner.cut_left(inner.h, 0.0), Seat::Computer(level));
        }
        let label = frame.words.family(family);
        frame.text(inner.inset(6.0, 0.0), &label, Style::bold(20.0, color).centred());
    }

    /// The next opponent, or how the run has ended.
    fn draw_next(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        rect: Rect,
        progress: Progress,
        next: Option<Level>,
        context: &Context,
    ) {
        let theme = frame.theme;
        let words = frame.words;
        let run = self.run(context);
        let place = run.and_then(|run| context.stored::<Runs>().place_of(run));
        frame.panel(rect, RADIUS);
        let mut inner = rect.inset(18.0, 18.0).middle(f32::MAX, 230.0);
        let mut row = inner.cut_bottom(52.0, 14.0);
        if let Some(level) = next {
            frame.introduce(inner, Seat::Computer(level));
        } else {
            let title =
                words.get(if progress.is_at_the_top() { "run-complete" } else { "run-over" });
            let style = Style::title(32.0, theme.warm).centred();
            frame.text(inner.cut_top(inner.h * 0.36, 0.0), &title.to_uppercase(), style);
            let mut lines = Vec::from_iter(
                progress
                    .is_at_the_top()
                    .then(|| say!(words, "run-bonus", points = words.grouped(progress.bonus()))),
            );
            lines.push(say!(words, "run-place", place = place.map_or(0, |place| place + 1)));
            frame.paragraph(inner, &lines.join("\n"), Style::plain(20.0, theme.text).centred());
        }

        let is_in_mid_game = self.is_in_mid_game(context);
        let (label, action) = match (run, next) {
            _ if place.is_some() => ("do-sign", Action::Sign),
            _ if is_in_mid_game => ("do-continue", Action::Play),
            (Some(_), Some(_)) => ("do-play", Action::Play),
            (Some(_), None) => ("do-new-run", Action::Play),
            (None, _) => ("do-start-run", Action::Play),
        };
        let can_retire = run.is_some() && next.is_some() && !is_in_mid_game;
        let spare = can_retire.then(|| row.cut_right(row.w * 0.46, 14.0));
        frame.button(row, &words.get(label), Weight::Filled, action.clone());
        if let Some(spare) = spare {
            frame.button(spare, &words.get("do-retire"), Weight::Plain, Action::AskToRetire(true));
        }
        frame.prefer(action);
    }
}
