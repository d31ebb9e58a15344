//! A game's course: the rules, and then its chapters.

use crate::coach::{Chapter, Course};
use crate::locale::say;
use crate::rules::Family;
use crate::storage::Person;
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Frame, Rect, Style};
use crate::ui::panels::draw_task_stars;
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Rules,
    /// By its index in the course.
    Task(usize),
    Back,
}

pub struct CourseScreen {
    family: Family,
    /// The stars when it was last drawn. With more, the focus goes on to the next task.
    stars: Option<usize>,
}

impl CourseScreen {
    pub fn new(family: Family) -> Self {
        Self { family, stars: None }
    }

    fn draw_rules(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let variant = context.person().variant(self.family);
        frame.tile(rect, false, Action::Rules);
        let mut inner = rect.inset(18.0, 18.0);
        let mut text = if frame.is_tall() {
            inner.cut_right(inner.w * 0.55, 16.0).middle(f32::MAX, 130.0)
        } else {
            inner.cut_bottom(130.0, 12.0)
        };
        games::draw_position(frame, inner, &context.setup(variant).board(variant), View::THUMBNAIL);
        frame.text(
            text.cut_top(44.0, 0.0),
            &words.get("do-learn").to_uppercase(),
            Style::title(30.0, theme.warm).centred(),
        );
        frame.paragraph(text, &words.get("learn-about"), Style::plain(21.0, theme.text).centred());
    }

    /// `number` is from 0.
    fn draw_chapter(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        mut row: Rect,
        number: usize,
        chapter: &Chapter,
        person: &Person,
    ) {
        let theme = frame.theme;
        let name =
            format!("{}. {}", number + 1, frame.words.get(&format!("chapter-{}", chapter.name)));
        let label = row.cut_left(row.w * 0.33, 8.0).middle(f32::MAX, 62.0);
        frame.text_or_lines(label, &name, Style::bold(25.0, theme.text));
        let tasks =
            Course::of(self.family).tasks.iter().enumerate().skip(number * Course::TASKS_A_CHAPTER);
        for ((cell, (index, task)), place) in
            row.grid(Course::TASKS_A_CHAPTER, 1, 8.0).zip(tasks).zip(1..)
        {
            frame.tile(cell, false, Action::Task(index));
            let [upper, lower] = cell.inset(8.0, 6.0).middle(84.0, 66.0).rows(0.0);
            frame.text(upper, &place.to_string(), Style::bold(24.0, theme.text).centred());
            draw_task_stars(frame, lower, person.stars_at(&task.id));
        }
    }
}

impl Screen for CourseScreen {
    type Action = Action;
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let person = context.person();
        let course = Course::of(self.family);
        let stars = course.tasks.iter().map(|task| usize::from(person.stars_at(&task.id))).sum();
        let next = course.tasks.iter().position(|task| person.stars_at(&task.id) == 0);
        if self.stars.replace(stars) != Some(stars) {
            frame.move_focus(if stars == 0 {
                Action::Rules
            } else {
                Action::Task(next.unwrap_or(0))
            });
        }
        let mut body = frame.body().middle(1400.0, if frame.is_tall() { 1200.0 } else { 740.0 });
        let rest = frame.heading(&mut body, &words.get("course"));
        let count = course.tasks.len() * usize::from(Person::MOST_STARS);
        let variant = course
            .tasks
            .first()
            .map_or(self.family.usual(), |task| task.puzzle.position().variant());
        let detail = format!(
            "{} · {}",
            words.variant(variant),
            say!(words, "stars-of", stars = stars, count = count)
        );
        frame.text(rest, &detail, Style::plain(22.0, theme.dim).right());
        let rules = if frame.is_tall() {
            body.cut_top(body.h * 0.24, 20.0)
        } else {
            body.cut_left(body.w * 0.26, 28.0)
        };
        self.draw_rules(frame, rules, context);
        for (number, (row, chapter)) in
            body.grid(1, course.chapters.len(), 10.0).zip(course.chapters).enumerate()
        {
            self.draw_chapter(frame, row, number, chapter, person);
        }
        frame.choose_and_back(Action::Back);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Rules => context.open(Route::Tutor {
                variant: context.person().variant(self.family),
                leads_to_a_game: true,
            }),
            Action::Task(index) => context.open(Route::CourseTask(self.family, index)),
            Action::Back => context.go(Go::Back),
        }
    }
}
