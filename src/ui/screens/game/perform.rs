//! What each action does.

use super::GameScreen;
use super::action::{Action, Overlay};
use crate::play::{Command, Decision};
use crate::replay::Replay;
use crate::ui::board::InputError;
use crate::ui::context::{Context, Effect};
use crate::ui::route::{Go, Route, Viewing};

impl GameScreen {
    pub(super) fn perform(&mut self, action: Action, context: &mut Context) {
        if let Some(why) = self.bar_to(action) {
            return self.refuse(why, context);
        }
        self.input_error = None;
        if self.act_over_network(action, context) {
            return;
        }
        let action = self.question_before(action).map_or(action, Action::Open);
        match action {
            Action::Open(overlay) => self.open_overlay(overlay, context),
            Action::Resume => self.resume_play(context),
            Action::Details => context.change_person(|person| person.details ^= true),
            Action::Guide => {
                context.change_person(|person| person.guide ^= true);
                context.notify(context.words.get(if context.person().guide {
                    "guide-is-on"
                } else {
                    "guide-is-off"
                }));
            }
            Action::PlayAnyway => self.play_anyway(context),
            Action::Challenge(level) => self.challenge(level, context),
            Action::HaltOrGoOn if self.runner.game().is_paused() => {
                self.browse(self.record().plies(), context);
                self.runner.unpause(context.now);
            }
            Action::HaltOrGoOn => _ = self.pause(context),
            Action::Undo => self.undo(context),
            Action::Hint if !self.ask_for_a_hint(context) => {
                self.refuse(InputError::NoHintNow, context)
            }
            Action::Hint => {}
            Action::Choose(choice) => self.decide(Decision::Choice(choice), 0, context),
            Action::LastMove => self.show_last_turn(context),
            Action::Flip => self.is_flipped = !self.is_flipped,
            Action::Swap => {
                self.command(Command::Swap, context);
                self.pads.swap();
            }
            Action::StepBack => self.widget.step_back(),
            Action::Seat(side, steps) => self.change_seat(side, steps, context),
            Action::Browse(ply) => self.browse(ply, context),
            Action::NewGame => {
                if self.record().outcome().is_none() {
                    self.command(Command::Abandon, context);
                }
                self.start_over(self.record().rematch(context.date()), context);
            }
            Action::Resign => _ = self.command(Command::Resign(self.speaker()), context),
            Action::OfferDraw => self.offer_draw(context),
            Action::AgreeDraw => _ = self.command(Command::AgreeDraw, context),
            Action::Copy => context.copy(self.record()),
            Action::Watch | Action::Review => {
                let viewing = match action {
                    _ if self.is_in_a_run() => Viewing::WithoutCoach,
                    Action::Review => Viewing::Review,
                    _ => Viewing::Plain,
                };
                let replay = Replay { record: self.record().clone(), flaw: None }.into();
                let source = self.log.source();
                context.open(Route::Study { replay, source, viewing });
            }
            Action::Rules => context.open(Route::Rules(self.record().position().variant())),
            Action::Settings => context.open(Route::Settings),
            Action::Keys => context.open(Route::Keys),
            Action::Ladder => {
                let family = self.record().position().variant().family();
                context.open(Route::Run { family, is_counting: self.record().outcome().is_some() });
            }
            Action::Tournament(id) => context.open(Route::Tournament(id)),
            Action::Answer(_) | Action::GiveUp => {}
            Action::Hall => context.go(Go::Hall),
            Action::Quit => context.effects.push(Effect::Quit),
        }
        if self.overlay.is_some()
            && matches!(
                action,
                Action::Flip
                    | Action::Details
                    | Action::Guide
                    | Action::Swap
                    | Action::Copy
                    | Action::Resign
                    | Action::AgreeDraw
                    | Action::Undo
            )
        {
            self.perform(Action::Resume, context);
        }
        self.turn_board();
    }

    /// A finished game's recording stands, so a new one takes its place in the match.
    fn undo(&mut self, context: &mut Context) {
        let record = self.runner.record();
        match record.undo_target() {
            None => self.refuse(InputError::NothingToUndo, context),
            Some(plies) if record.outcome().is_some() => {
                let mut branch = record.reopened(plies, context.date());
                // Against the computer the result stands, or one key would save any streak.
                if self.has_two_people() {
                    branch = branch.in_place_of(record);
                    self.log.retract_score(record, context);
                }
                self.command(Command::Abandon, context);
                self.start_over(branch, context);
                if self.is_demo() {
                    self.pause(context);
                }
            }
            Some(_) => self.take_back(context),
        }
    }

    fn offer_draw(&mut self, context: &mut Context) {
        self.command(Command::OfferDraw(self.speaker()), context);
        let next = if self.record().lone_human().is_some() {
            context.notify(context.words.get("draw-offered"));
            Action::Resume
        } else {
            Action::Open(Overlay::DrawOffer)
        };
        self.perform(next, context);
    }
}
