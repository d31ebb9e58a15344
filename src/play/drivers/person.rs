use std::cell::Cell;
use std::rc::Rc;

use crate::play::{Decision, Driver, Poll, Reply, Situation};

/// The people at this machine. Its clones share what is entered, and the one whose turn it is
/// passes that on.
#[derive(Clone, Default)]
pub(crate) struct PersonDriver(Rc<Cell<Option<Decision>>>);

impl PersonDriver {
    pub fn enter(&self, decision: Decision) {
        self.0.set(Some(decision));
    }
}

impl Driver for PersonDriver {
    fn ask(&mut self, _: Situation<'_>) {}

    fn poll(&mut self, situation: Situation<'_>) -> Option<Reply> {
        let decision = situation.is_own_turn().then(|| self.0.take())??;
        Some(Reply::Decided { decision, at: situation.now })
    }

    fn cancel(&mut self) {
        self.0.set(None);
    }

    fn next_poll(&self) -> Poll {
        Poll::Idle
    }
}
