use std::time::Duration;

use super::{Action, Practice, Series};
use crate::coach::{Course, Exercise, Goal, Puzzle};
use crate::locale::{Localizer, say};
use crate::storage::{Puzzles, Shelf};
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Button, Dialog, Direction, Frame, Key, Pen, Rect, Style, Weight};
use crate::ui::panels::{RADIUS, draw_lives, draw_task_stars};
use crate::ui::phrases::{self, TENTHS_BELOW};
use crate::ui::screens::coach::attempt::Remark;
use crate::ui::screens::coach::layout::BoardLayout;
use crate::ui::screens::coach::rush::Rush;

impl Practice {
    pub(super) fn draw_practice(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let words = frame.words;
        let position = self.attempt.widget.animator.position();
        let title = match self.series {
            Series::Retry => "do-try-again",
            Series::Shelf(_) | Series::Day(..) => "puzzle",
            Series::Rush(_) => "rush",
            Series::Course(..) => "course",
        };
        let layout = BoardLayout::new(frame, position, title, &words.variant(position.variant()));
        if self.is_paused {
            let answers = vec![("do-resume", Action::Resume), ("do-back", Action::Back)];
            return frame.dialog(Dialog {
                title: words.get("paused"),
                text: words.get("rush-paused"),
                answers,
            });
        }
        self.attempt.draw(frame, layout.board);
        frame.panel(layout.main, RADIUS);
        self.draw_task(frame, layout.main.inset(22.0, 16.0).middle(f32::MAX, 230.0));
        frame.panel(layout.side, RADIUS);
        let mut inner = layout.side.inset(20.0, 16.0).middle(f32::MAX, 240.0);
        if let Series::Rush(rush) = &self.series {
            draw_rush(frame, inner, rush);
        } else {
            self.draw_buttons(frame, inner.cut_bottom(108.0, 10.0));
            if matches!(self.series, Series::Course(..)) {
                draw_task_stars(
                    frame,
                    inner.cut_bottom(inner.h * 0.5, 0.0).inset(0.0, 3.0),
                    self.attempt.stars,
                );
            }
            let style = Style::plain(20.0, frame.theme.dim).centred();
            frame.paragraph(inner, &self.standing(words, context), style);
        }
        if matches!(self.series, Series::Shelf(Shelf::Shipped(..))) {
            frame
                .shortcut(Key::Char('g'), "do-other-game", Action::OtherGame)
                .pad(Button::LB)
                .hint();
        }
        if self.is_over() {
            frame.menu_keys_and_back([Action::Menu, Action::Keys, Action::Back]);
        } else {
            frame.shortcut(Key::Arrow(Direction::Up), "do-point", None);
            frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A);
            frame.shortcut(Key::F1, "do-keys", Action::Keys).pad(Button::Select).hint();
            frame.back(Action::Back);
        }
    }

    fn draw_task(&self, pen: &mut Pen<'_>, mut inner: Rect) {
        let theme = pen.theme;
        let words = pen.words;
        let attempt = &self.attempt;
        let variant = attempt.widget.animator.position().variant();
        // A side with no colour is told by its lit row.
        let heading = if variant.traits().white.is_some() {
            words.to_move(variant, attempt.solver)
        } else {
            words.get("your-move")
        };
        let mut row = inner.cut_top(40.0, 4.0);
        if let Some(art) = games::swatch(pen, variant, attempt.solver) {
            pen.swatch(row.cut_left(30.0, 12.0).centre(), 15.0, art);
        }
        pen.text(
            row,
            &heading.to_uppercase(),
            Style::title(26.0, theme.side(variant, attempt.solver)),
        );
        let task = match &attempt.exercise {
            Exercise::Puzzle(puzzle) => words.task(puzzle),
            Exercise::Retry(_, verdict) => say!(
                words,
                "task-retry",
                played = words.lone_move(&verdict.position, &verdict.played.line[0])
            ),
        };
        let [upper, lower] = inner.rows(4.0);
        pen.paragraph(upper, &task, Style::plain(25.0, theme.text));
        if let Some((key, is_good)) = self.remark() {
            pen.paragraph(
                lower,
                &words.get(key),
                Style::bold(22.0, if is_good { theme.cool } else { theme.warm }),
            );
        }
    }

    /// A key of the catalogue, and whether it is good news.
    fn remark(&self) -> Option<(&'static str, bool)> {
        let attempt = &self.attempt;
        let is_retry = matches!(self.series, Series::Retry);
        let has_an_aim =
            matches!(&attempt.exercise, Exercise::Puzzle(Puzzle { goal: Goal::Chapter(_), .. }));
        Some(match attempt.remark {
            _ if attempt.is_revealed => ("remark-solution", true),
            Some(Remark::AsGood) if is_retry => ("remark-as-good", true),
            Some(Remark::AsGood) if attempt.is_done() && !has_an_aim => {
                ("remark-solved-otherwise", true)
            }
            Some(Remark::GoOn) if is_retry => ("remark-found", true),
            _ if attempt.is_done() => ("remark-solved", true),
            Some(Remark::AsGood) if !has_an_aim => ("remark-wins-too", true),
            Some(Remark::GoOn | Remark::AsGood) => ("remark-go-on", true),
            Some(Remark::Better) => ("remark-better", false),
            Some(Remark::Wrong | Remark::Refuted) if is_retry => ("remark-no-better", false),
            Some(Remark::Refuted) => ("remark-refuted", false),
            Some(Remark::Wrong) => ("remark-wrong", false),
            Some(Remark::InputError(why)) => (why.key(), false),
            None => return None,
        })
    }

    /// How the player stands in the series.
    fn standing(&self, words: &Localizer, context: &Context) -> String {
        let grade = match &self.attempt.exercise {
            Exercise::Puzzle(puzzle) => words.get(&format!("grade-{}", puzzle.grade)),
            Exercise::Retry(_, verdict) => {
                let position = &verdict.position;
                let why = verdict.why();
                let why = why.map(|why| words.why(why, position)).unwrap_or_default();
                return format!("{}: {why}", words.lone_move(position, &verdict.played.line[0]));
            }
        };
        let shelf = match self.series {
            Series::Shelf(shelf) => shelf,
            Series::Course(family, index) => {
                let chapter = &Course::of(family).chapters[index / Course::TASKS_A_CHAPTER];
                let step = say!(
                    words,
                    "task-of",
                    number = index % Course::TASKS_A_CHAPTER + 1,
                    count = Course::TASKS_A_CHAPTER
                );
                return format!("{} · {step}", words.get(&format!("chapter-{}", chapter.name)));
            }
            _ => {
                let streak = context.person().streak.on(context.date().date_naive());
                return format!(
                    "{} · {grade}\n{}",
                    words.get("daily"),
                    say!(words, "daily-streak", count = streak)
                );
            }
        };
        let name = if let Shelf::Own(_) = shelf { words.get("own-puzzles") } else { grade };
        let (solved, count) = context.stored::<Puzzles>().tally(shelf);
        let comes_back =
            if self.attempt.is_clean { String::new() } else { words.get("comes-back") };
        format!(
            "{name} · {}\n{comes_back}",
            say!(words, "solved-of", solved = solved, count = count)
        )
    }

    fn draw_buttons(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect) {
        let [upper, lower] = rect.rows(12.0);
        let has_more = match self.series {
            Series::Course(family, index) => index + 1 < Course::of(family).tasks.len(),
            _ => matches!(self.series, Series::Shelf(_)),
        };
        if self.attempt.is_done() {
            let label = if has_more { "do-next-puzzle" } else { "do-done" };
            frame
                .key_button(upper, Key::Enter, label, Weight::Filled, Action::Next)
                .pad(Button::A)
                .hint();
            frame
                .key_button(lower, Key::Char('a'), "do-analyse", Weight::Plain, Action::Analyse)
                .pad(Button::Y)
                .hint();
            return;
        }
        let [hint, solution] = if has_more { upper.columns(10.0) } else { [upper, lower] };
        frame
            .key_button(hint, Key::Char('h'), "do-hint", Weight::Plain, Action::Hint)
            .pad(Button::LT)
            .hint();
        frame
            .key_button(solution, Key::Char('s'), "do-solution", Weight::Plain, Action::Reveal)
            .pad(Button::X)
            .hint();
        if has_more {
            frame
                .key_button(lower, Key::Char('n'), "do-skip", Weight::Plain, Action::Next)
                .pad(Button::RB)
                .hint();
        }
    }
}

fn draw_rush(frame: &mut Frame<'_, '_, Action>, mut inner: Rect, rush: &Rush) {
    let theme = frame.theme;
    let words = frame.words;
    let foot = inner.cut_bottom(48.0, 6.0);
    let middle = inner.cut_bottom(34.0, 0.0);
    let best = rush.to_beat.max(rush.solved);
    let is_record = rush.is_over() && rush.solved > rush.to_beat;
    let style = Style::bold(20.0, if is_record { theme.warm } else { theme.dim }).centred();
    frame.text(
        middle,
        &say!(words, if is_record { "rush-record" } else { "rush-best" }, count = best),
        style,
    );
    if rush.is_over() {
        frame.text(
            inner,
            &say!(words, "rush-solved", count = rush.solved).to_uppercase(),
            Style::title(40.0, theme.text).centred(),
        );
        frame
            .key_button(foot, Key::Enter, "do-play-again", Weight::Filled, Action::Next)
            .pad(Button::A)
            .hint();
        frame
            .shortcut(Key::Char('a'), "do-analyse", Action::Analyse)
            .pad(Button::Y)
            .in_menu()
            .hint();
        return;
    }
    let is_low = rush.left < TENTHS_BELOW;
    let clock = inner.cut_left(inner.w * 0.62, 8.0);
    frame.text(
        clock,
        &phrases::clock(rush.left, is_low),
        Style::bold(56.0, if is_low { theme.warm } else { theme.text }).centred(),
    );
    frame.text(inner, &rush.solved.to_string(), Style::title(56.0, theme.cool).centred());
    draw_lives(frame, foot.middle(130.0, 40.0), rush.lives);
    if rush.is_running() {
        let unit = if is_low { 100 } else { 1000 };
        let next_change =
            frame.now + Duration::from_millis(rush.left.as_millis() as u64 % unit + 1);
        frame.wake_at(next_change);
    }
}
