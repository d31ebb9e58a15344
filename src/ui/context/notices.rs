//! Messages over any screen.

use std::time::Duration;

use super::{Context, Effect, Notice};

impl Context {
    /// Shows a message for about as long as it takes to read.
    pub fn notify(&mut self, text: String) {
        let reading = Duration::from_millis(2000 + 50 * text.chars().count().min(200) as u64);
        self.services.notice =
            Some(Notice { text, since: self.now, until: self.now + reading, is_warning: false });
    }

    /// For when the player has done what a message asked. A warning stays.
    pub fn withdraw_notice(&mut self) {
        self.services.notice.take_if(|notice| !notice.is_warning);
    }

    pub fn warn(&mut self, text: String) {
        self.effects.push(Effect::Warn(text.clone()));
        self.notify(text);
        self.services.notice.iter_mut().for_each(|notice| notice.is_warning = true);
    }
}
