use std::any::Any;
use std::path::PathBuf;
use std::time::Duration;

use super::context::{ComputerGames, Context, DeepReview, Effect, Notice, Options, Pads};
use super::kit::{Button, Device, Drawing, Input, Key, Pen, Style, Theme, Viewport};
use super::new_game;
use super::route::{Go, Import, Route, Viewing};
use super::router;
use super::screen::{AnyScreen, Host, host};
use super::screens::{Hall, KeyList, file_faults};
use crate::net::Session;
use crate::play::Record;
use crate::render::{Area, Item, Scene, Typesetter};
use crate::replay::{ReadOptions, Replay};
use crate::storage::{Library, Person, ThemeName};

/// One screen fades out for the first part of this, and the next fades in.
const CHANGE: Duration = Duration::from_millis(300);
const FADE_OUT: f32 = 0.35;
/// Long enough to take in a short notice.
const GLANCE: Duration = Duration::from_millis(700);
/// A pointer that merely lies over the new window has not chosen anything.
const SETTLING: Duration = Duration::from_millis(700);
/// How often to look for what a background thread has found.
const POLL: Duration = Duration::from_millis(15);
/// The same, for a job of minutes.
const SLOW_POLL: Duration = Duration::from_millis(500);
/// Longer than anybody thinks about a move. After it, whoever had the pad has left.
const PAD_PUT_DOWN: Duration = Duration::from_secs(30 * 60);

/// What the arcade opens on. Leaving it leads to the hall.
pub enum StartScreen {
    Hall,
    Game(Box<Record>),
    Lobby(Box<Session>),
    Replay(Box<Replay>),
    /// A file's games.
    File(PathBuf, ReadOptions),
}

/// The whole arcade: a stack of screens with the hall at the bottom.
pub struct App {
    pub(super) screens: Vec<Box<dyn AnyScreen>>,
    pub(super) context: Context,
    typesetter: Typesetter,
    size: (i32, i32),
    /// When the screen changed, and how the old one looked.
    change: Option<(Duration, Vec<Item>)>,
    wake: Option<Duration>,
    /// When a screen below the top one next needs an update.
    covered_due: Option<Duration>,
    caret: Option<Area>,
    last_input: Option<Duration>,
}

impl App {
    pub fn new(options: Options, start: StartScreen) -> Self {
        let mut context = Context::new(options);
        let route = match start {
            StartScreen::Hall => {
                let named =
                    context.people().all().iter().filter(|(_, person)| !person.is_guest()).count();
                (named > 1).then_some(Route::People)
            }
            StartScreen::File(path, options) => {
                Some(Route::Import(Import::File(path, options), options.variant))
            }
            StartScreen::Game(record) => {
                Some(Route::game(new_game::with_people(*record, &context)))
            }
            StartScreen::Lobby(session) => Some(Route::Lobby(session)),
            StartScreen::Replay(replay) => {
                Some(Route::Study { replay, source: None, viewing: Viewing::Plain })
            }
        };
        let mut screens = vec![host(Hall::new(&context))];
        screens
            .extend(route.and_then(|route| router::open(route, screens[0].as_ref(), &mut context)));
        context.open(Route::FileFaults);
        Self {
            screens,
            context,
            typesetter: Typesetter::new(),
            size: (1600, 900),
            change: None,
            wake: None,
            covered_due: None,
            caret: None,
            last_input: None,
        }
    }

    pub fn typesetter(&self) -> &Typesetter {
        &self.typesetter
    }

    pub fn recordings_listed(&self) -> usize {
        self.context.get::<Library>().cards().len()
    }

    pub fn is_fullscreen(&self) -> bool {
        self.context.is_fullscreen()
    }

    pub fn takes_text(&self) -> bool {
        self.screens.last().is_some_and(|top| top.takes_text())
    }

    /// That of the text field in the last scene.
    pub fn caret(&self) -> Option<Area> {
        self.caret
    }

    pub fn keeps_screen_on(&self) -> bool {
        let is_pad_in_use = matches!(self.context.device, Device::Pad(_))
            && self.last_input.is_some_and(|then| self.context.now < then + PAD_PUT_DOWN);
        self.screens.last().is_some_and(|top| top.keeps_screen_on(is_pad_in_use))
    }

    pub fn is_muted(&self) -> bool {
        self.context.is_muted()
    }

    /// How loud the hall's music is to be, from 0 to 1.
    pub fn music_gain(&self) -> f32 {
        let is_heard = self.screens.iter().all(|screen| screen.has_music());
        if is_heard { self.context.gain(self.context.settings().music) } else { 0.0 }
    }

    /// Whether another thread is yet to bring the screen news.
    pub fn is_waiting(&self) -> bool {
        self.context.get::<Library>().is_loading()
            || self.screens.last().is_some_and(|top| top.is_waiting())
    }

    /// The window's size in pixels.
    pub fn resize(&mut self, width: i32, height: i32) {
        if std::mem::replace(&mut self.size, (width, height)) != (width, height) {
            self.change = None;
        }
    }

    pub fn set_pads(&mut self, count: usize) {
        *self.context.get_mut() = Pads(count);
        if count == 0 && matches!(self.context.device, Device::Pad(_)) {
            self.context.device = Device::Keyboard;
        }
    }

    pub(super) fn viewport(&self) -> Viewport {
        Viewport::new(
            self.size.0,
            self.size.1,
            self.people_at_the_screen().any(|person| person.large_text),
        )
    }

    /// The person who is present, and any other at the board. They share one screen, so large text
    /// or high contrast for one of them is on for all.
    fn people_at_the_screen(&self) -> impl Iterator<Item = &Person> {
        let at_the_board = self.screens.iter().flat_map(|screen| screen.players());
        at_the_board.filter_map(|id| self.context.people().get(id)).chain([self.context.person()])
    }

    fn theme(&self) -> &'static Theme {
        let needs_contrast =
            self.people_at_the_screen().any(|person| person.theme == Some(ThemeName::Contrast));
        Theme::named(if needs_contrast { ThemeName::Contrast } else { self.context.theme() })
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    /// When the last scene goes out of date, unless input comes first.
    pub fn wake(&self) -> Option<Duration> {
        self.wake
    }

    pub fn update(&mut self, now: Duration) {
        let revision = self.context.get::<Library>().revision();
        self.context.update(now);
        if self.context.get::<Library>().revision() != revision {
            file_faults::report_side_files(&mut self.context);
        }
        if let Some((top, covered)) = self.screens.split_last_mut() {
            let due =
                covered.iter_mut().filter_map(|screen| screen.update_covered(&mut self.context));
            self.covered_due = due.min();
            top.update(&mut self.context);
        }
        self.navigate();
    }

    pub fn input(&mut self, input: Input, device: Device, now: Duration) {
        if matches!(input, Input::PointAt(_)) && self.last_input.is_none() && now < SETTLING {
            return;
        }
        self.last_input = Some(now);
        let in_units = |point| point * (1.0 / self.viewport().scale);
        let input = match input {
            Input::PointAt(point) => Input::PointAt(in_units(point)),
            Input::Press(point) => Input::Press(in_units(point)),
            Input::Release(point) => Input::Release(in_units(point)),
            Input::SecondaryPress(point) => Input::SecondaryPress(in_units(point)),
            Input::SecondaryRelease(point) => Input::SecondaryRelease(in_units(point)),
            Input::Key(Key::Ctrl('c')) if !self.takes_text() => Input::Key(Key::Char('c')),
            Input::Key(Key::Ctrl('z')) if !self.takes_text() => Input::Key(Key::Char('u')),
            Input::Key(Key::Pad(Button::A)) => Input::Key(Key::Enter),
            other => other,
        };
        if matches!(
            input,
            Input::Press(_) | Input::SecondaryPress(_) | Input::Key(_) | Input::Scroll(_)
        ) {
            self.context.device = device;
            self.change = None;
            // A notice hides controls, so it makes way once it has been seen.
            let seen_after = |notice: &Notice| {
                notice.since + if notice.is_warning { 6 * GLANCE } else { GLANCE }
            };
            self.context.get_mut::<Option<Notice>>().take_if(|notice| now >= seen_after(notice));
        } else if matches!(input, Input::PointAt(_)) && self.context.device == Device::Keyboard {
            self.context.device = device;
        }
        if !matches!(input, Input::PointAt(_)) {
            // Several inputs can come between two frames, and each must meet the screen as it is.
            self.update(now);
            self.compose();
        }
        self.context.now = now;
        match input {
            Input::Key(Key::F11) => self.context.toggle_fullscreen(),
            Input::Key(Key::F1)
                if !self
                    .screens
                    .last()
                    .is_some_and(|top| (top.as_ref() as &dyn Any).is::<Host<KeyList>>()) =>
            {
                self.context.open(Route::Keys)
            }
            Input::Key(Key::Char('m')) if !self.takes_text() => {
                self.context.toggle_mute();
                let state = if self.context.is_muted() { "sound-is-off" } else { "sound-is-on" };
                self.context.notify(self.context.words.get(state));
            }
            Input::Dropped(path) => self.context.open(Route::file(path)),
            Input::Pasted(text) if !self.screens.last().is_some_and(|top| top.takes_paste()) => {
                self.context.open(Route::Import(Import::Pasted(text.into()), None))
            }
            input => self
                .screens
                .last_mut()
                .into_iter()
                .for_each(|top| top.input(&input, &mut self.context)),
        }
        self.navigate();
    }

    fn navigate(&mut self) {
        if self.context.moves.is_empty() {
            return;
        }
        let old = self.compose().scene.items;
        let base = self.base();
        let mut is_new_place = false;
        for go in std::mem::take(&mut self.context.moves) {
            match go {
                Go::To(route) => self.open(route),
                Go::Act(action) => self
                    .screens
                    .last_mut()
                    .into_iter()
                    .for_each(|top| top.act(&action, &mut self.context)),
                Go::Back => self.close_down_to(self.screens.len().max(2) - 1),
                Go::Hall => self.close_down_to(1),
            }
            is_new_place |= self.base() != base;
        }
        if is_new_place && self.context.is_lively() {
            self.change = Some((self.context.now, old));
        }
        self.update(self.context.now);
    }

    fn open(&mut self, route: Route) {
        let replaces_all = route.replaces_all();
        let opened = self
            .screens
            .last()
            .and_then(|top| router::open(route, top.as_ref(), &mut self.context));
        let Some(screen) = opened else { return };
        if replaces_all {
            self.close_down_to(1);
        }
        if let Some(top) = self.screens.last_mut() {
            top.cover(&mut self.context);
        }
        self.screens.push(screen);
    }

    fn close_down_to(&mut self, count: usize) {
        while self.screens.len() > count
            && let Some(screen) = self.screens.pop()
        {
            screen.close(&mut self.context);
        }
    }

    /// The index of the lowest screen that shows.
    fn base(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0)
    }

    pub fn scene(&mut self) -> Scene {
        let drawing = self.compose();
        self.wake = drawing.wake;
        self.caret = drawing.caret;
        drawing.scene
    }

    pub(super) fn compose(&mut self) -> Drawing {
        let context = &self.context;
        let base = self.base();
        let top = self.screens.len() - 1;
        let theme = self.theme();
        let mut pen =
            Pen::new(self.viewport(), context.now, theme, &context.words, &self.typesetter);
        let backdrop = self.screens[base].backdrop(theme);
        pen.sprite(pen.area, backdrop.clone());
        for (index, screen) in self.screens.iter_mut().enumerate().skip(base) {
            screen.draw(&mut pen, context, index == top);
        }

        let length = CHANGE.div_f32(context.rate());
        self.change.take_if(|(started, _)| context.now >= *started + length);
        if let Some((started, old)) = &self.change {
            let share = context.now.saturating_sub(*started).div_duration_f32(length);
            if share < FADE_OUT {
                pen.drawing.scene.items.clone_from(old);
            }
            let cover = (share / FADE_OUT).min((1.0 - share) / (1.0 - FADE_OUT));
            pen.faded(cover, |pen| pen.sprite(pen.area, backdrop));
            pen.animate();
        }
        if let Some(notice) = context.get::<Option<Notice>>() {
            draw_notice(&mut pen, &notice.text);
            pen.wake_at(notice.until);
        }
        if let Some(due) = self.covered_due {
            pen.wake_at(due);
        }
        if self.is_waiting() {
            pen.wake_at(context.now + POLL);
        } else if context.get::<DeepReview>().is_running()
            || context.get::<ComputerGames>().playing().is_some()
        {
            pen.wake_at(context.now + SLOW_POLL);
        }
        pen.drawing
    }

    /// Puts every game away, and waits for the disk. Returns what is left to do.
    pub fn close(mut self) -> Vec<Effect> {
        self.close_down_to(0);
        self.context.finish_saving();
        self.take_effects()
    }
}

fn draw_notice(pen: &mut Pen<'_>, text: &str) {
    let style = Style::plain(20.0, pen.theme.text).centred();
    let width = (pen.width(text, style) + 2.0).min(pen.area.w - 120.0).min(900.0);
    let height = pen.paragraph_height(text, width, style).min(140.0);
    let mut area = pen.area;
    area.cut_bottom(if pen.is_tall() { 112.0 } else { 72.0 }, 0.0);
    let plate = area.cut_bottom(height + 28.0, 0.0).middle(width + 56.0, f32::MAX);
    pen.shadow(plate.moved(0.0, 6.0), 20.0, 16.0, 0.5);
    pen.fill(plate, 20.0, pen.theme.raised);
    pen.outline(plate, 20.0, 2.0, pen.theme.warm);
    pen.cover(plate);
    pen.paragraph(plate.inset(28.0, 14.0), text, style);
}
