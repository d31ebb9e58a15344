//! What the engine keeps from one move to the next.

use super::{Request, Thought};

/// A player that remembers its earlier searches, which makes level 8 stronger over a game.
#[derive(Default)]
pub struct Engine {}

impl Engine {
    /// One that has not thought yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Thinks on this thread. `None` if the game is over.
    pub fn think(&mut self, request: &Request) -> Option<Thought> {
        self.think_aloud(request, &|| false, &mut |_| ())
    }

    /// Like [`think`](Self::think), but reports after each depth, and answers within a few
    /// milliseconds once `cancelled` returns true.
    pub fn think_aloud(
        &mut self,
        request: &Request,
        cancelled: &dyn Fn() -> bool,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        request.think_aloud(cancelled, report)
    }
}
