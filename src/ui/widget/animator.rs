use std::time::Duration;

use super::effects::Moment;
use crate::rules::{History, Position};
use crate::ui::board::{Board, Playhead, Script, Selection, Snapshot, View};
use crate::ui::games::lay_out;
use crate::ui::kit::{Pen, Rect};
use crate::ui::sound::Sound;

/// Shows a game, and walks through its moves either way. It never changes the game.
pub struct BoardAnimator {
    history: History,
    /// The moves that are complete on the board. In a motion, the next one is under way.
    done: usize,
    /// Where the walk ends.
    target: usize,
    motion: Option<Motion>,
    rested_at: Duration,
    moments: Vec<Moment>,
    sounds: Vec<Sound>,
    pub view: View,
}

struct Motion {
    script: Script,
    started: Duration,
    /// The script's time at `started`.
    head_start: f32,
    rate: f32,
    backwards: bool,
    /// The beats that have had their sound and effects.
    cued: usize,
}

impl Motion {
    fn ends(&self) -> Duration {
        self.started
            + Duration::from_secs_f32((self.script.length - self.head_start) / self.rate / 1000.0)
    }

    fn time(&self, now: Duration) -> f32 {
        let run = match now >= self.ends() {
            true => self.script.length,
            false => {
                self.head_start
                    + now.saturating_sub(self.started).as_secs_f32() * 1000.0 * self.rate
            }
        };
        if self.backwards { self.script.length - run } else { run }
    }
}

impl BoardAnimator {
    /// At rest, after `ply` moves.
    pub fn new(history: History, ply: usize, view: View) -> Self {
        let ply = ply.min(history.moves().len());

        Self {
            history,
            done: ply,
            target: ply,
            motion: None,
            rested_at: Duration::ZERO,
            moments: Vec::new(),
            sounds: Vec::new(),
            view,
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The history up to [`ply`](Self::ply), without the moves that were stepped back over.
    pub fn game(&self) -> History {
        self.history.up_to(self.ply())
    }

    /// The moves that will be on the board when it comes to rest.
    pub fn ply(&self) -> usize {
        self.target
    }

    pub fn position(&self) -> &Position {
        &self.history.positions()[self.target]
    }

    /// The position with no move under way: before the one that is being shown.
    pub fn settled(&self) -> &Position {
        &self.history.positions()[self.done]
    }

    pub fn is_at_end(&self) -> bool {
        self.target == self.history.moves().len()
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    /// When the last motion ended or was skipped.
    pub fn rested_at(&self) -> Duration {
        self.rested_at
    }

    /// `None` during a motion.
    pub fn at_rest_since(&self) -> Option<Duration> {
        (!self.is_moving()).then_some(self.rested_at)
    }

    /// Goes straight to a position.
    pub fn jump(&mut self, ply: usize, now: Duration) {
        self.target = ply.min(self.history.moves().len());
        self.done = self.target;
        self.motion = None;
        self.rested_at = now;
        self.moments.clear();
    }

    /// Takes another history, and rests after `ply` moves of it.
    pub fn replace(&mut self, history: History, ply: usize, now: Duration) {
        self.history = history;
        self.jump(ply, now);
    }

    /// Takes another history, and plays its last move, of which `legs_shown` slides or hops have
    /// been made by the player already.
    pub fn play_last(&mut self, history: &History, legs_shown: usize, now: Duration, rate: f32) {
        self.finish(now);
        self.history.clone_from(history);
        self.target = history.moves().len();
        self.done = self.target.saturating_sub(1);
        self.set_off(now, rate);
        if let Some(motion) = &mut self.motion {
            motion.head_start = motion.script.after_legs(legs_shown);
        }
        self.update(now);
    }

    /// Plays the moves from here to `ply`, forwards or backwards.
    pub fn walk_to(&mut self, ply: usize, now: Duration, rate: f32) {
        self.finish(now);
        self.target = ply.min(self.history.moves().len());
        self.set_off(now, rate);
        self.update(now);
    }

    fn set_off(&mut self, started: Duration, rate: f32) {
        self.rested_at = started;
        if self.done == self.target {
            return;
        }
        let backwards = self.target < self.done;
        if backwards {
            self.done -= 1;
            self.moments.clear();
        }
        let script = Script::new(
            &self.history.positions()[self.done].steps(&self.history.moves()[self.done]),
        );
        self.motion = Some(Motion { script, started, head_start: 0.0, rate, backwards, cued: 0 });
    }

    /// Skips what is left of the motion. Its last sound and its call-outs still come.
    pub fn finish(&mut self, now: Duration) {
        if let Some(motion) = &mut self.motion {
            motion.started = now;
            motion.rate = f32::INFINITY;
            self.update(now);
        }
    }

    pub fn update(&mut self, now: Duration) {
        while let Some(mut motion) = self.motion.take() {
            if !motion.backwards {
                self.cue(&mut motion, now);
            }
            if now < motion.ends() {
                self.motion = Some(motion);
                break;
            }
            self.done += usize::from(!motion.backwards);
            self.set_off(motion.ends(), motion.rate);
        }
        self.moments.retain(|moment| now < moment.ends());
    }

    fn cue(&mut self, motion: &mut Motion, now: Duration) {
        let time = motion.time(now);

        while let Some(beat) = motion.script.beats.get(motion.cued).filter(|beat| beat.is_due(time))
        {
            let is_lively = motion.rate.is_finite() && self.view.flourishes;
            self.moments.extend(Moment::of(
                &self.history,
                self.done,
                &motion.script,
                motion.cued,
                now,
                is_lively,
            ));
            self.sounds.extend(beat.sound);
            motion.cued += 1;
        }
        // More than two sounds in one frame would only be noise.
        self.sounds.drain(..self.sounds.len().saturating_sub(2));
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub fn draw(&self, pen: &mut Pen<'_>, area: Rect) -> Rect {
        self.draw_with(pen, area, &Selection::default()).bounds()
    }

    pub(super) fn draw_with(
        &self,
        pen: &mut Pen<'_>,
        area: Rect,
        selection: &Selection,
    ) -> Box<dyn Board> {
        let motion = self
            .motion
            .as_ref()
            .map(|motion| Playhead { script: &motion.script, time: motion.time(pen.now) });
        let board = lay_out(self.position(), area, self.view, pen);
        board.draw(pen, &Snapshot { history: &self.history, ply: self.done, motion }, selection);
        if self.view.labels {
            Moment::draw_all(&self.moments, pen, board.as_ref());
        }
        if self.is_moving() {
            pen.animate();
        }
        board
    }
}
