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
    /// Every hole of a board: the first side's pits and kalah, then the second's.
    pub(crate) fn all(pits: u8) -> impl Iterator<Item = Hole> {
        let row = move |side| {
            (0..pits).map(move |pit| Hole::Pit(side, Pit(pit))).chain([Hole::Kalah(side)])
        };
        Side::BOTH.into_iter().flat_map(row)
    }
}

/// A move as a player makes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Kalah: sow one of the mover's pits.
    Sow(Pit),
    /// Gobang: put a stone on a point.
    Place(Square),
    /// Draughts: the origin, then every square that the piece lands on.
    Route(Vec<Square>),
}

/// One visible part of a move. A move's steps, in order, lead to the position after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// All the stones of a pit go into the hand.
    Lift(Hole),
    /// One stone falls from the hand.
    Drop(Hole),
    /// The last stone and those that face it go to a kalah.
    Capture {
        /// The pit of the last stone, and the pit that it faces.
        pits: [Hole; 2],
        /// The kalah.
        into: Hole,
        /// How many stones that is.
        stones: u8,
    },
    /// The game is over, and the stones in a side's pits count for that side. The position keeps
    /// them where they are.
    Count(Side),
    /// The mover moves again.
    ExtraTurn,
    /// A stone goes on a point.
    Place(Square),
    /// A winning line is complete.
    Five {
        /// One end.
        from: Square,
        /// The other.
        to: Square,
    },
    /// A piece moves without capturing.
    Slide {
        /// Where it starts.
        from: Square,
        /// Where it stops.
        to: Square,
    },
    /// A piece jumps another, which stays until it is taken.
    Hop {
        /// Where it takes off.
        from: Square,
        /// The jumped piece.
        over: Square,
        /// Where it lands.
        to: Square,
    },
    /// The moving man becomes a king.
    Crown(Square),
    /// A jumped piece leaves the board.
    Take(Square),
}
