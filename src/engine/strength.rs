use crate::rules::splitmix64;

/// What a level may spend on a move, and how well it sees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strength {
    pub depth: u8,
    pub nodes: u64,
    /// The most that an evaluation is off by, in its own units.
    pub noise: i32,
    /// How many later moves in a hundred it does not think of. A game may also have it fail to notice
    /// as many of the other side's pieces.
    pub oversight: u8,
    /// How many moves in a hundred it makes with no more care than level 2.
    pub lapses: u8,
    /// Whether it tries to prove what it finds.
    pub proves: bool,
    /// Whether it gets a small tablebase, in a game that has one ready.
    pub is_thorough: bool,
}

impl Strength {
    /// Full strength, within a number of nodes.
    pub const fn of_nodes(nodes: u64) -> Self {
        limits(100, nodes, 0, 0)
    }

    pub const fn lapsing(self, lapses: u8) -> Self {
        Self { lapses, ..self }
    }

    /// Whether it misses the thing that this number stands for.
    pub fn overlooks(self, thing: u64) -> bool {
        splitmix64(thing) % 100 < self.oversight.into()
    }
}

pub(super) const fn limits(depth: u8, nodes: u64, noise: i32, oversight: u8) -> Strength {
    Strength { depth, nodes, noise, oversight, lapses: 0, proves: false, is_thorough: false }
}

/// A little noise in the evaluation makes its openings vary with the seed.
pub(super) const TOP: Strength =
    Strength { noise: 1, proves: true, ..Strength::of_nodes(u64::MAX) };
