use super::Warning;
use crate::play::Record;
use crate::replay::{Flaw, Replay};

/// A game read from a file of any format, with every move checked against the rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Game {
    /// The game.
    pub record: Record,
    /// What stopped the reading of a replay file, if it did not reach a clean end.
    pub flaw: Option<Flaw>,
    /// What had to be decided in reading it.
    pub warnings: Vec<Warning>,
    /// The tournament or title that the file gives it; often empty.
    pub event: String,
}

impl From<Game> for Replay {
    fn from(game: Game) -> Self {
        Self { record: game.record, flaw: game.flaw }
    }
}
