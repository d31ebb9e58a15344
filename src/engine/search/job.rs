//! One search on several threads (Lazy SMP).

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{Search, SearchParams};
use crate::engine::SearchResult;
use crate::engine::budget::Budget;
use crate::engine::node::Node;
use crate::rules::splitmix64;

/// A search that lacks only its position.
pub(in crate::engine) struct SearchJob<'a> {
    pub params: SearchParams<'a>,
    pub helpers: usize,
    pub budget: Budget<'a>,
    pub report: &'a mut dyn FnMut(SearchResult),
}

impl SearchJob<'_> {
    /// Lazy SMP: helpers search the same position in another order, and share only the table.
    pub fn run<N: Node>(self, node: N) -> Option<SearchResult> {
        /// Stops the helpers, also if the search panics.
        struct StopOnDrop<'a>(&'a AtomicBool);
        impl Drop for StopOnDrop<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }

        let Self { params, helpers, budget, report } = self;
        let is_done = AtomicBool::new(false);
        let helpers_nodes = AtomicU64::new(0);
        let result = std::thread::scope(|scope| {
            let _stop = StopOnDrop(&is_done);
            for helper in 1..=helpers as u64 {
                let node = node.clone();
                let is_done = &is_done;
                let nodes = &helpers_nodes;
                let help = move || {
                    let cancelled = || is_done.load(Relaxed);
                    let params = SearchParams { seed: splitmix64(params.seed ^ helper), ..params };
                    let mut search =
                        Search::new(node, params, Budget::new(u64::MAX, None, &cancelled));
                    search.deepen(|_, _| ());
                    nodes.fetch_add(search.nodes(), Relaxed);
                };
                // The search does not depend on a helper that the system refuses.
                let _ = std::thread::Builder::new().spawn_scoped(scope, help);
            }
            let mut search = Search::new(node, params, budget);
            let best_move = search.deepen(|search, best_move| report(search.result(best_move)))?;
            Some(search.result(best_move))
        })?;
        Some(SearchResult { nodes: result.nodes + helpers_nodes.into_inner(), ..result })
    }
}
