//! The thinking thread.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use super::{Engine, Level, Request, SearchResult};
use crate::rules::Position;
use crate::task::lower_priority;

#[derive(Debug)]
pub(crate) enum Report {
    Progress(SearchResult),
    Answer(SearchResult),
    /// The engine panicked, or found no move.
    Failed,
}

type Think = fn(
    &mut Engine,
    &Request,
    &dyn Fn() -> bool,
    &mut dyn FnMut(&SearchResult),
) -> Option<SearchResult>;

/// Answers one request at a time on its own thread. Only the newest request's reports get out.
pub(crate) struct EngineThread {
    requests: Sender<(u64, Request)>,
    reports: Receiver<(u64, Report)>,
    /// The identity of the request that is wanted. Changing it cancels the search.
    wanted: Arc<AtomicU64>,
}

impl EngineThread {
    /// `cache` is the folder for tablebases.
    pub fn new(cache: Option<PathBuf>) -> Self {
        Self::spawn(Engine::think_aloud, cache)
    }

    #[cfg(test)]
    pub fn with(think: Think) -> Self {
        Self::spawn(think, None)
    }

    fn spawn(think: Think, cache: Option<PathBuf>) -> Self {
        let (requests, inbox) = channel::<(u64, Request)>();
        let (outbox, reports) = channel();
        let wanted = Arc::new(AtomicU64::new(0));
        let current = Arc::clone(&wanted);
        std::thread::spawn(move || {
            lower_priority();
            let mut engine = Engine::with_cache(cache.clone());
            let mut game = None;
            while let Some((id, request)) = next_request(&inbox, &mut engine, game.take()) {
                let cancelled = || current.load(Relaxed) != id;
                // Sending fails only when the `EngineThread` is gone, and then the loop ends too.
                let send = |report| drop(outbox.send((id, report)));
                let mut progress = |result: &SearchResult| send(Report::Progress(result.clone()));
                let answer = catch_unwind(AssertUnwindSafe(|| {
                    think(&mut engine, &request, &cancelled, &mut progress)
                }));
                if answer.is_err() {
                    engine = Engine::with_cache(cache.clone());
                } else if request.level == Level::HIGHEST {
                    game = Some(request.history.position().clone());
                }
                send(answer.ok().flatten().map_or(Report::Failed, Report::Answer));
            }
        });
        Self { requests, reports, wanted }
    }

    /// Cancels whatever is being thought about, and starts on this.
    pub fn ask(&self, request: Request) {
        self.cancel();
        let request = Request { threads: spare_cores(), ..request.sharing_memory() };
        // The thread outlives every panic, so it is there to receive.
        let _ = self.requests.send((self.wanted.load(Relaxed), request));
    }

    pub fn cancel(&self) {
        self.wanted.fetch_add(1, Relaxed);
    }

    /// The next report on the newest request. It never waits.
    pub fn poll(&self) -> Option<Report> {
        let wanted = self.wanted.load(Relaxed);
        self.reports.try_iter().find(|&(id, _)| id == wanted).map(|(_, report)| report)
    }
}

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// Waits for a request. Meanwhile it works on the tablebase of the game that level 8 is playing.
fn next_request(
    inbox: &Receiver<(u64, Request)>,
    engine: &mut Engine,
    game: Option<Position>,
) -> Option<(u64, Request)> {
    loop {
        match inbox.try_recv() {
            Err(TryRecvError::Empty) if game.as_ref().is_some_and(|game| engine.prepare(game)) => {}
            Err(TryRecvError::Empty) => return inbox.recv().ok(),
            received => return received.ok(),
        }
    }
}

/// All but the window's, and no more than a game is worth in heat and noise.
fn spare_cores() -> NonZeroUsize {
    const MOST: usize = 4;
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    NonZeroUsize::new((cores - 1).min(MOST)).unwrap_or(NonZeroUsize::MIN)
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::rules::{History, Move, Variant};

    fn last_report(thread: &EngineThread) -> Report {
        loop {
            match thread.poll() {
                None | Some(Report::Progress(_)) => std::thread::yield_now(),
                Some(report) => return report,
            }
        }
    }

    fn request(variant: Variant, level: Level) -> Request {
        Request { time: None, ..Request::new(History::new(variant.start()), level) }
    }

    #[test]
    fn a_new_request_stops_an_endless_one_and_hides_its_answer() {
        let thread = EngineThread::new(None);
        thread.ask(request(Variant::Russian, Level::HIGHEST));
        thread.ask(request(Variant::Kalah, Level::LOWEST));
        let report = last_report(&thread);
        assert!(
            matches!(report, Report::Answer(SearchResult { best: Move::Sow(_), .. })),
            "{report:?}"
        );
    }

    #[test]
    fn a_panic_is_reported_and_the_thread_goes_on() {
        let thread = EngineThread::with(|engine, request, cancelled, report| {
            assert_eq!(request.level, Level::LOWEST);
            engine.think_aloud(request, cancelled, report)
        });
        thread.ask(request(Variant::Kalah, Level::HIGHEST));
        assert!(matches!(last_report(&thread), Report::Failed));
        thread.ask(request(Variant::Kalah, Level::LOWEST));
        assert!(matches!(last_report(&thread), Report::Answer(_)));
    }
}
