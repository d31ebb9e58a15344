//! One go at an exercise: the player's moves, the rulings on them, and the replies.

use std::time::Duration;

use crate::coach::{Errand, Exercise, Ruling};
use crate::rules::{Move, Side};
use crate::ui::arcade::Arcade;
use crate::ui::board::{Objection, Pane, Reply, Stage, Turn, View};
use crate::ui::kit::{Input, Pen, Rect};
use crate::ui::sound::Sound;

/// Before a reply, so that the two moves can be told apart.
const BEFORE_A_REPLY: Duration = Duration::from_millis(300);
/// A wrong move stays on the board this long, so that it can be seen.
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(700);

enum Progress {
    Trying,
    Judging(Errand<Ruling>),
    /// The moves that are not the player's to make are being made.
    Replying,
    /// A wrong move is on the board, until this time.
    Failed(Duration),
    Done,
}

/// What the player is told.
#[derive(Clone, Copy, PartialEq)]
pub enum Remark {
    GoOn,
    /// Not the expected move, but as good.
    AsGood,
    Better,
    Wrong,
    Objection(Objection),
}

pub struct Attempt {
    pub exercise: Exercise,
    pub pane: Pane,
    pub solver: Side,
    pub remark: Option<Remark>,
    /// Whether there has been no wrong move and no help.
    pub is_clean: bool,
    /// Whether the solution is being shown, or has been.
    pub is_revealed: bool,
    shows_hint: bool,
    /// The moves that would solve it from here.
    expected: Vec<Move>,
    progress: Progress,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        let game = exercise.setting();
        let (solver, variant, ply) =
            (game.position().turn(), game.position().variant(), game.moves().len());
        Self {
            pane: Pane::new(Stage::new(game, ply, View::FULL.seen_by(solver, variant))),
            solver,
            remark: None,
            is_clean: true,
            is_revealed: false,
            shows_hint: false,
            expected: exercise.solution().to_vec(),
            progress: Progress::Trying,
            exercise,
        }
    }

    pub fn is_trying(&self) -> bool {
        matches!(self.progress, Progress::Trying)
    }

    pub fn is_judging(&self) -> bool {
        matches!(&self.progress, Progress::Judging(_))
    }

    pub fn is_done(&self) -> bool {
        matches!(self.progress, Progress::Done)
    }

    /// The next move of the solution, while it is the player's to find.
    pub fn answer(&self) -> Option<&Move> {
        self.expected.first().filter(|_| self.is_trying())
    }

    pub fn hint(&mut self) {
        if self.is_trying() {
            (self.shows_hint, self.is_clean) = (true, false);
        }
    }

    pub fn reveal(&mut self) {
        if self.is_trying() {
            (self.is_revealed, self.is_clean, self.remark, self.progress) =
                (true, false, None, Progress::Replying);
        }
    }

    pub fn draw(&mut self, pen: &mut Pen<'_>, area: Rect) {
        self.pane.draw(pen, area);
        if let Some(mv) = self.answer().filter(|_| self.shows_hint) {
            self.pane.stage.point_out(pen, area, mv);
        }
        match self.progress {
            Progress::Replying => pen.wake_at(self.pane.stage.rested_at() + BEFORE_A_REPLY),
            Progress::Failed(until) => pen.wake_at(until),
            _ => {}
        }
    }

    fn show(&mut self, mv: Move, legs_shown: usize, arcade: &Arcade) {
        let mut game = self.pane.stage.game();
        if game.try_play(mv).is_ok() {
            self.pane.stage.play_last(&game, legs_shown, arcade.now, arcade.rate());
        }
    }

    fn play(&mut self, mv: Move, legs_shown: usize, arcade: &Arcade) {
        let (exercise, game, expected) =
            (self.exercise.clone(), self.pane.stage.game(), self.expected.clone());
        self.show(mv.clone(), legs_shown, arcade);
        let errand = Errand::start(move |judge, tell| {
            exercise.rule(judge, &game, &expected, &mv).into_iter().for_each(tell)
        });
        (self.progress, self.remark, self.shows_hint) = (Progress::Judging(errand), None, false);
    }

    fn follow(&mut self, ruling: Ruling, arcade: &mut Arcade) {
        let remark = match ruling {
            Ruling::Right(rest) => {
                let last = self.pane.stage.history().plies().last();
                let is_expected = last
                    .zip(self.expected.first())
                    .is_some_and(|((before, mv), expected)| before.are_one_move(mv, expected));
                (self.expected, self.progress) = (rest, Progress::Replying);
                return self.remark = Some(if is_expected { Remark::GoOn } else { Remark::AsGood });
            }
            Ruling::Better => Remark::Better,
            Ruling::Wrong => Remark::Wrong,
        };
        arcade.play([Sound::Refusal]);
        (self.remark, self.is_clean) = (Some(remark), false);
        self.progress = Progress::Failed(arcade.now + BEFORE_TAKING_BACK);
    }

    pub fn update(&mut self, arcade: &mut Arcade) {
        self.pane.stage.update(arcade.now);
        let stage = &mut self.pane.stage;
        match &mut self.progress {
            _ if stage.is_moving() => {}
            Progress::Judging(errand) => match errand.poll() {
                Some(ruling) => self.follow(ruling, arcade),
                // The engine's failure is not the player's.
                None if !errand.is_running() => self.progress = Progress::Failed(arcade.now),
                None => {}
            },
            Progress::Failed(until) if arcade.now >= *until => {
                stage.walk_to(stage.ply() - 1, arcade.now, 3.0 * arcade.rate());
                self.progress = Progress::Trying;
            }
            _ => {}
        }
        if matches!(self.progress, Progress::Replying) && !self.pane.stage.is_moving() {
            self.reply(arcade);
        }
        arcade.play(self.pane.stage.take_sounds());
        self.pane.set_turn(if self.is_trying() { Turn::Move(self.solver) } else { Turn::Watch });
    }

    fn reply(&mut self, arcade: &mut Arcade) {
        if self.expected.is_empty() {
            arcade.play((!self.is_revealed).then_some(Sound::Crown));
            self.progress = Progress::Done;
        } else if self.pane.stage.position().turn() == self.solver && !self.is_revealed {
            self.progress = Progress::Trying;
        } else if arcade.now >= self.pane.stage.rested_at() + BEFORE_A_REPLY {
            let mv = self.expected.remove(0);
            self.show(mv, 0, arcade);
        }
    }

    /// True if the input was for the board.
    pub fn input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        if matches!(input, Input::Press(_) | Input::Key(_)) {
            self.pane.stage.finish(arcade.now);
            self.update(arcade);
        }
        match self.pane.input(input) {
            Reply::Ignored => return false,
            Reply::Handled => _ = self.remark.take_if(|said| matches!(said, Remark::Objection(_))),
            Reply::Move(mv, legs_shown) => self.play(mv, legs_shown, arcade),
            Reply::Objection(why) => {
                self.remark = Some(Remark::Objection(why));
                arcade.play(why.is_refusal().then_some(Sound::Refusal));
            }
        }
        true
    }
}
