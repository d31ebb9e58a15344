use super::{Hole, PieceKind, Pit, Side, Square};

/// A move as a player makes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Sow one of the mover's pits.
    Sow(Pit),
    /// Put a new piece on a square or a point.
    Place(Square),
    /// Move a piece: its origin, then every square that it lands on.
    Route(Vec<Square>),
    /// A route on which the piece becomes one of the chosen kind.
    Promote(Vec<Square>, PieceKind),
    /// Lift a piece and set it down elsewhere. A capture between the same squares is another move.
    Drop([Square; 2]),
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
            Move::Drop(ends) => ends.to_vec(),
            Move::Pass => Vec::new(),
        }
    }
}
