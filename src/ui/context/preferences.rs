//! The settings, as the command line has overridden them.

use super::{Context, Effect, Options};
use crate::storage::{Settings, Volume};
use crate::ui::language::words_for;
use crate::ui::sound::Sound;

impl Context {
    pub fn settings(&self) -> &Settings {
        &self.services.settings
    }

    /// Applies a change at once, and saves it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.services.settings.change(&self.services.writer, change);
    }

    pub fn choose_language(&mut self, language: &str) {
        self.services.options.language = None;
        self.change_settings(|settings| settings.language = language.into());
        self.words = words_for(self.locales());
    }

    /// The player's languages, best first.
    pub fn locales(&self) -> Vec<String> {
        locales(&self.services.options, &self.services.settings)
    }

    pub fn is_fullscreen(&self) -> bool {
        self.services.options.fullscreen.unwrap_or(self.services.settings.fullscreen)
    }

    pub fn toggle_fullscreen(&mut self) {
        let fullscreen = !self.is_fullscreen();
        self.services.options.fullscreen = None;
        self.change_settings(|settings| settings.fullscreen = fullscreen);
        self.effects.push(Effect::Fullscreen(fullscreen));
    }

    pub fn is_muted(&self) -> bool {
        self.services.options.mute || self.services.settings.mute
    }

    pub fn toggle_mute(&mut self) {
        let mute = !self.is_muted();
        self.services.options.mute = false;
        self.change_settings(|settings| settings.mute = mute);
    }

    /// How many times faster than usual animations run; infinite if they are off.
    pub fn rate(&self) -> f32 {
        self.services.settings.animation.rate()
    }

    pub fn is_lively(&self) -> bool {
        self.rate().is_finite()
    }

    /// From 0 to 1.
    pub fn gain(&self, volume: Volume) -> f32 {
        // The ear hears the square as even steps.
        if self.is_muted() { 0.0 } else { (f32::from(volume.percent()) / 100.0).powi(2) }
    }

    pub fn play(&mut self, sounds: impl IntoIterator<Item = Sound>) {
        let gain = self.gain(self.settings().volume);
        if gain > 0.0 {
            self.effects.extend(sounds.into_iter().map(|sound| Effect::Play(sound, gain)));
        }
    }
}

pub(super) fn locales(options: &Options, settings: &Settings) -> Vec<String> {
    let chosen = options.language.clone().unwrap_or_else(|| settings.language.clone());
    [chosen].into_iter().chain(sys_locale::get_locales()).collect()
}
