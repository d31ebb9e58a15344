use std::collections::HashMap;
use std::time::Duration;

use chrono::{DateTime, FixedOffset, Local};

use super::kit::{Device, Words, say};
use super::screen::{AnyAction, AnyScreen, Screen, host};
use super::sound::Sound;
use crate::engine::Thinker;
use crate::play::{LiveGame, Record};
use crate::profile::runs::Runs;
use crate::profile::{
    FileFault, Folder, Ledger, Library, Positions, Puzzles, Recorder, Scores, Scribe, Settings,
    Trouble, bring_back,
};
use crate::replay;
use crate::rules::{Draft, Family, Position};

/// What the command line chose. It overrides the settings for one run, and is not saved.
#[derive(Clone, Debug)]
pub struct Options {
    pub folder: Folder,
    pub language: Option<String>,
    pub fullscreen: Option<bool>,
    pub mute: bool,
    pub seed: Option<u64>,
}

/// Something for the platform to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// With a gain from 0 to 1.
    Play(Sound, f32),
    Copy(String),
    /// Asks for the clipboard, as an `Input::Pasted`.
    Paste,
    Fullscreen(bool),
    /// A line for standard error.
    Warn(String),
    Quit,
}

pub enum Go {
    To(Box<dyn AnyScreen>),
    Back,
    Hall,
    /// To the list of the present screen's keys.
    Keys,
    /// To its menu.
    Menu,
    /// Has the screen that is then on top do something.
    Act(AnyAction),
}

/// A game, and what writes it down.
pub struct Sitting {
    pub game: LiveGame,
    pub recorder: Recorder,
}

/// A message that shows over any screen for a while.
pub struct Notice {
    pub text: String,
    pub since: Duration,
    pub until: Duration,
    /// Whether it stays through input and changes of screen.
    pub is_warning: bool,
}

/// What all screens share.
pub struct Arcade {
    pub now: Duration,
    pub options: Options,
    pub words: Words,
    pub library: Library,
    pub thinker: Thinker,
    /// The device that was used last.
    pub device: Device,
    /// How many pads are plugged in.
    pub pads: usize,
    /// The game that was left for the hall. It goes on even if it could not be written.
    pub parked: Option<Sitting>,
    /// What the editor last had on each game's board.
    pub drafts: HashMap<Family, Draft>,
    pub notice: Option<Notice>,
    pub effects: Vec<Effect>,
    pub moves: Vec<Go>,
    runs: Ledger<Runs>,
    puzzles: Ledger<Puzzles>,
    positions: Ledger<Positions>,
    settings: Ledger<Settings>,
    pub scribe: Scribe,
}

impl Arcade {
    pub fn new(options: Options) -> Self {
        let scribe = Scribe::new(&options.folder);
        let refuges = bring_back(&options.folder);
        let settings = Ledger::load(&options.folder);
        let mut arcade = Self {
            now: Duration::ZERO,
            words: Words::new(locales(&options, &settings)),
            library: Library::new(&options.folder, &scribe),
            thinker: Thinker::new(),
            device: Device::Mouse,
            pads: 0,
            parked: None,
            drafts: HashMap::new(),
            notice: None,
            effects: Vec::new(),
            moves: Vec::new(),
            runs: Ledger::load(&options.folder),
            puzzles: Ledger::load(&options.folder),
            positions: Ledger::load(&options.folder),
            options,
            settings,
            scribe,
        };
        for (refuge, emptied) in refuges {
            match emptied {
                Ok(()) => arcade.warn(arcade.words.get("brought-back")),
                Err(cause) => arcade.warn(say!(
                    arcade.words,
                    "not-brought-back",
                    path = refuge.display().to_string(),
                    cause = cause.to_string()
                )),
            }
        }
        arcade
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Applies a change at once, and saves it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(&self.scribe, change);
        self.words = Words::new(self.locales());
    }

    pub fn runs(&self) -> &Runs {
        &self.runs
    }

    /// Applies a change at once, and saves it.
    pub fn change_runs(&mut self, change: impl FnOnce(&mut Runs)) {
        self.runs.change(&self.scribe, change);
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    /// Applies a change at once, and saves it.
    pub fn change_puzzles<R>(&mut self, change: impl FnOnce(&mut Puzzles) -> R) -> R {
        self.puzzles.change(&self.scribe, change)
    }

    pub fn positions(&self) -> &Positions {
        &self.positions
    }

    /// Applies a change at once, and saves it.
    pub fn change_positions(&mut self, change: impl FnOnce(&mut Positions)) {
        self.positions.change(&self.scribe, change);
    }

    /// The names of the stored files that have something wrong with them, and what.
    pub fn file_faults(&self) -> Vec<(&'static str, FileFault)> {
        let faults = [
            self.settings.fault(),
            self.runs.fault(),
            self.puzzles.fault(),
            self.positions.fault(),
            Scores::fault(&self.options.folder),
        ];
        faults.into_iter().flatten().collect()
    }

    /// For when the player has been told of those faults, and need not be told again.
    pub fn repair_files(&mut self) {
        self.settings.repair(&self.scribe);
        self.runs.repair(&self.scribe);
        self.puzzles.repair(&self.scribe);
        self.positions.repair(&self.scribe);
        Scores::acknowledge_fault(&self.options.folder, &self.scribe);
    }

    /// The player's languages, best first.
    pub fn locales(&self) -> Vec<String> {
        locales(&self.options, &self.settings)
    }

    pub fn is_fullscreen(&self) -> bool {
        self.options.fullscreen.unwrap_or(self.settings.fullscreen)
    }

    pub fn toggle_fullscreen(&mut self) {
        let fullscreen = !self.is_fullscreen();
        self.options.fullscreen = None;
        self.change_settings(|settings| settings.fullscreen = fullscreen);
        self.effects.push(Effect::Fullscreen(fullscreen));
    }

    pub fn is_muted(&self) -> bool {
        self.options.mute || self.settings.mute
    }

    pub fn toggle_mute(&mut self) {
        let mute = !self.is_muted();
        self.options.mute = false;
        self.change_settings(|settings| settings.mute = mute);
    }

    /// How many times faster than usual animations run; infinite if they are off.
    pub fn rate(&self) -> f32 {
        self.settings.animation.rate()
    }

    pub fn is_lively(&self) -> bool {
        self.rate().is_finite()
    }

    pub fn date(&self) -> DateTime<FixedOffset> {
        Local::now().fixed_offset()
    }

    pub fn play(&mut self, sounds: impl IntoIterator<Item = Sound>) {
        // The ear hears the square as even steps.
        let gain = (f32::from(self.settings.volume.percent()) / 100.0).powi(2);
        if !self.is_muted() && gain > 0.0 {
            self.effects.extend(sounds.into_iter().map(|sound| Effect::Play(sound, gain)));
        }
    }

    /// Puts a game on the clipboard.
    pub fn copy(&mut self, record: &Record) {
        self.effects.push(Effect::Copy(replay::to_text(record)));
        self.notify(self.words.get("copied"));
    }

    pub fn copy_position(&mut self, position: &Position) {
        self.effects.push(Effect::Copy(position.to_string()));
        self.notify(self.words.get("copied-position"));
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.moves.push(Go::To(host(screen)));
    }

    pub fn go(&mut self, go: Go) {
        self.moves.push(go);
    }

    /// Shows a message for about as long as it takes to read.
    pub fn notify(&mut self, text: String) {
        let reading = Duration::from_millis(2000 + 50 * text.chars().count().min(200) as u64);
        self.notice =
            Some(Notice { text, since: self.now, until: self.now + reading, is_warning: false });
    }

    /// For when the player has done what a message asked. A warning stays.
    pub fn withdraw_notice(&mut self) {
        self.notice.take_if(|notice| !notice.is_warning);
    }

    pub fn warn(&mut self, text: String) {
        self.effects.push(Effect::Warn(text.clone()));
        self.notify(text);
        self.notice.iter_mut().for_each(|notice| notice.is_warning = true);
    }

    /// Takes in what the background threads have done.
    pub fn update(&mut self, now: Duration) {
        self.now = now;
        self.notice.take_if(|notice| notice.until <= now);
        self.library.update();
        while let Some(trouble) = self.scribe.trouble() {
            let path = self.options.folder.path().display().to_string();
            match trouble {
                Trouble::Began(cause) => self.warn(say!(
                    self.words,
                    "cannot-write",
                    temp = std::env::temp_dir().display().to_string(),
                    path = path,
                    cause = cause.to_string()
                )),
                Trouble::Refused(cause) => self.warn(say!(
                    self.words,
                    "cannot-change",
                    path = path,
                    cause = cause.to_string()
                )),
                Trouble::Ended => self.notify(self.words.get("saved-after-all")),
            }
        }
    }

    /// Waits for the disk. What it will not take goes somewhere else.
    pub fn finish_saving(&mut self) {
        let rescued = self.scribe.rescue();
        self.update(self.now);
        match rescued {
            Some(Ok(path)) => {
                self.warn(say!(self.words, "rescued", path = path.display().to_string()))
            }
            Some(Err(cause)) => {
                self.warn(say!(self.words, "not-rescued", cause = cause.to_string()))
            }
            None => {}
        }
    }
}

fn locales(options: &Options, settings: &Settings) -> Vec<String> {
    let chosen = options.language.clone().unwrap_or_else(|| settings.language.clone());
    [chosen].into_iter().chain(sys_locale::get_locales()).collect()
}
