//! The loop that every protocol runs in: read a line, obey it, and think if it says so.

use std::cell::{Cell, RefCell};
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::Result;

use super::limits::Limits;
use super::lines::{self, Line};
use super::link::{Link, Order, Signal};
use crate::engine::{Engine, Level, Request, SearchResult};
use crate::rules::History;

/// More than any machine gains from, and few enough that asking for them does no harm.
pub const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(64).unwrap();
/// An error quotes its line, which may be anything.
const LONGEST_ERROR: usize = 160;

/// What a protocol's lines mean.
pub trait Server: Default {
    /// Tells the commands that are heard during a search. Only an `Interrupt` reaches `obey`.
    fn signal(line: &str) -> Option<Signal>;

    /// An error is reported to the manager, and the session goes on.
    fn obey(&mut self, line: &str, session: &mut Session) -> Result<()>;

    /// The line that reports an error.
    fn error(message: &str) -> String;
}

/// When a search's time begins to count.
#[derive(Clone, Copy)]
pub enum ClockStarts {
    Now,
    AtPonderHit,
}

/// The engine, and its link to the manager.
pub struct Session<'a> {
    link: Link<'a>,
    engine: Engine,
    threads: NonZeroUsize,
    /// For the search's table, in bytes.
    pub memory: Option<usize>,
}

/// Speaks a protocol until it is told to quit, or either pipe closes.
pub fn serve<P: Server>(
    engine: Engine,
    input: impl Read + Send + 'static,
    out: &mut dyn Write,
) -> io::Result<()> {
    let link = Link::new(lines::read(input), P::signal, out);
    let mut session = Session { link, engine, threads: NonZeroUsize::MIN, memory: None };
    let mut protocol = P::default();
    while let Some(line) = session.next_line() {
        let obeyed = line.map_err(Into::into).and_then(|line| protocol.obey(&line, &mut session));
        if let Err(error) = obeyed {
            session.say(&P::error(&plain(&format!("{error:#}"))));
        }
    }
    session.link.close()
}

/// Short, and in the characters that every manager can read and Hub can quote.
pub fn plain(message: &str) -> String {
    let plain = |c| match c {
        '"' => '\'',
        ' '..='~' => c,
        _ => '?',
    };
    message.chars().take(LONGEST_ERROR).map(plain).collect()
}

impl Session<'_> {
    pub fn say(&mut self, line: &str) {
        self.link.say(line);
    }

    /// Waits for a line. `None` when the session is over.
    pub fn next_line(&mut self) -> Option<Line> {
        self.link.next_line()
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.threads = NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN).min(MOST_THREADS);
    }

    /// Forgets what earlier searches found.
    pub fn new_game(&mut self) {
        self.engine.forget();
    }

    /// Searches, heeding the manager meanwhile, and says what `describe` makes of each depth.
    /// A search that is stopped still has an answer. `None` if the game is over.
    pub fn think(
        &mut self,
        game: &History,
        limits: Limits,
        clock: ClockStarts,
        describe: impl Fn(&SearchResult) -> String,
    ) -> Option<SearchResult> {
        let mut request = Request::new(game.clone(), Level::HIGHEST);
        request.threads = self.threads;
        request.memory = self.memory;
        request.is_analysis = limits.is_analysis;
        request.seed = rand::random();
        request.time = match clock {
            ClockStarts::Now => limits.time(),
            ClockStarts::AtPonderHit => None,
        };

        let link = RefCell::new(&mut self.link);
        let is_stopped = Cell::new(false);
        let deadline = Cell::new(None);
        let cancelled = || {
            // A stopped search leaves the lines that follow to the next one.
            if !is_stopped.get() {
                match link.borrow_mut().poll() {
                    Order::GoOn => {}
                    Order::StartClock => deadline.set(limits.time().map(|it| Instant::now() + it)),
                    Order::Stop => is_stopped.set(true),
                }
            }
            is_stopped.get() || deadline.get().is_some_and(|deadline| Instant::now() >= deadline)
        };
        let mut last_said = String::new();
        let mut report = |result: &SearchResult| {
            let line = describe(result);
            if line != last_said {
                link.borrow_mut().say(&line);
                last_said = line;
            }
            if limits.are_reached_by(result) {
                is_stopped.set(true);
            }
        };
        self.engine.think_aloud(&request, &cancelled, &mut report).inspect(report)
    }
}
