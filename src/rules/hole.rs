use super::{Side, Square};

/// One of a player's Kalah pits, counted from 0 in the direction of sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pit(pub u8);

impl Pit {
    /// The number that players call it by, from 1.
    pub fn number(self) -> u16 {
        u16::from(self.0) + 1
    }
}

/// A place on a Kalah board that holds stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hole {
    /// A side's pit.
    Pit(Side, Pit),
    /// A side's store.
    Kalah(Side),
}

impl Hole {
    /// Its cell. Each side has a rank, with its store on file 0 and its pits by their numbers.
    pub(crate) fn square(self) -> Square {
        match self {
            Hole::Pit(side, pit) => Square::new(pit.0.saturating_add(1), side as u8),
            Hole::Kalah(side) => Square::new(0, side as u8),
        }
    }

    /// The inverse of [`square`](Self::square).
    pub(crate) fn at(square: Square) -> Self {
        let side = Side::BOTH[usize::from(square.rank % 2)];
        square.file.checked_sub(1).map_or(Hole::Kalah(side), |pit| Hole::Pit(side, Pit(pit)))
    }

    /// Every hole of a board: the first side's pits and kalah, then the second's.
    pub(crate) fn all(pits: u8) -> impl Iterator<Item = Hole> {
        let row = move |side| {
            (0..pits).map(move |pit| Hole::Pit(side, Pit(pit))).chain([Hole::Kalah(side)])
        };
        Side::BOTH.into_iter().flat_map(row)
    }
}
