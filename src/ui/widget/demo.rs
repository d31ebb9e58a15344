use std::time::Duration;

use super::BoardAnimator;
use crate::engine::{Level, Request};
use crate::play::{
    Cue, Driver, Header, LiveGame, News, Pacing, Player, Runner, ScriptedDriver, Seat,
};
use crate::replay::Replay;
use crate::rules::{BySide, History, Variant};
use crate::storage::SHOWCASE;
use crate::ui::board::View;
use crate::ui::kit::{Pen, Rect};

const PACING: Pacing = Pacing {
    countdown: Duration::ZERO,
    after_move: Duration::ZERO,
    after_board: Some(Duration::from_millis(700)),
};
const AFTER_THE_END: Duration = Duration::from_secs(3);

/// The variant's showcase game, or else the start of one that level 1 plays on the spot.
fn showcase(variant: Variant) -> History {
    const PLIES: usize = 40;
    let recorded = SHOWCASE
        .iter()
        .find(|(name, _)| *name == variant.id())
        .and_then(|(_, bytes)| Replay::decode(bytes).ok());
    recorded.map(|replay| replay.record.history().clone()).unwrap_or_else(|| {
        let mut game = History::new(variant.start());
        while game.moves().len() < PLIES
            && let Some(result) = Request::new(game.clone(), Level::LOWEST).think()
            && game.try_play(result.best).is_ok()
        {}
        game
    })
}

/// A showcase game that plays by itself.
pub struct DemoPlayer {
    script: History,
    runner: Runner,
    animator: BoardAnimator,
}

impl DemoPlayer {
    /// Starts `share` of the way through the game, and no sooner than `now`.
    pub fn new(variant: Variant, view: View, share: f32, now: Duration) -> Self {
        let script = showcase(variant);
        let ply = (script.moves().len() as f32 * share) as usize;
        Self::from_ply(script, ply, view, now)
    }

    fn from_ply(script: History, ply: usize, view: View, now: Duration) -> Self {
        let players = BySide::both(Player::unnamed(Seat::Random));
        let mut game =
            LiveGame::new(Header::new(script.start().clone(), players, Default::default()));
        for mv in &script.moves()[..ply] {
            game.try_play(mv.clone(), now).expect("the showcase games are tested");
        }
        let drivers = BySide::from_fn(|side| -> Box<dyn Driver> {
            let own = script.plies().skip(ply).filter(|(position, _)| position.turn() == side);
            Box::new(ScriptedDriver::new(
                own.map(|(_, mv)| Cue { delay: Duration::ZERO, mv: Some(mv.clone()) }),
            ))
        });
        let animator = BoardAnimator::new(script.up_to(ply), ply, view);
        Self { script, runner: Runner::new(game, drivers, PACING, now), animator }
    }

    pub fn variant(&self) -> Variant {
        self.script.start().variant()
    }

    pub fn is_moving(&self) -> bool {
        self.animator.is_moving()
    }

    /// When it begins again, once all its moves have been made.
    fn restart_due(&self) -> Option<Duration> {
        let is_over =
            self.runner.record().plies() == self.script.moves().len() && !self.animator.is_moving();
        is_over.then(|| self.animator.rested_at() + AFTER_THE_END)
    }

    /// Plays on. True when the game has run out and begins again.
    pub fn update(&mut self, now: Duration, rate: f32) -> bool {
        self.animator.update(now);
        self.animator.take_sounds();
        self.runner.board_rests(self.animator.at_rest_since());
        if self.restart_due().is_some_and(|due| now >= due) {
            *self = Self::from_ply(self.script.clone(), 0, self.animator.view, now);
            return true;
        }
        if self.runner.update(now).contains(&News::Moved) {
            self.animator.play_last(self.runner.record().history(), 0, now, rate);
        }
        false
    }

    /// Ends the move that is being shown, and waits for the next update.
    pub fn halt(&mut self, now: Duration) {
        self.animator.jump(self.animator.ply(), now);
    }

    pub fn draw(&self, pen: &mut Pen<'_>, area: Rect) {
        self.animator.draw(pen, area);
    }

    /// When `update` next has something to do.
    pub fn wake(&self, now: Duration) -> Option<Duration> {
        self.restart_due().or(self.runner.wake(now))
    }
}
