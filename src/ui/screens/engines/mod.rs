//! The guest engines of one game: choosing, adding and removing them.

mod sheet;

use std::path::PathBuf;

use sheet::{EngineSheet, SheetAction};

use crate::locale::say;
use crate::play::Seat;
use crate::protocol::{Program, Protocol};
use crate::rules::Position;
use crate::ui::context::Context;
use crate::ui::kit::{Button, Frame, Input, Key, List, ListAction, Scroll, Style, Weight};
use crate::ui::route::{Go, Route, Then, answer};
use crate::ui::screen::Screen;

const ROW: f32 = 92.0;

#[derive(Clone, PartialEq)]
pub enum Action {
    Row(ListAction),
    Add,
    Picked(PathBuf),
    Sheet(SheetAction),
    Choose(Seat),
    Back,
}

pub struct EnginesScreen {
    start: Position,
    protocol: Protocol,
    list: List,
    sheet: Option<EngineSheet>,
    then: Option<Then<Seat>>,
}

impl EnginesScreen {
    /// `None` for a game whose engines have no protocol.
    pub fn new(start: Position, then: Then<Seat>) -> Option<Self> {
        let protocol = Protocol::of(start.variant().family())?;
        Some(Self { start, protocol, list: List::default(), sheet: None, then: Some(then) })
    }

    fn programs<'a>(&self, context: &'a Context) -> Vec<&'a Program> {
        context.programs().filter(|program| program.protocol == self.protocol).collect()
    }
}

impl Screen for EnginesScreen {
    type Action = Action;

    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let programs = self.programs(context);
        let mut body = frame.body().middle(1100.0, f32::MAX);
        frame.heading(&mut body, &words.get("guest-engines"));
        let mut top = Scroll::inner(body.cut_top(84.0, 12.0));
        let add = top.cut_right(250.0, 20.0).middle(f32::MAX, 54.0);
        frame.button(
            add,
            &words.get("do-add-engine"),
            Weight::filled_if(programs.is_empty()),
            Action::Add,
        );
        let about = say!(words, "about-engines", protocol = self.protocol.name());
        frame.paragraph(top, &about, Style::plain(20.0, theme.dim));
        self.list.draw(frame, body, programs.len(), ROW, Action::Row, |pen, mut row, index| {
            let program = programs[index];
            let size = row.h;
            pen.face_before(&mut row, size, program.seat());
            let [name, command] = row.rows(0.0);
            pen.text(name, &program.name, Style::bold(24.0, theme.text));
            pen.text(command, &program.command(), Style::plain(18.0, theme.dim));
        });
        frame.shortcut(Key::Char('a'), "do-add-engine", Action::Add).pad(Button::Y).hint();
        frame.choose_and_back(Action::Back);
        if let Some(sheet) = &mut self.sheet {
            sheet.draw(frame, context);
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(sheet) = &mut self.sheet {
            sheet.update(&self.start, context);
        }
    }

    fn is_waiting(&self) -> bool {
        self.sheet.as_ref().is_some_and(EngineSheet::is_testing)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.sheet.is_none() && self.list.scroll.pointer(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Row(action) => {
                let opened = self
                    .list
                    .act(action)
                    .and_then(|index| self.programs(context).get(index).copied());
                self.sheet = opened.cloned().map(EngineSheet::new);
            }
            Action::Add => context.open(Route::ProgramBrowser(answer(Action::Picked))),
            Action::Picked(path) => {
                self.sheet = Some(EngineSheet::new(Program::at(&path, self.protocol)))
            }
            Action::Sheet(action) => {
                self.sheet =
                    self.sheet.take().and_then(|sheet| sheet.act(action, &self.start, context));
            }
            Action::Choose(seat) => context.answer(self.then.take(), seat),
            Action::Back => context.go(Go::Back),
        }
    }
}
