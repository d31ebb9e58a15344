//! The screen where a game is played.

mod computer;
mod hint;
mod layout;
mod menu;
mod opinion;
mod result;
mod session;
mod shortcuts;
mod status;
mod view;

use std::time::Duration;

use menu::Overlay;
use session::Session;

use super::rules::RulesPage;
use super::run::RunScreen;
use super::settings::SettingsScreen;
use super::viewer::Viewer;
use crate::play::{Header, LiveGame, Origin, Player, Record, Seat, Swap2};
use crate::profile::runs::{Progress, Run};
use crate::profile::{Recorder, Source};
use crate::replay::Replay;
use crate::rules::{BySide, Family, Side};
use crate::ui::arcade::{Arcade, Effect, Go, Sitting};
use crate::ui::board::{Objection, Reply, View};
use crate::ui::cast::seats;
use crate::ui::kit::{Device, Frame, Input, Key, cycle, say};
use crate::ui::screen::Screen;
use crate::ui::sound::Sound;

/// How long a refusal's reason stays up.
const OBJECTION: Duration = Duration::from_secs(4);
/// A key this soon after the result was meant for a move, and must not start the next game.
const LATE_MOVE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Open(Overlay),
    Resume,
    /// Of a demo.
    HaltOrGoOn,
    Undo,
    Hint,
    LastMove,
    Flip,
    Swap,
    StepBack,
    Seat(Side, i8),
    /// Shows the position after this many moves, without undoing any.
    Browse(usize),
    Choose(Swap2),
    NewGame,
    Resign,
    OfferDraw,
    AgreeDraw,
    Copy,
    Watch,
    Review,
    Rules,
    Settings,
    Keys,
    /// Back to the arcade run.
    Ladder,
    Hall,
    Quit,
}

impl Action {
    /// Whether it is help, or could turn a lost game into another.
    fn is_barred_in_a_run(self) -> bool {
        use Action::{Hint, NewGame, Open, Review, Seat, Swap, Undo};
        matches!(self, Undo | Hint | Review | Swap | Seat(..) | NewGame | Open(Overlay::NewGame))
    }
}

pub struct Table {
    session: Session,
    overlay: Option<Overlay>,
    /// Whether the player has turned the board from the way that it lies by itself.
    is_flipped: bool,
    /// With the time at which it goes.
    objection: Option<(Objection, Duration)>,
    /// The pad that each of two people has been moving with.
    pads: BySide<Option<u32>>,
    /// Where the arcade run stood before this game of it.
    progress: Option<Progress>,
}

impl Table {
    pub fn new(header: Header, arcade: &mut Arcade) -> Self {
        Self::from_record(Record::new(header), arcade)
    }

    /// Starts a new recording, which begins with what is in `record`.
    pub fn from_record(record: Record, arcade: &mut Arcade) -> Self {
        let recorder = Recorder::new(&arcade.options.folder, record.header());
        Self::sit_down(Sitting { game: LiveGame::resume(record), recorder }, arcade)
    }

    fn sit_down(sitting: Sitting, arcade: &mut Arcade) -> Self {
        let session = Session::new(sitting, arcade);
        arcade.change_runs(|runs| runs.switch_to(session.record()));
        let run = arcade.runs().of(session.record().position().variant().family());
        let mut table = Self {
            progress: run.filter(|run| run.awaits(session.record())).map(Run::progress),
            session,
            overlay: None,
            is_flipped: false,
            objection: None,
            pads: BySide::default(),
        };
        table.turn_board();
        table
    }

    /// Goes on with a recorded game, or else with the parked one. It comes up paused.
    pub fn resume(source: Option<&Source>, arcade: &mut Arcade) {
        let path = source.and_then(Source::path);
        let sitting = match (
            arcade
                .parked
                .take_if(|parked| path.is_none() || parked.recorder.path().as_deref() == path),
            path,
        ) {
            (Some(parked), _) => parked,
            (None, None) => return,
            (None, Some(path)) => {
                let reopened = Recorder::reopen(path).or_else(|_| {
                    // The scribe may still hold the lock of a game that was only just left.
                    arcade.scribe.flush();
                    Recorder::reopen(path)
                });
                match reopened {
                    Ok((recorder, Replay { record, flaw })) => {
                        flaw.inspect(|_| arcade.notify(arcade.words.get("opened-torn")));
                        Sitting { game: LiveGame::resume(record), recorder }
                    }
                    Err(error) => return arcade.notify(arcade.words.replay_error(&error)),
                }
            }
        };
        let mut table = Self::sit_down(sitting, arcade);
        table.cover(arcade);
        table.enter(arcade);
    }

    /// Makes this the only screen above the hall.
    pub fn enter(self, arcade: &mut Arcade) {
        arcade.go(Go::Hall);
        arcade.open(self);
    }

    pub fn record(&self) -> &Record {
        self.session.record()
    }

    #[cfg(test)]
    pub fn session(&self) -> &Session {
        &self.session
    }

    fn is_in_a_run(&self) -> bool {
        self.record().header().origin == Origin::Arcade
    }

    /// Puts a lone human's side at the bottom. A Gobang board has no sides.
    fn turn_board(&mut self) {
        let near = self.record().lone_human().unwrap_or(Side::First);
        let near = View::FULL.seen_by(near, self.record().position().variant()).bottom;
        self.session.pane.stage.view.bottom = if self.is_flipped { !near } else { near };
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

    /// What must be asked first, if one of two people could turn the game with an action.
    fn question_before(&self, action: Action) -> Option<Overlay> {
        let record = self.record();
        let question = match action {
            Action::Swap if record.plies() > 0 => Overlay::Swap,
            Action::Undo if record.outcome().and(record.undo_target()).is_some() => {
                Overlay::TakeBack
            }
            _ => return None,
        };
        (self.has_two_people() && self.overlay != Some(question)).then_some(question)
    }

    /// Keeps each of two people with two pads to their own side.
    fn is_other_players_pad(&self, arcade: &Arcade) -> bool {
        let turn = self.record().actor();
        matches!(arcade.device, Device::Pad(pad) if self.has_two_people() && arcade.pads > 1 && self.pads[!turn] == Some(pad) && self.pads[turn] != Some(pad))
    }

    fn object(&mut self, why: Objection, arcade: &mut Arcade) {
        self.objection = Some((why, arcade.now + OBJECTION));
        arcade.play(why.is_refusal().then_some(Sound::Refusal));
    }

    fn board_input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        let is_choice = matches!(input, Input::Key(Key::Enter | Key::Arrow(_)));
        if is_choice && self.is_other_players_pad(arcade) && self.record().outcome().is_none() {
            self.object(Objection::OtherPad, arcade);
            return true;
        }
        match self.session.pane.input(input) {
            Reply::Ignored => return false,
            Reply::Handled => self.objection = None,
            Reply::Objection(why) => self.object(why, arcade),
            Reply::Move(mv, legs_shown) => {
                if let Device::Pad(pad) = arcade.device {
                    self.pads[self.session.record().actor()] = Some(pad);
                }
                self.objection = None;
                self.session.play(mv, legs_shown, arcade);
            }
        }
        true
    }

    /// A finished game's recording stands, so a new one takes its place in the match.
    fn undo(&mut self, arcade: &mut Arcade) {
        let record = self.session.record();
        match record.undo_target() {
            None => self.object(Objection::NothingToUndo, arcade),
            Some(plies) if record.outcome().is_some() => {
                let mut branch = record.reopened(plies, arcade.date());
                // Against the computer the result stands, or one key would save any streak.
                if self.has_two_people() {
                    branch = branch.in_place_of(record);
                    self.session.retract_score(arcade);
                }
                self.session.change(arcade, LiveGame::abandon);
                self.start_over(branch, arcade);
                if self.session.is_demo() {
                    self.session.pause(arcade);
                }
            }
            Some(_) => self.session.undo(arcade),
        }
    }

    fn start_over(&mut self, record: Record, arcade: &mut Arcade) {
        let keeps_sides = record.players() == self.record().players();
        let next = Self::from_record(record, arcade);
        let old = std::mem::replace(self, next);
        (self.is_flipped, self.pads) = (old.is_flipped, old.pads);
        if !keeps_sides {
            self.pads.swap();
        }
        self.turn_board();
    }

    fn change_seat(&mut self, side: Side, steps: i8, arcade: &mut Arcade) {
        let (players, names) = (self.record().players(), &arcade.settings().names);
        let seat =
            cycle(&seats(self.record().position().variant().family()), &players[side].seat, steps);
        let name = match seat {
            Seat::Human if !players[!side].seat.is_human() => names[0].clone(),
            Seat::Human => {
                names.iter().find(|&name| *name != players[!side].name).cloned().unwrap_or_default()
            }
            _ => String::new(),
        };
        self.session.change(arcade, |game, now| game.seat(side, Player::named(seat, name), now));
    }

    fn offer_draw(&mut self, arcade: &mut Arcade) {
        self.session.offer_draw(self.speaker(), arcade);
        let next = if self.record().lone_human().is_some() {
            Action::Resume
        } else {
            Action::Open(Overlay::DrawOffer)
        };
        self.act(next, arcade);
    }
}

impl Screen for Table {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, arcade: &Arcade) {
        self.draw_game(frame, arcade);
        match self.overlay {
            Some(overlay) => self.draw_overlay(frame, overlay),
            None => self.add_shortcuts(frame),
        }
    }

    fn update(&mut self, arcade: &mut Arcade) {
        self.objection.take_if(|(_, until)| *until <= arcade.now);
        if self.session.update(arcade).is_err() {
            arcade.warn(say!(arcade.words, "engine-failed"));
            self.cover(arcade);
        }
        if self.record().outcome().is_some()
            && !matches!(self.overlay, Some(Overlay::Menu | Overlay::TakeBack))
        {
            self.overlay = None;
        }
    }

    fn is_waiting(&self) -> bool {
        self.session.hint.is_waiting()
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        if *input == Input::Away {
            self.cover(arcade);
        }
        if self.overlay.is_some() {
            return false;
        }
        if matches!(input, Input::Press(_) | Input::Key(_) | Input::Scroll(_)) {
            self.session.pane.stage.finish(arcade.now);
            self.update(arcade);
        }
        let is_choice = matches!(input, Input::Key(Key::Enter | Key::Space));
        let is_on_board =
            matches!(*input, Input::Press(point) if self.session.pane.bounds().contains(point));
        if let &Input::Scroll(notches) = input {
            let ply =
                self.session.pane.stage.ply().saturating_add_signed(notches.signum() as isize);
            self.act(Action::Browse(ply), arcade);
        } else if let Some(ended) = self.session.ended_at {
            return is_choice && arcade.now < ended + LATE_MOVE;
        } else if (is_choice || is_on_board)
            && self.session.is_browsing()
            && !self.session.is_demo()
        {
            self.session.browse(self.record().plies(), arcade);
            self.update(arcade);
            // Picking up a piece does no harm, but a stone would land on a board not yet seen.
            if self.record().position().variant().family() != Family::Draughts {
                return true;
            }
        }
        self.board_input(input, arcade)
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        let action = self.question_before(action).map_or(action, Action::Open);
        self.objection = None;
        match action {
            _ if action.is_barred_in_a_run() && self.is_in_a_run() => {
                self.object(Objection::NotInARun, arcade);
            }
            Action::Open(overlay) => {
                self.session.pause(arcade);
                self.overlay = Some(overlay);
            }
            Action::Resume => {
                self.overlay = None;
                self.session.unpause(arcade);
            }
            Action::HaltOrGoOn if self.session.game().is_paused() => {
                self.session.browse(self.record().plies(), arcade);
                self.session.unpause(arcade);
            }
            Action::HaltOrGoOn => self.session.pause(arcade),
            Action::Undo => self.undo(arcade),
            Action::Hint if !self.session.ask_for_a_hint(arcade) => {
                self.object(Objection::NoHintNow, arcade)
            }
            Action::Hint => {}
            Action::Choose(choice) => self.session.choose(choice, arcade),
            Action::LastMove => self.session.show_last_turn(arcade),
            Action::Flip => self.is_flipped = !self.is_flipped,
            Action::Swap => {
                self.session.change(arcade, LiveGame::swap);
                self.pads.swap();
            }
            Action::StepBack => self.session.pane.step_back(),
            Action::Seat(side, steps) => self.change_seat(side, steps, arcade),
            Action::Browse(ply) => self.session.browse(ply, arcade),
            Action::NewGame => {
                if self.record().outcome().is_none() {
                    self.session.change(arcade, LiveGame::abandon);
                }
                let next = Record::new(self.record().next_game(arcade.date()));
                self.start_over(
                    if self.record().has_swap2() { next.with_swap2() } else { next },
                    arcade,
                );
            }
            Action::Resign => {
                let side = self.speaker();
                self.session.change(arcade, |game, now| game.resign(side, now));
            }
            Action::OfferDraw => self.offer_draw(arcade),
            Action::AgreeDraw => self.session.change(arcade, LiveGame::agree_draw),
            Action::Copy => arcade.copy(self.record()),
            Action::Watch | Action::Review => {
                let viewer =
                    Viewer::new(Replay { record: self.record().clone(), flaw: None }, arcade);
                let viewer = match action {
                    _ if self.is_in_a_run() => viewer.without_the_coach(),
                    Action::Review => viewer.reviewing(arcade),
                    _ => viewer,
                };
                arcade.open(viewer);
            }
            Action::Rules => arcade.open(RulesPage::new(self.record().position().variant())),
            Action::Settings => arcade.open(SettingsScreen),
            Action::Keys => arcade.go(Go::Keys),
            Action::Ladder => {
                let family = self.record().position().variant().family();
                let (screen, is_over) = (RunScreen::new(family), self.record().outcome().is_some());
                if is_over { screen.counting(arcade) } else { screen }.open(arcade);
            }
            Action::Hall => arcade.go(Go::Hall),
            Action::Quit => arcade.effects.push(Effect::Quit),
        }
        if self.overlay.is_some()
            && matches!(
                action,
                Action::Flip | Action::Swap | Action::Copy | Action::Resign | Action::AgreeDraw
            )
        {
            self.act(Action::Resume, arcade);
        }
        self.turn_board();
    }

    fn cover(&mut self, arcade: &mut Arcade) {
        if self.overlay.is_none() && self.record().outcome().is_none() {
            self.act(Action::Open(Overlay::Pause), arcade);
        }
    }

    fn close(self, arcade: &mut Arcade) {
        self.session.park(arcade);
    }
}
