//! Keeps a game, its board, its clocks, the computer and the recording in step.

use std::time::Duration;

use super::computer::{Computer, Decision, News};
use super::hint::Hint;
use crate::play::{LiveGame, Phase, Record, Swap2, is_demo};
use crate::profile::{Scores, Topic};
use crate::rules::{BySide, Move, Side, scramble};
use crate::ui::arcade::{Arcade, Sitting};
use crate::ui::board::{Pane, Stage, Turn, View};
use crate::ui::kit::say;
use crate::ui::sound::Sound;

const COUNTDOWN: Duration = Duration::from_secs(3);
/// The computer's reply comes no sooner than this after a move, nor than half of it after the
/// move's animation, so that the two can be told apart.
const COURTESY: Duration = Duration::from_millis(500);
/// An undo runs backwards this many times faster than the moves did.
const REWIND: f32 = 3.0;
/// How often to look for the engine's answer.
const POLL: Duration = Duration::from_millis(15);

pub struct EngineFailed;

pub struct Session {
    sitting: Sitting,
    pub pane: Pane,
    pub computer: Computer,
    pub hint: Hint,
    /// When the side to move may begin, and its clock starts. Unknown until the last move's
    /// animation is over.
    begins: Option<Duration>,
    moved_at: Duration,
    /// The last number of the count of three that was sounded.
    counted: Option<u64>,
    is_warned: BySide<bool>,
    /// Whether the result has gone into the scores.
    is_scored: bool,
    score_topic: Topic,
    /// When the result was shown.
    pub ended_at: Option<Duration>,
}

impl Session {
    pub fn new(sitting: Sitting, arcade: &mut Arcade) -> Self {
        arcade.thinker.cancel();
        let (record, now) = (sitting.game.record(), arcade.now);
        let game_number = u64::from(record.header().series.played());
        let seed = arcade
            .options
            .seed
            .map_or_else(rand::random, |seed| scramble(seed).wrapping_add(game_number));
        Self {
            pane: Pane::new(Stage::new(record.history().clone(), record.plies(), View::FULL)),
            computer: Computer::new(seed),
            hint: Hint::default(),
            begins: Some(if record.header().is_timed() { now + COUNTDOWN } else { now }),
            moved_at: now,
            counted: None,
            is_warned: BySide::default(),
            is_scored: record.outcome().is_some(),
            score_topic: Topic::new(),
            ended_at: None,
            sitting,
        }
    }

    pub fn game(&self) -> &LiveGame {
        &self.sitting.game
    }

    pub fn record(&self) -> &Record {
        self.game().record()
    }

    #[cfg(test)]
    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn is_demo(&self) -> bool {
        is_demo(self.record().players())
    }

    pub fn is_browsing(&self) -> bool {
        self.pane.stage.ply() != self.record().plies()
    }

    /// Whether the latest move is still being animated.
    pub fn is_showing_move(&self) -> bool {
        self.begins.is_none()
    }

    fn is_in_play(&self) -> bool {
        !self.game().is_paused() && self.record().outcome().is_none()
    }

    /// What is left of the count of three.
    pub fn countdown(&self, now: Duration) -> Option<Duration> {
        self.begins?.checked_sub(now).filter(|left| !left.is_zero() && self.is_in_play())
    }

    fn reply_due(&self) -> Option<Duration> {
        Some((self.begins? + COURTESY / 2).max(self.moved_at + COURTESY))
            .filter(|_| self.computer.has_decided())
    }

    /// When `update` next has something to do.
    pub fn wake(&self, now: Duration) -> Option<Duration> {
        let polling = self.computer.is_thinking().then_some(now + POLL);
        let counting =
            self.countdown(now).map(|left| now + Duration::new(0, left.subsec_nanos().max(1)));
        let times = [polling, counting, self.reply_due(), self.game().next_tick()];
        times.into_iter().flatten().min().filter(|_| self.is_in_play())
    }

    pub fn update(&mut self, arcade: &mut Arcade) -> Result<(), EngineFailed> {
        let now = arcade.now;
        self.pane.stage.update(now);
        if !self.pane.stage.is_moving() {
            self.begins.get_or_insert(self.pane.stage.rested_at());
        }
        if let Some(number) = self.countdown(now).map(|left| left.as_millis().div_ceil(1000) as u64)
            && self.counted.replace(number) != Some(number)
        {
            arcade.play([Sound::Count]);
        }
        let thought = if self.is_in_play() { self.run_turn(arcade) } else { Ok(()) };
        if let Some(mv) = self.pane.set_turn(self.turn(now)) {
            self.play(mv, 0, arcade);
            self.pane.set_turn(self.turn(now));
        }
        let position = self.can_be_hinted().then(|| self.sitting.game.record().position());
        if self.hint.update(position) {
            self.sitting.game.hint(now);
        }
        self.warn_of_low_time(arcade);
        self.keep(arcade);
        self.announce_result(arcade);
        arcade.play(self.pane.stage.take_sounds());
        thought
    }

    fn run_turn(&mut self, arcade: &mut Arcade) -> Result<(), EngineFailed> {
        let now = arcade.now;
        if let Some(begins) =
            self.begins.filter(|&begins| begins <= now && !self.computer.has_decided())
        {
            self.sitting.game.start_clock(begins);
        }
        match self.computer.update(&mut self.sitting.game, &arcade.thinker, now) {
            Some(News::AcceptsDraw) => {
                self.sitting.game.agree_draw(now);
                arcade.notice = None;
            }
            Some(News::DeclinesDraw) => arcade.notify(arcade.words.get("draw-declined")),
            Some(News::Failed) => return Err(EngineFailed),
            None => {}
        }
        self.sitting.game.tick(now);
        if self.reply_due().is_some_and(|due| due <= now)
            && !self.pane.stage.is_moving()
            && let Some(decision) = self.computer.take_decision()
        {
            match decision {
                Decision::Move(mv) => self.play(mv, 0, arcade),
                Decision::Colour(choice) => {
                    self.choose(choice, arcade);
                    arcade.notify(say!(
                        arcade.words,
                        "swap2-computer-takes",
                        colour = <&str>::from(choice)
                    ));
                }
            }
        }
        Ok(())
    }

    fn can_be_hinted(&self) -> bool {
        let record = self.record();
        record.outcome().is_none() && record.swap2().is_none() && record.seat_to_move().is_human()
    }

    /// False if no person has an ordinary move to make.
    pub fn ask_for_a_hint(&mut self, arcade: &mut Arcade) -> bool {
        if self.can_be_hinted() {
            self.browse(self.record().plies(), arcade);
            self.hint.ask(self.sitting.game.record().history());
        }
        self.can_be_hinted()
    }

    fn turn(&self, now: Duration) -> Turn {
        let (record, has_begun) = (self.record(), self.begins.is_some_and(|begins| begins <= now));
        let is_timed = record.header().is_timed();
        match record.lone_human() {
            _ if !self.is_in_play()
                || self.is_browsing()
                || matches!(record.swap2(), Some(Phase::Choosing { .. })) =>
            {
                Turn::Watch
            }
            _ if has_begun && record.seat_to_move().is_human() => {
                Turn::Move(record.position().turn())
            }
            Some(side) if is_timed && record.swap2().is_none() => Turn::Ahead(side),
            _ => Turn::Watch,
        }
    }

    fn warn_of_low_time(&mut self, arcade: &mut Arcade) {
        let Some(side) = self.game().running().filter(|_| self.record().seat_to_move().is_human())
        else {
            return;
        };
        let (left, low) =
            (self.game().clocks(arcade.now)[side].left, self.record().control(side).low_time());
        if left.is_some() && left <= low && !std::mem::replace(&mut self.is_warned[side], true) {
            arcade.play([Sound::LowTime]);
        }
    }

    /// Writes down what is new.
    fn keep(&mut self, arcade: &mut Arcade) {
        let record = self.sitting.game.record();
        self.sitting.recorder.catch_up(record, &arcade.scribe);
        if record.is_worth_keeping() {
            // From here on, Continue means this game.
            arcade.parked = None;
        }
        if record.outcome().is_some() && !std::mem::replace(&mut self.is_scored, true) {
            Scores::count(record, self.score_topic, &arcade.scribe);
            arcade.change_runs(|runs| runs.count(record));
        }
    }

    pub fn retract_score(&self, arcade: &Arcade) {
        Scores::retract(self.record(), self.score_topic, &arcade.scribe);
    }

    fn announce_result(&mut self, arcade: &mut Arcade) {
        let Some(outcome) = self
            .record()
            .outcome()
            .filter(|_| self.ended_at.is_none() && !self.pane.stage.is_moving())
        else {
            return;
        };
        self.ended_at = Some(arcade.now);
        self.computer.forget(&arcade.thinker);
        self.pane.stage.walk_to(self.record().plies(), arcade.now, f32::INFINITY);
        arcade.play([match outcome.winner {
            None => Sound::Draw,
            Some(side) if self.record().lone_human() == Some(!side) => Sound::Loss,
            Some(_) => Sound::Win,
        }]);
    }

    pub fn choose(&mut self, choice: Swap2, arcade: &mut Arcade) {
        self.change(arcade, |game, now| _ = game.choose(choice, now));
    }

    /// The Swap2 choices that a person has now.
    pub fn choices(&self) -> &'static [Swap2] {
        let is_due =
            self.is_in_play() && !self.is_showing_move() && self.record().seat_to_move().is_human();
        self.record().swap2().filter(|_| is_due).map_or(&[], Phase::choices)
    }

    /// The one way in for a move, from a person or from the computer.
    pub fn play(&mut self, mv: Move, legs_shown: usize, arcade: &mut Arcade) {
        self.computer.forget(&arcade.thinker);
        if self.sitting.game.try_play(mv, arcade.now).is_ok() {
            self.pane.stage.play_last(
                self.sitting.game.record().history(),
                legs_shown,
                arcade.now,
                arcade.rate(),
            );
            (self.begins, self.moved_at) =
                ((!self.pane.stage.is_moving()).then_some(arcade.now), arcade.now);
        }
    }

    /// Changes the game in a way that the computer's search does not outlive.
    pub fn change(&mut self, arcade: &mut Arcade, change: impl FnOnce(&mut LiveGame, Duration)) {
        change(&mut self.sitting.game, arcade.now);
        self.computer.forget(&arcade.thinker);
        (self.computer.opinion, self.computer.is_offered_a_draw) = (None, false);
        self.restart_turn(arcade.now);
        self.keep(arcade);
    }

    /// A clock that starts again must not be charged for the time that it stood.
    fn restart_turn(&mut self, now: Duration) {
        self.begins = self.begins.map(|begins| begins.max(now));
        self.moved_at = now;
    }

    pub fn undo(&mut self, arcade: &mut Arcade) {
        self.change(arcade, |game, now| _ = game.undo(now));
        self.pane.stage.walk_to(self.record().plies(), arcade.now, arcade.rate() * REWIND);
        self.begins = None;
        self.pane.set_turn(Turn::Watch);
        if self.is_demo() {
            self.pause(arcade);
        }
    }

    pub fn offer_draw(&mut self, side: Side, arcade: &mut Arcade) {
        self.sitting.game.offer_draw(side, arcade.now);
        if self.record().lone_human().is_some() {
            self.computer.is_offered_a_draw = true;
            arcade.notify(arcade.words.get("draw-offered"));
        }
    }

    /// The computer thinks on, within the time that it had set itself for the move.
    pub fn pause(&mut self, arcade: &mut Arcade) {
        self.pane.stage.finish(arcade.now);
        self.sitting.game.pause(arcade.now);

        self.pane.set_turn(Turn::Watch);
        self.keep(arcade);
    }

    pub fn unpause(&mut self, arcade: &mut Arcade) {
        if self.game().is_paused() {
            self.sitting.game.unpause();
            let is_fresh = self.record().header().is_timed()
                && self.record().clocks() == self.record().clocks_after(0);
            self.begins = Some(arcade.now + if is_fresh { COUNTDOWN } else { Duration::ZERO });
            self.moved_at = arcade.now;
        }
    }

    /// Shows an earlier position. The clocks run on, but a demo halts.
    pub fn browse(&mut self, ply: usize, arcade: &mut Arcade) {
        let ply = ply.min(self.record().plies());
        if self.is_demo() && ply < self.record().plies() {
            self.pause(arcade);
        }
        match ply.abs_diff(self.pane.stage.ply()) {
            0 => {}
            1 => self.pane.stage.walk_to(ply, arcade.now, arcade.rate() * 2.0),
            _ => self.pane.stage.jump(ply, arcade.now),
        }
    }

    /// Plays the last move again, with the extra turns that led up to it.
    pub fn show_last_turn(&mut self, arcade: &mut Arcade) {
        let rounds = self.record().history().rounds();
        if let Some(turn) =
            rounds.into_iter().flat_map(|round| round.0).rfind(|turn| !turn.is_empty())
        {
            self.pane.stage.jump(turn.start, arcade.now);
            self.pane.stage.walk_to(
                turn.end,
                arcade.now,
                if arcade.is_lively() { arcade.rate() } else { 1.0 },
            );
        }
    }

    /// Leaves the table, with the game kept for Continue.
    pub fn park(mut self, arcade: &mut Arcade) {
        self.pause(arcade);
        self.computer.forget(&arcade.thinker);
        if self.record().can_continue() && self.record().is_worth_keeping() {
            arcade.parked = Some(self.sitting);
        }
        arcade.library.refresh(&arcade.scribe);
    }
}
