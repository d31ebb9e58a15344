//! A saved position's name, note and evaluation. Every change is saved as it is made.

use super::{Analysis, Editor};
use crate::profile::{Evaluation, Saved};
use crate::rules::{Position, Side};
use crate::ui::arcade::{Arcade, Go};
use crate::ui::kit::{Dialog, Frame, Style, Weight, say};
use crate::ui::screen::Screen;
use crate::ui::screens::prompt::Prompt;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Name,
    Note,
    Evaluation,
    Analyse,
    Edit,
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
    /// Saves the position on a board, unless it is saved already, and opens its entry.
    pub fn open(position: &Position, arcade: &mut Arcade) {
        let name =
            say!(arcade.words, "position-number", number = arcade.positions().all().len() + 1);
        arcade.change_positions(|positions| positions.add(position, name));
        arcade.open(Self { is_in_the_library: false, ..Self::in_the_library(position) });
    }

    pub fn in_the_library(position: &Position) -> Self {
        Self { position: position.clone(), is_in_the_library: true, is_asking_to_delete: false }
    }

    fn ask(
        &self,
        title: &'static str,
        text: &str,
        field: fn(&mut Saved) -> &mut String,
        arcade: &mut Arcade,
    ) {
        let position = self.position.clone();
        arcade.open(Prompt::new(title, text, move |text, arcade| {
            arcade.change_positions(|positions| {
                positions.edit(&position, |saved| *field(saved) = text)
            });
        }));
    }
}

/// A text that is no number comes back, to be put right.
fn ask_for_evaluation(position: Position, text: &str, arcade: &mut Arcade) {
    arcade.open(Prompt::new("your-evaluation", text, move |text, arcade| {
        match (!text.is_empty()).then(|| text.parse::<Evaluation>()).transpose() {
            Ok(evaluation) => arcade.change_positions(|positions| {
                positions.edit(&position, |saved| saved.evaluation = evaluation)
            }),
            Err(_) => {
                arcade.notify(arcade.words.get("not-a-number"));
                ask_for_evaluation(position, &text, arcade);
            }
        }
    }));
}

impl Screen for Bookmark {
    type Action = Action;
    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, arcade: &Arcade) {
        let (theme, words) = (frame.theme, frame.words);
        let Some(saved) = arcade.positions().find(&self.position) else {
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
                    ("do-edit", Weight::Plain, Action::Edit),
                ],
            );
        }
        let rows = buttons.len() / 2;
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
        for (cell, (label, weight, action)) in foot.grid(2, rows, 12.0).zip(buttons) {
            frame.button(cell, &words.get(label), weight, action);
        }
        frame.prefer(if self.is_in_the_library { Action::Analyse } else { Action::Name });
        frame.choose_and_back(Action::Done);
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        let Some(saved) = arcade.positions().find(&self.position).cloned() else {
            return arcade.go(Go::Back);
        };
        if matches!(action, Action::Analyse | Action::Edit | Action::Delete | Action::Done) {
            arcade.go(Go::Back);
        }
        match action {
            Action::Name => self.ask("position-name", &saved.name, |saved| &mut saved.name, arcade),
            Action::Note => self.ask("note", &saved.note, |saved| &mut saved.note, arcade),
            Action::Evaluation => {
                ask_for_evaluation(self.position.clone(), &arcade.words.evaluation(&saved), arcade)
            }
            Action::Analyse => arcade.open(Analysis::of(&saved.position)),
            Action::Edit => arcade.open(Editor::of_saved(&saved.position)),
            Action::AskToDelete(is_asking) => self.is_asking_to_delete = is_asking,
            Action::Delete => {
                arcade.change_positions(|positions| positions.remove(&saved.position))
            }
            Action::Done => {}
        }
    }
}
