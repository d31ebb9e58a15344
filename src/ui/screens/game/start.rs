//! Beginning a game, or going on with one.

use std::path::Path;

use super::alerts::Alerts;
use super::drivers::Drivers;
use super::guide::Guide;
use super::hint::Hinter;
use super::log::GameLog;
use super::remarks::Remarks;
use super::{GameScreen, flow, network};
use crate::net::Session;
use crate::play::{LiveGame, Record, Runner, Seat};
use crate::replay::Replay;
use crate::rules::BySide;
use crate::storage::runs::{Run, Runs};
use crate::storage::{DiskWriter, Recorder, Source, Tournaments};
use crate::tournament::Tournament;
use crate::ui::board::View;
use crate::ui::context::{Context, OpenGame, Parked};
use crate::ui::screen::Screen;
use crate::ui::widget::BoardWidget;

impl GameScreen {
    /// Starts a new recording, which begins with what is in `record`.
    pub fn new(record: Record, context: &mut Context) -> Self {
        Self::begin(record, None, context)
    }

    pub(super) fn begin(record: Record, session: Option<Session>, context: &mut Context) -> Self {
        let recorder = Recorder::new(context.folder(), record.header());
        Self::with_open_game(
            OpenGame { game: LiveGame::resume(record), recorder },
            session,
            context,
        )
    }

    fn with_open_game(
        OpenGame { game, recorder }: OpenGame,
        session: Option<Session>,
        context: &mut Context,
    ) -> Self {
        let record = game.record();
        context.change(|runs: &mut Runs| runs.switch_to(record));

        let drivers = Drivers::new(record.header(), context);
        let seated = BySide::from_fn(|side| {
            let seat = record.players()[side].seat;
            let remote = if seat == Seat::Remote {
                session.as_ref().and_then(Session::driver)
            } else {
                None
            };
            remote.unwrap_or_else(|| drivers.for_seat(seat, record, context))
        });
        let mut screen = Self {
            progress: context.stored::<Runs>().awaiting(record).map(Run::progress),
            tournament: context.stored::<Tournaments>().of_game(record).map(Tournament::id),
            forfeit: None,
            session,
            widget: BoardWidget::new(record.history().clone(), record.plies(), View::FULL),
            log: GameLog::new(recorder, record),
            remarks: Remarks::new(record, context.now),
            runner: Runner::new(game, seated, flow::PACING, context.now),
            drivers,
            alerts: Alerts::default(),
            hint: Hinter::default(),
            guide: Guide::default(),
            ended_at: None,
            overlay: None,
            is_flipped: false,
            input_error: None,
            pads: BySide::default(),
        };
        screen.turn_board();
        screen
    }

    /// Goes on with a recorded game, or else with the parked one. A timed game or a demo comes up
    /// paused.
    pub fn resume(source: Option<&Source>, context: &mut Context) -> Option<Self> {
        let path = source.and_then(Source::path);
        let parked = context
            .get_mut::<Parked>()
            .take_if(|parked| path.is_none() || parked.recorder.path().as_deref() == path);
        let open_game = parked.or_else(|| reopen(path?, context))?;
        let session = network::resume(open_game.game.record(), context)
            .inspect_err(|why| context.warn(why.clone()))
            .ok()?;
        let mut screen = Self::with_open_game(open_game, session, context);
        if screen.record().header().is_timed() || screen.is_demo() {
            screen.cover(context);
        } else {
            screen.resume_play(context);
        }
        Some(screen)
    }
}

/// Tells the player if the recording is torn, or cannot be opened.
fn reopen(path: &Path, context: &mut Context) -> Option<OpenGame> {
    let reopened = Recorder::reopen(path).or_else(|_| {
        // The writer may still hold the lock of a game that was only just left.
        context.get::<DiskWriter>().flush();
        Recorder::reopen(path)
    });
    let (recorder, Replay { record, flaw }) =
        reopened.inspect_err(|error| context.notify(context.words.replay_error(error))).ok()?;
    if flaw.is_some() {
        context.notify(context.words.get("opened-torn"));
    }
    Some(OpenGame { game: LiveGame::resume(record), recorder })
}
