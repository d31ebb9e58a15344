//! A saved position's name, note and evaluation. Every change is saved as it is made.

use crate::locale::say;
use crate::rules::{Position, Side};
use crate::storage::{Evaluation, Positions, Saved};
use crate::ui::context::Context;
use crate::ui::kit::{Dialog, Frame, Style, Weight};
use crate::ui::route::{Go, Route, answer};
use crate::ui::screen::Screen;

#[derive(Clone, PartialEq)]
pub enum Action {
    Name,
    Named(String),
    Note,
    Noted(String),
    Evaluation,
    Evaluated(String),
    Analyse,
    Edit,
    Play,
    AskToDelete(bool),
    Delete,
    Done,
}

pub struct Bookmark {
    position: Position,
    /// Whether it leads on to a board, rather than lying over one.
    is_in_the_library: bool,
    is_asking_to_delete: bool,
}

impl Bookmark {
    /// Saves the position on a board, unless it is saved already.
    pub fn saving(position: Position, context: &mut Context) -> Self {
        let name = say!(
            context.words,
            "position-number",
            number = context.stored::<Positions>().all().len() + 1
        );
        context.change(|positions: &mut Positions| positions.add(&position, name));
        Self { is_in_the_library: false, ..Self::in_the_library(position) }
    }

    pub fn in_the_library(position: Position) -> Self {
        Self { position, is_in_the_library: true, is_asking_to_delete: false }
    }

    fn edit(&self, context: &mut Context, change: impl FnOnce(&mut Saved)) {
        context.change(|positions: &mut Positions| positions.edit(&self.position, change));
    }

    /// A text that is no number comes back, to be put right.
    fn evaluate(&self, text: &str, context: &mut Context) {
        match (!text.is_empty()).then(|| text.parse::<Evaluation>()).transpose() {
            Ok(evaluation) => self.edit(context, |saved| saved.evaluation = evaluation),
            Err(_) => {
                context.notify(context.words.get("not-a-number"));
                context.open(Route::prompt("your-evaluation", text, answer(Action::Evaluated)));
            }
        }
    }
}

impl Screen for Bookmark {
    type Action = Action;
    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let Some(saved) = context.stored::<Positions>().find(&self.position) else {
            return frame.back(Action::Done);
        };
        if self.is_asking_to_delete {
            let answers =
                vec![("do-delete", Action::Delete), ("do-cancel", Action::AskToDelete(false))];
            frame.dialog(Dialog {
                title: words.get("ask-delete"),
                text: words.get("ask-delete-text"),
                answers,
            });
            return frame.prefer(Action::AskToDelete(false));
        }
        let mut buttons = vec![
            ("do-delete", Weight::Plain, Action::AskToDelete(true)),
            ("do-done", Weight::Filled, Action::Done),
        ];
        if self.is_in_the_library {
            buttons.splice(
                ..0,
                [
                    ("do-analyse", Weight::Plain, Action::Analyse),
                    (
                        "do-play-on",
                        Weight::enabled_if(self.position.outcome().is_none()),
                        Action::Play,
                    ),
                    ("do-edit", Weight::Plain, Action::Edit),
                ],
            );
        }
        let rows = buttons.len().div_ceil(3);
        let mut inner =
            frame.sheet(&words.get("saved-position"), 760.0, 232.0 + rows as f32 * 64.0);
        let foot = inner.cut_bottom(rows as f32 * 64.0 - 12.0, 14.0);
        let side = words.side(self.position.variant(), Side::First);
        frame.text(
            inner.cut_bottom(30.0, 6.0),
            &say!(words, "evaluation-help", side = side),
            Style::plain(17.0, theme.dim).right(),
        );
        let fields = [
            ("position-name", saved.name.clone(), Action::Name),
            ("note", saved.note.clone(), Action::Note),
            ("your-evaluation", words.evaluation(saved), Action::Evaluation),
        ];
        for (row, (label, text, action)) in inner.rows::<3>(12.0).into_iter().zip(fields) {
            let place = frame.field(row, &words.get(label));
            frame.button(
                place,
                &if text.is_empty() { words.get("do-enter") } else { text },
                Weight::Plain,
                action,
            );
        }
        let cells = foot
            .grid(1, rows, 12.0)
            .zip(buttons.chunks(3))
            .flat_map(|(row, own)| row.grid(own.len(), 1, 12.0).zip(own.to_vec()));
        for (cell, (label, weight, action)) in cells {
            frame.button(cell, &words.get(label), weight, action);
        }
        frame.prefer(if self.is_in_the_library { Action::Analyse } else { Action::Name });
        frame.choose_and_back(Action::Done);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let Some(saved) = context.stored::<Positions>().find(&self.position).cloned() else {
            return context.go(Go::Back);
        };
        if matches!(
            action,
            Action::Analyse | Action::Play | Action::Edit | Action::Delete | Action::Done
        ) {
            context.go(Go::Back);
        }
        match action {
            Action::Name => {
                context.open(Route::prompt("position-name", &saved.name, answer(Action::Named)))
            }
            Action::Named(name) => self.edit(context, |saved| saved.name = name),
            Action::Note => context.open(Route::prompt("note", &saved.note, answer(Action::Noted))),
            Action::Noted(note) => self.edit(context, |saved| saved.note = note),
            Action::Evaluation => {
                let text = context.words.evaluation(&saved);
                context.open(Route::prompt("your-evaluation", &text, answer(Action::Evaluated)));
            }
            Action::Evaluated(text) => self.evaluate(&text, context),
            Action::Analyse => context.open(Route::analysis_of(&saved.position)),
            Action::Play => context.open(Route::PlayFrom(saved.position)),
            Action::Edit => context.open(Route::EditorOfSaved(saved.position)),
            Action::AskToDelete(is_asking) => self.is_asking_to_delete = is_asking,
            Action::Delete => {
                context.change(|positions: &mut Positions| positions.remove(&saved.position))
            }
            Action::Done => {}
        }
    }
}
