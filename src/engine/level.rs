use std::fmt;
use std::time::Duration;

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// What a level may spend on a move, and how well it judges what it sees.
#[derive(Clone, Copy)]
pub(super) struct Strength {
    pub depth: u8,
    pub nodes: u64,
    /// The most that an evaluation is off by, in hundredths of the game's unit.
    pub blur: i32,
}

/// Depth and nodes, not time, limit the levels below the top, so that they play alike on every
/// machine. Blur makes the weak ones misjudge rather than throw moves away; the trace of it at
/// the top is what varies the openings.
const STRENGTHS: [Strength; 8] = [
    Strength { depth: 1, nodes: 200, blur: 250 },
    Strength { depth: 2, nodes: 600, blur: 130 },
    Strength { depth: 3, nodes: 2_000, blur: 70 },
    Strength { depth: 4, nodes: 6_000, blur: 40 },
    Strength { depth: 6, nodes: 25_000, blur: 20 },
    Strength { depth: 9, nodes: 100_000, blur: 10 },
    Strength { depth: 14, nodes: 500_000, blur: 5 },
    Strength { depth: 100, nodes: u64::MAX, blur: 2 },
];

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

    pub(super) fn strength(self) -> Strength {
        STRENGTHS[usize::from(self.0 - 1)]
    }

    /// Its time for a move when no clock presses: as long as a person waits without minding.
    pub(crate) fn leisure(self) -> Option<Duration> {
        (self == Self::HIGHEST).then_some(Duration::from_secs(2))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
