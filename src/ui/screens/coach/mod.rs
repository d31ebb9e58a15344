//! The coach's corner: puzzles, the analysis board, the editor and the saved positions.

mod analysis;
mod attempt;
mod bookmark;
mod editor;
mod layout;
mod positions;
mod practice;
mod rush;

pub use analysis::Analysis;
pub use bookmark::Bookmark;
pub use editor::Editor;
pub use positions::PositionsScreen;
pub use practice::Practice;
use practice::puzzle_of_the_day;
use strum::VariantArray;

use crate::coach::{self, Grade, Puzzle};
use crate::locale::say;
use crate::play::is_demo;
use crate::rules::Family;
use crate::storage::{Card, Library, Positions, Puzzles, ReviewFile, Shelf, Summary};
use crate::task::Task;
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Button, Control, Frame, Key, Rect, Style, Weight, cycle};
use crate::ui::panels::RADIUS;
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;

/// So many of the player's latest games are searched for puzzles without being asked.
const GAMES_SEARCHED: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Family),
    Shelf(Shelf),
    Day,
    Rush,
    Analysis,
    Editor,
    Positions,
    Back,
}

pub struct CoachScreen {
    family: Family,
    /// `None` until the library has been listed.
    search: Option<Task<Vec<Puzzle>>>,
}

/// Reviews the latest finished games, or finds their reviews, for the puzzles in them.
fn search_for_puzzles(family: Family, context: &Context) -> Task<Vec<Puzzle>> {
    let is_own = |card: &&Card| {
        let was_played = |game: &Summary| {
            game.variant.family() == family && game.outcome().is_some() && !is_demo(&game.players())
        };
        !card.is_deleted && card.source.path().is_some() && card.summary().is_some_and(was_played)
    };
    let sources: Vec<_> = context
        .get::<Library>()
        .cards()
        .iter()
        .filter(is_own)
        .take(GAMES_SEARCHED)
        .map(|card| card.source.clone())
        .collect();
    let folder = context.folder().clone();
    coach::spawn(move |analyser, tell| {
        for replay in sources.iter().filter_map(|source| source.open().ok()) {
            if let Some((review, _)) =
                ReviewFile::new(&folder, &replay.record).review(analyser, |_, _| ())
            {
                tell(Puzzle::missed_in(&replay.record, &review));
            }
        }
    })
}

fn draw_tile(
    frame: &mut Frame<'_, '_, Action>,
    rect: Rect,
    title: &str,
    detail: &str,
    share: Option<f32>,
    action: Action,
) {
    let theme = frame.theme;
    frame.panel(rect, RADIUS);
    if frame.add(Control::new(rect, action)) {
        frame.highlight(rect, RADIUS, theme.warm);
    }
    let mut inner = rect.inset(14.0, 10.0).middle(f32::MAX, 112.0);
    if let Some(share) = share {
        frame.bar(inner.cut_bottom(8.0, 6.0).inset(8.0, 0.0), share, theme.cool);
    }
    frame.text(
        inner.cut_top(inner.h * 0.44, 0.0),
        &title.to_uppercase(),
        Style::title(25.0, theme.warm).centred(),
    );
    frame.paragraph(inner, detail, Style::plain(19.0, theme.dim).centred());
}

impl CoachScreen {
    pub fn new(family: Family) -> Self {
        Self { family, search: None }
    }

    fn draw_day(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let day = context.date().date_naive();
        let Some(puzzle) = puzzle_of_the_day(self.family, day) else { return };
        frame.panel(rect, RADIUS);
        if frame.add(Control::new(rect, Action::Day)) {
            frame.highlight(rect, RADIUS, theme.warm);
        }
        let mut inner = rect.inset(20.0, 18.0);
        let position = puzzle.position();
        let mut text = if frame.is_tall() {
            inner.cut_right(inner.w * 0.48, 18.0).middle(f32::MAX, 130.0)
        } else {
            inner.cut_bottom(96.0, 12.0)
        };
        games::draw_position(
            frame,
            inner,
            position,
            View::THUMBNAIL.seen_by(position.turn(), position.variant()),
        );
        frame.text(
            text.cut_top(40.0, 0.0),
            &words.get("daily").to_uppercase(),
            Style::title(28.0, theme.warm).centred(),
        );
        let detail = match context.stored::<Puzzles>().has_solved_the_day(self.family, day) {
            true => words.get("daily-solved"),
            false => format!(
                "{} · {}",
                words.to_move(position.variant(), position.turn()),
                words.get(&format!("grade-{}", puzzle.grade))
            ),
        };
        frame.paragraph(text, &detail, Style::plain(19.0, theme.dim).centred());
    }

    fn draw_tiles(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, context: &Context) {
        let words = frame.words;
        let family = self.family;
        let puzzles = context.stored::<Puzzles>();
        let [grades, middle, tools] = rect.rows(16.0);
        let [rush, own] = middle.columns(16.0);
        let shelves = grades.columns::<3>(16.0).into_iter().zip(Grade::VARIANTS);
        let shelves = shelves
            .map(|(cell, &grade)| (cell, format!("shelf-{grade}"), Shelf::Shipped(family, grade)));
        for (cell, name, shelf) in shelves.chain([(own, "own-puzzles".into(), Shelf::Own(family))])
        {
            let (solved, count) = puzzles.tally(shelf);
            let detail = match count {
                0 if self.is_waiting() => words.get("own-searching"),
                0 => words.get("own-none"),
                _ => say!(words, "solved-of", solved = solved, count = count),
            };
            draw_tile(
                frame,
                cell,
                &words.get(&name),
                &detail,
                (count > 0).then(|| solved as f32 / count as f32),
                Action::Shelf(shelf),
            );
        }
        draw_tile(
            frame,
            rush,
            &words.get("rush"),
            &say!(words, "rush-about", count = puzzles.best_rush(family)),
            None,
            Action::Rush,
        );
        let count = context.stored::<Positions>().all().len();
        let tiles = [
            ("analysis", Action::Analysis),
            ("editor", Action::Editor),
            ("positions", Action::Positions),
        ];
        for (cell, (name, action)) in tools.columns::<3>(16.0).into_iter().zip(tiles) {
            draw_tile(
                frame,
                cell,
                &words.get(name),
                &say!(words, &format!("{name}-about"), count = count),
                None,
                action,
            );
        }
    }
}

impl Screen for CoachScreen {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let words = frame.words;
        let is_tall = frame.is_tall();
        let mut body = frame.body().middle(1400.0, if is_tall { 1200.0 } else { 680.0 });
        let mut tabs = frame.heading(&mut body, &words.get("coach"));
        tabs = if is_tall { body.cut_top(48.0, 18.0) } else { tabs.cut_right(860.0, 0.0) };
        for (tab, &family) in tabs.grid(Family::ALL.len(), 1, 12.0).zip(Family::ALL) {
            frame.button(
                tab,
                &words.get(&format!("family-{}", family.id())),
                Weight::filled_if(family == self.family),
                Action::Show(family),
            );
        }
        let day = if is_tall {
            body.cut_top(body.h * 0.36, 16.0)
        } else {
            body.cut_left(body.w * 0.35, 16.0)
        };
        self.draw_day(frame, day, context);
        self.draw_tiles(frame, body, context);
        frame.prefer(Action::Day);
        let [previous, next] =
            [-1, 1].map(|steps| Action::Show(cycle(Family::ALL, &self.family, steps)));
        frame.shortcut(Key::PageUp, "do-previous-cabinet", previous).pad(Button::LB);
        frame.shortcut(Key::PageDown, "do-next-cabinet", next).pad(Button::RB);
        frame.choose_and_back(Action::Back);
    }

    fn update(&mut self, context: &mut Context) {
        if self.search.is_none() && !context.get::<Library>().is_loading() {
            self.search = Some(search_for_puzzles(self.family, context));
        }
        while let Some(found) = self.search.as_mut().and_then(Task::poll) {
            context.change(|puzzles: &mut Puzzles| puzzles.add(found));
        }
    }

    fn is_waiting(&self) -> bool {
        self.search.as_ref().is_none_or(Task::is_running)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let variant = context.settings().variant(self.family);
        let start = context.settings().setup(variant).start(variant);
        match action {
            Action::Shelf(shelf) if context.stored::<Puzzles>().next(shelf).is_none() => {
                context.notify(context.words.get("own-none"))
            }
            Action::Shelf(shelf) => context.open(Route::Puzzles(shelf)),
            Action::Day => context.open(Route::PuzzleOfTheDay(self.family)),
            Action::Rush => context.open(Route::Rush(self.family)),
            Action::Show(family) => *self = Self::new(family),
            Action::Analysis => context.open(Route::analysis_of(&start)),
            Action::Editor => context.open(Route::EditorAsLeft(start)),
            Action::Positions => context.open(Route::Positions),
            Action::Back => context.go(Go::Back),
        }
    }
}
