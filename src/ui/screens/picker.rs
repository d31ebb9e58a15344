//! Choosing a variant, by its start and by what differs.

use crate::rules::Variant;
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Control, Direction, Frame, Input, List, ListAction, Rect, Style};
use crate::ui::route::{Go, Then};
use crate::ui::screen::Screen;

const ROW: f32 = 150.0;
const LEAST_WIDTH: f32 = 440.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(usize),
    /// Moves the focus to a card that may be out of sight.
    Select(usize),
    Back,
}

pub struct Picker {
    /// A key of the catalogue.
    title: String,
    variants: Vec<Variant>,
    current: Option<Variant>,
    then: Option<Then<Variant>>,
    list: List,
}

impl Picker {
    pub fn new(
        title: String,
        variants: Vec<Variant>,
        current: Option<Variant>,
        then: Then<Variant>,
    ) -> Self {
        let list = List::at(variants.iter().position(|&variant| Some(variant) == current));
        Self { title, variants, current, then: Some(then), list }
    }

    fn draw_card(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        rect: Rect,
        index: usize,
        columns: usize,
    ) {
        let theme = frame.theme;
        let words = frame.words;
        let variant = self.variants[index];
        let below = (index + columns).min(self.variants.len() - 1);
        let arrows = vec![
            (Direction::Up, Action::Select(index.checked_sub(columns).unwrap_or(index))),
            (Direction::Down, Action::Select(below)),
        ];
        frame.panel(rect, 18.0);
        if frame.add(Control { arrows, ..Control::new(rect, Action::Choose(index)) }) {
            frame.focus_ring(rect, 18.0);
        }
        let mut inner = rect.inset(14.0, 12.0);
        let start = variant.start();
        games::draw_position(
            frame,
            inner.cut_left(inner.h * games::aspect(&start).min(1.6), 16.0),
            &start,
            View::THUMBNAIL,
        );
        let (mark, color) =
            if Some(variant) == self.current { ("✓ ", theme.warm) } else { ("", theme.text) };
        frame.text(
            inner.cut_top(44.0, 0.0),
            &format!("{mark}{}", words.variant(variant)),
            Style::bold(23.0, color),
        );
        frame.paragraph(
            inner,
            &words.get(&format!("about-{variant}")),
            Style::plain(19.0, theme.dim),
        );
    }
}

impl Screen for Picker {
    type Action = Action;
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let mut body = frame.body().middle(1520.0, f32::MAX);
        let title = frame.words.get(&self.title);
        frame.heading(&mut body, &title);
        let columns =
            if self.variants.len() > 4 { ((body.w / LEAST_WIDTH) as usize).max(1) } else { 1 };
        let window = body.middle(columns as f32 * 760.0, body.h);
        for (index, cell) in
            self.list.cells(frame, window, (self.variants.len(), columns), ROW, Action::Choose)
        {
            self.draw_card(frame, cell.inset(0.0, 7.0), index, columns);
        }
        frame.unclip();
        frame.choose_and_back(Action::Back);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.list.scroll.pointer(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Select(index) => _ = self.list.act(ListAction::Select(index)),
            Action::Choose(index) => context.answer(self.then.take(), self.variants[index]),
            Action::Back => context.go(Go::Back),
        }
    }
}
