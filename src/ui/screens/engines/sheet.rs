//! One guest engine, and its test. A new one is added once it has played a legal move.

use std::time::Duration;

use super::Action;
use crate::locale::say;
use crate::play::Misconduct;
use crate::protocol::{GuestEngine, Limits, Patience, Program, Report};
use crate::rules::{History, Move, Position};
use crate::storage::Engines;
use crate::ui::context::Context;
use crate::ui::kit::{Frame, Style, Weight};
use crate::ui::route::{Route, answer};

const TIME_FOR_THE_MOVE: Duration = Duration::from_millis(500);

#[derive(Clone, PartialEq)]
pub enum SheetAction {
    AskForName,
    Name(String),
    AskForArguments,
    Arguments(String),
    Test,
    Remove,
    Close,
}

enum Test {
    NotRun,
    Running(GuestEngine),
    /// With its move, in words.
    Passed(String),
    Failed(Misconduct),
}

pub struct EngineSheet {
    program: Program,
    test: Test,
    /// Whether the focus is yet to go to the button that chooses it.
    has_just_passed: bool,
}

impl EngineSheet {
    pub fn new(program: Program) -> Self {
        Self { program, test: Test::NotRun, has_just_passed: false }
    }

    pub fn is_testing(&self) -> bool {
        matches!(self.test, Test::Running(_))
    }

    fn is_added(&self, context: &Context) -> bool {
        context.stored::<Engines>().engines.contains(&self.program)
    }

    pub fn update(&mut self, start: &Position, context: &mut Context) {
        while let Test::Running(engine) = &self.test
            && let Some(report) = engine.poll()
        {
            match report {
                Report::Moved(mv, _) => self.pass(start, &mv, context),
                Report::Failed(misconduct) => self.test = Test::Failed(misconduct),
                Report::Ready | Report::SearchInfo(..) => {}
            }
        }
    }

    fn pass(&mut self, start: &Position, mv: &Move, context: &mut Context) {
        self.test = Test::Passed(context.words.lone_move(start, mv));
        self.has_just_passed = true;
        context.change(|engines: &mut Engines| engines.add(self.program.clone()));
    }

    /// `None` once it has closed.
    pub fn act(
        mut self,
        action: SheetAction,
        start: &Position,
        context: &mut Context,
    ) -> Option<Self> {
        let ask = |title, text: &str, action: fn(String) -> SheetAction| {
            Route::prompt(title, text, answer(move |text| Action::Sheet(action(text))))
        };
        match action {
            SheetAction::AskForName => {
                context.open(ask("name", &self.program.name, SheetAction::Name))
            }
            SheetAction::Name(name) if name.is_empty() => {}
            SheetAction::Name(name) => {
                let was_added = self.is_added(context);
                self.program.name = name;
                if was_added {
                    context.change(|engines: &mut Engines| engines.add(self.program.clone()));
                }
            }
            SheetAction::AskForArguments => {
                context.open(ask(
                    "arguments",
                    &self.program.argument_line(),
                    SheetAction::Arguments,
                ));
            }
            SheetAction::Arguments(line) => match self.program.with_argument_line(&line) {
                Some(program) => return Some(Self::new(program)),
                None => {
                    context.notify(context.words.get("open-quote"));
                    context.open(ask("arguments", &line, SheetAction::Arguments));
                }
            },
            SheetAction::Test => {
                let engine =
                    GuestEngine::start(self.program.clone(), start.clone(), Patience::default());
                let limits = Limits { move_time: Some(TIME_FOR_THE_MOVE), ..Limits::default() };
                engine.ask_for_move(History::new(start.clone()), limits);
                self.test = Test::Running(engine);
            }
            SheetAction::Remove => {
                context.change(|engines: &mut Engines| engines.remove(self.program.seat()));
                return None;
            }
            SheetAction::Close => return None,
        }
        Some(self)
    }

    pub fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let is_added = self.is_added(context);
        let mut inner = frame.sheet(&words.get("seat-guest"), 860.0, 350.0);
        let path = frame.field(inner.cut_top(48.0, 8.0), &words.get("program"));
        frame.text_or_lines(
            path,
            &self.program.path.to_string_lossy(),
            Style::plain(19.0, theme.text),
        );
        let fields = [
            ("name", self.program.name.clone(), SheetAction::AskForName),
            ("arguments", self.program.argument_line(), SheetAction::AskForArguments),
        ];
        for (label, text, action) in fields {
            let place = frame.field(inner.cut_top(52.0, 10.0), &words.get(label));
            let text = if text.is_empty() { words.get("no-arguments") } else { text };
            frame.button(place, &text, Weight::Plain, Action::Sheet(action));
        }
        let test = Action::Sheet(SheetAction::Test);
        let choose = Action::Choose(self.program.seat());
        let close = Action::Sheet(SheetAction::Close);
        let mut buttons = match (is_added, context.can_fill(self.program.seat())) {
            (true, _) => vec![
                ("do-choose", choose.clone()),
                ("do-test", test),
                ("do-remove", Action::Sheet(SheetAction::Remove)),
            ],
            (false, true) => vec![("do-choose", choose.clone()), ("do-test-and-add", test)],
            (false, false) => vec![("do-test-and-add", test)],
        };
        frame.prefer(buttons[0].1.clone());
        buttons.push(("do-back", close.clone()));
        let row = inner.cut_bottom(54.0, 10.0);
        for (index, (place, (label, action))) in
            row.grid(buttons.len(), 1, 12.0).zip(buttons).enumerate()
        {
            frame.button(place, &words.get(label), Weight::filled_if(index == 0), action);
        }
        if std::mem::take(&mut self.has_just_passed) {
            frame.move_focus(choose);
        }
        let name = &self.program.name;
        let (text, color) = match &self.test {
            Test::NotRun if is_added => (String::new(), theme.dim),
            Test::NotRun => (words.get("engine-untested"), theme.dim),
            Test::Running(_) => (words.get("engine-testing"), theme.text),
            Test::Passed(mv) => (
                say!(words, "engine-passed", name = name.as_str(), played = mv.as_str()),
                theme.fresh,
            ),
            Test::Failed(misconduct) => (words.misconduct(name, misconduct), theme.hot),
        };
        frame.paragraph(inner, &text, Style::bold(21.0, color).centred());
        frame.choose_and_back(close);
    }
}
