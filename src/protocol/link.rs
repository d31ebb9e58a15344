//! The two pipes to the manager.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, TryRecvError};

use super::lines::Line;

/// Room for a full board's stones. A manager that sends more is not waiting for the move.
const LONGEST_BACKLOG: usize = 1024;

/// A command that does not wait for a search to end.
#[derive(Clone, Copy)]
pub enum Signal {
    /// Wants this reply, and changes nothing.
    Ping(&'static str),
    PonderHit,
    Stop,
    /// Stops a search, and is then obeyed like any other line.
    Interrupt,
    /// A search that it stops still answers.
    Quit,
    /// Nothing more may be written.
    QuitInSilence,
}

/// What a running search is told.
pub enum Order {
    GoOn,
    StartClock,
    Stop,
}

pub struct Link<'a> {
    /// `None` once the manager has quit or gone.
    input: Option<Receiver<Line>>,
    /// What came during a search, and is still to be obeyed.
    backlog: VecDeque<Line>,
    read_signal: fn(&str) -> Option<Signal>,
    out: &'a mut dyn Write,
    is_silenced: bool,
    /// The first failure to write ends the session.
    written: io::Result<()>,
}

impl<'a> Link<'a> {
    pub fn new(
        input: Receiver<Line>,
        read_signal: fn(&str) -> Option<Signal>,
        out: &'a mut dyn Write,
    ) -> Self {
        Self {
            input: Some(input),
            backlog: VecDeque::new(),
            read_signal,
            out,
            is_silenced: false,
            written: Ok(()),
        }
    }

    pub fn say(&mut self, line: &str) {
        if self.written.is_ok() && !self.is_silenced {
            self.written = writeln!(self.out, "{line}").and_then(|()| self.out.flush());
        }
    }

    /// Waits for a line that is no signal. `None` when the session is over.
    pub fn next_line(&mut self) -> Option<Line> {
        while self.written.is_ok() && !self.is_silenced {
            let line = self.backlog.pop_front().or_else(|| self.input.as_ref()?.recv().ok())?;
            match self.signal(&line) {
                None | Some(Signal::Interrupt) => return Some(line),
                Some(Signal::Ping(reply)) => self.say(reply),
                Some(Signal::Quit | Signal::QuitInSilence) => self.input = None,
                // The search that they were meant for has ended by itself.
                Some(Signal::PonderHit | Signal::Stop) => {}
            }
        }
        None
    }

    /// Takes in the next line, if one has come during a search. It never waits.
    pub fn poll(&mut self) -> Order {
        let is_interrupted = self
            .backlog
            .back()
            .is_some_and(|last| matches!(self.signal(last), Some(Signal::Interrupt)));
        if self.written.is_err() || is_interrupted || self.backlog.len() >= LONGEST_BACKLOG {
            return Order::Stop;
        }
        let line = match self.input.as_ref().map(Receiver::try_recv) {
            Some(Ok(line)) => line,
            Some(Err(TryRecvError::Empty)) => return Order::GoOn,
            Some(Err(TryRecvError::Disconnected)) | None => return Order::Stop,
        };
        match self.signal(&line) {
            None | Some(Signal::Interrupt) => self.backlog.push_back(line),
            Some(Signal::Ping(reply)) => self.say(reply),
            Some(Signal::Quit) => self.input = None,
            Some(Signal::QuitInSilence) => {
                self.is_silenced = true;
                return Order::Stop;
            }
            Some(Signal::PonderHit) => return Order::StartClock,
            Some(Signal::Stop) => return Order::Stop,
        }
        Order::GoOn
    }

    pub fn close(self) -> io::Result<()> {
        self.written
    }

    fn signal(&self, line: &Line) -> Option<Signal> {
        line.as_deref().ok().and_then(self.read_signal)
    }
}
