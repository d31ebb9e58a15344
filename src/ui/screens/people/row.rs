//! Picking a person by their face.

use crate::locale::say;
use crate::play::PersonId;
use crate::render::Icon;
use crate::storage::People;
use crate::ui::context::Context;
use crate::ui::kit::{Frame, Rect, Style, Weight};
use crate::ui::route::{Go, Route, Then};
use crate::ui::screen::Screen;

const GAP: f32 = 18.0;
const WIDEST_TILE: f32 = 250.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// `None` is a visitor.
    Choose(Option<PersonId>),
    Add,
    Edit,
    Back,
}

pub struct PeopleScreen {
    /// Whether it asks for a partner, and not for who is playing.
    is_for_a_partner: bool,
    then: Option<Then<Option<PersonId>>>,
}

impl PeopleScreen {
    /// With `then`, it asks who plays with the person who is present.
    pub fn new(then: Option<Then<Option<PersonId>>>) -> Self {
        Self { is_for_a_partner: then.is_some(), then }
    }

    fn choices(&self, people: &People) -> Vec<Action> {
        let ids = people.all().into_iter().map(|(id, _)| id);
        let others = ids.filter(|&id| !self.is_for_a_partner || id != people.present_id());
        let last = match self.is_for_a_partner {
            true => Some(Action::Choose(None)),
            false => (people.all().len() < People::MOST).then_some(Action::Add),
        };
        others.map(Some).map(Action::Choose).chain(last).collect()
    }
}

fn draw_tile(frame: &mut Frame<'_, '_, Action>, rect: Rect, choice: Action, people: &People) {
    let theme = frame.theme;
    let words = frame.words;
    frame.tile(rect, false, choice);
    let mut inner = rect.inset(rect.w * 0.07, rect.w * 0.07);
    let label = inner.cut_bottom((rect.h * 0.22).min(56.0), 4.0);
    let name = match choice {
        Action::Choose(id) => {
            let person = id.and_then(|id| people.get(id));
            frame.portrait(inner, person);
            person.map_or_else(|| words.get("visitor"), |person| words.person(person))
        }
        _ => {
            frame.icon(inner.centre(), inner.w.min(inner.h) * 0.5, Icon::Plus, theme.dim);
            words.get("do-add-person")
        }
    };
    frame.text_or_lines(label, &name, Style::bold((label.h * 0.7).min(30.0), theme.text).centred());
}

impl Screen for PeopleScreen {
    type Action = Action;
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let person = context.person();
        let choices = self.choices(context.people());
        let rows = choices.len().div_ceil(if frame.is_tall() { 3 } else { 6 });
        let columns = choices.len().div_ceil(rows);
        let mut body =
            frame.body().middle(f32::MAX, 190.0 + rows as f32 * (1.2 * WIDEST_TILE + GAP));
        let title = match self.is_for_a_partner {
            true => say!(words, "who-plays-with", name = words.person(person)),
            false => words.get("who-is-playing"),
        };
        frame.text(
            body.cut_top(64.0, 28.0),
            &title.to_uppercase(),
            Style::title(48.0, theme.warm).centred(),
        );
        let foot = body.cut_bottom(56.0, 28.0).middle(460.0, f32::MAX);
        let width = ((body.w + GAP) / columns as f32 - GAP).min(WIDEST_TILE);
        for (row, choices) in body.grid(1, rows, GAP).zip(choices.chunks(columns)) {
            let row = row.middle((width + GAP) * choices.len() as f32 - GAP, 1.2 * width);
            for (rect, &choice) in row.grid(choices.len(), 1, GAP).zip(choices) {
                draw_tile(frame, rect, choice, context.people());
            }
        }
        if self.is_for_a_partner {
            person.partner.into_iter().for_each(|id| frame.prefer(Action::Choose(Some(id))));
        } else {
            let label = if person.is_guest() { "do-name-guest" } else { "do-change-person" };
            frame.button(
                foot,
                &say!(words, label, name = person.name.as_str()),
                Weight::Plain,
                Action::Edit,
            );
            frame.prefer(Action::Choose(Some(context.person_id())));
        }
        frame.choose_and_back(Action::Back);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        context.go(Go::Back);
        match (action, self.then.take()) {
            (Action::Choose(partner), Some(then)) => context.go(then(partner)),
            (Action::Choose(Some(id)), None) => context.change_people(|people| people.choose(id)),
            (Action::Add, _) => context.open(Route::PersonEditor(PersonId(rand::random()))),
            (Action::Edit, _) => context.open(Route::PersonEditor(context.person_id())),
            (Action::Choose(None) | Action::Back, _) => {}
        }
    }
}
