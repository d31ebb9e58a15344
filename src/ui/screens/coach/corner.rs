//! The coach's corner, from which all the rest is reached.

use strum::VariantArray;

use super::practice::puzzle_of_the_day;
use crate::coach::{self, Course, Grade, Puzzle};
use crate::locale::say;
use crate::render::Icon;
use crate::rules::{Family, Position, Variant};
use crate::storage::{Card, Library, Person, Positions, Puzzles, ReviewFile, Shelf, Summary};
use crate::task::Task;
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Button, Frame, Key, Pen, Rect, Style, cycle};
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;

/// So many of the player's latest games are searched for puzzles without being asked.
const GAMES_SEARCHED: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Family),
    /// Steps through the game's sets of puzzles.
    Set(i8),
    Shelf(Shelf),
    Day,
    Course,
    Rush,
    Analysis,
    Editor,
    Positions,
    Back,
}

pub struct CoachScreen {
    family: Family,
    set: Variant,
    /// `None` until the library has been listed.
    search: Option<Task<Vec<Puzzle>>>,
}

/// Reviews the latest finished games, or finds their reviews, for the puzzles in them.
fn search_for_puzzles(family: Family, context: &Context) -> Task<Vec<Puzzle>> {
    let is_own = |card: &&Card| {
        let was_played = |game: &Summary| {
            game.variant.family() == family
                && game.outcome().is_some()
                && context.people().in_game(game).0.contains(&Some(context.person_id()))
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
    let person = context.person_id();
    coach::spawn(move |analyser, tell| {
        for replay in sources.iter().filter_map(|source| source.open().ok()) {
            if let Some((review, _)) =
                ReviewFile::new(&folder, &replay.record).review(analyser, |_, _| ())
            {
                tell(Puzzle::missed_in(&replay.record, &review, person));
            }
        }
    })
}

enum Picture<'a> {
    Board(&'a Position),
    Icon(Icon),
    Portrait(&'a Person),
}

struct Tile<'a> {
    /// A key of the catalogue.
    title: String,
    detail: String,
    picture: Picture<'a>,
    /// How much of it is done, if it has an end.
    share: Option<f32>,
    action: Action,
}

impl Tile<'_> {
    fn draw(self, frame: &mut Frame<'_, '_, Action>, rect: Rect) {
        let theme = frame.theme;
        frame.tile(rect, false, self.action);
        let mut inner = rect.inset(12.0, 12.0);
        if let Some(share) = self.share {
            frame.bar(inner.cut_bottom(7.0, 4.0).inset(6.0, 0.0), share, theme.cool);
        }
        let mut text = inner.cut_bottom(if self.share.is_some() { 54.0 } else { 72.0 }, 6.0);
        let size = inner.w.min(inner.h);
        match self.picture {
            Picture::Board(position) => {
                games::draw_position(frame, inner, position, View::THUMBNAIL)
            }
            Picture::Portrait(person) => frame.portrait(inner, Some(person)),
            Picture::Icon(icon) => {
                frame.fill(inner.middle(size, size), Pen::ROUND, theme.raised);
                frame.icon(inner.centre(), size * 0.6, icon, theme.cool);
            }
        }
        let title = frame.words.get(&self.title).to_uppercase();
        frame.text(text.cut_top(28.0, 0.0), &title, Style::title(23.0, theme.warm).centred());
        frame.paragraph(text, &self.detail, Style::plain(18.0, theme.dim).centred());
    }
}

impl CoachScreen {
    pub fn new(family: Family, context: &Context) -> Self {
        Self { family, set: Puzzle::set_for(context.person().variant(family)), search: None }
    }

    fn draw_day(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let day = context.date().date_naive();
        let Some(puzzle) = puzzle_of_the_day(self.set, day) else { return };
        frame.tile(rect, false, Action::Day);
        let mut inner = rect.inset(20.0, 18.0);
        let position = puzzle.position();
        let mut text = if frame.is_tall() {
            inner.cut_right(inner.w * 0.48, 18.0).middle(f32::MAX, 150.0)
        } else {
            inner.cut_bottom(130.0, 12.0)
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
        let streak = context.person().streak.on(day);
        let line = say!(words, "daily-streak", count = streak);
        let style = Style::bold(20.0, theme.text);
        let mut row = text.cut_bottom(34.0, 0.0).middle(frame.width(&line, style) + 36.0, f32::MAX);
        frame.icon(
            row.cut_left(28.0, 6.0).centre(),
            28.0,
            Icon::Flame,
            if streak > 0 { theme.hot } else { theme.dim },
        );
        frame.text(row, &line, style);
        frame.paragraph(text, &detail, Style::plain(19.0, theme.dim).centred());
    }

    fn draw_tiles(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, context: &Context) {
        let words = frame.words;
        let family = self.family;
        let puzzles = context.stored::<Puzzles>();
        let shelf = |title: String, shelf: Shelf| {
            let (solved, count) = puzzles.tally(shelf);
            let detail = match count {
                0 if self.is_waiting() => words.get("own-searching"),
                0 => words.get("own-none-short"),
                _ => say!(words, "count-of", done = solved, count = count),
            };
            let picture = puzzles.next(shelf).map_or(Picture::Portrait(context.person()), |next| {
                Picture::Board(next.position())
            });
            Tile {
                title,
                detail,
                picture,
                share: (count > 0).then(|| solved as f32 / count as f32),
                action: Action::Shelf(shelf),
            }
        };
        let tool = |title: &str, icon, count: usize, action| Tile {
            title: title.into(),
            detail: say!(words, &format!("{title}-about"), count = count),
            picture: Picture::Icon(icon),
            share: None,
            action,
        };
        let grades = Grade::VARIANTS
            .iter()
            .map(|&grade| shelf(format!("shelf-{grade}"), Shelf::Shipped(self.set, grade)));
        let rows = [
            grades.collect(),
            vec![
                tool("course", Icon::Book, Course::of(family).chapters.len(), Action::Course),
                tool("rush", Icon::Hourglass, puzzles.best_rush(family) as usize, Action::Rush),
                shelf("own-puzzles".into(), Shelf::Own(family)),
            ],
            vec![
                tool("analysis", Icon::Lens, 0, Action::Analysis),
                tool("editor", Icon::Pencil, 0, Action::Editor),
                tool(
                    "positions",
                    Icon::Star,
                    context.stored::<Positions>().all().len(),
                    Action::Positions,
                ),
            ],
        ];
        let mut area = rect;
        let places = [area.cut_top(area.h * 0.38, 12.0)].into_iter().chain(area.rows::<2>(12.0));
        for (row, tiles) in places.zip(rows) {
            row.grid(tiles.len(), 1, 12.0)
                .zip(tiles)
                .for_each(|(cell, tile)| tile.draw(frame, cell));
        }
    }
}

impl Screen for CoachScreen {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let words = frame.words;
        let is_tall = frame.is_tall();
        let mut body = frame.body().middle(1400.0, if is_tall { 1200.0 } else { 780.0 });
        let mut tabs = frame.heading(&mut body, &words.get("coach"));
        tabs = if is_tall { body.cut_top(48.0, 18.0) } else { tabs.cut_right(860.0, 0.0) };
        let game =
            |&family: &Family| (words.family(family), family == self.family, Action::Show(family));
        frame.tabs(tabs, Family::ALL.iter().map(game));
        let mut day = if is_tall {
            body.cut_top(body.h * 0.27, 16.0)
        } else {
            body.cut_left(body.w * 0.3, 16.0)
        };
        if Puzzle::sets(self.family).len() > 1 {
            frame.stepper(day.cut_top(48.0, 12.0), &words.variant(self.set), Action::Set);
        }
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
        let variant = context.person().variant(self.family);
        let start = context.setup(variant).board(variant);
        match action {
            Action::Shelf(shelf) if context.stored::<Puzzles>().next(shelf).is_none() => {
                context.notify(context.words.get("own-none"))
            }
            Action::Shelf(shelf) => context.open(Route::Puzzles(shelf)),
            Action::Day => context.open(Route::PuzzleOfTheDay(self.set)),
            Action::Course => context.open(Route::Course(self.family)),
            Action::Rush => context.open(Route::Rush(self.set)),
            Action::Show(family) => *self = Self::new(family, context),
            Action::Set(steps) => self.set = cycle(&Puzzle::sets(self.family), &self.set, steps),
            Action::Analysis => context.open(Route::analysis_of(&start)),
            Action::Editor => context.open(Route::EditorAsLeft(start)),
            Action::Positions => context.open(Route::Positions),
            Action::Back => context.go(Go::Back),
        }
    }
}
