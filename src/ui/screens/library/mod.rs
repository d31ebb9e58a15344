//! The list of recordings.

mod filter;
mod row;

use filter::{Facet, Filter};

use crate::locale::say;
use crate::storage::{Card, Library, Source};
use crate::ui::context::{Context, Parked};
use crate::ui::kit::{Button, Device, Frame, Input, Key, List, ListAction, Scroll, Style, Weight};
use crate::ui::route::{Go, Route, answer};
use crate::ui::screen::Screen;

const ROW: f32 = 126.0;
const PAGE: usize = 5;

/// Rows go by their place in the filtered list.
#[derive(Clone, PartialEq)]
pub enum Action {
    Filter(Facet, i8),
    Select(usize),
    Open(usize),
    Continue(usize),
    Star(usize),
    Rename(usize),
    Renamed(Source, String),
    Delete(usize),
    Undelete,
    Import,
    Keys,
    Back,
}

#[derive(Default)]
pub struct LibraryScreen {
    filter: Filter,
    /// The cards that pass the filter, and the library's revision when they were picked.
    shown: Vec<usize>,
    picked_at: Option<u64>,
    list: List,
    selected: usize,
    deleted: Vec<Source>,
}

impl LibraryScreen {
    pub fn new(context: &mut Context) -> Self {
        context.get_mut::<Library>().refresh();
        Self::default()
    }

    fn pick(&mut self, context: &Context) {
        if self.picked_at.replace(context.get::<Library>().revision())
            != Some(context.get::<Library>().revision())
        {
            let cards = context.get::<Library>().cards().iter().enumerate();
            let is_first_sight = self.shown.is_empty() && self.filter == Filter::default();
            self.shown = cards
                .filter(|(_, card)| self.filter.admits(card))
                .map(|(index, _)| index)
                .collect();
            self.selected = self.selected.min(self.shown.len().saturating_sub(1));
            if is_first_sight {
                self.select(self.selected);
            }
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.shown.len().saturating_sub(1));
        self.list.act(ListAction::Select(self.selected));
    }

    fn card<'a>(&self, row: usize, context: &'a Context) -> Option<&'a Card> {
        context.get::<Library>().cards().get(*self.shown.get(row)?)
    }

    fn add_shortcuts(&self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        // A pointer selects each row that it crosses on its way to a hint, so it uses the rows'
        // own buttons instead.
        let row = self.selected;
        let has_keys = !matches!(frame.device, Device::Mouse | Device::Touch);
        frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A).hint();
        if let Some(card) = self.card(row, context) {
            frame.shortcut(Key::Char('s'), "do-star", Action::Star(row)).pad(Button::Y).is_hinted =
                has_keys;
            frame.shortcut(Key::Char('r'), "do-rename", Action::Rename(row)).is_hinted = has_keys;
            if card.source.path().is_some() {
                frame
                    .shortcut(
                        Key::Delete,
                        if card.is_deleted { "do-restore" } else { "do-delete" },
                        Action::Delete(row),
                    )
                    .is_hinted = has_keys;
            }
        }
        if !self.deleted.is_empty() {
            frame.shortcut(Key::Char('u'), "do-undelete", Action::Undelete).pad(Button::X).hint();
        }
        frame.shortcut(Key::Char('i'), "import", Action::Import).pad(Button::Start).hint();
        frame
            .shortcut(Key::PageUp, "do-page-up", Action::Select(row.saturating_sub(PAGE)))
            .pad(Button::LB);
        frame.shortcut(Key::PageDown, "do-page-down", Action::Select(row + PAGE)).pad(Button::RB);
        frame.shortcut(Key::Home, "do-to-start", Action::Select(0));
        frame.shortcut(Key::End, "do-to-end", Action::Select(usize::MAX));
        frame.shortcut(Key::F1, "do-keys", Action::Keys).pad(Button::Select);
        frame.back(Action::Back);
    }

    fn act_on_card(&mut self, action: Action, source: Source, title: &str, context: &mut Context) {
        match action {
            Action::Continue(_) => context.open(Route::Resume(Some(source))),
            Action::Star(_) => context
                .get_mut::<Library>()
                .annotate(&source, |notes| notes.starred = !notes.starred),
            Action::Rename(_) => {
                context.open(Route::prompt(
                    "do-rename",
                    title,
                    answer(|title| Action::Renamed(source, title)),
                ));
            }
            Action::Delete(row) => {
                let is_deletion = self.card(row, context).is_some_and(|card| !card.is_deleted);
                context
                    .get_mut::<Parked>()
                    .take_if(|parked| parked.recorder.path().as_deref() == source.path());
                let moved = context.get_mut::<Library>().delete_or_restore(&source);
                self.deleted.retain(|deleted| *deleted != source);
                if is_deletion {
                    self.deleted.extend(moved);
                }
                context.notify(context.words.get(if is_deletion { "deleted" } else { "restored" }));
            }
            _ => context.open(Route::Recording(source)),
        }
    }
}

impl Screen for LibraryScreen {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        self.pick(context);

        let theme = frame.theme;
        let words = frame.words;
        let mut body = frame.body().middle(1300.0, f32::MAX);
        let mut rest = Scroll::inner(frame.heading(&mut body, &words.get("replays")));
        frame.button(
            rest.cut_right(190.0, 18.0),
            &words.get("import"),
            Weight::Plain,
            Action::Import,
        );
        frame.text(
            rest,
            &say!(words, "replay-count", count = self.shown.len()),
            Style::plain(21.0, theme.dim).right(),
        );
        let (columns, rows) = if frame.is_tall() { (2, 2) } else { (4, 1) };
        let filters = Scroll::inner(body.cut_top(rows as f32 * 60.0 - 12.0, 14.0));
        for (rect, facet) in filters.grid(columns, rows, 12.0).zip(Facet::ALL) {
            frame.stepper(rect, &self.filter.label(facet, words), |steps| {
                Action::Filter(facet, steps)
            });
        }
        if self.shown.is_empty() && !context.get::<Library>().is_loading() {
            frame.paragraph(
                body.middle(600.0, 160.0),
                &words.get("library-empty"),
                Style::plain(24.0, theme.dim).centred(),
            );
        }
        let visible = self.list.cells(frame, body, (self.shown.len(), 1), ROW, Action::Open);
        if let Some(
            &(Action::Open(row)
            | Action::Continue(row)
            | Action::Star(row)
            | Action::Rename(row)
            | Action::Delete(row)),
        ) = frame.focus()
        {
            self.selected = row;
        }
        for &(index, rect) in &visible {
            if let Some(card) = self.card(index, context) {
                row::draw(frame, rect.inset(0.0, 5.0), index, self.shown.len(), card, context);
            }
        }
        frame.unclip();
        if let Some((&(first, _), &(last, _))) = visible.first().zip(visible.last()) {
            frame.prefer(Action::Open(self.selected.clamp(first, last)));
        }
        self.add_shortcuts(frame, context);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.list.scroll.pointer(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Filter(facet, steps) => {
                self.filter.step(facet, steps, context.get::<Library>().cards());
                self.picked_at = None;
                self.selected = 0;
                self.list = List::at(None);
            }
            Action::Select(row) => self.select(row),
            Action::Open(row)
            | Action::Continue(row)
            | Action::Star(row)
            | Action::Rename(row)
            | Action::Delete(row) => {
                if let Some((source, title)) = self
                    .card(row, context)
                    .map(|card| (card.source.clone(), card.notes.title.clone()))
                {
                    self.act_on_card(action, source, &title, context);
                }
            }
            Action::Undelete => {
                if self
                    .deleted
                    .pop()
                    .and_then(|source| context.get_mut::<Library>().delete_or_restore(&source))
                    .is_some()
                {
                    context.notify(context.words.get("restored"));
                }
            }
            Action::Renamed(source, title) => {
                context.get_mut::<Library>().annotate(&source, |notes| notes.title = title)
            }
            Action::Import => context.open(Route::FileBrowser),
            Action::Keys => context.open(Route::Keys),
            Action::Back => context.go(Go::Back),
        }
    }
}
