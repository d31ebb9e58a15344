use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use crate::cli::args::Effort;
use crate::engine::{Engine, Report, Request, SearchResult};
use crate::play::Searcher;

/// Searches on the caller's thread. A match has nothing else to do meanwhile, and a quick level
/// takes less time for a move than a thread takes to wake.
pub struct InlineSearcher {
    /// It keeps its tablebase from game to game.
    pub engine: Rc<RefCell<Engine>>,
    pub effort: Effort,
    pub is_timed: bool,
    pub report: Option<Report>,
}

impl Searcher for InlineSearcher {
    fn start(&mut self, request: Request) {
        let started = Instant::now();
        let clock_allows = if self.is_timed { request.time } else { None };
        let request = self.effort.limit(request, clock_allows).sharing_memory();
        let result = self.engine.borrow_mut().think(&request);
        let answer = |result| Report::Answer(SearchResult { time: started.elapsed(), ..result });
        self.report = Some(result.map_or(Report::Failed, answer));
    }

    fn poll(&mut self) -> Option<Report> {
        self.report.take()
    }

    fn cancel(&mut self) {
        self.report = None;
    }
}
