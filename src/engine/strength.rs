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

/// A little noise in the evaluation lets the seed choose among moves that are about as good.
pub(super) const TOP: Strength =
    Strength { noise: 1, proves: true, ..Strength::of_nodes(u64::MAX) };

/// A variant's levels 1 to 7. Depth and nodes limit them, not time, so that they play alike on every
/// machine. Each is set by matches, to score about 80% against the one below.
#[derive(Clone, Copy)]
pub(super) struct Levels {
    /// Its family's, weakest first.
    pub grades: &'static [Strength],
    /// Where each level lies among the grades, in hundredths. At 230 it makes 30% of its moves at
    /// grade 3, and the others at grade 2.
    pub places: [u16; 7],
}

impl Levels {
    pub const fn one_a_grade(grades: &'static [Strength; 7]) -> Self {
        Self { grades, places: [0, 100, 200, 300, 400, 500, 600] }
    }

    /// For one move, which `seed` stands for. `None` past the last level.
    pub fn strength(&self, index: usize, seed: u64) -> Option<Strength> {
        let grade = |place: u16| {
            let rounding = (splitmix64(splitmix64(seed)) % 100) as u16;
            self.grades[usize::from((place + rounding) / 100)]
        };
        let usual = grade(*self.places.get(index)?);
        let lapses = splitmix64(!seed) % 100 < usual.lapses.into();
        Some(if lapses { grade(self.places[1]) } else { usual })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_between_two_grades_shares_its_moves_between_them() {
        const GRADES: [Strength; 3] = [limits(1, 1, 0, 0), limits(2, 1, 0, 0), limits(3, 1, 0, 0)];
        let levels = Levels { grades: &GRADES, places: [0, 30, 100, 130, 170, 199, 200] };
        for (index, place) in levels.places.into_iter().enumerate() {
            let depths =
                (0..2000).map(|seed| u32::from(levels.strength(index, seed).unwrap().depth));
            assert!((depths.sum::<u32>() / 20).abs_diff(100 + u32::from(place)) <= 3, "{place}");
        }
        assert!(levels.strength(7, 0).is_none());
    }
}
