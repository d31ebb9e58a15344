//! What every screen is given: the time, the language, a way out, and services by their types.

mod computer_games;
mod deep_review;
mod files;
mod guests;
mod household;
mod notices;
mod preferences;
mod services;
mod tournaments;

use std::path::PathBuf;
use std::time::Duration;

use chrono::{DateTime, FixedOffset, Local};
pub use computer_games::ComputerGames;
pub use deep_review::DeepReview;
pub use services::{Drafts, Notice, OpenGame, Options, Pads, Parked};
use services::{Service, Services};

use super::kit::Device;
use super::language::words_for;
use super::route::{Go, Route, Then};
use super::sound::Sound;
use crate::locale::Localizer;
use crate::play::Record;
use crate::replay;
use crate::rules::Position;
use crate::storage::{Library, bring_back};

/// Something for the platform to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// With a gain from 0 to 1.
    Play(Sound, f32),
    Copy(String),
    /// Asks for the clipboard, as an `Input::Pasted`.
    Paste,
    /// Shows a file or a folder in the desktop's own program.
    Open(PathBuf),
    Fullscreen(bool),
    /// A line for standard error.
    Warn(String),
    Quit,
}

pub struct Context {
    pub now: Duration,
    pub words: Localizer,
    /// The device that was used last.
    pub device: Device,
    pub effects: Vec<Effect>,
    pub moves: Vec<Go>,
    services: Services,
}

impl Context {
    pub fn new(options: Options) -> Self {
        let refuges = bring_back(&options.folder);
        let services = Services::new(options);
        let mut context = Self {
            now: Duration::ZERO,
            words: words_for(preferences::locales(&services.options, &services.settings)),
            device: Device::Mouse,
            effects: Vec::new(),
            moves: Vec::new(),
            services,
        };
        context.report_refuges(refuges);
        context
    }

    pub fn get<S: Service>(&self) -> &S {
        S::of(&self.services)
    }

    pub fn get_mut<S: Service>(&mut self) -> &mut S {
        S::of_mut(&mut self.services)
    }

    pub fn open(&mut self, route: Route) {
        self.go(Go::To(route));
    }

    pub fn go(&mut self, go: Go) {
        self.moves.push(go);
    }

    /// Closes the top screen, and gives its answer to the one that asked.
    pub fn answer<T>(&mut self, then: Option<Then<T>>, value: T) {
        self.go(Go::Back);
        self.moves.extend(then.map(|then| then(value)));
    }

    /// Takes in what the background threads have done.
    pub fn update(&mut self, now: Duration) {
        self.now = now;
        self.services.notice.take_if(|notice| notice.until <= now);
        self.get_mut::<Library>().update();
        match self.get_mut::<DeepReview>().update() {
            Some(Ok(())) => self.notify(self.words.get("deep-review-ready")),
            Some(Err(cause)) => self.report_refusal(&cause),
            None => {}
        }
        self.follow_computer_games();
        self.report_writes();
    }

    pub fn date(&self) -> DateTime<FixedOffset> {
        Local::now().fixed_offset()
    }

    /// Puts a game on the clipboard.
    pub fn copy(&mut self, record: &Record) {
        self.copy_text(replay::to_annotated_text(record));
        self.notify(self.words.get("copied"));
    }

    pub fn copy_text(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
    }

    pub fn copy_position(&mut self, position: &Position) {
        self.copy_text(position.to_string());
        self.notify(self.words.get("copied-position"));
    }
}
