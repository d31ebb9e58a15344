//! A guest engine: another program, and the thread that talks to it.

use std::cell::Cell;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::Program;
use super::client::{Client, SearchInfo, quoted};
use super::connection::{Connection, Interest};
use super::limits::Limits;
use crate::play::Misconduct;
use crate::rules::{History, Move, Position};

/// In place of a question's number, once the engine has been dropped.
const CLOSING: u64 = u64::MAX;
/// Analysis is a row of searches, each twice as long as the last, since not every protocol can
/// stop an endless one.
const FIRST_ANALYSIS: Duration = Duration::from_millis(100);
const ANALYSIS_ROUNDS: u32 = 14;

/// How long a program may be silent before it is taken to hang.
#[derive(Clone, Copy)]
pub struct Patience {
    pub to_start: Duration,
    /// Beyond its clock, or beyond twice its time for a move.
    pub to_move: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self { to_start: Duration::from_secs(15), to_move: Duration::from_secs(5) }
    }
}

pub enum Report {
    Ready,
    /// With the time that its search has taken.
    SearchInfo(SearchInfo, Duration),
    Moved(Move, Duration),
    Failed(Misconduct),
}

struct Question {
    number: u64,
    game: History,
    /// `None` for analysis.
    limits: Option<Limits>,
}

/// Answers one question at a time, and only the newest. Dropping it ends the program.
pub struct GuestEngine {
    questions: Option<Sender<Question>>,
    /// With the number of the question, or `None` for what holds for all.
    reports: Receiver<(Option<u64>, Report)>,
    wanted: Arc<AtomicU64>,
    thread: Option<JoinHandle<()>>,
}

impl GuestEngine {
    /// Its first report is `Ready` or `Failed`. After a failure it reports no more.
    pub fn start(program: Program, start: Position, patience: Patience) -> Self {
        let (questions, inbox) = channel();
        let (outbox, reports) = channel();
        let wanted = Arc::<AtomicU64>::default();
        let thread = GuestThread {
            program,
            start,
            patience,
            outbox,
            wanted: Arc::clone(&wanted),
            current: Cell::new(None),
        };
        let thread = std::thread::spawn(move || {
            if let Err(misconduct) = thread.run(&inbox) {
                thread.report(None, Report::Failed(misconduct));
            }
        });
        Self { questions: Some(questions), reports, wanted, thread: Some(thread) }
    }

    pub fn ask_for_move(&self, game: History, limits: Limits) {
        self.ask(game, Some(limits));
    }

    /// Reports ever deeper thoughts, until it is cancelled.
    pub fn analyse(&self, game: History) {
        self.ask(game, None);
    }

    fn ask(&self, game: History, limits: Option<Limits>) {
        self.cancel();
        let question = Question { number: self.wanted.load(Relaxed), game, limits };
        // If the thread has ended, it has reported why.
        if let Some(questions) = &self.questions {
            let _ = questions.send(question);
        }
    }

    pub fn cancel(&self) {
        self.wanted.fetch_add(1, Relaxed);
    }

    /// It never waits.
    pub fn poll(&self) -> Option<Report> {
        let wanted = self.wanted.load(Relaxed);
        let mut reports = self.reports.try_iter();
        reports
            .find(|(number, _)| number.is_none_or(|number| number == wanted))
            .map(|(_, report)| report)
    }
}

impl Drop for GuestEngine {
    /// It waits for the thread, a twentieth of a second at most, so that no process outlives it.
    fn drop(&mut self) {
        self.wanted.store(CLOSING, Relaxed);
        self.questions = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The thread's end of a [`GuestEngine`].
struct GuestThread {
    program: Program,
    start: Position,
    patience: Patience,
    outbox: Sender<(Option<u64>, Report)>,
    wanted: Arc<AtomicU64>,
    /// The question that is being answered.
    current: Cell<Option<u64>>,
}

impl GuestThread {
    fn report(&self, number: Option<u64>, report: Report) {
        // It fails only once nobody listens.
        let _ = self.outbox.send((number, report));
    }

    fn interest(&self) -> Interest {
        match self.wanted.load(Relaxed) {
            CLOSING => Interest::Closing,
            wanted if self.current.get().is_some_and(|own| own != wanted) => Interest::Cancelled,
            _ => Interest::Wanted,
        }
    }

    /// A program that does not give up a cancelled search is started again.
    fn run(&self, inbox: &Receiver<Question>) -> Result<(), Misconduct> {
        let interest = || self.interest();
        'restart: while interest() != Interest::Closing {
            self.current.set(None);
            let Program { protocol, path, arguments, folder, .. } = &self.program;
            let mut client = protocol.client(self.start.variant());
            let mut command = Command::new(path);
            command.args(arguments);
            folder.iter().for_each(|folder| _ = command.current_dir(folder));
            let mut connection = Connection::open(command, client.stop_commands(), &interest)
                .map_err(|cause| Misconduct::NoStart(cause.to_string()))?;
            connection.allow(self.patience.to_start);
            client.greet(&mut connection, &self.start).map_err(|misconduct| {
                match (misconduct, &connection.last_line) {
                    (Misconduct::Crash, Some(line)) => Misconduct::QuitAtStart(quoted(line)),
                    (misconduct, _) => misconduct,
                }
            })?;
            self.report(None, Report::Ready);
            for question in inbox {
                self.current.set(Some(question.number));
                match self.answer(&question, client.as_mut(), &mut connection) {
                    Err(_) if !connection.is_wanted() => continue 'restart,
                    answered => answered?,
                }
            }
            break;
        }
        Ok(())
    }

    fn answer(
        &self,
        question: &Question,
        client: &mut dyn Client,
        connection: &mut Connection,
    ) -> Result<(), Misconduct> {
        let number = Some(question.number);
        let analysis = |round| Limits {
            move_time: Some(FIRST_ANALYSIS * 2u32.pow(round)),
            is_analysis: true,
            ..Limits::default()
        };
        let searches = match question.limits {
            Some(limits) => vec![limits],
            None => (0..ANALYSIS_ROUNDS).map(analysis).collect(),
        };
        for limits in searches {
            if !connection.is_wanted() {
                break;
            }
            let most = limits.time_left.or(limits.move_time.map(|time| 2 * time));
            connection.allow(most.unwrap_or_default() + self.patience.to_move);
            connection.skip_output();
            let started = Instant::now();
            let mut latest = SearchInfo::default();
            let mv = client.think(connection, &question.game, limits, &mut |info| {
                latest = info.clone();
                self.report(number, Report::SearchInfo(info.clone(), started.elapsed()));
            })?;
            let time = started.elapsed();
            if latest.line.first() != Some(&mv) {
                self.report(
                    number,
                    Report::SearchInfo(SearchInfo { line: vec![mv.clone()], ..latest }, time),
                );
            }
            self.report(number, Report::Moved(mv, time));
            std::thread::sleep(client.rest());
        }
        Ok(())
    }
}
