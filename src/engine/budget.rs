//! When a search has to stop.

use std::time::{Duration, Instant};

/// The most nodes between looks at the clock and the stop signal: well under a millisecond.
const NODES_BETWEEN_LOOKS: u64 = 256;

/// About how many nodes are searched in a time, for planning.
pub(super) fn nodes_in(time: Duration) -> u64 {
    u64::try_from(time.as_micros()).unwrap_or(u64::MAX).saturating_mul(8)
}

/// The search ran out of nodes or time, or was told to stop.
pub(super) struct Stopped;

pub(super) struct Budget<'a> {
    /// Spent so far.
    pub nodes: u64,
    pub most_nodes: u64,
    pub time: Option<Duration>,
    started: Instant,
    cancelled: &'a dyn Fn() -> bool,
    /// The node count at which the limits are next checked: never, until there is a move to give.
    next_look: u64,
}

impl<'a> Budget<'a> {
    pub fn new(most_nodes: u64, time: Option<Duration>, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { nodes: 0, most_nodes, time, started: Instant::now(), cancelled, next_look: u64::MAX }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Lets `spend` fail from here on.
    pub fn enforce(&mut self) {
        self.next_look = self.nodes;
    }

    /// Whether a share of the time has gone, or the search is no longer wanted.
    pub fn is_past(&self, share: f32) -> bool {
        let is_late = |time: Duration| self.elapsed().as_secs_f32() >= time.as_secs_f32() * share;
        (self.cancelled)() || self.time.is_some_and(is_late)
    }

    #[inline(always)]
    pub fn spend(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes < self.next_look { Ok(()) } else { self.look() }
    }

    #[cold]
    fn look(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.most_nodes || self.is_past(1.0) {
            return Err(Stopped);
        }
        // The first nodes are slow: each may be the first to touch a large page of a new table.
        let interval = NODES_BETWEEN_LOOKS.min(1 + self.nodes / 16);
        self.next_look = self.most_nodes.min(self.nodes + interval);
        Ok(())
    }

    /// Runs a job that may spend only so many nodes. `None` if it was stopped.
    pub fn lend<T>(
        &mut self,
        nodes: u64,
        job: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Option<T> {
        let most = self.most_nodes;
        self.most_nodes = most.min(self.nodes.saturating_add(nodes));
        self.enforce();
        let done = job(self);
        self.most_nodes = most;
        done.ok()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_young_search_stops_within_a_few_nodes() {
        for (spent, most_after) in [(10, 1), (100, 7), (100_000, NODES_BETWEEN_LOOKS)] {
            let is_cancelled = Cell::new(false);
            let cancelled = || is_cancelled.get();
            let mut budget = Budget::new(u64::MAX, None, &cancelled);
            budget.enforce();
            while budget.spend().is_ok() {
                is_cancelled.set(budget.nodes >= spent);
            }
            assert!((1..=most_after).contains(&(budget.nodes - spent)), "{}", budget.nodes);
        }
    }
}
