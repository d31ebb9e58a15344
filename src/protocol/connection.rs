//! Lines to and from another program. No call waits past its deadline, whatever the program does.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use super::child::OwnedChild;
use super::lines::{self, Line};
use crate::play::Misconduct;

/// What a program may print for one question: this much, and the second figure for each second
/// that it is given. The most talkative engines print a hundredth of it.
const ALLOWED_BYTES: u64 = 1 << 20;
const ALLOWED_BYTES_A_SECOND: u64 = 64 << 10;
/// How often a wait looks whether its answer is still wanted.
const SLICE: Duration = Duration::from_millis(10);
/// For an answer that is no longer wanted. Waiting for it saves starting the program again.
const TIME_TO_STOP: Duration = Duration::from_millis(500);
const TIME_TO_QUIT: Duration = Duration::from_millis(40);

/// How the owner of a connection stands to the question that is being answered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interest {
    Wanted,
    Cancelled,
    Closing,
}

/// A protocol's commands for ending a search, and the program.
#[derive(Clone, Copy)]
pub struct StopCommands {
    pub stop: Option<&'static str>,
    pub quit: &'static str,
}

pub struct Connection<'a> {
    input: Sender<String>,
    output: Receiver<Line>,
    /// The bytes that it may still print.
    allowance: Arc<AtomicU64>,
    deadline: Instant,
    interest: &'a dyn Fn() -> Interest,
    is_stopping: bool,
    stop_commands: StopCommands,
    pub last_line: Option<String>,
    _child: OwnedChild,
}

/// Ends when its allowance is used up.
struct Rationed<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Rationed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        let spend = |left: u64| Some(left.saturating_sub(count as u64));
        let had = self.1.fetch_update(Relaxed, Relaxed, spend).unwrap_or(0);
        Ok(if had > count as u64 { count } else { 0 })
    }
}

impl<'a> Connection<'a> {
    pub fn open(
        command: Command,
        stop_commands: StopCommands,
        interest: &'a dyn Fn() -> Interest,
    ) -> io::Result<Self> {
        let (child, mut stdin, stdout) = OwnedChild::spawn(command)?;
        let (input, unwritten) = channel::<String>();
        // A program that does not read must not hold up the wait for its answer.
        std::thread::spawn(move || {
            unwritten.iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        });
        let allowance = Arc::new(AtomicU64::new(ALLOWED_BYTES));
        Ok(Self {
            input,
            output: lines::read(Rationed(stdout, Arc::clone(&allowance))),
            allowance,
            deadline: Instant::now(),
            interest,
            is_stopping: false,
            stop_commands,
            last_line: None,
            _child: child,
        })
    }

    /// Begins a question that must be answered within `time`.
    pub fn allow(&mut self, time: Duration) {
        self.deadline = Instant::now() + time;
        self.is_stopping = false;
        let bytes = ALLOWED_BYTES + ALLOWED_BYTES_A_SECOND * time.as_secs();
        // A flood between two questions has ended the output, and is still to be reported.
        let _ = self.allowance.fetch_update(Relaxed, Relaxed, |left| (left > 0).then_some(bytes));
    }

    /// Drops what has been printed unasked, such as a second move.
    pub fn skip_output(&mut self) {
        self.output.try_iter().for_each(drop);
    }

    pub fn send(&self, line: impl Into<String>) {
        // If the program has gone, the wait for its answer says so.
        let _ = self.input.send(line.into());
    }

    pub fn is_wanted(&self) -> bool {
        (self.interest)() == Interest::Wanted
    }

    pub fn receive(&mut self) -> Result<String, Misconduct> {
        self.receive_before(self.deadline)?.ok_or(Misconduct::Silence)
    }

    /// `None` once `time` has come.
    pub fn receive_before(&mut self, time: Instant) -> Result<Option<String>, Misconduct> {
        loop {
            match (self.interest)() {
                Interest::Closing => return Err(Misconduct::Silence),
                Interest::Cancelled if !self.is_stopping => {
                    self.is_stopping = true;
                    self.stop_commands.stop.inspect(|&stop| self.send(stop));
                    self.deadline = self.deadline.min(Instant::now() + TIME_TO_STOP);
                }
                Interest::Cancelled | Interest::Wanted => {}
            }
            let Some(left) = time.min(self.deadline).checked_duration_since(Instant::now()) else {
                return Ok(None);
            };
            return match self.output.recv_timeout(left.min(SLICE)) {
                Ok(Ok(line)) => {
                    self.last_line = Some(line.clone());
                    Ok(Some(line))
                }
                Ok(Err(_)) => Err(Misconduct::Flood),
                Err(RecvTimeoutError::Timeout) => continue,
                Err(_) if self.allowance.load(Relaxed) == 0 => Err(Misconduct::Flood),
                Err(_) => Err(Misconduct::Crash),
            };
        }
    }
}

impl Drop for Connection<'_> {
    fn drop(&mut self) {
        self.send(self.stop_commands.quit);
        let deadline = Instant::now() + TIME_TO_QUIT;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.output.recv_timeout(left).is_ok()
        {}
    }
}
