//! Watching a replay.

mod coaching;
mod comments;
mod layout;
mod playback;
mod review_panels;
mod view;

use coaching::{Advice, Coaching};
use playback::{Playback, SPEEDS};

use crate::locale::say;
use crate::play::{Origin, Record};
use crate::replay::{Flaw, LogFile, Replay};
use crate::rules::Side;
use crate::storage::{DiskWriter, Library, Source, Topic};
use crate::ui::board::{InputError, View};
use crate::ui::context::Context;
use crate::ui::route::{Go, Route, Viewing};
use comments::CommentPanel;

use crate::ui::kit::{Frame, Input, Key, cycle};
use crate::ui::screen::Screen;
use crate::ui::widget::BoardAnimator;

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
    animator: BoardAnimator,
    playback: Playback,
    /// Whether the library has the game.
    is_kept: bool,
    comments: CommentPanel,
    /// `None` where the coach would be cheating.
    coaching: Option<Coaching>,
}

/// Whether an arcade run still waits for this game.
fn is_in_a_run(record: &Record) -> bool {
    record.header().origin == Origin::Arcade && record.outcome().is_none()
}

impl Viewer {
    pub fn new(Replay { record, flaw }: Replay, viewing: Viewing, context: &mut Context) -> Self {
        match flaw {
            Some(Flaw::Torn { .. }) => context.notify(context.words.get("opened-torn")),
            Some(Flaw::Damaged { .. }) => context.notify(context.words.get("opened-damaged")),
            None => {}
        }
        let view = View::FULL
            .seen_by(record.lone_human().unwrap_or(Side::First), record.position().variant());
        let animator = BoardAnimator::new(record.history().clone(), 0, view);
        let has_coach = viewing != Viewing::WithoutCoach && !is_in_a_run(&record);
        let comments = CommentPanel::new(&record);
        let mut viewer = Self {
            record,
            animator,
            playback: Playback::new(context.now),
            is_kept: viewing != Viewing::NotYetKept,
            comments,
            coaching: has_coach.then(Coaching::default),
        };
        if viewing == Viewing::Review {
            viewer.advise(Advice::Review, context);
        }
        viewer
    }

    /// `None` if the recording cannot be opened. The player is then told why.
    pub fn open(source: &Source, context: &mut Context) -> Option<Self> {
        match source.open() {
            Ok(replay) => Some(Self::new(replay, Viewing::Plain, context)),
            Err(error) => {
                let cause = context.words.replay_error(&error);
                context.notify(say!(
                    context.words,
                    "cannot-open",
                    name = source.name(),
                    cause = cause
                ));
                None
            }
        }
    }

    #[cfg(test)]
    pub fn animator(&self) -> &BoardAnimator {
        &self.animator
    }

    /// A neighbouring position is reached by playing the move, either way.
    fn go_to(&mut self, ply: usize, context: &Context) {
        match ply.abs_diff(self.animator.ply()) {
            1 => self.animator.walk_to(
                ply,
                context.now,
                context.rate() * self.playback.speed.max(1.0),
            ),
            _ => self.animator.jump(ply, context.now),
        }
        self.playback.is_playing = false;
        self.playback.rewind(context.now);
    }
}

impl Screen for Viewer {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        self.draw_replay(frame, context);
        self.add_shortcuts(frame);
    }

    fn update(&mut self, context: &mut Context) {
        self.playback.update(&self.record, &mut self.animator, context.now, context.rate());
        // At speed, the sounds would only be a rattle.
        let sounds = self.animator.take_sounds();
        if self.playback.speed <= 4.0 {
            context.play(sounds);
        }
        self.follow_review(context);
    }

    fn is_waiting(&self) -> bool {
        self.coaching.as_ref().is_some_and(Coaching::is_waiting)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        // The wheel and the arrows belong to the moves, so a long comment is dragged or paged.
        let is_for_comments = !matches!(input, Input::Scroll(_) | Input::Key(Key::Arrow(_)));
        if is_for_comments && self.comments.input(input, context.now) {
            return true;
        }
        match *input {
            Input::Scroll(notches) => self.act(Action::Step(notches.signum() as i8), context),
            Input::Key(_) | Input::Press(_) => self.animator.finish(context.now),
            Input::Away => self.cover(context),
            _ => {}
        }
        false
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let ply = self.animator.ply();
        match action {
            Action::PlayOrPause => {
                if self.playback.is_over(&self.animator) {
                    self.go_to(0, context);
                }
                self.playback.is_playing = !self.playback.is_playing;
            }
            Action::Step(steps) => self.go_to(ply.saturating_add_signed(steps.into()), context),
            Action::GoTo(ply) => self.go_to(ply, context),
            Action::Seek(share) => {
                self.animator
                    .jump((share * self.record.plies() as f32).round() as usize, context.now);
                self.go_to(self.animator.ply(), context);
            }
            Action::Speed(steps) => {
                self.playback.speed = (self.playback.speed * f32::from(steps).exp2())
                    .clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1])
            }
            Action::NextSpeed => self.playback.speed = cycle(&SPEEDS, &self.playback.speed, 1),
            Action::RealTime => {
                self.playback.is_real_time = !self.playback.is_real_time;
                self.playback.rewind(context.now);
            }
            Action::Numbers => self.animator.view.numbers = !self.animator.view.numbers,
            Action::Flip => self.animator.view.bottom = !self.animator.view.bottom,
            Action::PlayOn
                if self.record.branch(ply, self.record.header().clone()).outcome().is_some() =>
            {
                context.notify(context.words.get("nothing-to-play-on"));
            }
            Action::PlayOn if is_in_a_run(&self.record) => {
                context.notify(context.words.get(InputError::NotInARun.key()))
            }
            Action::PlayOn => context.open(Route::Branching(self.record.clone().into(), ply)),
            Action::Export => {
                context.open(Route::Export {
                    record: self.record.clone().into(),
                    view: self.animator.view,
                    ply,
                });
            }
            Action::Copy => context.copy(&self.record),
            Action::Keep => {
                let mut file = LogFile::new(&context.folder().replays(), &self.record);
                context.get::<DiskWriter>().save(Topic::new(), move |folder| {
                    file.keep_in(&folder.replays());
                    file.append(&[])
                });
                context.get_mut::<Library>().refresh();
                context.notify(context.words.get("kept"));
                self.is_kept = true;
            }
            Action::Coach(advice) => self.advise(advice, context),
            Action::Menu => context.open(Route::Menu),
            Action::Keys => context.open(Route::Keys),
            Action::Back => context.go(Go::Back),
        }
    }

    fn cover(&mut self, context: &mut Context) {
        self.animator.finish(context.now);
        self.playback.is_playing = false;
    }
}
