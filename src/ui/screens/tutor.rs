//! How to play: a few tasks on the real board.

use std::time::Duration;

use crate::locale::Localizer;
use crate::locale::say;
use crate::rules::{History, Move, Side, Variant};
use crate::ui::board::Lesson;
use crate::ui::board::{InputError, Turn, View};
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Button, Direction, Frame, Input, Key, Rect, Style, Weight};
use crate::ui::new_game;
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;
use crate::ui::widget::{BoardWidget, Reply};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Next,
    Course,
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
    widget: BoardWidget,
    progress: Progress,
    /// Why the last try did not do.
    remark: Option<InputError>,
    /// Whether the last step leads into a game, rather than back to one.
    leads_to_a_game: bool,
}

fn widget(lesson: &Lesson) -> BoardWidget {
    let view = View { lit: Some(Side::First), ..View::FULL };
    BoardWidget::new(History::new(lesson.position.clone()), 0, view)
}

impl Tutor {
    pub fn new(variant: Variant, leads_to_a_game: bool) -> Self {
        let lessons = games::of(variant.family()).lessons(variant);
        Self {
            variant,
            index: 0,
            widget: widget(&lessons[0]),
            lessons,
            progress: Progress::Trying,
            remark: None,
            leads_to_a_game,
        }
    }

    fn lesson(&self) -> &Lesson {
        &self.lessons[self.index]
    }

    /// `part` is `title`, `task` or `done`.
    fn text(&self, part: &str, words: &Localizer) -> String {
        let key = format!("lesson-{}-{part}", self.lesson().name);
        games::of(self.variant.family()).lesson_text(&key, self.variant, words)
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.lessons.len()
    }

    /// The moves that pass.
    pub fn answers(&self) -> Vec<Move> {
        self.lesson().answers.clone()
    }

    #[cfg(test)]
    pub fn widget(&self) -> &BoardWidget {
        &self.widget
    }

    fn play(&mut self, mv: Move, legs_shown: usize, context: &Context) {
        let is_right = self.lesson().answers.contains(&mv);
        self.widget.play(mv, legs_shown, context);
        self.progress = Progress::Moved { is_right };
        self.remark = (!is_right).then_some(InputError::TryAgain);
    }

    fn draw_card(&self, frame: &mut Frame<'_, '_, Action>, card: Rect) {
        let theme = frame.theme;
        let words = frame.words;
        frame.panel(card, 24.0);
        let mut inner = card.inset(28.0, 20.0);
        let has_two = self.is_last() && self.leads_to_a_game;
        let [button, other] = match (card.w > 3.0 * card.h, has_two) {
            (true, true) => inner.cut_right(230.0, 24.0).middle(f32::MAX, 122.0).rows(14.0),
            (true, false) => [inner.cut_right(230.0, 24.0).middle(f32::MAX, 54.0); 2],
            (false, true) => inner.cut_bottom(54.0, 18.0).columns(14.0),
            (false, false) => [inner.cut_bottom(54.0, 18.0).middle(300.0, f32::MAX); 2],
        };
        let step = say!(words, "lesson-step", number = self.index + 1, count = self.lessons.len());
        frame.text(inner.cut_top(24.0, 2.0), &step.to_uppercase(), Style::caption(16.0, theme.dim));
        frame.text(
            inner.cut_top(42.0, 4.0),
            &self.text("title", words).to_uppercase(),
            Style::title(32.0, theme.warm),
        );
        let is_done = self.progress == Progress::Done;
        if let Some(remark) = self.remark {
            frame.paragraph(
                inner.cut_bottom((inner.h * 0.28).min(90.0), 0.0),
                &words.get(remark.key()),
                Style::bold(21.0, theme.warm),
            );
        }
        let text = self.text(if is_done { "done" } else { "task" }, words);
        let style = Style::plain(23.0, theme.text);
        inner.h = inner.h.min(frame.paragraph_height(&text, inner.w, style) + 8.0);
        frame.paragraph(inner, &text, style);
        if is_done {
            let label = [["do-next", "do-next"], ["do-done", "do-play-now"]]
                [usize::from(self.is_last())][usize::from(self.leads_to_a_game)];
            frame.button(button, &words.get(label), Weight::Filled, Action::Next);
            if has_two {
                frame.button(other, &words.get("do-course"), Weight::Plain, Action::Course);
            }
        }
    }
}

impl Screen for Tutor {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let mut body = frame.body().middle(1440.0, 1400.0);
        let card = match (frame.is_tall(), games::aspect(self.widget.animator.position()) > 1.2) {
            (true, _) => body.cut_bottom(330.0, 24.0),
            (false, true) => body.cut_bottom(210.0, 12.0),
            (false, false) => body
                .cut_right((body.w - body.h - 36.0).clamp(380.0, 560.0), 36.0)
                .middle(f32::MAX, 470.0),
        };
        self.widget.draw(frame, body);
        if self.progress == Progress::Trying
            && self.remark.is_some()
            && !self.widget.animator.is_moving()
        {
            let alert = frame.theme.alert;
            for place in
                self.answers().first().map(|mv| self.widget.places_of(mv)).unwrap_or_default()
            {
                frame.highlight(place, 14.0, alert);
            }
        }
        self.draw_card(frame, card);
        if self.progress == (Progress::Moved { is_right: false }) {
            frame.wake_at(self.widget.animator.rested_at() + BoardWidget::BEFORE_TAKING_BACK);
        }
        if self.progress != Progress::Done {
            frame.shortcut(Key::Arrow(Direction::Up), "do-point", None).hint();
            frame.shortcut(Key::Char('n'), "do-skip", Action::Skip).pad(Button::Y).hint();
        }
        frame.choose_and_back(Action::Back);
    }

    fn update_covered(&mut self, context: &mut Context) -> Option<Duration> {
        self.update(context);
        None
    }

    fn update(&mut self, context: &mut Context) {
        self.widget.update(context);
        let animator = &self.widget.animator;
        match self.progress {
            _ if animator.is_moving() => {}
            Progress::Moved { is_right: true } => self.progress = Progress::Done,
            Progress::Moved { is_right: false }
                if context.now >= animator.rested_at() + BoardWidget::BEFORE_TAKING_BACK =>
            {
                self.widget.rewind(0, context);
                self.progress = Progress::Trying;
            }
            _ => {}
        }
        self.widget.set_turn(if self.progress == Progress::Trying {
            Turn::Move(Side::First)
        } else {
            Turn::Watch
        });
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        if self.widget.skip_for(input, context) {
            if self.progress == (Progress::Moved { is_right: false }) {
                self.widget.animator.jump(0, context.now);
                self.progress = Progress::Trying;
            }
            self.update(context);
        }
        match self.widget.input(input, context) {
            Reply::Ignored => return false,
            // The marked move stays marked until it is made.
            Reply::Handled => self.remark = self.remark.filter(|&why| why == InputError::TryAgain),
            Reply::InputError(why) => {
                self.remark = Some(why);
            }
            Reply::Move(mv, legs_shown) => self.play(mv, legs_shown, context),
        }
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Next | Action::Skip if !self.is_last() => {
                self.index += 1;
                self.widget = widget(self.lesson());
                self.progress = Progress::Trying;
                self.remark = None;
            }
            Action::Next if self.leads_to_a_game => {
                new_game::start(self.variant, new_game::alone(self.variant, context), context)
            }
            Action::Course => {
                context.go(Go::Hall);
                context.open(Route::Course(self.variant.family()));
                context.open(Route::CourseTask(self.variant.family(), 0));
            }
            Action::Next | Action::Skip | Action::Back => context.go(Go::Back),
        }
    }
}
