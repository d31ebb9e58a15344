//! The screen where puzzles are solved, and mistakes are tried again.

mod view;

use std::time::Duration;

use chrono::{Datelike, NaiveDate};

use super::attempt::Attempt;
use super::rush::Rush;
use crate::coach::{Course, Exercise, Puzzle};
use crate::rules::Family;
use crate::rules::Variant;
use crate::storage::{Puzzles, Shelf};
use crate::ui::board::View;
use crate::ui::context::{Context, Options};
use crate::ui::kit::{Frame, Input, Key, cycle};
use crate::ui::route::{Go, Route};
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
    /// To the puzzles of the next game in the hall.
    OtherGame,
    Analyse,
    Resume,
    Menu,
    Keys,
    Back,
}

/// Where the exercises come from.
enum Series {
    Retry,
    Shelf(Shelf),
    /// By its index in the game's course.
    Course(Family, usize),
    Day(Family, NaiveDate),
    Rush(Rush),
}

pub struct Practice {
    series: Series,
    attempt: Attempt,
    /// When the attempt was solved or first failed, which is when it is written down.
    settled_at: Option<Duration>,
    /// When there was last a move to look for.
    tried_at: Duration,
    /// Whether a rush's clock stands, with the board hidden.
    is_paused: bool,
}

pub fn puzzle_of_the_day(set: Variant, day: NaiveDate) -> Option<&'static Puzzle> {
    Puzzle::of_the_day(set, day.num_days_from_ce().unsigned_abs())
}

impl Practice {
    fn new(series: Series, exercise: Exercise) -> Self {
        Self {
            series,
            attempt: Attempt::new(exercise),
            settled_at: None,
            tried_at: Duration::ZERO,
            is_paused: false,
        }
    }

    /// On the board as it lay in the replay.
    pub fn retry(exercise: Exercise, view: View) -> Self {
        let mut practice = Self::new(Series::Retry, exercise);
        practice.attempt.widget.animator.view = view;
        practice
    }

    /// `None` if the shelf is empty.
    pub fn from_shelf(shelf: Shelf, context: &Context) -> Option<Self> {
        Some(Self::new(
            Series::Shelf(shelf),
            Exercise::Puzzle(context.stored::<Puzzles>().next(shelf)?.clone()),
        ))
    }

    /// `None` past the last task.
    pub fn of_the_course(family: Family, index: usize) -> Option<Self> {
        let task = Course::of(family).tasks.get(index)?;
        Some(Self::new(Series::Course(family, index), Exercise::Puzzle(task.puzzle.clone())))
    }

    pub fn of_the_day(set: Variant, context: &Context) -> Option<Self> {
        let day = context.date().date_naive();
        Some(Self::new(
            Series::Day(set.family(), day),
            Exercise::Puzzle(puzzle_of_the_day(set, day)?.clone()),
        ))
    }

    pub fn rush(set: Variant, context: &Context) -> Option<Self> {
        let seed = context.get::<Options>().seed.unwrap_or_else(rand::random);
        let rush = Rush::new(set, context.stored::<Puzzles>().best_rush(set.family()), seed);
        let first = Exercise::Puzzle(rush.puzzle()?.clone());
        Some(Self::new(Series::Rush(rush), first))
    }

    #[cfg(test)]
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    fn is_over(&self) -> bool {
        match &self.series {
            Series::Rush(rush) => rush.is_over(),
            _ => self.attempt.is_done(),
        }
    }

    fn note_try(&mut self, is_solved: bool, context: &mut Context) {
        self.settled_at = Some(context.now);
        if let Series::Rush(rush) = &mut self.series {
            rush.count(is_solved);
            let date = context.date();
            // After every puzzle, so that leaving or a crash keeps the score so far.
            context.change(|puzzles: &mut Puzzles| {
                puzzles.note_rush(rush.set.family(), rush.solved, date)
            });
        }
        if let Exercise::Puzzle(puzzle) = &self.attempt.exercise
            && !matches!(self.series, Series::Course(..))
        {
            context.change(|puzzles: &mut Puzzles| puzzles.note_try(puzzle, is_solved));
        }
    }

    fn keep_score(&mut self, context: &mut Context) {
        let is_clean = self.attempt.is_clean;
        let is_done = self.attempt.is_done();
        if self.settled_at.is_none() && (is_done || !is_clean) {
            self.note_try(is_clean, context);
        }
        if let Series::Day(family, day) = self.series
            && is_done
            && !self.attempt.is_revealed
            && !context.stored::<Puzzles>().has_solved_the_day(family, day)
        {
            context.change(|puzzles: &mut Puzzles| puzzles.note_day(family, day));
            context.change_person(|person| person.streak.add(day));
        }
        if let Series::Course(family, index) = self.series
            && is_done
        {
            context.change_person(|person| {
                person.note_stars(&Course::of(family).tasks[index].id, self.attempt.stars)
            });
        }
    }

    fn run_the_rush(&mut self, context: &mut Context) {
        let Series::Rush(rush) = &mut self.series else { return };
        if self.settled_at.is_some_and(|at| context.now >= at + BEFORE_THE_NEXT)
            && let Some(next) = rush.puzzle()
        {
            self.attempt = Attempt::new(Exercise::Puzzle(next.clone()));
            self.settled_at = None;
            self.attempt.update(context);
        }
        rush.tick(
            context.now,
            self.attempt.is_trying() && self.settled_at.is_none() && !self.is_paused,
        );
    }
}

impl Screen for Practice {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        self.draw_practice(frame, context);
        if let Some(at) = self.settled_at
            && let Series::Rush(rush) = &self.series
            && !rush.is_over()
            && !self.attempt.is_refuting()
        {
            frame.wake_at(at + BEFORE_THE_NEXT);
        }
    }

    fn update_covered(&mut self, context: &mut Context) -> Option<Duration> {
        self.attempt.update(context);
        None
    }

    fn update(&mut self, context: &mut Context) {
        let was_over = self.is_over();
        self.attempt.update(context);
        if self.attempt.is_refuting() {
            self.settled_at.iter_mut().for_each(|at| *at = context.now);
        }
        self.keep_score(context);
        self.run_the_rush(context);
        if !was_over {
            self.tried_at = context.now;
            if self.is_over() {
                context.award_medals([context.person_id()]);
            }
        }
        if let Series::Rush(rush) = &self.series
            && rush.is_over()
            && !was_over
        {
            context.play([if rush.solved > rush.to_beat { Sound::Win } else { Sound::Draw }]);
        }
    }

    fn is_waiting(&self) -> bool {
        self.attempt.is_judging()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        if *input == Input::Away {
            self.cover(context);
        }
        let is_taken = !self.is_over() && !self.is_paused && self.attempt.input(input, context);
        is_taken
            || matches!(input, Input::Key(Key::Enter | Key::Space))
                && !self.is_paused
                && (!self.is_over() || context.now < self.tried_at + LATE_MOVE)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Hint => self.attempt.hint(),
            Action::Reveal => self.attempt.reveal(),
            Action::Next => {
                if self.settled_at.is_none() && !self.is_over() {
                    self.note_try(false, context);
                }
                let next = match &self.series {
                    Series::Shelf(shelf) => Self::from_shelf(*shelf, context),
                    Series::Rush(rush) => Self::rush(rush.set, context),
                    Series::Course(family, index) => Self::of_the_course(*family, index + 1),
                    Series::Retry | Series::Day(..) => None,
                };
                next.map_or_else(|| context.go(Go::Back), |next| *self = next);
            }
            Action::OtherGame => {
                let family = cycle(
                    Family::ALL,
                    &self.attempt.widget.animator.position().variant().family(),
                    1,
                );
                let shelf =
                    context.stored::<Puzzles>().current_shelf(context.person().variant(family));
                context.change_person(|person| person.set_last_game(family));
                Self::from_shelf(shelf, context).into_iter().for_each(|next| *self = next);
            }
            Action::Analyse => {
                let animator = &self.attempt.widget.animator;
                context.open(Route::analysis(
                    animator.history().clone(),
                    animator.ply(),
                    animator.view,
                ));
            }
            Action::Resume => self.is_paused = false,
            Action::Menu => context.open(Route::Menu),
            Action::Keys => context.open(Route::Keys),
            Action::Back => context.go(Go::Back),
        }
    }

    fn cover(&mut self, context: &mut Context) {
        self.attempt.widget.animator.finish(context.now);
        if let Series::Rush(rush) = &mut self.series {
            rush.tick(context.now, false);
            self.is_paused = !rush.is_over();
        }
    }
}
