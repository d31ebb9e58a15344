//! The library of saved positions.

use crate::storage::{Positions, Saved};
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Frame, Input, List, ListAction, Pen, Rect, Style};
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;

const ROW: f32 = 136.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    List(ListAction),
    Back,
}

#[derive(Default)]
pub struct PositionsScreen {
    list: List,
}

/// Newest first.
fn saved(row: usize, context: &Context) -> Option<&Saved> {
    context.stored::<Positions>().all().iter().rev().nth(row)
}

fn draw_row(pen: &mut Pen<'_>, mut rect: Rect, saved: &Saved) {
    let theme = pen.theme;
    let words = pen.words;
    let position = &saved.position;
    games::draw_position(pen, rect.cut_left(rect.h * 1.4, 18.0), position, View::THUMBNAIL);
    let taken = pen.text(
        Rect { x: rect.right() - 180.0, w: 180.0, ..rect },
        &words.evaluation(saved),
        Style::title(32.0, theme.warm).right(),
    );
    rect.cut_right(taken, 18.0);
    let mut rect = rect.middle(rect.w, if saved.note.is_empty() { 60.0 } else { rect.h });
    pen.text(rect.cut_top(34.0, 0.0), &saved.name, Style::bold(23.0, theme.text));
    let detail = format!(
        "{} · {}",
        words.variant(position.variant()),
        words.to_move(position.variant(), position.turn())
    );
    pen.text(rect.cut_top(26.0, 2.0), &detail, Style::plain(17.0, theme.dim));
    pen.paragraph(rect, &saved.note, Style::plain(18.0, theme.text));
}

impl Screen for PositionsScreen {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let count = context.stored::<Positions>().all().len();
        let mut body = frame.body().middle(1200.0, f32::MAX);
        frame.heading(&mut body, &words.get("saved-positions"));
        if count == 0 {
            frame.paragraph(
                body.middle(620.0, 200.0),
                &words.get("positions-empty"),
                Style::plain(24.0, theme.dim).centred(),
            );
        }
        self.list.draw(frame, body, count, ROW, Action::List, |pen, rect, row| {
            saved(row, context).into_iter().for_each(|saved| draw_row(pen, rect, saved));
        });
        frame.choose_and_back(Action::Back);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.list.scroll.pointer(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::List(action) => {
                if let Some(saved) = self.list.act(action).and_then(|row| saved(row, context)) {
                    context.open(Route::Bookmark(saved.position.clone()));
                }
            }
            Action::Back => context.go(Go::Back),
        }
    }
}
