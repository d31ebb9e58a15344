//! A computer at a network table, with no window.

use std::io::Write;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::cli::args::{Global, SeatArg};
use crate::cli::{printable, terms, warn};
use crate::engine::EngineThread;
use crate::net::{Code, Failure, Role, Session, Status, Ticket};
use crate::play::{
    ComputerDriver, Driver, LiveGame, News, Opener, Pacing, Record, Runner, Seat, game_seed,
};
use crate::protocol::{GuestDriver, Patience};
use crate::rules::BySide;
use crate::storage::{DiskWriter, Library, Recorder, Store, Tickets, WriteStatus};

const POLL: Duration = Duration::from_millis(1);
/// For a link to mend, or for the other player to come back.
const PATIENCE: Duration = Duration::from_secs(120);

/// The machine that has ended a game must hear that the end has arrived, so the other waits for its
/// goodbye this long.
const LINGER: Duration = Duration::from_secs(15);

pub struct Recorded {
    pub record: Record,
    recorder: Recorder,
}

pub struct Unattended<'a> {
    seat: &'a SeatArg,
    seed: u64,
    engine: Rc<EngineThread>,
    tickets: Store<Tickets>,
    writer: DiskWriter,
}

struct Board {
    runner: Runner,
    recorder: Recorder,
    /// From when this machine may leave the finished game, if the other has all of it.
    leaves_at: Option<Duration>,
}

impl Board {
    fn may_leave(&self, session: &Session, now: Duration) -> bool {
        self.leaves_at.is_some_and(|time| now >= time) && session.is_confirmed(self.runner.record())
    }
}

impl<'a> Unattended<'a> {
    pub fn new(seat: &'a SeatArg, seed: Option<u64>, global: &Global) -> Result<Self> {
        let folder = global.folder()?;
        terms::prepare(Some(&folder.replays()))?;
        Ok(Self {
            seat,
            seed: seed.unwrap_or_else(rand::random),
            engine: Rc::new(EngineThread::new(Some(folder.tablebases()))),
            tickets: Store::load(&folder),
            writer: DiskWriter::new(&folder),
        })
    }

    /// The table that this command has left unfinished, with its latest game if that was saved.
    pub fn earlier_table(
        &self,
        is_here: impl Fn(&Role) -> bool,
        is_alike: impl Fn(&Record) -> bool,
    ) -> Option<(Ticket, Option<Recorded>)> {
        let ticket = self.tickets.newest_first().find(|ticket| is_here(&ticket.role))?;
        let mut library = Library::new(self.writer.clone());
        while library.is_loading() {
            std::thread::sleep(POLL);
            library.update();
        }
        let games = library
            .cards()
            .iter()
            .filter_map(|card| Some((card.contents.as_ref().ok()?, card.source.path()?)));
        let latest = games
            .filter(|(game, _)| game.series == ticket.series)
            .max_by_key(|(game, _)| game.number);
        let Some((_, path)) = latest else { return Some((ticket.clone(), None)) };
        let (recorder, replay) = Recorder::reopen(path).ok()?;
        let is_own =
            replay.record.players().0.contains(&self.seat.player) && is_alike(&replay.record);
        is_own.then(|| (ticket.clone(), Some(Recorded { record: replay.record, recorder })))
    }

    fn sit_down(
        &self,
        Recorded { record, recorder }: Recorded,
        session: &Session,
        now: Duration,
    ) -> Result<Board> {
        let variant = record.position().variant();
        ensure!(
            self.seat.player.seat.plays(variant.family()),
            "{} does not play {variant}",
            self.seat
        );
        let seed = game_seed(self.seed, record.header());
        let own: Box<dyn Driver> = match &self.seat.program {
            Some(program) => {
                let guest = GuestDriver::start(program, &record, Patience::default(), None);
                Box::new(Opener::new(guest, seed))
            }
            None => Box::new(Opener::new(ComputerDriver::new(Rc::clone(&self.engine), seed), seed)),
        };
        let mut drivers = BySide([own, session.driver().context("there is no game")?]);
        if record.players().0[0].seat == Seat::Remote {
            drivers.swap();
        }
        let leaves_at = record.outcome().map(|_| now + LINGER);
        Ok(Board {
            runner: Runner::new(LiveGame::resume(record), drivers, Pacing::default(), now),
            recorder,
            leaves_at,
        })
    }

    /// Plays to the end of the match, or until the other player leaves one that has no end.
    pub fn play(
        mut self,
        mut session: Session,
        earlier: Option<Recorded>,
        out: &mut dyn Write,
    ) -> Result<()> {
        session.seat(self.seat.player.clone(), None);
        let started = Instant::now();
        let mut board =
            earlier.map(|game| self.sit_down(game, &session, Duration::ZERO)).transpose()?;
        let mut watch = LinkWatch::new(&session);
        loop {
            std::thread::sleep(POLL);
            let now = started.elapsed();
            if let Some(record) =
                session.update(board.as_ref().map(|board| board.runner.game()), now)
            {
                self.tickets.change(&self.writer, |tickets| {
                    session.ticket().map(|ticket| tickets.keep(ticket.clone()))
                });
                self.flush()?;
                let recorder = Recorder::new(self.writer.folder(), record.header());
                board = Some(self.sit_down(Recorded { record, recorder }, &session, now)?);
            }
            let is_given_up = watch.update(&mut session, now, out)?;
            let Some(board) = &mut board else {
                ensure!(!is_given_up, "the host cannot be reached");
                continue;
            };
            self.take_turn(board, &session, now, out)?;
            let record = board.runner.record();
            let series = record.series();
            let has_left = session.status() == Status::Left;
            match record.outcome() {
                Some(_)
                    if series.is_over() && (board.may_leave(&session, now) || has_left)
                        || series.length.is_none() && has_left =>
                {
                    self.tickets.change(&self.writer, |tickets| {
                        session.ticket().map(|ticket| tickets.remove(ticket))
                    });
                    return self.flush();
                }
                Some(_) if series.is_over() && is_given_up => return Ok(()),
                _ if is_given_up => bail!(
                    "the other machine has been gone for two minutes; the same command goes on with the game"
                ),
                Some(_) if !series.is_over() => session.ask_for_next_game(),
                _ => {}
            }
        }
    }

    fn take_turn(
        &self,
        board: &mut Board,
        session: &Session,
        now: Duration,
        out: &mut dyn Write,
    ) -> Result<()> {
        let is_own_turn = board.runner.record().seat_to_move() != Seat::Remote;
        for news in board.runner.update(now) {
            if let News::Forfeited(_, misconduct) = news {
                warn(&format!("{} {misconduct}, and loses the game", self.seat.player));
            }
        }
        let record = board.runner.record();
        board.recorder.catch_up(record, &self.writer);
        session.answer(false, record);
        if let Some(outcome) = record.outcome()
            && board.leaves_at.is_none()
        {
            board.leaves_at = Some(if is_own_turn { now } else { now + LINGER });
            self.flush()?;
            let [first, second] = &record.players().0;
            let score = outcome.winner.map_or("1/2-1/2", |side| BySide(["1-0", "0-1"])[side]);
            // A script may have read only the first line, and the match must go on.
            let _ = writeln!(
                out,
                "{}",
                printable(&format!("{first} - {second}: {score} ({})", outcome.reason))
            );
        }
        Ok(())
    }

    fn flush(&self) -> Result<()> {
        self.writer.flush();
        match self.writer.status() {
            Some(WriteStatus::Began(cause) | WriteStatus::Refused(cause)) => {
                bail!("cannot write to {}: {cause}", self.writer.folder().path().display())
            }
            _ => Ok(()),
        }
    }
}

/// Says what becomes of the link and of the code.
struct LinkWatch {
    code: Option<Code>,
    /// Since when a link has been missed.
    missed_since: Option<Duration>,
    was_dropped: bool,
}

impl LinkWatch {
    fn new(session: &Session) -> Self {
        let code = session.invitation().map(|(_, code)| code);
        Self { code, missed_since: None, was_dropped: false }
    }

    /// True once it is no use waiting any longer. A host waits for its first guest without end.
    fn update(
        &mut self,
        session: &mut Session,
        now: Duration,
        out: &mut dyn Write,
    ) -> Result<bool> {
        if let Some(release) = session.take_turned_away() {
            warn(&Failure::OtherVersion(release).to_string());
        }
        let invitation = session.invitation();
        if let Some((address, code)) = invitation
            && self.code.replace(code) != Some(code)
        {
            warn("the code has changed after three wrong ones");
            let _ = writeln!(out, "{address} {code}");
        }
        match session.status() {
            Status::Failed(failure) => return Err(failure.into()),
            Status::Connected if std::mem::take(&mut self.was_dropped) => warn("the link is back"),
            Status::Dropped if !std::mem::replace(&mut self.was_dropped, true) => {
                warn("the link has dropped; trying again")
            }
            _ => {}
        }
        let is_missed = session.status() != Status::Connected && invitation.is_none();
        self.missed_since = is_missed.then(|| self.missed_since.unwrap_or(now));
        Ok(self.missed_since.is_some_and(|since| now > since + PATIENCE))
    }
}
