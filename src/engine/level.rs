use std::fmt;
use std::time::Duration;

use super::strength::{Levels, Strength, TOP};

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// The weakest.
    pub const LOWEST: Level = Level(1);
    /// The strongest.
    pub const HIGHEST: Level = Level(8);

    /// `None` outside 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).contains(&number).then_some(Self(number))
    }

    /// From 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Level)
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// For one move, which `seed` stands for.
    pub(super) fn strength(self, levels: Levels, seed: u64) -> Strength {
        levels.strength(usize::from(self.0 - 1), seed).unwrap_or(TOP)
    }

    /// Its time for a move when no clock presses: as long as a person waits without minding.
    pub(crate) fn usual_time(self) -> Option<Duration> {
        (self == Self::HIGHEST).then_some(Duration::from_secs(2))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
