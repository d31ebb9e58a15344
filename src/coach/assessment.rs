use crate::engine::Score;
use crate::rules::{Move, Position};

/// A score for the side to move, and the moves that bear it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub score: Score,
    pub line: Vec<Move>,
}

impl Assessment {
    /// The assessment of the move that led here, for the side that made it.
    pub(super) fn after(self, mv: &Move, before: &Position, here: &Position) -> Self {
        let moves_again = here.turn() == before.turn();
        Self {
            score: if moves_again { self.score } else { -self.score }.earlier(),
            line: [mv.clone()].into_iter().chain(self.line).collect(),
        }
    }
}
