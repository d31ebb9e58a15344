//! The list of games.

mod filter;
mod row;
mod shown;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use filter::{Facet, Filter};
use shown::Shown;

use crate::locale::say;
use crate::rules::Position;
use crate::storage::{Card, GameSet, Library, Source};
use crate::ui::context::{Context, OpenGame, Parked};
use crate::ui::kit::{
    Button, Device, Frame, Input, Key, List, ListAction, Rect, Scroll, Style, Weight,
};
use crate::ui::panels::{SearchBox, Typed};
use crate::ui::route::{Go, Route, answer};
use crate::ui::screen::Screen;

const ROW: f32 = 112.0;
const PAGE: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum RowAction {
    Open,
    Continue,
    Tick,
    Star,
    Rename,
    Delete,
}

/// Rows go by their place in the filtered list.
#[derive(Clone, PartialEq)]
pub enum Action {
    Filter(Facet, i8),
    AskForSearch,
    Search(String),
    Select(usize),
    Row(RowAction, usize),
    Renamed(Source, String),
    DeleteCollection,
    Undelete,
    Import,
    Export,
    Menu,
    Keys,
    Back,
}

enum Deletion {
    Game(Source),
    Collection(Arc<Path>),
}

#[derive(Default)]
pub struct LibraryScreen {
    filter: Filter,
    search: SearchBox,
    /// Where the explorer has opened the list: the position that its games reached.
    reached: Option<Position>,
    shown: Shown,
    list: List,
    selected: usize,
    /// For the export.
    ticked: HashSet<Source>,
    deleted: Vec<Deletion>,
}

impl LibraryScreen {
    pub fn new(context: &mut Context) -> Self {
        context.get_mut::<Library>().browse();
        Self::default()
    }

    pub fn of_collection(folder: Arc<Path>, context: &mut Context) -> Self {
        Self { filter: Filter::of_collection(folder), ..Self::new(context) }
    }

    pub fn reaching(games: GameSet, position: Position, context: &mut Context) -> Self {
        Self { shown: Shown::among(games), reached: Some(position), ..Self::new(context) }
    }

    fn pick(&mut self, context: &Context) {
        let is_first_sight = self.shown.rows.is_empty() && self.filter == Filter::default();
        if self.shown.update(&self.filter, &self.search, context) {
            self.selected = self.selected.min(self.shown.rows.len().saturating_sub(1));
            if is_first_sight {
                self.select(self.selected);
            }
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.shown.rows.len().saturating_sub(1));
        self.list.act(ListAction::Select(self.selected));
    }

    /// After the search has changed.
    fn go_to_top(&mut self) {
        self.selected = 0;
        self.list = List::default();
    }

    fn card<'a>(&self, row: usize, context: &'a Context) -> Option<&'a Card> {
        context.get::<Library>().cards().get(*self.shown.rows.get(row)?)
    }

    fn draw_head(&mut self, frame: &mut Frame<'_, '_, Action>, body: &mut Rect, context: &Context) {
        let words = frame.words;
        let title = words.get(if self.reached.is_some() { "explorer" } else { "replays" });
        let mut rest = Scroll::inner(frame.heading(body, &title));
        let width = (rest.w * if frame.is_tall() { 0.48 } else { 0.2 }).min(180.0);
        let export = match self.ticked.len() {
            0 => words.get("do-export"),
            count => words.with_aside(words.get("do-export"), count.to_string()),
        };
        frame.button(
            rest.cut_right(width, 10.0),
            &words.get("import"),
            Weight::Plain,
            Action::Import,
        );
        let weight = if self.ticked.is_empty() { Weight::Plain } else { Weight::Filled };
        frame.button(rest.cut_right(width, 14.0), &export, weight, Action::Export);
        if frame.is_tall() {
            rest = Scroll::inner(body.cut_top(48.0, 12.0));
        }
        let mut count = say!(words, "replay-count", count = self.shown.rows.len());
        if context.get::<Library>().is_loading() {
            count += " …";
        }
        self.search.draw(frame, rest, &count, Action::AskForSearch);
        let (columns, rows) = if frame.is_tall() { (2, 2) } else { (4, 1) };
        let filters = Scroll::inner(body.cut_top(rows as f32 * 56.0 - 12.0, 10.0));
        for (rect, facet) in filters.grid(columns, rows, 12.0).zip(Facet::ALL) {
            frame.stepper(rect, &self.filter.label(facet, words), |steps| {
                Action::Filter(facet, steps)
            });
        }
    }

    fn add_shortcuts(&self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        // A pointer selects each row that it crosses on its way to a hint, so it uses the rows'
        // own buttons instead.
        let row = self.selected;
        let has_keys = !matches!(frame.device, Device::Mouse | Device::Touch);
        frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A).hint();
        if let Some(card) = self.card(row, context) {
            let on_row = |action| Action::Row(action, row);
            frame
                .shortcut(Key::Ctrl('t'), "do-tick", on_row(RowAction::Tick))
                .pad(Button::RT)
                .is_hinted = has_keys;
            frame
                .shortcut(Key::Ctrl('s'), "do-star", on_row(RowAction::Star))
                .pad(Button::Y)
                .is_hinted = has_keys;
            frame.shortcut(Key::Ctrl('r'), "do-rename", on_row(RowAction::Rename));
            if !matches!(card.source, Source::Showcase(_)) {
                let label = if card.is_deleted { "do-restore" } else { "do-delete" };
                frame.shortcut(Key::Delete, label, on_row(RowAction::Delete)).is_hinted =
                    has_keys && !self.search.is_editing();
            }
        }
        if self.filter.collection().is_some() {
            frame
                .shortcut(Key::Ctrl('d'), "do-delete-collection", Action::DeleteCollection)
                .in_menu()
                .hint();
        }
        if !self.deleted.is_empty() {
            frame.shortcut(Key::Ctrl('z'), "do-undelete", Action::Undelete).pad(Button::X).hint();
        }
        frame.shortcut(Key::Ctrl('o'), "import", Action::Import).in_menu();
        frame.shortcut(Key::Ctrl('e'), "do-export", Action::Export).in_menu();
        frame
            .shortcut(Key::PageUp, "do-page-up", Action::Select(row.saturating_sub(PAGE)))
            .pad(Button::LB);
        frame.shortcut(Key::PageDown, "do-page-down", Action::Select(row + PAGE)).pad(Button::RB);
        frame.shortcut(Key::Home, "do-to-start", Action::Select(0));
        frame.shortcut(Key::End, "do-to-end", Action::Select(usize::MAX));
        if matches!(frame.device, Device::Pad(_)) {
            frame.shortcut(Key::Tab, "do-menu", Action::Menu).pad(Button::Start).hint();
        }
        frame.shortcut(Key::F1, "do-keys", Action::Keys).pad(Button::Select).hint();
        frame.back(Action::Back);
    }

    fn act_on_row(&mut self, action: RowAction, row: usize, context: &mut Context) {
        let Some(card) = self.card(row, context) else { return };
        let source = card.source.clone();
        match action {
            RowAction::Open => context.open(Route::Recording(source, self.reached.clone())),
            RowAction::Continue => context.open(Route::Resume(Some(source))),
            RowAction::Tick if self.ticked.remove(&source) => {}
            RowAction::Tick => _ = self.ticked.insert(source),
            RowAction::Star => context
                .get_mut::<Library>()
                .annotate(&source, |notes| notes.starred = !notes.starred),
            RowAction::Rename => {
                let title = card.notes.title.clone();
                context.open(Route::prompt(
                    "do-rename",
                    &title,
                    answer(|title| Action::Renamed(source, title)),
                ));
            }
            RowAction::Delete => {
                let is_deletion = !card.is_deleted;
                let is_parked = |parked: &mut OpenGame| {
                    source.path().is_some() && parked.recorder.path().as_deref() == source.path()
                };
                context.get_mut::<Parked>().take_if(is_parked);
                let moved = context.get_mut::<Library>().delete_or_restore(&source);
                self.ticked.remove(&source);
                self.deleted
                    .retain(|deleted| !matches!(deleted, Deletion::Game(game) if *game == source));
                if is_deletion {
                    self.deleted.extend(moved.map(Deletion::Game));
                }
                context.notify(context.words.get(if is_deletion { "deleted" } else { "restored" }));
            }
        }
    }

    /// The games that are ticked, or else all that are listed but the showcase.
    fn export(&self, context: &mut Context) {
        let cards = context.get::<Library>().cards();
        let mut chosen: Vec<_> = match self.ticked.is_empty() {
            true => self.shown.rows.iter().filter_map(|&index| cards.get(index)).collect(),
            false => cards.iter().filter(|card| self.ticked.contains(&card.source)).collect(),
        };
        let is_own = |card: &&Card| !matches!(card.source, Source::Showcase(_));
        if self.ticked.is_empty() && chosen.iter().any(is_own) {
            chosen.retain(is_own);
        }
        let game = |card: &Card| Some((card.source.clone(), card.summary()?.variant.family()));
        match chosen.into_iter().filter_map(game).collect::<Vec<_>>() {
            games if games.is_empty() => context.notify(context.words.get("library-empty")),
            games => context.open(Route::ExportAll(games)),
        }
    }
}

impl Screen for LibraryScreen {
    type Action = Action;

    const TAKES_TEXT: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        self.pick(context);
        let mut body = frame.body().middle(1300.0, f32::MAX);
        self.draw_head(frame, &mut body, context);
        let count = self.shown.rows.len();
        if count == 0 && !context.get::<Library>().is_loading() {
            let text = frame.words.get("library-empty");
            let style = Style::plain(24.0, frame.theme.dim).centred();
            frame.paragraph(body.middle(600.0, 160.0), &text, style);
        }
        let open = |row| Action::Row(RowAction::Open, row);
        let visible = self.list.cells(frame, body, (count, 1), ROW, open);
        if let Some(&Action::Row(_, row)) = frame.focus() {
            self.selected = row;
        }
        for &(index, rect) in &visible {
            if let Some(card) = self.card(index, context) {
                let is_ticked = self.ticked.contains(&card.source);
                row::Row { card, index, count, is_ticked }.draw(
                    frame,
                    rect.inset(0.0, 4.0),
                    context,
                );
            }
        }
        frame.unclip();
        if let Some((&(first, _), &(last, _))) = visible.first().zip(visible.last()) {
            frame.prefer(open(self.selected.clamp(first, last)));
        }
        self.add_shortcuts(frame, context);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        match self.search.input(input, context) {
            Typed::Changed => self.go_to_top(),
            Typed::Used => {}
            Typed::Ignored => return self.list.scroll.pointer(input, context.now),
        }
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Filter(facet, steps) => {
                self.filter.step(facet, steps, context.get::<Library>().cards());
                self.selected = 0;
                self.list = List::at(None);
            }
            Action::AskForSearch => {
                context.open(Route::prompt("do-search", self.search.text(), answer(Action::Search)))
            }
            Action::Search(text) => {
                self.search = SearchBox::new(text);
                self.go_to_top();
            }
            Action::Select(row) => self.select(row),
            Action::Row(action, row) => self.act_on_row(action, row, context),
            Action::Renamed(source, title) => {
                context.get_mut::<Library>().annotate(&source, |notes| notes.title = title)
            }
            Action::DeleteCollection => {
                let Some(folder) = self.filter.collection() else { return };
                let moved = context.get_mut::<Library>().delete_or_restore_collection(folder);
                self.deleted.extend(moved.map(Deletion::Collection));
                self.filter = Filter::default();
                self.ticked.clear();
                context.notify(context.words.get("deleted"));
            }
            Action::Undelete => {
                let library = context.get_mut::<Library>();
                let is_restored = match self.deleted.pop() {
                    Some(Deletion::Game(source)) => library.delete_or_restore(&source).is_some(),
                    Some(Deletion::Collection(folder)) => {
                        library.delete_or_restore_collection(&folder).is_some()
                    }
                    None => false,
                };
                if is_restored {
                    context.notify(context.words.get("restored"));
                }
            }
            Action::Import => context.open(Route::FileBrowser),
            Action::Export => self.export(context),
            Action::Menu => context.open(Route::Menu),
            Action::Keys => context.open(Route::Keys),
            Action::Back => context.go(Go::Back),
        }
    }

    fn close(self, context: &mut Context) {
        context.get_mut::<Library>().stop_browsing();
    }
}
