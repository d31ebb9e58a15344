use crate::coach::{self, Errand};
use crate::rules::{History, Move, Position};

/// A good move for one position, from when it is asked for until the game goes on.
#[derive(Default)]
pub struct Hint {
    position: Option<Position>,
    errand: Errand<Move>,
    found: Option<Move>,
}

impl Hint {
    pub fn ask(&mut self, game: &History) {
        if self.position.is_none() {
            let (position, game) = (Some(game.position().clone()), game.clone());
            let errand = Errand::start(move |judge, tell| {
                coach::hint(judge, &game).into_iter().for_each(tell)
            });
            *self = Self { position, errand, found: None };
        }
    }

    /// `position` is the one in which a person is to move, if one is. True as the move is found.
    pub fn update(&mut self, position: Option<&Position>) -> bool {
        let found = self.errand.poll();
        let has_failed = found.is_none() && self.found.is_none() && !self.errand.is_running();
        if self.position.as_ref() != position || has_failed {
            *self = Self::default();
            return false;
        }
        found.map(|mv| self.found = Some(mv)).is_some()
    }

    pub fn is_waiting(&self) -> bool {
        self.errand.is_running()
    }

    pub fn found(&self) -> Option<&Move> {
        self.found.as_ref()
    }
}
