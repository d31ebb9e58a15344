use super::{Hole, PieceKind, Pit, Side, Square};

/// A move as a player makes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Sow one of the mover's pits.
    Sow(Pit),
    /// Put a new piece on a square or a point.
    Place(Square),
    /// Move or drop a piece: its origin, then every square that it lands on.
    Route(Vec<Square>),
    /// A route on which the piece becomes one of the chosen kind.
    Promote(Vec<Square>, PieceKind),
    /// Give up the turn.
    Pass,
}

impl Move {
    /// The cells that `mover` chooses to make it, in order.
    pub(crate) fn squares(&self, mover: Side) -> Vec<Square> {
        match self {
            &Move::Sow(pit) => vec![Hole::Pit(mover, pit).square()],
            &Move::Place(point) => vec![point],
            Move::Route(route) | Move::Promote(route, _) => route.clone(),
            Move::Pass => Vec::new(),
        }
    }
}
