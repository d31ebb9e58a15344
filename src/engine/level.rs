use std::fmt;
use std::time::Duration;

use crate::rules::{Family, scramble};

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// What a level may spend on a move, and how well it sees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strength {
    pub depth: u8,
    pub nodes: u64,
    /// The most that an evaluation is off by, in its own units.
    pub blur: i32,
    /// How many later moves in a hundred it does not think of. In Gobang it also fails to notice
    /// as many of the other side's stones.
    pub oversight: u8,
    /// Whether it tries to prove what it finds.
    pub proves: bool,
    /// Whether Kalah gets a small table of endings.
    pub is_thorough: bool,
}

impl Strength {
    /// Full strength, within a number of nodes.
    pub const fn of_nodes(nodes: u64) -> Self {
        rung(100, nodes, 0, 0)
    }

    /// Whether it misses the thing that this number stands for.
    pub fn overlooks(self, thing: u64) -> bool {
        scramble(thing) % 100 < self.oversight.into()
    }
}

const fn rung(depth: u8, nodes: u64, blur: i32, oversight: u8) -> Strength {
    Strength { depth, nodes, blur, oversight, proves: false, is_thorough: false }
}

/// The trace of blur is what varies its openings.
const TOP: Strength = Strength { blur: 1, proves: true, ..Strength::of_nodes(u64::MAX) };

// Depth and nodes, not time, limit the levels below the top, so that they play alike on every
// machine. Each rung was set by matches, to score about 80% against the one below.
const KALAH: [Strength; 7] = [
    rung(1, 200, 500, 50),
    rung(2, 600, 280, 23),
    rung(3, 2000, 130, 7),
    rung(5, 6000, 80, 0),
    rung(8, 20_000, 35, 0),
    rung(12, 50_000, 20, 0),
    Strength { proves: true, ..rung(40, 250_000, 8, 0) },
];
const GOBANG: [Strength; 7] = [
    rung(1, 200, 600, 38),
    rung(1, 200, 400, 10),
    rung(2, 600, 250, 4),
    rung(3, 1500, 300, 0),
    rung(4, 3400, 125, 0),
    rung(8, 12_000, 50, 0),
    rung(14, 60_000, 15, 0),
];
// A second ply makes a player with many oversights worse: it plans on the replies that it misses.
const DRAUGHTS: [Strength; 7] = [
    rung(1, 200, 800, 100),
    rung(1, 200, 500, 43),
    rung(1, 200, 240, 17),
    rung(1, 200, 90, 2),
    rung(3, 1500, 155, 2),
    rung(4, 3000, 115, 0),
    rung(8, 10_000, 50, 0),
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

    pub(super) fn strength(self, family: Family) -> Strength {
        let ladder = match family {
            Family::Kalah => &KALAH,
            Family::Gobang => &GOBANG,
            Family::Draughts => &DRAUGHTS,
        };
        ladder.get(usize::from(self.0 - 1)).copied().unwrap_or(TOP)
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
