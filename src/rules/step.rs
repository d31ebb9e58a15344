use super::{Hole, Piece, Side, Square};

/// One visible part of a move. A move's steps, in order, lead to the position after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// All the stones of a pit go into the hand.
    Lift(Hole),
    /// One stone falls from the hand.
    Sow(Hole),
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
    /// A piece is lifted and set down elsewhere, whatever lies between.
    Drop {
        /// Where it stood.
        from: Square,
        /// Where it is set down.
        to: Square,
    },
    /// A piece is exchanged for one of another kind.
    Promote(Square, Piece),
    /// A piece goes over to the other side.
    Flip(Square),
    /// The turn ends with nothing moved.
    Pass,
}

impl Step {
    /// Whether it takes the moving piece to the next square of its route.
    pub fn is_a_leg(self) -> bool {
        matches!(self, Step::Slide { .. } | Step::Hop { .. } | Step::Drop { .. })
    }
}
