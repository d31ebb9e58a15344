//! The screen where a game is played.

mod action;
mod alerts;
mod drivers;
mod flow;
mod guide;
mod hint;
mod layout;
mod log;
mod menu;
mod network;
mod opening;
mod opinion;
mod perform;
mod remarks;
mod result;
mod seats;
mod shortcuts;
mod start;
mod status;
mod view;

use std::time::Duration;

use action::{Action, Overlay};
use alerts::Alerts;
use drivers::Drivers;
use guide::Guide;
use hint::Hinter;
use log::GameLog;
use remarks::Remarks;

use crate::net::Session;
use crate::play::{Misconduct, Origin, PersonId, Record, Runner};
use crate::rules::{BySide, Side};
use crate::storage::Library;
use crate::storage::runs::Progress;
use crate::ui::board::{Entry, InputError, View};
use crate::ui::context::{Context, OpenGame, Pads};
use crate::ui::games;
use crate::ui::kit::{Device, Frame, Input, Key};
use crate::ui::screen::Screen;
use crate::ui::sound::Sound;
use crate::ui::widget::{BoardWidget, Reply};

/// How long a refusal's reason stays up.
const ERROR_SHOWN: Duration = Duration::from_secs(4);
/// A key this soon after the result was meant for a move, and must not start the next game.
const LATE_MOVE: Duration = Duration::from_secs(1);

pub struct GameScreen {
    pub runner: Runner,
    drivers: Drivers,
    pub widget: BoardWidget,
    pub log: GameLog,
    alerts: Alerts,
    hint: Hinter,
    guide: Guide,
    remarks: Remarks,
    /// When the result was shown.
    pub ended_at: Option<Duration>,
    overlay: Option<Overlay>,
    /// Whether the player has turned the board from the way that it lies by itself.
    is_flipped: bool,
    /// With the time at which it goes.
    input_error: Option<(InputError, Duration)>,
    /// The pad that each of two people has been moving with.
    pads: BySide<Option<u32>>,
    /// Where the arcade run stood before this game of it.
    progress: Option<Progress>,
    /// The id of the one that it belongs to.
    tournament: Option<u64>,
    /// With the other machine, if a player is at one.
    session: Option<Session>,
    /// How a guest engine has lost it.
    forfeit: Option<(Side, Misconduct)>,
}

impl GameScreen {
    pub fn record(&self) -> &Record {
        self.runner.record()
    }

    fn is_in_a_run(&self) -> bool {
        self.record().header().origin == Origin::Arcade
    }

    /// Puts a lone human's side at the bottom.
    fn turn_board(&mut self) {
        let near = self.record().lone_human().unwrap_or(Side::First);
        let near = View::FULL.seen_by(near, self.record().position().variant()).bottom;
        self.widget.animator.view.bottom = if self.is_flipped { !near } else { near };
    }

    /// Whose card is nearest the player.
    fn near_side(&self) -> Side {
        let near = self.record().lone_human().unwrap_or(Side::First);
        if self.is_flipped { !near } else { near }
    }

    /// The side that resigns or offers a draw.
    fn speaker(&self) -> Side {
        self.record().lone_human().unwrap_or(self.record().actor())
    }

    fn has_two_people(&self) -> bool {
        self.record().players().0.iter().all(|player| player.seat.is_human())
    }

    /// Keeps each of two people with two pads to their own side.
    fn is_other_players_pad(&self, context: &Context) -> bool {
        let Device::Pad(pad) = context.device else { return false };
        let turn = self.record().actor();
        self.has_two_people()
            && context.get::<Pads>().0 > 1
            && self.pads[!turn] == Some(pad)
            && self.pads[turn] != Some(pad)
    }

    fn refuse(&mut self, why: InputError, context: &mut Context) {
        // The result has the place of the message.
        if self.ended_at.is_some() {
            context.notify(context.words.get(why.key()));
        }
        self.input_error = Some((why, context.now + ERROR_SHOWN));
        context.play(why.is_refusal().then_some(Sound::Refusal));
    }

    fn board_input(&mut self, input: &Input, context: &mut Context) -> bool {
        let is_choice = matches!(input, Input::Key(Key::Enter | Key::Arrow(_)));
        if is_choice && self.is_other_players_pad(context) && self.record().outcome().is_none() {
            self.refuse(InputError::OtherPad, context);
            return true;
        }
        match self.widget.input(input, context) {
            Reply::Ignored => return false,
            Reply::Handled => self.input_error = None,
            Reply::InputError(why) => self.input_error = Some((why, context.now + ERROR_SHOWN)),
            Reply::Move(mv, legs_shown) => {
                if let Device::Pad(pad) = context.device {
                    self.pads[self.runner.record().actor()] = Some(pad);
                }
                self.input_error = None;
                if self.record().opening().is_under_way() {
                    self.enter_in_opening(mv, context);
                } else {
                    self.enter(mv, legs_shown, context);
                }
            }
        }
        true
    }

    fn open_overlay(&mut self, overlay: Overlay, context: &mut Context) {
        if self.pause(context) || overlay != Overlay::Pause {
            self.overlay = Some(overlay);
        }
    }

    fn resume_play(&mut self, context: &Context) {
        self.overlay = None;
        self.runner.unpause(context.now);
    }

    fn show_pause(&mut self, context: &mut Context) {
        if matches!(self.overlay, None | Some(Overlay::LosingMove))
            && self.record().outcome().is_none()
        {
            self.open_overlay(Overlay::Pause, context);
        }
    }
}

impl Screen for GameScreen {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        self.draw_game(frame, context);
        match self.overlay {
            Some(overlay) => self.draw_overlay(frame, overlay, context),
            None => self.add_shortcuts(frame, context),
        }
    }

    fn update(&mut self, context: &mut Context) {
        self.input_error.take_if(|(_, until)| *until <= context.now);
        self.keep_up(context);
        if self.record().outcome().is_some()
            && !matches!(self.overlay, Some(Overlay::Menu | Overlay::TakeBack | Overlay::GiveUp))
        {
            self.overlay = None;
        }
    }

    fn update_covered(&mut self, context: &mut Context) -> Option<Duration> {
        let plies = self.record().plies();
        self.update(context);
        if self.record().plies() > plies
            && self.runner.is_in_play()
            && self.record().seat_to_move().is_human()
        {
            context.notify(context.words.get("your-move"));
        }
        // Nobody sees the board, so no turn waits for it.
        self.widget.animator.finish(context.now);
        self.runner.board_rests(self.widget.animator.at_rest_since());
        self.wake(context.now)
    }

    fn players(&self) -> Vec<PersonId> {
        self.record().people().0.into_iter().flatten().collect()
    }

    fn keeps_screen_on(&self, is_pad_in_use: bool) -> bool {
        is_pad_in_use || self.is_demo() && self.runner.is_in_play()
    }

    fn is_waiting(&self) -> bool {
        self.hint.is_waiting()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        if *input == Input::Away {
            self.cover(context);
        }
        if self.overlay.is_some() {
            return false;
        }
        if self.widget.skip_for(input, context) {
            self.update(context);
        }
        let is_choice = matches!(input, Input::Key(Key::Enter | Key::Space));
        let is_on_board =
            matches!(*input, Input::Press(point) if self.widget.bounds().contains(point));
        if let &Input::Scroll(notches) = input {
            let ply = self.widget.animator.ply().saturating_add_signed(notches.signum() as isize);
            self.act(Action::Browse(ply), context);
        } else if let Some(ended) = self.ended_at {
            return is_choice && context.now < ended + LATE_MOVE;
        } else if (is_choice || is_on_board) && self.is_browsing() && !self.is_demo() {
            self.browse(self.record().plies(), context);
            self.update(context);
            // Picking up a piece does no harm, but a stone would land on a board not yet seen.
            if games::of_position(self.record().position()).entry() == Entry::Spot {
                return true;
            }
        }
        self.board_input(input, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.perform(action, context);
    }

    fn cover(&mut self, context: &mut Context) {
        self.show_pause(context);
    }

    fn close(mut self, context: &mut Context) {
        self.pause(context);
        self.leave_table(context);
        if self.record().can_continue() && self.record().is_worth_keeping() {
            *context.get_mut() =
                Some(OpenGame { game: self.runner.into_game(), recorder: self.log.recorder });
        }
        context.get_mut::<Library>().refresh();
    }
}
