//! One search on several threads.

use std::any::Any;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{InProgress, Search, SearchParams};
use crate::engine::SearchResult;
use crate::engine::budget::Budget;
use crate::engine::node::Node;
use crate::engine::trial::TrialWeights;

/// A search that lacks only its position.
pub(in crate::engine) struct SearchJob<'a> {
    pub params: SearchParams<'a>,
    pub weights: Option<&'a TrialWeights>,
    pub helpers: usize,
    pub budget: Budget<'a>,
    pub report: &'a mut dyn FnMut(SearchResult),
}

impl SearchJob<'_> {
    /// What `build` makes of the weights on trial, if there are any.
    pub fn evaluator<T: Any + Clone + Send + Sync>(
        &self,
        build: impl FnOnce(Vec<i16>) -> T,
    ) -> Option<T> {
        self.weights.map(|weights| weights.evaluator(build))
    }

    /// ABDADA: helpers run the same search, and each leaves to the last what another has in progress.
    pub fn run<N: Node>(self, node: N) -> Option<SearchResult> {
        /// Stops the helpers, also if the search panics.
        struct StopOnDrop<'a>(&'a AtomicBool);
        impl Drop for StopOnDrop<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }

        let Self { params, helpers, budget, report, .. } = self;

        // A solver plans by these, and would take all the time of a helper that had no limits.
        let Budget { most_nodes, time, .. } = budget;
        let is_done = AtomicBool::new(false);
        let helpers_nodes = AtomicU64::new(0);
        let in_progress = (helpers > 0).then(InProgress::new);
        let in_progress = in_progress.as_ref();
        let result = std::thread::scope(|scope| {
            let _stop = StopOnDrop(&is_done);
            for _ in 0..helpers {
                let node = node.clone();
                let is_done = &is_done;
                let nodes = &helpers_nodes;
                let help = move || {
                    let cancelled = || is_done.load(Relaxed);
                    let budget = Budget::new(most_nodes, time, &cancelled);
                    let mut search = Search::new(node, params, budget);
                    search.in_progress = in_progress;
                    search.deepen(|_, _| ());
                    nodes.fetch_add(search.nodes(), Relaxed);
                };
                // The search does not depend on a helper that the system refuses.
                let _ = std::thread::Builder::new().spawn_scoped(scope, help);
            }
            let mut search = Search::new(node, params, budget);
            search.in_progress = in_progress;
            let best_move = search.deepen(|search, best_move| report(search.result(best_move)))?;
            Some(search.result(best_move))
        })?;
        Some(SearchResult { nodes: result.nodes + helpers_nodes.into_inner(), ..result })
    }
}
