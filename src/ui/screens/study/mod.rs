//! One board for watching a game, and for working on it.

mod analysis;
mod coaching;
mod drawing;
mod editing;
mod explorer;
mod game;
mod guest_analysis;
mod layout;
mod move_tree;
mod navigation;
mod opening;
mod playback;
mod review_panels;
mod shortcuts;
mod tags;
mod transport;
mod view;

use analysis::AnalysisPanel;
use coaching::{Advice, Coaching};
use drawing::Drawing;
use editing::Change;
use explorer::ExplorerPanel;
use game::StudiedGame;
use move_tree::MoveTree;
use navigation::Way;
use playback::{Playback, SPEEDS};
use tags::{TagAction, TagSheet};

use crate::play::Record;
use crate::rules::{History, NodeId};
use crate::storage::{Library, Source};
use crate::task::Task;
use crate::ui::board::{InputError, Turn};
use crate::ui::context::Context;
use crate::ui::kit::{Device, Frame, Input, Key, Point, cycle};
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;
use crate::ui::widget::{BoardWidget, Reply};

/// What is open above the moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Analysis,
    Explorer,
    Review,
}

#[derive(Clone, PartialEq)]
pub enum Action {
    PlayOrPause,
    Go(Way),
    /// Stops at the slowest and the fastest.
    Speed(i8),
    /// Goes round.
    NextSpeed,
    RealTime,
    Numbers,
    Flip,
    /// Gives the arrow keys to the board's cursor, or takes them back.
    Cursor,
    Draw,
    Edit(Change),
    Tags(TagAction),
    /// Opens it, or closes it.
    Show(Panel),
    Analysis(analysis::Action),
    Explorer(explorer::Action),
    Coach(Advice),
    PlayOn,
    SetUp,
    SavePosition,
    Export,
    Copy,
    CopyPosition,
    Keep,
    Menu,
    Keys,
    Back,
}

pub struct Study {
    /// A key of the catalogue.
    title: &'static str,
    game: StudiedGame,
    /// The root, and the node of each move in the widget's history.
    line: Vec<NodeId>,
    /// The node on the board, and the game up to it.
    here: (NodeId, History),
    widget: BoardWidget,
    playback: Playback,
    /// A forced pass that is to follow the move that is being shown.
    pass: Option<NodeId>,
    /// Whether the arrow keys move the board's cursor, and not through the game.
    has_cursor: bool,
    pointer: Point,
    drawing: Drawing,
    move_tree: MoveTree,
    tag_sheet: Option<TagSheet>,
    panel: Option<Panel>,
    analysis: AnalysisPanel,
    explorer: ExplorerPanel,
    coaching: Coaching,
    /// Looks for the library's copy of a game that was opened from another program's file.
    lookup: Task<(Source, Record)>,
    /// Whether the library is known to have the game.
    is_kept: bool,
    /// Where trying moves would be cheating, the game can only be watched.
    is_watch_only: bool,
}

impl Study {
    pub fn record(&self) -> &Record {
        self.game.record()
    }

    #[cfg(test)]
    pub fn widget(&self) -> &BoardWidget {
        &self.widget
    }

    #[cfg(test)]
    pub fn previewed(&self) -> Option<&History> {
        self.analysis.preview.as_ref()
    }

    fn show(&mut self, panel: Panel, context: &Context) {
        self.panel = (self.panel != Some(panel)).then_some(panel);
        self.playback.is_playing = false;
        self.analysis.stop();
        if self.panel == Some(Panel::Review) {
            self.coaching.begin(self.game.record(), context);
        }
    }

    /// Opens a screen that fills the window, and so stops the engine.
    fn leave_for(&mut self, route: Route, context: &mut Context) {
        self.analysis.stop();
        context.open(route);
    }

    fn play_on(&self, context: &mut Context) {
        let ply = self.widget.animator.ply();
        let is_of_the_game = self.ply_in_game().is_some() && !self.game.is_analysis();
        if self.here.1.outcome().is_some() {
            context.notify(context.words.get("nothing-to-play-on"));
        } else if self.record().forbids_help() {
            let why = if self.record().is_serious() {
                InputError::NotInASeriousGame
            } else {
                InputError::NotInARun
            };
            context.notify(context.words.get(why.key()));
        } else if is_of_the_game {
            context.open(Route::Branching(self.record().clone().into(), ply));
        } else {
            context.open(Route::PlayFrom(self.here.1.position().clone()));
        }
    }

    fn export(&self, context: &mut Context) {
        let animator = &self.widget.animator;
        let record = self.record();
        let line = match self.ply_in_game() {
            Some(_) => record.clone(),
            None => Record::analysis_of(
                animator.history(),
                record.players().clone(),
                record.header().started,
            ),
        };
        context.open(Route::Export {
            record: record.clone().into(),
            line: line.into(),
            view: animator.view,
            ply: animator.ply(),
        });
    }

    /// True if the board has used it.
    fn board_input(&mut self, input: &Input, context: &mut Context) -> bool {
        let is_for_cursor = matches!(input, Input::Key(Key::Arrow(_) | Key::Enter | Key::Space));
        if self.is_watch_only || is_for_cursor && !self.has_cursor && !self.widget.is_picking() {
            return false;
        }
        if self.draw_with(input, context) {
            return true;
        }
        match self.widget.input(input, context) {
            Reply::Ignored => return false,
            Reply::Handled => context.withdraw_notice(),
            Reply::Move(mv, legs_shown) => {
                context.withdraw_notice();
                self.play(mv, legs_shown, context);
            }
            Reply::InputError(why) => context.notify(context.words.get(why.key())),
        }
        self.playback.is_playing = false;
        true
    }
}

impl Screen for Study {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        self.draw_study(frame, context);
        self.add_shortcuts(frame);
        if let Some(sheet) = &mut self.tag_sheet {
            sheet.draw(frame, &self.game);
        }
    }

    fn update(&mut self, context: &mut Context) {
        let timed = self.ply_in_game().is_some().then_some(self.game.record());
        self.playback.update(timed, &mut self.widget.animator, context.now, context.rate());
        // At speed, the sounds would only be a rattle.
        let sounds = self.widget.animator.take_sounds();
        if self.playback.speed <= 4.0 {
            context.play(sounds);
        }
        self.take_up_copy(context);
        self.follow_review(context);
        self.settle(context);
        let game = &self.here.1;
        match self.panel {
            Some(Panel::Analysis) => self.analysis.update(game, context),
            Some(Panel::Explorer) => {
                if let Some(route) =
                    self.explorer.update(game.position(), self.game.record(), context)
                {
                    context.open(route);
                }
            }
            Some(Panel::Review) | None => {}
        }
        let can_move =
            !self.is_watch_only && !self.widget.animator.is_moving() && game.outcome().is_none();
        self.widget.set_turn(if can_move {
            Turn::Move(game.position().turn())
        } else {
            Turn::Watch
        });
    }

    fn keeps_screen_on(&self, is_pad_in_use: bool) -> bool {
        is_pad_in_use || self.playback.is_playing
    }

    fn is_waiting(&self) -> bool {
        self.lookup.is_running()
            || self.coaching.is_waiting()
            || self.analysis.is_waiting()
            || self.panel == Some(Panel::Explorer) && self.explorer.is_waiting()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        if let Some(sheet) = &mut self.tag_sheet {
            return sheet.input(input, context.now);
        }
        if let &(Input::PointAt(point) | Input::Press(point)) = input {
            self.pointer = point;
        }
        let is_explored = self.panel == Some(Panel::Explorer);
        if self.move_tree.scroll.pointer_at(self.pointer, input, context.now)
            || is_explored && self.explorer.scroll.pointer_at(self.pointer, input, context.now)
        {
            return true;
        }
        if self.widget.skip_for(input, context) {
            self.update(context);
        }
        match *input {
            Input::Scroll(notches) => self.go(Way::Step(notches.signum() as i8), context),
            Input::Away => self.cover(context),
            _ => {}
        }
        self.board_input(input, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let animator = &mut self.widget.animator;
        let position = self.here.1.position().clone();
        match action {
            Action::PlayOrPause => {
                if self.playback.is_over(animator) {
                    self.go(Way::Ply(0), context);
                }
                self.playback.is_playing = !self.playback.is_playing;
            }
            Action::Go(way) => self.go(way, context),
            Action::Speed(steps) => {
                self.playback.speed = (self.playback.speed * f32::from(steps).exp2())
                    .clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1])
            }
            Action::NextSpeed => self.playback.speed = cycle(&SPEEDS, &self.playback.speed, 1),
            Action::RealTime => {
                self.playback.is_real_time = !self.playback.is_real_time;
                self.playback.rewind(context.now);
            }
            Action::Numbers => animator.view.numbers = !animator.view.numbers,
            Action::Flip => animator.view.bottom = !animator.view.bottom,
            Action::Cursor => self.set_cursor(!self.has_cursor, context),
            Action::Draw => {
                self.drawing = Drawing::switched(!self.drawing.is_on);
                self.set_cursor(
                    self.drawing.is_on
                        && matches!(context.device, Device::Keyboard | Device::Pad(_)),
                    context,
                );
            }
            Action::Edit(change) => self.edit(change, context),
            Action::Tags(action) => self.act_on_tags(action, context),
            Action::Show(panel) => self.show(panel, context),
            Action::Analysis(action) => {
                let moves = self.analysis.act(action, self.here.1.start(), context);
                self.follow(&moves, context);
            }
            Action::Explorer(action) => {
                let mv = self.explorer.act(action, context);
                self.follow(mv.as_slice(), context);
            }
            Action::Coach(advice) => self.advise(advice, context),
            Action::PlayOn => self.play_on(context),
            Action::SetUp => {
                let view = animator.view;
                self.leave_for(Route::Editor(position, view), context);
            }
            Action::SavePosition => context.open(Route::SavePosition(position)),
            Action::Export => self.export(context),
            Action::Copy => context.copy(self.record()),
            Action::CopyPosition => context.copy_position(&position),
            Action::Keep => {
                self.game.save(context.get());
                self.note_kept(context);
            }
            Action::Menu => context.open(Route::Menu),
            Action::Keys => context.open(Route::Keys),
            Action::Back => context.go(Go::Back),
        }
    }

    fn cover(&mut self, context: &mut Context) {
        self.widget.animator.finish(context.now);
        self.playback.is_playing = false;
    }

    fn close(self, context: &mut Context) {
        if self.game.revision() > 0 {
            context.get_mut::<Library>().refresh();
        }
    }
}
