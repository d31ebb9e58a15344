//! One go at an exercise: the player's moves, the rulings on them, and the replies.

use std::time::Duration;

use crate::coach::{self, Exercise, Ruling};
use crate::rules::{Move, Side};
use crate::storage::Person;
use crate::task::Task;
use crate::ui::board::{InputError, Turn, View};
use crate::ui::context::Context;
use crate::ui::kit::{Input, Pen, Rect};
use crate::ui::sound::Sound;
use crate::ui::widget::{BoardWidget, Reply};

/// Before a reply, so that the two moves can be told apart.
const BEFORE_A_REPLY: Duration = Duration::from_millis(300);
/// Long enough to see what the wrong move has cost.
const AFTER_A_REFUTATION: Duration = Duration::from_millis(1300);

enum Progress {
    Trying,
    Judging(Task<Ruling>),
    /// The moves that are not the player's to make are being made.
    Replying,
    /// A wrong move is being answered, with these moves still to come.
    Refuting(Vec<Move>),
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
    /// Wrong, and answered on the board.
    Refuted,
    InputError(InputError),
}

pub struct Attempt {
    pub exercise: Exercise,
    pub widget: BoardWidget,
    pub solver: Side,
    pub remark: Option<Remark>,
    /// Whether there has been no wrong move and no help.
    pub is_clean: bool,
    /// Whether the solution is being shown, or has been.
    pub is_revealed: bool,
    /// The most stars that it can still bring.
    pub stars: u8,
    /// The moves on the board before the one that is being judged.
    ply_tried: usize,
    shows_hint: bool,
    /// The moves that would solve it from here.
    expected: Vec<Move>,
    progress: Progress,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        let game = exercise.setting();
        let solver = game.position().turn();
        let variant = game.position().variant();
        let ply = game.moves().len();
        Self {
            widget: BoardWidget::new(game, ply, View::FULL.seen_by(solver, variant)),
            solver,
            remark: None,
            is_clean: true,
            is_revealed: false,
            stars: Person::MOST_STARS,
            ply_tried: ply,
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

    pub fn is_refuting(&self) -> bool {
        matches!(self.progress, Progress::Refuting(_))
    }

    pub fn is_done(&self) -> bool {
        matches!(self.progress, Progress::Done)
    }

    /// The next move of the solution, while it is the player's to find.
    pub fn answer(&self) -> Option<&Move> {
        if self.is_trying() { self.expected.first() } else { None }
    }

    pub fn hint(&mut self) {
        if self.is_trying() {
            self.shows_hint = true;
            self.stars = self.stars.min(1);
            self.is_clean = false;
        }
    }

    pub fn reveal(&mut self) {
        if self.is_trying() {
            self.is_revealed = true;
            self.stars = 0;
            self.is_clean = false;
            self.remark = None;
            self.progress = Progress::Replying;
        }
    }

    pub fn draw(&mut self, pen: &mut Pen<'_>, area: Rect) {
        self.widget.draw(pen, area);
        if self.shows_hint
            && let Some(mv) = self.answer()
        {
            self.widget.animator.point_out(pen, area, mv);
        }
        match self.progress {
            Progress::Replying | Progress::Refuting(_) => {
                pen.wake_at(self.widget.animator.rested_at() + BEFORE_A_REPLY)
            }
            Progress::Failed(until) => pen.wake_at(until),
            _ => {}
        }
    }

    fn play(&mut self, mv: Move, legs_shown: usize, context: &Context) {
        let exercise = self.exercise.clone();
        let game = self.widget.animator.game();
        let expected = self.expected.clone();
        self.ply_tried = game.moves().len();
        self.widget.play(mv.clone(), legs_shown, context);
        let task = coach::spawn(move |analyser, tell| {
            exercise.rule(analyser, &game, &expected, &mv).into_iter().for_each(tell)
        });
        self.progress = Progress::Judging(task);
        self.remark = None;
        self.shows_hint = false;
    }

    fn follow(&mut self, ruling: Ruling, context: &mut Context) {
        let (remark, refutation) = match ruling {
            Ruling::Right(rest) => {
                let last = self.widget.animator.history().plies().last();
                let is_expected = last
                    .zip(self.expected.first())
                    .is_some_and(|((before, mv), expected)| before.are_one_move(mv, expected));
                self.expected = rest;
                self.progress = Progress::Replying;
                return self.remark = Some(if is_expected { Remark::GoOn } else { Remark::AsGood });
            }
            Ruling::Better => (Remark::Better, Vec::new()),
            Ruling::Wrong(moves) => {
                (if moves.is_empty() { Remark::Wrong } else { Remark::Refuted }, moves)
            }
        };
        context.play([Sound::Refusal]);
        self.remark = Some(remark);
        self.is_clean = false;
        self.stars = self.stars.min(2);
        self.progress = Progress::Refuting(refutation);
    }

    pub fn update(&mut self, context: &mut Context) {
        self.widget.update(context);
        let animator = &self.widget.animator;
        match &mut self.progress {
            _ if animator.is_moving() => {}
            Progress::Judging(task) => match task.poll() {
                Some(ruling) => self.follow(ruling, context),
                // The engine's failure is not the player's.
                None if !task.is_running() => self.progress = Progress::Failed(context.now),
                None => {}
            },
            Progress::Refuting(moves) if moves.is_empty() => {
                let has_replies = animator.ply() > self.ply_tried + 1;
                self.progress = Progress::Failed(
                    context.now
                        + if has_replies {
                            AFTER_A_REFUTATION
                        } else {
                            BoardWidget::BEFORE_TAKING_BACK
                        },
                );
            }
            Progress::Refuting(moves) if context.now >= animator.rested_at() + BEFORE_A_REPLY => {
                self.widget.play(moves.remove(0), 0, context)
            }
            Progress::Failed(until) if context.now >= *until => {
                self.widget.rewind(self.ply_tried, context);
                self.progress = Progress::Trying;
            }
            _ => {}
        }
        if matches!(self.progress, Progress::Replying) && !self.widget.animator.is_moving() {
            self.reply(context);
        }

        self.widget.set_turn(if self.is_trying() { Turn::Move(self.solver) } else { Turn::Watch });
    }

    fn reply(&mut self, context: &mut Context) {
        let position = self.widget.animator.position();
        if self.expected.is_empty() {
            context.play((!self.is_revealed).then_some(Sound::Crown));
            self.progress = Progress::Done;
        } else if position.turn() == self.solver && !position.must_pass() && !self.is_revealed {
            self.progress = Progress::Trying;
        } else if context.now >= self.widget.animator.rested_at() + BEFORE_A_REPLY {
            let mv = self.expected.remove(0);
            self.widget.play(mv, 0, context);
        }
    }

    /// True if the input was for the board.
    pub fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        if self.widget.skip_for(input, context) {
            self.update(context);
        }
        match self.widget.input(input, context) {
            Reply::Ignored => return false,
            Reply::Handled => _ = self.remark.take_if(|said| matches!(said, Remark::InputError(_))),
            Reply::Move(mv, legs_shown) => self.play(mv, legs_shown, context),
            Reply::InputError(why) => {
                self.remark = Some(Remark::InputError(why));
            }
        }
        true
    }
}
