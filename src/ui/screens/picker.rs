//! Choosing a variant, by its start and by what differs.

use crate::rules::Variant;
use crate::ui::arcade::{Arcade, Go};
use crate::ui::board::{self, View};
use crate::ui::kit::{Control, Direction, Frame, Input, List, ListAction, Rect, Style};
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

type Chosen = Box<dyn FnOnce(Variant, &mut Arcade)>;

pub struct Picker {
    /// A key of the catalogue.
    title: String,
    variants: Vec<Variant>,
    current: Option<Variant>,
    chosen: Option<Chosen>,
    list: List,
}

impl Picker {
    /// For a cabinet.
    pub fn new(current: Variant) -> Self {
        Self::within_its_game(current, |variant, arcade| {
            arcade.change_settings(|settings| settings.set_variant(variant))
        })
    }

    pub fn within_its_game(
        current: Variant,
        chosen: impl FnOnce(Variant, &mut Arcade) + 'static,
    ) -> Self {
        let variants = Variant::ALL
            .iter()
            .copied()
            .filter(|variant| variant.family() == current.family())
            .collect();
        Self::among(format!("family-{}", current.family().id()), variants, Some(current), chosen)
    }

    pub fn among(
        title: String,
        variants: Vec<Variant>,
        current: Option<Variant>,
        chosen: impl FnOnce(Variant, &mut Arcade) + 'static,
    ) -> Self {
        let list = List::at(variants.iter().position(|&variant| Some(variant) == current));
        Self { title, variants, current, chosen: Some(Box::new(chosen)), list }
    }

    fn draw_card(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        rect: Rect,
        index: usize,
        columns: usize,
    ) {
        let (theme, words, variant) = (frame.theme, frame.words, self.variants[index]);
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
        board::draw_position(
            frame,
            inner.cut_left(inner.h * board::aspect(&start).min(1.6), 16.0),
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

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Arcade) {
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

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        self.list.scroll.pointer(input, arcade.now)
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        match action {
            Action::Select(index) => _ = self.list.act(ListAction::Select(index)),
            Action::Choose(index) => {
                arcade.go(Go::Back);
                self.chosen
                    .take()
                    .into_iter()
                    .for_each(|chosen| chosen(self.variants[index], arcade));
            }
            Action::Back => arcade.go(Go::Back),
        }
    }
}
