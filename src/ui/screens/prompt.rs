//! Asks for a line of text. It has keys of its own, for those with only a mouse or a pad.

use crate::ui::context::{Context, Effect};
use crate::ui::kit::{Button, Control, Edit, Frame, Input, Key, Motion, Style, TextField, Weight};
use crate::ui::route::{Go, Then};
use crate::ui::screen::Screen;

/// Far beyond any name, and keeps a pasted book from going into every replay.
const MOST_BYTES: usize = 4096;
const KEYS_A_ROW: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Type(char),
    Shift,
    Erase,
    Done,
    Cancel,
}

pub struct Prompt {
    /// A key of the catalogue.
    title: &'static str,
    field: TextField,
    /// Of the field.
    rows: u8,
    is_shifted: bool,
    /// After typing, Enter should finish, wherever the pointer had put the focus.
    has_typed: bool,
    then: Option<Then<String>>,
}

impl Prompt {
    pub fn new(title: &'static str, text: String, rows: u8, then: Then<String>) -> Self {
        Self {
            title,
            is_shifted: text.is_empty(),
            field: TextField::new(text),
            rows,
            has_typed: false,
            then: Some(then),
        }
    }

    fn cased(&self, letter: char) -> String {
        if self.is_shifted { letter.to_uppercase().collect() } else { letter.into() }
    }

    fn add(&mut self, text: &str, context: &mut Context) {
        let kept = self.field.text().len() - self.field.selected_text().len();
        if kept + text.len() > MOST_BYTES {
            self.field.compose("");
            return context.notify(context.words.get("text-too-long"));
        }
        self.field.insert(text);
        self.is_shifted = false;
    }
}

impl Screen for Prompt {
    type Action = Action;

    const IS_OVERLAY: bool = true;
    const TAKES_TEXT: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let words = frame.words;
        if std::mem::take(&mut self.has_typed) {
            frame.move_focus(Action::Done);
        }
        let more = 32.0 * f32::from(self.rows - 1);
        let mut inner = frame.sheet(&words.get(self.title), 800.0, 420.0 + more);
        self.field.draw(frame, inner.cut_top((inner.h - 360.0).clamp(60.0, 60.0 + more), 18.0));
        let [done, cancel] = inner.cut_bottom(52.0, 20.0).middle(520.0, f32::MAX).columns(20.0);
        let [shift, space, erase] = inner.cut_bottom(44.0, 8.0).columns(8.0);
        let letters = words.get("keyboard");
        for (key, letter) in inner.grid(KEYS_A_ROW, 4, 6.0).zip(letters.chars()) {
            let color = frame.button_face(Control::new(key, Action::Type(letter)), Weight::Plain);
            frame.tag(key.centre(), &self.cased(letter), Style::bold(21.0, color));
        }
        frame.button(
            shift,
            &words.get("do-shift"),
            Weight::filled_if(self.is_shifted),
            Action::Shift,
        );
        frame.button(space, &words.get("key-space"), Weight::Plain, Action::Type(' '));
        frame.button(erase, &words.get("do-erase"), Weight::Plain, Action::Erase);
        frame.button(done, &words.get("do-done"), Weight::Filled, Action::Done);
        frame.button(cancel, &words.get("do-cancel"), Weight::Plain, Action::Cancel);
        frame.prefer(Action::Done);
        frame.shortcut(Key::Backspace, "do-erase", Action::Erase).pad(Button::X).hint();
        frame.shortcut(Key::Enter, "do-done", None).pad(Button::Start).hint();
        frame.shortcut(Key::Escape, "do-cancel", Action::Cancel).pad(Button::B).hint();
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        match input {
            Input::Text(text) | Input::Pasted(text) => {
                self.add(text, context);
                self.has_typed = true;
            }
            Input::Composition(text) => self.field.compose(text),
            &Input::Edit { edit, .. } => {
                context.effects.extend(self.field.copied_by(edit).map(Effect::Copy));
                self.field.edit(edit);
                self.has_typed = true;
            }
            Input::Key(Key::Pad(Button::Start)) => self.act(Action::Done, context),
            // The space comes as text too.
            Input::Key(Key::Space) => {}
            _ => return self.field.point(input, context.now),
        }
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Type(letter) => self.add(&self.cased(letter), context),
            Action::Shift => self.is_shifted = !self.is_shifted,
            Action::Erase => self.field.edit(Edit::Delete(Motion::Back)),
            Action::Done => context.answer(self.then.take(), self.field.text().trim().into()),
            Action::Cancel => context.go(Go::Back),
        }
    }
}
