//! The first screen: a cabinet for each game.

mod cabinet;
mod demos;
mod layout;
mod unfinished;

use std::rc::Rc;
use std::time::Duration;

use demos::Demos;
use unfinished::Unfinished;

use crate::play::PersonId;
use crate::render::{Art, Icon};
use crate::rules::{Family, Variant};
use crate::storage::runs::Runs;
use crate::storage::{People, Puzzles};
use crate::ui::context::{Context, Effect};
use crate::ui::kit::{
    Button, Control, Dialog, Frame, Input, Key, Rect, Style, Theme, Weight, cycle,
};
use crate::ui::new_game;
use crate::ui::panels::draw_sign;
use crate::ui::route::{AnyAction, Route, answer};
use crate::ui::screen::Screen;

const IDLE_BEFORE_ATTRACT: Duration = Duration::from_secs(30);

/// What can be done at a cabinet.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Play,
    TwoPlayers,
    Continue,
    Ladder,
    Course,
    Learn,
    SetUp,
    Variant,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Cabinet(Family, Choice),
    Chose(Variant),
    PlayWith(Family, Option<PersonId>),
    People,
    NextPerson(i8),
    PersonPage,
    Puzzles,
    Run,
    Network,
    Host,
    Join,
    Tournaments,
    Replays,
    Coach,
    Settings,
    Fullscreen,
    Keys,
    AskToQuit(bool),
    Quit,
}

pub struct Hall {
    demos: Demos,
    /// The cabinet that last had the focus.
    chosen: Family,
    /// Who it was last shown to.
    person: Option<PersonId>,
    /// `None` while another screen is on top.
    idle_since: Option<Duration>,
    /// Until a person's first input, the focus is on their unfinished game, or else on their last.
    is_untouched: bool,
    is_asking_to_quit: bool,
}

fn play_with_partner(family: Family, context: &mut Context) {
    let variant = context.person().variant(family);
    new_game::start(variant, context.setup(variant).between_people(), context);
}

/// The person who is present at the left of the sign, and their page at the right.
fn draw_header(frame: &mut Frame<'_, '_, Action>, mut row: Rect, context: &Context) {
    let theme = frame.theme;
    let words = frame.words;
    let width = (row.w * 0.27).clamp(210.0, 290.0);
    let [person, page] = [row.cut_left(width, 12.0), row.cut_right(width, 12.0)]
        .map(|place| place.middle(width, 66.0));
    draw_sign(frame, row);
    let ink = frame.button_face(Control::new(person, Action::People), Weight::Plain);
    let mut inner = person.inset(5.0, 5.0);
    frame.portrait(inner.cut_left(inner.h, 10.0), Some(context.person()));
    frame.icon(inner.cut_right(inner.h * 0.5, 2.0).centre(), 16.0, Icon::Down, theme.dim);
    frame.text(inner, &words.person(context.person()), Style::bold(24.0, ink));
    let ink = frame.button_face(Control::new(page, Action::PersonPage), Weight::Plain);
    let mut inner = page.inset(14.0, 5.0);
    frame.icon(inner.cut_left(inner.h * 0.6, 4.0).centre(), inner.h * 0.55, Icon::Cup, theme.warm);
    frame.text(inner, &words.get("my-page"), Style::bold(22.0, ink).centred());
}

impl Hall {
    pub fn new(context: &Context) -> Self {
        Self {
            demos: Demos::new(),
            chosen: context.favourite(),
            person: None,
            idle_since: None,
            is_untouched: true,
            is_asking_to_quit: false,
        }
    }

    fn add_shortcuts(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        unfinished: Option<Family>,
        context: &Context,
    ) {
        let at_cabinet = |choice| Action::Cabinet(self.chosen, choice);
        let is_on_play = frame.focus() == Some(&at_cabinet(Choice::Play));
        frame
            .shortcut(Key::Enter, if is_on_play { "do-play" } else { "do-choose" }, None)
            .pad(Button::A)
            .hint();
        frame.shortcut(Key::Char('2'), "do-two-players", at_cabinet(Choice::TwoPlayers));
        frame.shortcut(Key::Tab, "setup", at_cabinet(Choice::SetUp)).pad(Button::X);
        frame.shortcut(Key::Char('h'), "do-learn", at_cabinet(Choice::Learn)).pad(Button::Y).hint();
        frame.shortcut(Key::Char('l'), "ladder", at_cabinet(Choice::Ladder));
        frame.shortcut(Key::Char('v'), "do-variant", at_cabinet(Choice::Variant));
        if let Some(family) = unfinished {
            frame
                .shortcut(Key::Char('c'), "do-continue", Action::Cabinet(family, Choice::Continue))
                .pad(Button::Start);
        }
        if context.people().all().len() > 1 {
            frame
                .shortcut(Key::PageUp, "do-previous-person", Action::NextPerson(-1))
                .pad(Button::LB);
            frame
                .shortcut(Key::PageDown, "do-next-person", Action::NextPerson(1))
                .pad(Button::RB)
                .hint();
        }
        frame.shortcut(Key::Char('w'), "who-is-playing", Action::People);
        frame.shortcut(Key::Char('z'), "puzzles", Action::Puzzles).pad(Button::RT);
        frame.shortcut(Key::Char('a'), "run", Action::Run);
        frame.shortcut(Key::Char('t'), "tournaments", Action::Tournaments);
        frame.shortcut(Key::Char('n'), "network-play", Action::Network);
        frame.shortcut(Key::Char('r'), "replays", Action::Replays);
        frame.shortcut(Key::Char('p'), "coach", Action::Coach);
        frame.shortcut(Key::F1, "do-keys", Action::Keys).pad(Button::Select).hint();
        frame.shortcut(Key::F11, "fullscreen", Action::Fullscreen).hint();
        frame.shortcut(Key::Escape, "do-quit", Action::AskToQuit(true)).pad(Button::B).hint();
    }

    fn choose(family: Family, choice: Choice, context: &mut Context) {
        let variant = context.person().variant(family);
        match choice {
            Choice::Play => new_game::start(variant, new_game::alone(variant, context), context),
            Choice::TwoPlayers if context.people().all().len() > 1 => context
                .open(Route::Partner(answer(move |partner| Action::PlayWith(family, partner)))),
            Choice::TwoPlayers => play_with_partner(family, context),
            Choice::Continue => {
                if let Some(game) = Unfinished::latest(Some(family), context) {
                    context.open(Route::Resume(game.source));
                }
            }
            Choice::Ladder => context.open(Route::Ladder(family)),
            Choice::Course => context.open(Route::Course(family)),
            Choice::Learn => context.open(Route::Tutor { variant, leads_to_a_game: true }),
            Choice::SetUp => context.open(Route::Setup(family)),
            Choice::Variant => context.open(Route::picker(variant, answer(Action::Chose))),
        }
    }
}

impl Screen for Hall {
    type Action = Action;
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let unfinished =
            Unfinished::latest(None, context).map(|game| game.summary.variant.family());
        if self.is_untouched {
            let choice = if unfinished.is_some() { Choice::Continue } else { Choice::Play };
            frame.move_focus(Action::Cabinet(unfinished.unwrap_or(context.favourite()), choice));
        }
        if let Some(&Action::Cabinet(family, _)) = frame.focus() {
            self.chosen = family;
        }
        let words = frame.words;
        let is_tall = frame.is_tall();
        let mut body = frame.body().middle(1540.0, if is_tall { 1500.0 } else { 900.0 });
        let gap = body.h * if is_tall { 0.012 } else { 0.026 };
        draw_header(frame, body.cut_top(body.h * if is_tall { 0.07 } else { 0.12 }, gap), context);
        let rows = if is_tall { 2 } else { 1 };
        let foot = body
            .cut_bottom(if is_tall { 96.0 } else { (body.h * 0.1).min(56.0) }, gap)
            .middle(1540.0, f32::MAX);
        let count = Family::ALL.len();
        let cabinets =
            if is_tall { body.grid(1, count, gap) } else { body.grid(count, 1, body.w * 0.013) };
        for ((rect, &family), demo) in cabinets.zip(Family::ALL).zip(self.demos.players()) {
            cabinet::draw(frame, rect, family, demo, family == self.chosen, context);
        }
        if context.is_lively() && self.idle_since.is_some() {
            frame.wake_at(self.demos.due());
        }
        let buttons = [
            ("puzzles", Action::Puzzles),
            ("coach", Action::Coach),
            ("run", Action::Run),
            ("tournaments", Action::Tournaments),
            ("network", Action::Network),
            ("replays", Action::Replays),
            ("settings", Action::Settings),
        ];
        for (row, buttons) in
            foot.grid(1, rows, 8.0).zip(buttons.chunks(buttons.len().div_ceil(rows)))
        {
            frame.tabs(
                row,
                buttons.iter().map(|&(label, action)| (words.get(label), false, action)),
            );
        }

        frame.prefer(Action::Cabinet(self.chosen, Choice::Play));
        self.add_shortcuts(frame, unfinished, context);
        if self.is_asking_to_quit {
            let answers = vec![("do-quit", Action::Quit), ("do-back", Action::AskToQuit(false))];
            frame.dialog(Dialog {
                title: words.get("ask-quit"),
                text: words.get("ask-quit-text"),
                answers,
            });
        }
        self.idle_since.inspect(|&since| frame.wake_at(since + IDLE_BEFORE_ATTRACT));
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Cabinet(family, choice) => Self::choose(family, choice, context),
            Action::Chose(variant) => context.change_person(|person| person.set_variant(variant)),
            Action::PlayWith(family, partner) => {
                context.change_person(|person| person.partner = partner);
                play_with_partner(family, context);
            }
            Action::People => context.open(Route::People),
            Action::NextPerson(steps) => context.change_people(|people: &mut People| {
                let ids: Vec<_> = people.all().into_iter().map(|(id, _)| id).collect();
                people.choose(cycle(&ids, &people.present_id(), steps));
            }),
            Action::PersonPage => context.open(Route::PersonPage),
            Action::Puzzles => context.open(Route::Puzzles(
                context
                    .stored::<Puzzles>()
                    .current_shelf(context.person().variant(context.favourite())),
            )),
            Action::AskToQuit(is_asking) => self.is_asking_to_quit = is_asking,
            Action::Run => {
                let is_begun = |&family: &Family| {
                    context.stored::<Runs>().of(context.run_slot(family)).is_some()
                };
                let begun =
                    [self.chosen].into_iter().chain(Family::ALL.iter().copied()).find(is_begun);
                context
                    .open(Route::Run { family: begun.unwrap_or(self.chosen), is_counting: false });
            }
            Action::Network => {
                let ways = [("do-host", Action::Host), ("do-join", Action::Join)];
                context.open(Route::Choice(
                    "network-play",
                    ways.map(|(label, action)| (label, Rc::new(action) as AnyAction)).into(),
                ));
            }
            Action::Host => context.open(Route::Hosting),
            Action::Join => context.open(Route::Joining),
            Action::Tournaments => context.open(Route::Tournaments),
            Action::Replays => context.open(Route::Library),
            Action::Coach => context.open(Route::Coach(self.chosen)),
            Action::Settings => context.open(Route::Settings),
            Action::Fullscreen => context.toggle_fullscreen(),
            Action::Keys => context.open(Route::Keys),
            Action::Quit => context.effects.push(Effect::Quit),
        }
    }

    fn update(&mut self, context: &mut Context) {
        self.is_untouched |= self.person.replace(context.person_id()) != Some(context.person_id());
        self.demos.update(context);
        if context.now >= *self.idle_since.get_or_insert(context.now) + IDLE_BEFORE_ATTRACT {
            context.open(Route::Attract(self.chosen));
        }
    }

    fn input(&mut self, _: &Input, context: &mut Context) -> bool {
        self.idle_since = Some(context.now);
        self.is_untouched = false;
        false
    }

    fn cover(&mut self, context: &mut Context) {
        self.idle_since = None;
        self.demos.halt(context.now);
    }

    fn backdrop(theme: &Theme) -> Art {
        theme.hall()
    }
}
