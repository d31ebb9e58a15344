use crate::coach::{self, Hint};
use crate::rules::{History, Position};
use crate::task::Task;

/// A good move for one position, from when it is asked for until the game goes on.
#[derive(Default)]
pub struct Hinter {
    position: Option<Position>,
    task: Task<Hint>,
    found: Option<Hint>,
}

impl Hinter {
    pub fn ask(&mut self, game: &History) {
        if self.position.is_none() {
            let position = Some(game.position().clone());
            let game = game.clone();
            let task = coach::spawn(move |analyser, tell| {
                coach::hint(analyser, &game).into_iter().for_each(tell)
            });
            *self = Self { position, task, found: None };
        }
    }

    /// `position` is the one in which a person is to move, if one is. True as the move is found.
    pub fn update(&mut self, position: Option<&Position>) -> bool {
        let found = self.task.poll();
        let has_failed = found.is_none() && self.found.is_none() && !self.task.is_running();
        if self.position.as_ref() != position || has_failed {
            *self = Self::default();
            return false;
        }
        found.map(|hint| self.found = Some(hint)).is_some()
    }

    pub fn is_waiting(&self) -> bool {
        self.task.is_running()
    }

    pub fn found(&self) -> Option<&Hint> {
        self.found.as_ref()
    }
}
