//! How to play: a few tasks on the real board.

use std::time::Duration;

use super::lessons::{Lesson, lessons};
use super::setup;
use crate::rules::{History, Move, Side, Variant};
use crate::ui::arcade::{Arcade, Go};
use crate::ui::board::{self, Objection, Pane, Reply, Stage, Turn, View};
use crate::ui::kit::{Button, Direction, Frame, Input, Key, Rect, Style, Weight, say};
use crate::ui::screen::Screen;
use crate::ui::sound::Sound;

/// A wrong move stays on the board this long, so that its result can be seen.
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Next,
    Skip,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Trying,
    /// The move is still being shown.
    Moved {
        is_right: bool,
    },
    Done,
}

pub struct Tutor {
    variant: Variant,
    lessons: Vec<Lesson>,
    index: usize,
    pane: Pane,
    progress: Progress,
    /// Why the last try did not do.
    remark: Option<Objection>,
    /// Whether the last step leads into a game, rather than back to one.
    leads_to_a_game: bool,
}

fn pane(lesson: &Lesson) -> Pane {
    let view = View { lit: Some(Side::First), ..View::FULL };
    Pane::new(Stage::new(History::new(lesson.position.clone()), 0, view))
}

impl Tutor {
    pub fn new(variant: Variant) -> Self {
        let lessons = lessons(variant);
        Self {
            variant,
            index: 0,
            pane: pane(&lessons[0]),
            lessons,
            progress: Progress::Trying,
            remark: None,
            leads_to_a_game: true,
        }
    }

    pub fn only_to_learn(self) -> Self {
        Self { leads_to_a_game: false, ..self }
    }

    fn lesson(&self) -> &Lesson {
        &self.lessons[self.index]
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.lessons.len()
    }

    /// The moves that pass.
    pub fn answers(&self) -> Vec<Move> {
        self.lesson().answers.clone()
    }

    #[cfg(test)]
    pub fn pane(&self) -> &Pane {
        &self.pane
    }

    fn play(&mut self, mv: Move, legs_shown: usize, arcade: &Arcade) {
        let mut history = History::new(self.lesson().position.clone());
        let is_right = self.lesson().answers.contains(&mv);
        if history.try_play(mv).is_ok() {
            self.pane.stage.play_last(&history, legs_shown, arcade.now, arcade.rate());
            (self.progress, self.remark) =
                (Progress::Moved { is_right }, (!is_right).then_some(Objection::TryAgain));
        }
    }

    fn draw_card(&self, frame: &mut Frame<'_, '_, Action>, card: Rect) {
        let (theme, words) = (frame.theme, frame.words);
        frame.panel(card, 24.0);
        let mut inner = card.inset(28.0, 20.0);
        let button = if card.w > 3.0 * card.h {
            inner.cut_right(230.0, 24.0)
        } else {
            inner.cut_bottom(60.0, 12.0)
        }
        .middle(300.0, 54.0);
        let step = say!(words, "lesson-step", number = self.index + 1, count = self.lessons.len());
        frame.text(inner.cut_top(24.0, 2.0), &step.to_uppercase(), Style::caption(16.0, theme.dim));
        frame.text(
            inner.cut_top(42.0, 4.0),
            &self.lesson().text("title", words).to_uppercase(),
            Style::title(32.0, theme.warm),
        );
        let is_done = self.progress == Progress::Done;
        if let Some(remark) = self.remark {
            frame.paragraph(
                inner.cut_bottom((inner.h * 0.28).min(90.0), 0.0),
                &words.get(remark.into()),
                Style::bold(21.0, theme.warm),
            );
        }
        let text = self.lesson().text(if is_done { "done" } else { "task" }, words);
        let style = Style::plain(23.0, theme.text);
        inner.h = inner.h.min(frame.paragraph_height(&text, inner.w, style) + 8.0);
        frame.paragraph(inner, &text, style);
        if is_done {
            let label = [["do-next", "do-next"], ["do-done", "do-play-now"]]
                [usize::from(self.is_last())][usize::from(self.leads_to_a_game)];
            frame.button(button, &words.get(label), Weight::Filled, Action::Next);
        }
    }
}

impl Screen for Tutor {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Arcade) {
        let mut body = frame.body().middle(1440.0, 1400.0);
        let card = match (frame.is_tall(), board::aspect(self.pane.stage.position()) > 1.2) {
            (true, _) => body.cut_bottom(330.0, 24.0),
            (false, true) => body.cut_bottom(210.0, 12.0),
            (false, false) => body
                .cut_right((body.w - body.h - 36.0).clamp(380.0, 560.0), 36.0)
                .middle(f32::MAX, 470.0),
        };
        self.pane.draw(frame, body);
        if self.progress == Progress::Trying
            && self.remark.is_some()
            && !self.pane.stage.is_moving()
        {
            let alert = frame.theme.alert;
            for place in
                self.answers().first().map(|mv| self.pane.places_of(mv)).unwrap_or_default()
            {
                frame.highlight(place, 14.0, alert);
            }
        }
        self.draw_card(frame, card);
        if self.progress == (Progress::Moved { is_right: false }) {
            frame.wake_at(self.pane.stage.rested_at() + BEFORE_TAKING_BACK);
        }
        if self.progress != Progress::Done {
            frame.shortcut(Key::Arrow(Direction::Up), "do-point", None).hint();
            frame.shortcut(Key::Char('n'), "do-skip", Action::Skip).pad(Button::Y).hint();
        }
        frame.choose_and_back(Action::Back);
    }

    fn update(&mut self, arcade: &mut Arcade) {
        let stage = &mut self.pane.stage;
        stage.update(arcade.now);
        arcade.play(stage.take_sounds());
        match self.progress {
            _ if stage.is_moving() => {}
            Progress::Moved { is_right: true } => self.progress = Progress::Done,
            Progress::Moved { is_right: false }
                if arcade.now >= stage.rested_at() + BEFORE_TAKING_BACK =>
            {
                stage.walk_to(0, arcade.now, 3.0 * arcade.rate());
                self.progress = Progress::Trying;
            }
            _ => {}
        }
        self.pane.set_turn(if self.progress == Progress::Trying {
            Turn::Move(Side::First)
        } else {
            Turn::Watch
        });
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        if matches!(input, Input::Press(_) | Input::Key(_)) {
            self.pane.stage.finish(arcade.now);
            if self.progress == (Progress::Moved { is_right: false }) {
                self.pane.stage.jump(0, arcade.now);
                self.progress = Progress::Trying;
            }
            self.update(arcade);
        }
        match self.pane.input(input) {
            Reply::Ignored => return false,
            // The marked move stays marked until it is made.
            Reply::Handled => self.remark = self.remark.filter(|&why| why == Objection::TryAgain),
            Reply::Objection(why) => {
                self.remark = Some(why);
                arcade.play(why.is_refusal().then_some(Sound::Refusal));
            }
            Reply::Move(mv, legs_shown) => self.play(mv, legs_shown, arcade),
        }
        true
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        match action {
            Action::Next | Action::Skip if !self.is_last() => {
                self.index += 1;
                self.pane = pane(self.lesson());
                self.progress = Progress::Trying;
                self.remark = None;
            }
            Action::Next if self.leads_to_a_game => setup::start(self.variant, arcade),
            Action::Next | Action::Skip | Action::Back => arcade.go(Go::Back),
        }
    }
}
