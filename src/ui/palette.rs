//! The colours of the settings and of the coach, which the kit does not know.

use super::kit::{DAY, MONO, NIGHT, Theme};
use crate::coach::Mark;
use crate::render::Color;
use crate::storage::ThemeName;

impl Theme {
    pub fn named(name: ThemeName) -> &'static Theme {
        match name {
            ThemeName::Night => &NIGHT,
            ThemeName::Day => &DAY,
            ThemeName::Mono => &MONO,
        }
    }

    pub fn marked(&self, mark: Mark) -> Color {
        match mark {
            Mark::Inaccuracy => self.dim,
            Mark::Mistake => self.warm,
            Mark::Blunder => self.hot,
        }
    }
}
