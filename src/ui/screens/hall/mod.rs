//! The first screen: a cabinet for each game.

mod cabinet;

use std::time::Duration;

use cabinet::Cabinet;

use crate::locale::Localizer;
use crate::play::{Seat, TimeControl};
use crate::render::Art;
use crate::rules::{Family, Variant};
use crate::storage::runs::Runs;
use crate::storage::{Library, Setup};
use crate::ui::board::View;
use crate::ui::context::{Context, Effect, Parked};
use crate::ui::games;
use crate::ui::kit::{Button, Control, Dialog, Frame, Input, Key, Rect, Style, Theme, Weight};
use crate::ui::new_game;
use crate::ui::panels::draw_sign;
use crate::ui::route::{Route, answer};
use crate::ui::screen::Screen;
use crate::ui::widget::DemoPlayer;

/// A pointer that merely lies over the new window has not chosen anything.
const SETTLING: Duration = Duration::from_millis(700);
const IDLE_BEFORE_ATTRACT: Duration = Duration::from_secs(30);
const RADIUS: f32 = 26.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play(usize),
    Variant(usize),
    Chose(Variant),
    SetUp(usize),
    Learn(usize),
    Continue,
    Run,
    Replays,
    Coach,
    Scores,
    Settings,
    Fullscreen,
    Keys,
    AskToQuit(bool),
    Quit,
}

pub struct Hall {
    demos: Vec<DemoPlayer>,
    /// The cabinet that last had the focus.
    chosen: usize,
    /// `None` while another screen is on top.
    idle_since: Option<Duration>,
    /// Until the first input, an unfinished game takes the focus.
    is_untouched: bool,
    is_asking_to_quit: bool,
}

/// A set-up in a few words, such as "Level 3 · 5 + 3".
fn describe(setup: Setup, words: &Localizer) -> String {
    let opponent = match [setup.first, setup.second].map(|seat| seat.is_human()) {
        [true, true] => words.get("two-people"),
        [true, false] => words.seat(setup.second),
        [false, true] => words.seat(setup.first),
        [false, false] => words.get("demo"),
    };
    let clock = [setup.first_clock, setup.second_clock]
        .into_iter()
        .find(|&clock| clock != TimeControl::Untimed);
    format!("{opponent} · {}", words.control(clock.unwrap_or_default()))
}

/// The button that shows a set-up, with the opponent's face if there is room.
fn draw_setup(frame: &mut Frame<'_, '_, Action>, control: Control<Action>, setup: Setup) {
    let rect = control.rect;
    let mut inner = rect.inset(4.0, 4.0);
    let text = describe(setup, frame.words);
    let style = Style::bold(18.5, frame.button_face(control, Weight::Plain)).centred();
    let has_room = 0.8 * frame.width(&text, style) + inner.h + 14.0 <= inner.w;
    if let [Seat::Human, seat] | [seat, Seat::Human] = setup.seats().0
        && has_room
        && !seat.is_human()
    {
        frame.face(inner.cut_left(inner.h, 0.0), seat);
    }
    frame.text_or_lines(inner.inset(7.0, (inner.h - rect.h) / 2.0), &text, style);
}

impl Hall {
    pub fn new() -> Self {
        Self {
            demos: Family::ALL
                .iter()
                .map(|family| DemoPlayer::new(family.usual(), View::THUMBNAIL, 0.3, Duration::ZERO))
                .collect(),
            chosen: Family::ALL.len() / 2,
            idle_since: None,
            is_untouched: true,
            is_asking_to_quit: false,
        }
    }

    fn draw_cabinet(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        index: usize,
        rect: Rect,
        context: &Context,
    ) {
        let theme = frame.theme;
        let words = frame.words;
        let variant = context.settings().variant(Family::ALL[index]);
        let family = variant.family().id();
        let Cabinet { face, board, title, chooser, about, buttons } =
            Cabinet::new(rect, frame.is_tall());
        frame.panel(rect, RADIUS);
        frame.add(Control::clickable(rect, Action::Play(index)));
        let color = games::of(variant.family()).accent(theme);
        if frame.add(Control::new(face, Action::Play(index))) {
            frame.highlight(rect, RADIUS, color);
        } else if index == self.chosen {
            frame.outline(rect, RADIUS, 2.0, color.faded(0.6));
        }
        self.demos[index].draw(frame, board);
        if let Some(wake) = self.demos[index].wake(frame.now)
            && context.is_lively()
        {
            frame.wake_at(wake);
        }
        let name = words.get(&format!("family-{family}")).to_uppercase();
        frame.text(title, &name, Style::title(title.h * 0.9, color).centred());
        if let Some(about) = about {
            frame.paragraph(
                about,
                &words.get(&format!("about-{variant}")),
                Style::plain(19.0, theme.dim).centred(),
            );
        }

        let ink = frame.button_face(Control::new(chooser, Action::Variant(index)), Weight::Bare);
        let label = format!("{}\u{a0}›", words.variant(variant));
        frame.text_or_lines(chooser.inset(6.0, 0.0), &label, Style::bold(22.0, ink).centred());

        draw_setup(
            frame,
            Control::new(buttons[0], Action::SetUp(index)),
            context.settings().setup(variant),
        );
        frame.button(buttons[1], &words.get("do-learn"), Weight::Plain, Action::Learn(index));
    }
}

fn can_continue(context: &Context) -> bool {
    context.get::<Parked>().is_some() || context.get::<Library>().to_continue().is_some()
}

impl Screen for Hall {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        if let Some(
            &(Action::Play(index)
            | Action::Variant(index)
            | Action::SetUp(index)
            | Action::Learn(index)),
        ) = frame.focus()
        {
            self.chosen = index;
        }
        let words = frame.words;
        let is_tall = frame.is_tall();
        let mut body = frame.body().middle(1540.0, if is_tall { 1500.0 } else { 900.0 });
        draw_sign(frame, body.cut_top(body.h * if is_tall { 0.09 } else { 0.16 }, body.h * 0.02));
        let row = body
            .cut_bottom(
                if is_tall { 116.0 } else { 56.0 },
                body.h * if is_tall { 0.02 } else { 0.04 },
            )
            .middle(1240.0, f32::MAX);
        let count = Family::ALL.len();
        let (columns, rows) = if is_tall { (1, count) } else { (count, 1) };
        for (index, rect) in body
            .grid(columns, rows, if is_tall { body.h * 0.014 } else { body.w * 0.013 })
            .enumerate()
        {
            self.draw_cabinet(frame, index, rect, context);
        }

        let buttons = [
            (
                words.get("do-continue"),
                if can_continue(context) { Weight::Filled } else { Weight::Disabled },
                Action::Continue,
            ),
            (words.get("run"), Weight::Plain, Action::Run),
            (words.get("replays"), Weight::Plain, Action::Replays),
            (words.get("coach"), Weight::Plain, Action::Coach),
            (words.get("scores"), Weight::Plain, Action::Scores),
            (words.get("settings"), Weight::Plain, Action::Settings),
        ];
        let places: Vec<_> = if is_tall {
            let [upper, lower] = row.rows(14.0);
            upper.grid(3, 1, 18.0).chain(lower.grid(3, 1, 18.0)).collect()
        } else {
            row.grid(buttons.len(), 1, 18.0).collect()
        };
        for (rect, (label, weight, action)) in places.into_iter().zip(buttons) {
            frame.button(rect, &label, weight, action);
        }

        frame.prefer(Action::Play(self.chosen));
        if self.is_untouched && can_continue(context) {
            frame.move_focus(Action::Continue);
        }
        let enter =
            if matches!(frame.focus(), Some(Action::Play(_))) { "do-play" } else { "do-choose" };
        frame.shortcut(Key::Enter, enter, None).pad(Button::A).hint();
        frame.shortcut(Key::Tab, "setup", Action::SetUp(self.chosen)).pad(Button::X).hint();
        frame.shortcut(Key::Char('h'), "do-learn", Action::Learn(self.chosen)).pad(Button::Y);
        if can_continue(context) {
            frame
                .shortcut(Key::Char('c'), "do-continue", Action::Continue)
                .pad(Button::Start)
                .hint();
        }
        frame.shortcut(Key::Char('a'), "run", Action::Run);
        frame.shortcut(Key::Char('r'), "replays", Action::Replays);
        frame.shortcut(Key::Char('p'), "coach", Action::Coach);
        frame.shortcut(Key::Char('v'), "do-variant", Action::Variant(self.chosen));
        frame.shortcut(Key::F1, "do-keys", Action::Keys).pad(Button::Select).hint();
        frame.shortcut(Key::F11, "fullscreen", Action::Fullscreen).hint();
        frame.shortcut(Key::Escape, "do-quit", Action::AskToQuit(true)).pad(Button::B).hint();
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
            Action::Play(index) => {
                new_game::start(context.settings().variant(Family::ALL[index]), context)
            }
            Action::Variant(index) => context.open(Route::picker(
                context.settings().variant(Family::ALL[index]),
                answer(Action::Chose),
            )),
            Action::Chose(variant) => {
                context.change_settings(|settings| settings.set_variant(variant))
            }
            Action::AskToQuit(is_asking) => self.is_asking_to_quit = is_asking,
            Action::SetUp(index) => context.open(Route::Setup(Family::ALL[index])),
            Action::Learn(index) => context.open(Route::Tutor {
                variant: context.settings().variant(Family::ALL[index]),
                leads_to_a_game: true,
            }),
            Action::Continue if context.get::<Parked>().is_some() => {
                context.open(Route::Resume(None))
            }
            Action::Continue => {
                let source = context.get::<Library>().to_continue().map(|card| card.source.clone());
                context.open(Route::Resume(source));
            }
            Action::Run => {
                let chosen = Family::ALL[self.chosen];
                let is_begun = |&family: &Family| context.stored::<Runs>().of(family).is_some();
                let begun = [chosen].into_iter().chain(Family::ALL.iter().copied()).find(is_begun);
                context.open(Route::Run { family: begun.unwrap_or(chosen), is_counting: false });
            }
            Action::Replays => context.open(Route::Library),
            Action::Coach => context.open(Route::Coach(Family::ALL[self.chosen])),
            Action::Scores => context.open(Route::Scores),
            Action::Settings => context.open(Route::Settings),
            Action::Fullscreen => context.toggle_fullscreen(),
            Action::Keys => context.open(Route::Keys),
            Action::Quit => context.effects.push(Effect::Quit),
        }
    }

    fn update(&mut self, context: &mut Context) {
        for (demo, &family) in self.demos.iter_mut().zip(Family::ALL) {
            let variant = context.settings().variant(family);
            if demo.variant() != variant {
                *demo = DemoPlayer::new(variant, View::THUMBNAIL, 0.0, context.now + SETTLING);
            }
            if context.is_lively() {
                demo.update(context.now, 1.0);
            } else {
                demo.halt(context.now);
            }
        }
        if context.now >= *self.idle_since.get_or_insert(context.now) + IDLE_BEFORE_ATTRACT {
            context.open(Route::Attract(Family::ALL[self.chosen]));
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        if self.is_untouched
            && matches!(input, Input::PointAt(_))
            && context.now < SETTLING
            && can_continue(context)
        {
            return true;
        }
        self.idle_since = Some(context.now);
        self.is_untouched =
            self.is_untouched && context.now < SETTLING && matches!(input, Input::PointAt(_));
        false
    }

    fn cover(&mut self, context: &mut Context) {
        self.idle_since = None;
        self.demos.iter_mut().for_each(|demo| demo.halt(context.now));
    }

    fn backdrop(theme: &Theme) -> Art {
        theme.hall()
    }
}
