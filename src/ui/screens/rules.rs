//! A variant's rules, in words.

use crate::rules::{Contents, Side, Variant};
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Button, Frame, Input, Key, Pen, Rect, Scroll, Style};
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;

const BETWEEN_PARAGRAPHS: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Learn,
    Back,
}

pub struct RulesPage {
    variant: Variant,
    scroll: Scroll,
}

impl RulesPage {
    pub fn new(variant: Variant) -> Self {
        Self { variant, scroll: Scroll::default() }
    }

    /// Names each kind of piece beside the picture, in a game that has names for them.
    fn draw_key(&self, pen: &mut Pen<'_>, picture: &mut Rect) {
        let game = games::of(self.variant.family());
        let Contents::Pieces { pieces, .. } = self.variant.traits().contents else { return };
        let named: Vec<_> = (pieces.into_iter().filter(|piece| piece.side == Side::First))
            .filter_map(|piece| Some((piece, game.piece_name(piece)?)))
            .collect();
        if named.is_empty() {
            return;
        }
        let key = picture.cut_right((picture.w * 0.42).min(180.0), 12.0);
        let rows = key.middle(key.w, 72.0 * named.len() as f32).grid(1, named.len(), 4.0);
        for (mut row, (piece, name)) in rows.zip(named) {
            let side = row.h.min(row.w * 0.4);
            game.draw_piece(pen, row.cut_left(side, 8.0).middle(side, side), self.variant, piece);
            pen.text(row, &pen.words.get(&name), Style::bold(20.0, pen.theme.text));
        }
    }
}

impl Screen for RulesPage {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let mut body = frame.body().middle(1400.0, 1400.0);
        let rest = frame.heading(&mut body, &words.get("do-rules"));
        frame.text(rest, &words.variant(self.variant), Style::plain(22.0, theme.dim).right());
        let mut picture = if frame.is_tall() {
            body.cut_top(body.h * 0.28, 28.0)
        } else {
            body.cut_left(body.w * 0.32, 32.0)
        };
        self.draw_key(frame, &mut picture);
        games::draw_position(frame, picture, &self.variant.start(), View::THUMBNAIL);

        frame.panel(body, 24.0);
        let window = body.inset(28.0, 24.0);
        let style = Style::plain(22.0, theme.text);
        let text = words.get(&format!("rules-{}", self.variant));
        // In the catalogue a blank line ends a paragraph, and other breaks are only for its readers.
        let paragraphs: Vec<_> =
            text.split("\n\n").map(|paragraph| paragraph.replace('\n', " ")).collect();
        let heights: Vec<_> = paragraphs
            .iter()
            .map(|text| frame.paragraph_height(text, Scroll::inner(window).w, style))
            .collect();
        let mut page = self.scroll.open(
            frame,
            window,
            heights.iter().map(|height| height + BETWEEN_PARAGRAPHS).sum(),
        );
        for (paragraph, height) in paragraphs.iter().zip(heights) {
            frame.paragraph(page.cut_top(height, BETWEEN_PARAGRAPHS), paragraph, style);
        }
        frame.unclip();
        frame.shortcut(Key::Char('h'), "do-learn", Action::Learn).pad(Button::Y).hint();
        frame.back(Action::Back);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.scroll.input(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Learn => {
                context.open(Route::Tutor { variant: self.variant, leads_to_a_game: false })
            }
            Action::Back => context.go(Go::Back),
        }
    }
}
