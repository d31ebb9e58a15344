use std::collections::VecDeque;
use std::time::Duration;

use crate::play::{Decision, Driver, Poll, Reply, Situation};
use crate::rules::Move;

/// What a scripted player does with one turn.
pub(crate) struct Cue {
    /// From when it is asked.
    pub delay: Duration,
    /// With none, it fails.
    pub mv: Option<Move>,
}

/// Follows its cues, one a turn. Once they have run out, it never answers.
pub(crate) struct ScriptedDriver {
    cues: VecDeque<Cue>,
    due: Option<Duration>,
    pub can_pause: bool,
}

impl ScriptedDriver {
    pub fn new(cues: impl IntoIterator<Item = Cue>) -> Self {
        Self { cues: cues.into_iter().collect(), due: None, can_pause: true }
    }
}

impl Driver for ScriptedDriver {
    fn ask(&mut self, situation: Situation<'_>) {
        self.due = self.cues.front().map(|cue| situation.now + cue.delay);
    }

    fn poll(&mut self, situation: Situation<'_>) -> Option<Reply> {
        let at = self.due.take_if(|due| *due <= situation.now)?;
        let mv = self.cues.pop_front()?.mv;
        Some(mv.map_or(Reply::Failed, |mv| Reply::Decided { decision: Decision::Move(mv), at }))
    }

    fn cancel(&mut self) {
        self.due = None;
    }

    fn next_poll(&self) -> Poll {
        self.due.map_or(Poll::Idle, Poll::At)
    }

    fn can_pause(&self) -> bool {
        self.can_pause
    }
}
