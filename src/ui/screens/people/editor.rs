//! A person's name, face and colour. Every change is saved as it is made.

use strum::VariantArray;

use crate::locale::say;
use crate::play::PersonId;
use crate::storage::{Avatar, Colour, People, Person};
use crate::ui::cast::paint;
use crate::ui::context::Context;
use crate::ui::kit::{Button, Dialog, Frame, Key, Pen, Rect, Style, Weight};
use crate::ui::route::{Go, Route, answer};
use crate::ui::screen::Screen;

#[derive(Clone, PartialEq)]
pub enum Action {
    Name,
    Named(String),
    Face(Avatar),
    Colour(Colour),
    AskToRemove(bool),
    Remove,
    Done,
}

pub struct PersonEditor {
    /// A new person comes to be when they are named.
    id: PersonId,
    has_opened: bool,
    /// The face when it was last drawn. The focus follows one that naming has brought.
    face: Avatar,
    is_asking_to_remove: bool,
}

impl PersonEditor {
    pub fn new(id: PersonId) -> Self {
        Self { id, has_opened: false, face: Avatar::Guest, is_asking_to_remove: false }
    }

    fn ask_for_name(name: &str, context: &mut Context) {
        context.open(Route::prompt("name", name, answer(Action::Named)));
    }

    fn name(&self, name: String, context: &mut Context) {
        if name.is_empty() {
            return;
        }
        if context.people().is_taken(&name, self.id) {
            Self::ask_for_name(&name, context);
            return context.notify(context.words.get("name-taken"));
        }
        context.change_people(|people| {
            if people.get(self.id).is_none() {
                people.add(self.id);
            }
            people.name(self.id, name);
            people.choose(self.id);
        });
    }

    fn change(&self, context: &mut Context, change: impl FnOnce(&mut Person)) {
        context.change(|people: &mut People| people.get_mut(self.id).map(change));
    }
}

fn draw_choices(frame: &mut Frame<'_, '_, Action>, mut area: Rect, person: &Person) {
    let colours = area.cut_bottom((area.w / 10.0).min(78.0), 16.0);
    let columns = if area.w > 2.0 * area.h { 6 } else { 4 };
    for (cell, &face) in
        area.grid(columns, Avatar::VARIANTS.len().div_ceil(columns), 10.0).zip(Avatar::VARIANTS)
    {
        frame.tile(cell, face == person.face, Action::Face(face));
        frame.avatar(cell.inset(8.0, 8.0), face, person.colour);
    }
    for (cell, &colour) in colours.grid(Colour::VARIANTS.len(), 1, 10.0).zip(Colour::VARIANTS) {
        frame.tile(cell, colour == person.colour, Action::Colour(colour));
        frame.fill(
            Rect::around(cell.centre(), cell.w.min(cell.h) * 0.34),
            Pen::ROUND,
            paint(colour),
        );
    }
}

impl Screen for PersonEditor {
    type Action = Action;
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let Some(person) = context.people().get(self.id) else {
            return frame.back(Action::Done);
        };
        let mut body = frame.body().middle(1300.0, if frame.is_tall() { 1100.0 } else { 660.0 });
        frame.heading(&mut body, &words.get("choose-a-face"));
        let mut side = match frame.is_tall() {
            true => body.cut_top(body.h * 0.42, 20.0).middle(360.0, f32::MAX),
            false => body.cut_left(body.w * 0.26, 28.0),
        };
        let [name, remove, done] = side.cut_bottom(186.0, 12.0).rows(12.0);
        frame.text(
            side.cut_bottom(48.0, 6.0),
            &words.person(person),
            Style::bold(34.0, theme.text).centred(),
        );
        frame.portrait(side, Some(person));
        frame.button(
            name,
            &words.get(if person.is_guest() { "do-enter-name" } else { "do-rename" }),
            Weight::Plain,
            Action::Name,
        );
        frame.button(
            remove,
            &words.get("do-remove-person"),
            Weight::Plain,
            Action::AskToRemove(true),
        );
        frame.button(done, &words.get("do-done"), Weight::Filled, Action::Done);
        draw_choices(frame, body, person);
        if std::mem::replace(&mut self.face, person.face) != person.face {
            frame.move_focus(Action::Face(person.face));
        }
        frame.prefer(Action::Face(person.face));
        frame.shortcut(Key::Char('d'), "do-done", Action::Done).pad(Button::Start).hint();
        frame.choose_and_back(Action::Done);
        if self.is_asking_to_remove {
            frame.dialog(Dialog {
                title: words.get("ask-remove"),
                text: say!(words, "ask-remove-text", name = words.person(person)),
                answers: vec![
                    ("do-remove-person", Action::Remove),
                    ("do-back", Action::AskToRemove(false)),
                ],
            });
            frame.prefer(Action::AskToRemove(false));
        }
    }

    fn update(&mut self, context: &mut Context) {
        let person = context.people().get(self.id);
        if !std::mem::replace(&mut self.has_opened, true) && person.is_none_or(Person::is_guest) {
            Self::ask_for_name("", context);
        } else if person.is_none() {
            context.go(Go::Back);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Name => {
                let name = context.people().get(self.id).map(|person| person.name.clone());
                Self::ask_for_name(&name.unwrap_or_default(), context);
            }
            Action::Named(name) => self.name(name, context),
            Action::Face(face) => self.change(context, |person| person.face = face),
            Action::Colour(colour) => self.change(context, |person| person.colour = colour),
            Action::AskToRemove(is_asking) => self.is_asking_to_remove = is_asking,
            Action::Remove => {
                context.go(Go::Hall);
                context.change_people(|people| people.remove(self.id, PersonId(rand::random())));
            }
            Action::Done => context.go(Go::Back),
        }
    }
}
