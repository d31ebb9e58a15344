//! Watching a replay.

mod coaching;
mod layout;
mod playback;
mod view;

use coaching::{Advice, Coaching};
use playback::{Playback, SPEEDS};

use super::branching::Branching;
use super::exporting::Exporting;
use crate::play::{Origin, Record};
use crate::profile::{Source, Topic};
use crate::replay::{Flaw, LogFile, Replay};
use crate::rules::Side;
use crate::ui::arcade::{Arcade, Go};
use crate::ui::board::{Objection, Stage, View};
use crate::ui::export::Export;
use crate::ui::kit::{Frame, Input, Key, Scroll, cycle, say};
use crate::ui::screen::Screen;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    PlayOrPause,
    Step(i8),
    /// To the position after this many moves.
    GoTo(usize),
    /// To a share of the timeline.
    Seek(f32),
    /// Stops at the slowest and the fastest.
    Speed(i8),
    /// Goes round.
    NextSpeed,
    RealTime,
    Numbers,
    Flip,
    PlayOn,
    Export,
    Copy,
    Keep,
    Coach(Advice),
    Menu,
    Keys,
    Back,
}

pub struct Viewer {
    record: Record,
    stage: Stage,
    playback: Playback,
    /// Whether the library has the game.
    is_kept: bool,
    /// The scrolling of the comments, and the position that they are on.
    comments: (Scroll, usize),
    /// `None` where the coach would be cheating.
    coaching: Option<Coaching>,
}

/// Whether an arcade run still waits for this game.
fn is_in_a_run(record: &Record) -> bool {
    record.header().origin == Origin::Arcade && record.outcome().is_none()
}

impl Viewer {
    pub fn new(Replay { record, flaw }: Replay, arcade: &mut Arcade) -> Self {
        match flaw {
            Some(Flaw::Torn { .. }) => arcade.notify(arcade.words.get("opened-torn")),
            Some(Flaw::Damaged { .. }) => arcade.notify(arcade.words.get("opened-damaged")),
            None => {}
        }
        let view = View::FULL
            .seen_by(record.lone_human().unwrap_or(Side::First), record.position().variant());
        let stage = Stage::new(record.history().clone(), 0, view);
        let coaching = (!is_in_a_run(&record)).then(Coaching::default);
        Self {
            record,
            stage,
            playback: Playback::new(arcade.now),
            is_kept: true,
            comments: Default::default(),
            coaching,
        }
    }

    /// Offers to add the game to the library.
    pub fn not_yet_kept(self) -> Self {
        Self { is_kept: false, ..self }
    }

    pub fn without_the_coach(self) -> Self {
        Self { coaching: None, ..self }
    }

    /// Opens on the game's review.
    pub fn reviewing(mut self, arcade: &mut Arcade) -> Self {
        self.advise(Advice::Review, arcade);
        self
    }

    /// Opens a recording over the present screen, or says why it cannot.
    pub fn open(source: &Source, arcade: &mut Arcade) {
        match source.open() {
            Ok(replay) => {
                let viewer = Self::new(replay, arcade);
                arcade.open(viewer);
            }
            Err(error) => {
                let cause = arcade.words.replay_error(&error);
                arcade.notify(say!(
                    arcade.words,
                    "cannot-open",
                    name = source.name(),
                    cause = cause
                ));
            }
        }
    }

    #[cfg(test)]
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// A neighbouring position is reached by playing the move, either way.
    fn go_to(&mut self, ply: usize, arcade: &Arcade) {
        match ply.abs_diff(self.stage.ply()) {
            1 => self.stage.walk_to(ply, arcade.now, arcade.rate() * self.playback.speed.max(1.0)),
            _ => self.stage.jump(ply, arcade.now),
        }
        self.playback.is_playing = false;
        self.playback.rewind(arcade.now);
    }
}

impl Screen for Viewer {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, arcade: &Arcade) {
        self.draw_replay(frame, arcade);
        self.add_shortcuts(frame);
    }

    fn update(&mut self, arcade: &mut Arcade) {
        self.playback.update(&self.record, &mut self.stage, arcade.now, arcade.rate());
        // At speed, the sounds would only be a rattle.
        let sounds = self.stage.take_sounds().into_iter();
        arcade.play(sounds.filter(|_| self.playback.speed <= 4.0));
        self.coaching.iter_mut().for_each(|coaching| coaching.update(arcade));
    }

    fn is_waiting(&self) -> bool {
        self.coaching.as_ref().is_some_and(Coaching::is_waiting)
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        // The wheel and the arrows belong to the moves, so a long comment is dragged or paged.
        let is_for_comments = !matches!(input, Input::Scroll(_) | Input::Key(Key::Arrow(_)));
        if is_for_comments && self.comments.0.input(input, arcade.now) {
            return true;
        }
        match *input {
            Input::Scroll(notches) => self.act(Action::Step(notches.signum() as i8), arcade),
            Input::Key(_) | Input::Press(_) => self.stage.finish(arcade.now),
            Input::Away => self.cover(arcade),
            _ => {}
        }
        false
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        let ply = self.stage.ply();
        match action {
            Action::PlayOrPause => {
                if self.playback.is_over(&self.stage) {
                    self.go_to(0, arcade);
                }
                self.playback.is_playing = !self.playback.is_playing;
            }
            Action::Step(steps) => self.go_to(ply.saturating_add_signed(steps.into()), arcade),
            Action::GoTo(ply) => self.go_to(ply, arcade),
            Action::Seek(share) => {
                self.stage.jump((share * self.record.plies() as f32).round() as usize, arcade.now);
                self.go_to(self.stage.ply(), arcade);
            }
            Action::Speed(steps) => {
                self.playback.speed = (self.playback.speed * f32::from(steps).exp2())
                    .clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1])
            }
            Action::NextSpeed => self.playback.speed = cycle(&SPEEDS, &self.playback.speed, 1),
            Action::RealTime => {
                self.playback.is_real_time = !self.playback.is_real_time;
                self.playback.rewind(arcade.now);
            }
            Action::Numbers => self.stage.view.numbers = !self.stage.view.numbers,
            Action::Flip => self.stage.view.bottom = !self.stage.view.bottom,
            Action::PlayOn
                if self.record.branch(ply, self.record.header().clone()).outcome().is_some() =>
            {
                arcade.notify(arcade.words.get("nothing-to-play-on"));
            }
            Action::PlayOn if is_in_a_run(&self.record) => {
                arcade.notify(arcade.words.get(Objection::NotInARun.into()))
            }
            Action::PlayOn => arcade.open(Branching::new(self.record.clone(), ply)),
            Action::Export => {
                let export =
                    Export::new(self.record.clone(), arcade.locales(), arcade.settings().theme);
                arcade.open(Exporting::new(Export { view: self.stage.view, ..export }, ply));
            }
            Action::Copy => arcade.copy(&self.record),
            Action::Keep => {
                let mut file = LogFile::new(&arcade.options.folder.replays(), &self.record);
                arcade.scribe.save(Topic::new(), move |folder| {
                    file.keep_in(&folder.replays());
                    file.append(&[])
                });
                arcade.library.refresh(&arcade.scribe);
                arcade.notify(arcade.words.get("kept"));
                self.is_kept = true;
            }
            Action::Coach(advice) => self.advise(advice, arcade),
            Action::Menu => arcade.go(Go::Menu),
            Action::Keys => arcade.go(Go::Keys),
            Action::Back => arcade.go(Go::Back),
        }
    }

    fn cover(&mut self, arcade: &mut Arcade) {
        self.stage.finish(arcade.now);
        self.playback.is_playing = false;
    }
}
