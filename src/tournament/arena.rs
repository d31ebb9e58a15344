//! Plays games between computers, with no window and no pauses.

use std::cell::RefCell;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::engine::{Engine, Report, Request, SearchResult, Trial};
use crate::play::{
    ComputerDriver, Driver, LiveGame, Misconduct, News, Opener, Pacing, Record, Runner, Searcher,
    Seat,
};
use crate::protocol::{GuestDriver, MOST_THREADS, Patience, Program};
use crate::rules::{BySide, Side};

/// Between two looks at a thread that is at work. It is on nobody's clock.
const POLL: Duration = Duration::from_micros(500);

/// What a computer may use for a move.
#[derive(Clone, Copy)]
pub struct Effort {
    pub time: Option<Duration>,
    pub nodes: Option<NonZeroU64>,
    pub threads: NonZeroUsize,
}

impl Default for Effort {
    fn default() -> Self {
        Self { time: None, nodes: None, threads: NonZeroUsize::MIN }
    }
}

impl Effort {
    /// `time` or `nodes` replaces a level's usual time, but never exceeds what a clock allows.
    /// Every move is searched.
    pub fn limit(&self, request: Request, clock_allows: Option<Duration>) -> Request {
        let usual = if self.nodes.is_none() { request.time } else { None };
        Request {
            time: self.time.into_iter().chain(clock_allows).min().or(usual),
            nodes: self.nodes.map(NonZeroU64::get),
            threads: self.threads.min(MOST_THREADS),
            uses_book: false,
            ..request
        }
    }
}

#[derive(Default)]
pub struct Arena {
    /// The only programs that it runs.
    pub programs: Vec<Program>,
    pub effort: Effort,
    pub patience: Patience,
    /// For the players as they sit at the start of a game.
    pub trials: BySide<Option<Trial>>,
    /// They keep their tablebases from game to game.
    engines: BySide<Rc<RefCell<Engine>>>,
}

pub struct Played {
    pub record: Record,
    pub forfeit: Option<(Side, Misconduct)>,
}

#[derive(Debug, thiserror::Error)]
pub enum ArenaError {
    #[error("{name} could not be started: {cause}")]
    NoStart { name: String, cause: String },
    #[error("{0} is not among the engines")]
    UnknownGuest(String),
    #[error("the game was broken off")]
    Unfinished,
}

impl Arena {
    pub fn new(programs: Vec<Program>, effort: Effort) -> Self {
        Self { programs, effort, ..Self::default() }
    }

    /// Its levels find tablebases in this folder.
    pub fn with_cache(self, cache: Option<PathBuf>) -> Self {
        let engine = |_| Rc::new(RefCell::new(Engine::with_cache(cache.clone())));
        Self { engines: BySide::from_fn(engine), ..self }
    }

    /// Plays a game to its end. Each guest is started for it anew.
    pub fn play(
        &self,
        record: Record,
        seed: u64,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Played, ArenaError> {
        let [first, second] = Side::BOTH.map(|side| self.driver(&record, side, seed));
        let drivers = BySide([first?, second?]);
        let mut runner =
            Runner::new(LiveGame::resume(record), drivers, Pacing::default(), Duration::ZERO);
        let started = Instant::now();
        let mut forfeit = None;
        while runner.is_in_play() && !is_cancelled() {
            let was_waiting = runner.is_waiting_for_driver();
            let news = runner.update(started.elapsed());
            if was_waiting && news.is_empty() {
                std::thread::sleep(POLL);
            }
            for news in news {
                if let News::Forfeited(side, misconduct) = news {
                    forfeit = Some((side, misconduct));
                }
            }
        }
        let record = runner.record().clone();
        match forfeit {
            Some((side, Misconduct::NoStart(cause))) => {
                Err(ArenaError::NoStart { name: record.players()[side].to_string(), cause })
            }
            _ if record.outcome().is_none() => Err(ArenaError::Unfinished),
            _ => Ok(Played { record, forfeit }),
        }
    }

    fn driver(
        &self,
        record: &Record,
        side: Side,
        seed: u64,
    ) -> Result<Box<dyn Driver>, ArenaError> {
        let player = &record.players()[side];
        if matches!(player.seat, Seat::Guest(_)) {
            let program = self.programs.iter().find(|program| program.seat() == player.seat);
            let program = program.ok_or_else(|| ArenaError::UnknownGuest(player.to_string()))?;
            let guest = GuestDriver::start(program, record, self.patience, self.effort.time);
            return Ok(Box::new(Opener::new(guest, seed)));
        }
        let engine = Rc::clone(&self.engines[side]);
        engine.borrow_mut().forget();
        let is_timed = record.header().is_timed();
        let trial = self.trials[side].clone();
        let searcher =
            InlineSearcher { engine, effort: self.effort, trial, is_timed, report: None };
        Ok(Box::new(Opener::new(ComputerDriver::new(searcher, seed), seed)))
    }
}

/// Searches on the caller's thread. That has nothing else to do meanwhile, and a quick level
/// takes less time for a move than a thread takes to wake.
struct InlineSearcher {
    engine: Rc<RefCell<Engine>>,
    effort: Effort,
    trial: Option<Trial>,
    is_timed: bool,
    report: Option<Report>,
}

impl Searcher for InlineSearcher {
    fn start(&mut self, request: Request) {
        let started = Instant::now();
        let clock_allows = if self.is_timed { request.time } else { None };
        let request = self.effort.limit(request, clock_allows).sharing_memory();
        let request = Request { trial: self.trial.clone(), ..request };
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Level;
    use crate::rules::{History, Variant};

    #[test]
    fn the_time_asked_for_replaces_the_usual_one_but_yields_to_a_clock() {
        let time = |time: Option<u64>, clock_allows: Option<u64>| {
            let request = Request::new(History::new(Variant::Kalah.start()), Level::HIGHEST);
            let effort = Effort { time: time.map(Duration::from_millis), ..Effort::default() };
            effort.limit(request, clock_allows.map(Duration::from_millis)).time.unwrap().as_millis()
        };
        assert_eq!([time(None, None), time(Some(5000), None)], [2000, 5000]);
        assert_eq!([time(Some(200), Some(90)), time(Some(200), Some(900))], [90, 200]);
    }
}
