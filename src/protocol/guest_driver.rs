//! A guest engine in a seat.

use std::num::NonZeroU32;
use std::time::Duration;

use super::Program;
use super::guest::{GuestEngine, Patience, Report};
use super::limits::Limits;
use crate::engine::Level;
use crate::play::{
    Basis, Decision, Driver, Event, Opinion, Poll, Record, Reply, Situation, TimeControl,
};

/// A program is told of this much less than it has, for its answer to arrive in.
const MARGIN: Duration = Duration::from_millis(50);

pub struct GuestDriver {
    engine: GuestEngine,
    /// The most for a move, in place of the usual.
    move_time: Option<Duration>,
    is_ready: bool,
    asked_at: Option<Duration>,
    is_offered_a_draw: bool,
}

impl GuestDriver {
    /// Starts the program for a game.
    pub fn start(
        program: &Program,
        record: &Record,
        patience: Patience,
        move_time: Option<Duration>,
    ) -> Self {
        let engine = GuestEngine::start(program.clone(), record.header().start.clone(), patience);
        Self { engine, move_time, is_ready: false, asked_at: None, is_offered_a_draw: false }
    }

    fn limits(&self, Situation { game, side, now }: Situation<'_>) -> Limits {
        let control = game.record().control(side);
        let mut limits = Limits { move_time: self.move_time, ..Limits::default() };
        match game.clocks(now)[side].until_flag() {
            None => limits.move_time = self.move_time.or(Level::HIGHEST.usual_time()),
            Some(left) if matches!(control, TimeControl::PerMove(_)) => {
                let safe = left.saturating_sub(MARGIN).max(left / 2).mul_f32(0.9);
                limits.move_time = Some(self.move_time.map_or(safe, |asked| asked.min(safe)));
            }
            Some(left) => {
                limits.time_left = Some(left.saturating_sub(MARGIN).max(left / 2));
                limits.increment = control.increment();
                if let TimeControl::TwoPeriods { moves, .. } = control {
                    let made = game.record().history().turns_of(side);
                    limits.moves_to_go =
                        NonZeroU32::new(usize::from(moves).saturating_sub(made) as u32);
                }
            }
        }
        limits
    }
}

impl Driver for GuestDriver {
    fn ask(&mut self, situation: Situation<'_>) {
        self.engine.ask_for_move(situation.game.record().history().clone(), self.limits(situation));
        self.asked_at = Some(situation.now);
    }

    fn tell(&mut self, event: &Event, situation: Situation<'_>) {
        self.is_offered_a_draw |= *event == Event::DrawOffer(!situation.side);
    }

    fn poll(&mut self, situation: Situation<'_>) -> Option<Reply> {
        // None of the protocols can pass an offer on.
        if std::mem::take(&mut self.is_offered_a_draw) {
            return Some(Reply::DeclinesDraw);
        }
        loop {
            match self.engine.poll()? {
                Report::Ready => self.is_ready = true,
                Report::SearchInfo(info, _) => {
                    if let Some((score, best)) = info.score.zip(info.line.into_iter().next()) {
                        let position = situation.game.record().position().clone();
                        let basis = Basis::Search { score, depth: info.depth };
                        return Some(Reply::Opinion(Opinion { position, best, basis }));
                    }
                }
                Report::Moved(mv, time) => {
                    let at = self.asked_at.take()? + time;
                    return Some(Reply::Decided { decision: Decision::Move(mv), at });
                }
                Report::Failed(misconduct) => return Some(Reply::Forfeits(misconduct)),
            }
        }
    }

    fn cancel(&mut self) {
        self.asked_at = None;
        self.engine.cancel();
    }

    fn next_poll(&self) -> Poll {
        let is_idle = self.is_ready && self.asked_at.is_none() && !self.is_offered_a_draw;
        if is_idle { Poll::Idle } else { Poll::Soon }
    }

    fn is_ready(&self) -> bool {
        self.is_ready
    }
}
