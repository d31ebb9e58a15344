//! The screen where puzzles are solved, and mistakes are tried again.

mod view;

use std::time::Duration;

use chrono::{Datelike, NaiveDate};

use super::Analysis;
use super::attempt::Attempt;
use super::rush::Rush;
use crate::coach::{Exercise, Puzzle};
use crate::profile::Shelf;
use crate::rules::Family;
use crate::ui::arcade::{Arcade, Go};
use crate::ui::board::View;
use crate::ui::kit::{Frame, Input, Key};
use crate::ui::screen::Screen;
use crate::ui::sound::Sound;

/// In a rush, a puzzle stays this long after it is settled.
const BEFORE_THE_NEXT: Duration = Duration::from_millis(500);
/// A key this soon after the end was meant for a move.
const LATE_MOVE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Hint,
    Reveal,
    Next,
    Analyse,
    Resume,
    Menu,
    Keys,
    Back,
}

/// Where the exercises come from.
enum Course {
    Retry,
    Shelf(Shelf),
    Day(Family, NaiveDate),
    Rush(Rush),
}

pub struct Practice {
    course: Course,
    attempt: Attempt,
    /// When the attempt was solved or first failed, which is when it is written down.
    settled_at: Option<Duration>,
    /// When there was last a move to look for.
    tried_at: Duration,
    /// Whether a rush's clock stands, with the board hidden.
    is_paused: bool,
}

pub fn puzzle_of_the_day(family: Family, day: NaiveDate) -> Option<&'static Puzzle> {
    Puzzle::of_the_day(family, day.num_days_from_ce().unsigned_abs())
}

impl Practice {
    fn new(course: Course, exercise: Exercise) -> Self {
        Self {
            course,
            attempt: Attempt::new(exercise),
            settled_at: None,
            tried_at: Duration::ZERO,
            is_paused: false,
        }
    }

    /// On the board as it lay in the replay.
    pub fn retry(exercise: Exercise, view: View) -> Self {
        let mut practice = Self::new(Course::Retry, exercise);
        practice.attempt.pane.stage.view = view;
        practice
    }

    /// `None` if the shelf is empty.
    pub fn from_shelf(shelf: Shelf, arcade: &Arcade) -> Option<Self> {
        Some(Self::new(
            Course::Shelf(shelf),
            Exercise::Puzzle(arcade.puzzles().next(shelf)?.clone()),
        ))
    }

    pub fn of_the_day(family: Family, arcade: &Arcade) -> Option<Self> {
        let day = arcade.date().date_naive();
        Some(Self::new(
            Course::Day(family, day),
            Exercise::Puzzle(puzzle_of_the_day(family, day)?.clone()),
        ))
    }

    pub fn rush(family: Family, arcade: &Arcade) -> Option<Self> {
        let seed = arcade.options.seed.unwrap_or_else(rand::random);
        let rush = Rush::new(family, arcade.puzzles().best_rush(family), seed);
        let first = Exercise::Puzzle(rush.puzzle()?.clone());
        Some(Self::new(Course::Rush(rush), first))
    }

    #[cfg(test)]
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    fn is_over(&self) -> bool {
        match &self.course {
            Course::Rush(rush) => rush.is_over(),
            _ => self.attempt.is_done(),
        }
    }

    fn note_try(&mut self, is_solved: bool, arcade: &mut Arcade) {
        self.settled_at = Some(arcade.now);
        if let Course::Rush(rush) = &mut self.course {
            rush.count(is_solved);
            let date = arcade.date();
            // After every puzzle, so that leaving or a crash keeps the score so far.
            arcade.change_puzzles(|puzzles| puzzles.note_rush(rush.family, rush.solved, date));
        }
        if let Exercise::Puzzle(puzzle) = &self.attempt.exercise {
            arcade.change_puzzles(|puzzles| puzzles.note_try(puzzle, is_solved));
        }
    }

    fn keep_score(&mut self, arcade: &mut Arcade) {
        let (is_clean, is_done) = (self.attempt.is_clean, self.attempt.is_done());
        if self.settled_at.is_none() && (is_done || !is_clean) {
            self.note_try(is_clean, arcade);
        }
        if let Course::Day(family, day) = self.course
            && is_done
            && !self.attempt.is_revealed
            && !arcade.puzzles().has_solved_the_day(family, day)
        {
            arcade.change_puzzles(|puzzles| puzzles.note_day(family, day));
        }
    }

    fn run_the_rush(&mut self, arcade: &mut Arcade) {
        let Course::Rush(rush) = &mut self.course else { return };
        if self.settled_at.is_some_and(|at| arcade.now >= at + BEFORE_THE_NEXT)
            && let Some(next) = rush.puzzle()
        {
            (self.attempt, self.settled_at) = (Attempt::new(Exercise::Puzzle(next.clone())), None);
            self.attempt.update(arcade);
        }
        rush.tick(
            arcade.now,
            self.attempt.is_trying() && self.settled_at.is_none() && !self.is_paused,
        );
    }
}

impl Screen for Practice {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, arcade: &Arcade) {
        self.draw_practice(frame, arcade);
        if let Some(at) = self
            .settled_at
            .filter(|_| matches!(&self.course, Course::Rush(rush) if !rush.is_over()))
        {
            frame.wake_at(at + BEFORE_THE_NEXT);
        }
    }

    fn update(&mut self, arcade: &mut Arcade) {
        let was_over = self.is_over();
        self.attempt.update(arcade);
        self.keep_score(arcade);
        self.run_the_rush(arcade);
        if !was_over {
            self.tried_at = arcade.now;
        }
        if let Course::Rush(rush) = &self.course
            && rush.is_over()
            && !was_over
        {
            arcade.play([if rush.solved > rush.to_beat { Sound::Win } else { Sound::Draw }]);
        }
    }

    fn is_waiting(&self) -> bool {
        self.attempt.is_judging()
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        if *input == Input::Away {
            self.cover(arcade);
        }
        let is_taken = !self.is_over() && !self.is_paused && self.attempt.input(input, arcade);
        is_taken
            || matches!(input, Input::Key(Key::Enter | Key::Space))
                && !self.is_paused
                && (!self.is_over() || arcade.now < self.tried_at + LATE_MOVE)
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        match action {
            Action::Hint => self.attempt.hint(),
            Action::Reveal => self.attempt.reveal(),
            Action::Next => {
                if self.settled_at.is_none() && !self.is_over() {
                    self.note_try(false, arcade);
                }
                let next = match &self.course {
                    Course::Shelf(shelf) => Self::from_shelf(*shelf, arcade),
                    Course::Rush(rush) => Self::rush(rush.family, arcade),
                    Course::Retry | Course::Day(..) => None,
                };
                next.map_or_else(|| arcade.go(Go::Back), |next| *self = next);
            }
            Action::Analyse => {
                let stage = &self.attempt.pane.stage;
                arcade.open(Analysis::new(stage.history().clone(), stage.ply(), stage.view));
            }
            Action::Resume => self.is_paused = false,
            Action::Menu => arcade.go(Go::Menu),
            Action::Keys => arcade.go(Go::Keys),
            Action::Back => arcade.go(Go::Back),
        }
    }

    fn cover(&mut self, arcade: &mut Arcade) {
        self.attempt.pane.stage.finish(arcade.now);
        if let Course::Rush(rush) = &mut self.course {
            rush.tick(arcade.now, false);
            self.is_paused = !rush.is_over();
        }
    }
}
