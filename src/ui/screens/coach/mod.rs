//! The coach's corner: puzzles, the analysis board, the editor and the saved positions.

mod analysis;
mod attempt;
mod bookmark;
mod desk;
mod editor;
mod positions;
mod practice;
mod rush;

pub use analysis::Analysis;
pub use bookmark::Bookmark;
pub use editor::Editor;
use positions::PositionsScreen;
pub use practice::Practice;
use practice::puzzle_of_the_day;
use strum::VariantArray;

use super::hall::CABINETS;
use crate::coach::{Errand, Grade, Puzzle};
use crate::play::is_demo;
use crate::profile::{Card, ReviewFile, Shelf, Summary};
use crate::rules::Family;
use crate::ui::arcade::{Arcade, Go};
use crate::ui::board::{self, View};
use crate::ui::kit::{Button, Control, Frame, Key, Rect, Style, Weight, cycle, say};
use crate::ui::panels::RADIUS;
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
    search: Option<Errand<Vec<Puzzle>>>,
}

/// Reviews the latest finished games, or finds their reviews, for the puzzles in them.
fn search_for_puzzles(family: Family, arcade: &Arcade) -> Errand<Vec<Puzzle>> {
    let is_own = |card: &&Card| {
        let was_played = |game: &Summary| {
            game.variant.family() == family && game.outcome().is_some() && !is_demo(&game.players())
        };
        !card.is_deleted && card.source.path().is_some() && card.summary().is_some_and(was_played)
    };
    let sources: Vec<_> = arcade
        .library
        .cards()
        .iter()
        .filter(is_own)
        .take(GAMES_SEARCHED)
        .map(|card| card.source.clone())
        .collect();
    let folder = arcade.options.folder.clone();
    Errand::start(move |judge, tell| {
        for replay in sources.iter().filter_map(|source| source.open().ok()) {
            if let Some((review, _)) =
                ReviewFile::new(&folder, &replay.record).review(judge, |_, _| ())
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
    pub fn open(family: Family, arcade: &mut Arcade) {
        arcade.open(Self { family, search: None });
    }

    fn draw_day(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, arcade: &Arcade) {
        let (theme, words, day) = (frame.theme, frame.words, arcade.date().date_naive());
        let Some(puzzle) = puzzle_of_the_day(self.family, day) else { return };
        frame.panel(rect, RADIUS);
        if frame.add(Control::new(rect, Action::Day)) {
            frame.highlight(rect, RADIUS, theme.warm);
        }
        let (mut inner, position) = (rect.inset(20.0, 18.0), puzzle.position());
        let mut text = if frame.is_tall() {
            inner.cut_right(inner.w * 0.48, 18.0).middle(f32::MAX, 130.0)
        } else {
            inner.cut_bottom(96.0, 12.0)
        };
        board::draw_position(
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
        let detail = match arcade.puzzles().has_solved_the_day(self.family, day) {
            true => words.get("daily-solved"),
            false => format!(
                "{} · {}",
                words.to_move(position.variant(), position.turn()),
                words.get(&format!("grade-{}", puzzle.grade))
            ),
        };
        frame.paragraph(text, &detail, Style::plain(19.0, theme.dim).centred());
    }

    fn draw_tiles(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, arcade: &Arcade) {
        let (words, family, puzzles) = (frame.words, self.family, arcade.puzzles());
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
        let count = arcade.positions().all().len();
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

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, arcade: &Arcade) {
        let (words, is_tall) = (frame.words, frame.is_tall());
        let mut body = frame.body().middle(1400.0, if is_tall { 1200.0 } else { 680.0 });
        let mut tabs = frame.heading(&mut body, &words.get("coach"));
        tabs = if is_tall { body.cut_top(48.0, 18.0) } else { tabs.cut_right(600.0, 0.0) };
        for (tab, family) in tabs.columns::<3>(16.0).into_iter().zip(CABINETS) {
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
        self.draw_day(frame, day, arcade);
        self.draw_tiles(frame, body, arcade);
        frame.prefer(Action::Day);
        let [previous, next] =
            [-1, 1].map(|steps| Action::Show(cycle(&CABINETS, &self.family, steps)));
        frame.shortcut(Key::PageUp, "do-previous-cabinet", previous).pad(Button::LB);
        frame.shortcut(Key::PageDown, "do-next-cabinet", next).pad(Button::RB);
        frame.choose_and_back(Action::Back);
    }

    fn update(&mut self, arcade: &mut Arcade) {
        if self.search.is_none() && !arcade.library.is_loading() {
            self.search = Some(search_for_puzzles(self.family, arcade));
        }
        while let Some(found) = self.search.as_mut().and_then(Errand::poll) {
            arcade.change_puzzles(|puzzles| puzzles.add(found));
        }
    }

    fn is_waiting(&self) -> bool {
        self.search.as_ref().is_none_or(Errand::is_running)
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        let variant = arcade.settings().variant(self.family);
        let start = arcade.settings().setup(variant).start(variant);
        let practice = match action {
            Action::Shelf(shelf) => Practice::from_shelf(shelf, arcade),
            Action::Day => Practice::of_the_day(self.family, arcade),
            Action::Rush => Practice::rush(self.family, arcade),
            Action::Show(family) => return *self = Self { family, search: None },
            Action::Analysis => return arcade.open(Analysis::of(&start)),
            Action::Editor => return arcade.open(Editor::as_it_was_left(&start, arcade)),
            Action::Positions => return arcade.open(PositionsScreen::default()),
            Action::Back => return arcade.go(Go::Back),
        };
        match practice {
            Some(practice) => arcade.open(practice),
            None => arcade.notify(arcade.words.get("own-none")),
        }
    }
}
