//! The analysis board: both sides are the player's, and the engine says what it makes of it.

use std::time::Duration;

use super::desk::Desk;
use super::{Bookmark, Editor};
use crate::coach::{Assessment, Chance, Errand, best_lines};
use crate::engine::Score;
use crate::render::Icon;
use crate::rules::{History, Move, Position, Side};
use crate::ui::arcade::{Arcade, Go};
use crate::ui::board::{Pane, Reply, Stage, Turn, View};
use crate::ui::kit::{
    Button, Control, Direction, Frame, Input, Key, Pen, Rect, Style, Weight, say,
};
use crate::ui::panels::{self, MoveList, RADIUS};
use crate::ui::screen::Screen;
use crate::ui::screens::branching::Branching;
use crate::ui::sound::Sound;

const LINES: usize = 3;
/// Between the moves of a line that is played out: long enough to see what each did.
const PAUSE: Duration = Duration::from_millis(650);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// The first move of a line.
    Follow(usize),
    GoTo(usize),
    Step(i8),
    Arrow,
    Flip,
    Edit,
    Save,
    Copy,
    PlayOn,
    Menu,
    Keys,
    Back,
}

pub struct Analysis {
    /// A key of the catalogue.
    title: &'static str,
    pane: Pane,
    /// Whether it plays the moves that lie ahead by itself.
    is_reciting: bool,
    shows_arrow: bool,
    /// The game up to the position that the engine is on, and its best lines there so far.
    studied: Option<History>,
    lines: Vec<Assessment>,
    errand: Errand<Vec<Assessment>>,
}

impl Analysis {
    /// At the position after `ply` moves. The rest can be stepped through, until another is made.
    pub fn new(game: History, ply: usize, view: View) -> Self {
        let pane = Pane::new(Stage::new(game, ply, view));
        Self {
            title: "analysis",
            pane,
            is_reciting: false,
            shows_arrow: true,
            studied: None,
            lines: Vec::new(),
            errand: Errand::default(),
        }
    }

    pub fn of(position: &Position) -> Self {
        Self::new(
            History::new(position.clone()),
            0,
            View::FULL.seen_by(position.turn(), position.variant()),
        )
    }

    pub fn reciting(mut self, title: &'static str, now: Duration) -> Self {
        self.pane.stage.jump(self.pane.stage.ply(), now);
        Self { title, is_reciting: true, ..self }
    }

    #[cfg(test)]
    pub fn pane(&self) -> &Pane {
        &self.pane
    }

    fn is_over(&self) -> bool {
        self.studied.as_ref().is_some_and(|game| game.outcome().is_some())
    }

    /// The moves that lay ahead stay, if this is the first of them.
    fn play(&mut self, mv: Move, legs_shown: usize, arcade: &Arcade) {
        let (mut game, stage) = (self.pane.stage.game(), &mut self.pane.stage);
        if stage.history().moves().get(stage.ply()) == Some(&mv) && legs_shown == 0 {
            stage.walk_to(stage.ply() + 1, arcade.now, arcade.rate());
        } else if game.try_play(mv).is_ok() {
            stage.play_last(&game, legs_shown, arcade.now, arcade.rate());
        }
    }

    fn study(&mut self) {
        let stage = &self.pane.stage;
        let is_on_it = |game: &History| {
            game.moves().len() == stage.ply() && game.position() == stage.position()
        };
        if !self.studied.as_ref().is_some_and(is_on_it) {
            let game = self.studied.insert(self.pane.stage.game()).clone();
            self.errand = Errand::start(move |judge, tell| best_lines(judge, &game).for_each(tell));
            self.lines.clear();
            self.pane.set_turn(Turn::Watch);
        }
        while let Some(lines) = self.errand.poll() {
            self.lines = lines.into_iter().take(LINES).collect();
        }
    }

    /// The score of the side to move, with a bar of the two sides' chances.
    fn draw_evaluation(&self, pen: &mut Pen<'_>, mut rect: Rect) {
        let (theme, words, position) = (pen.theme, pen.words, self.pane.stage.position());
        let (variant, bar) = (position.variant(), rect.cut_bottom(10.0, 4.0));
        let outcome = self.studied.as_ref().and_then(History::outcome);
        let score = outcome.map(|outcome| Score::of_outcome(outcome, position.turn()));
        let Some(score) = score.or(self.lines.first().map(|line| line.score)) else {
            return pen.bar(bar, 0.0, theme.dim);
        };
        let (mover, chance) = (position.turn(), Chance::of(score, variant));
        let (text, color) = match score.value() {
            0 if score.proof().is_some() => (words.get("opinion-draw"), theme.text),
            value if score.is_settled() => {
                let winner = if value > 0 { mover } else { !mover };
                (say!(words, "side-wins", side = words.side(variant, winner)), theme.side(winner))
            }
            _ => (
                format!("{} {}", words.side(variant, mover), words.score(score)),
                theme.side(mover),
            ),
        };
        let note = match (score.proof(), self.errand.is_running()) {
            (Some(_), _) => words.get("opinion-proven"),
            (None, is_thinking) => {
                format!("{:.0}%{}", chance.points(), if is_thinking { " …" } else { "" })
            }
        };
        let taken = pen.text(rect, &note, Style::plain(19.0, theme.dim).right());
        rect.cut_right(taken, 12.0);
        let size = (rect.w / 9.0).clamp(20.0, 28.0);
        pen.text(rect, &text.to_uppercase(), Style::title(size, color));
        let first = if mover == Side::First { chance } else { !chance };
        pen.fill(bar, Pen::ROUND, theme.panel.mix(theme.side(Side::Second), 0.45));
        pen.fill(Rect { w: bar.w * first.share(), ..bar }, Pen::ROUND, theme.side(Side::First));
    }

    fn draw_lines(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect) {
        let (theme, words, position) = (frame.theme, frame.words, self.pane.stage.position());
        if let Some(outcome) = self.studied.as_ref().and_then(History::outcome) {
            return frame.paragraph(
                rect,
                &words.reason(outcome, position),
                Style::plain(20.0, theme.text),
            );
        }
        for (index, (found, row)) in self.lines.iter().zip(rect.grid(1, LINES, 2.0)).enumerate() {
            let mut row = row.middle(row.w, 48.0);
            if frame.add(Control::clickable(row, Action::Follow(index))) {
                frame.fill(row.inset(-8.0, 0.0), 10.0, theme.raised);
            }
            let score = row.cut_left((row.w * 0.28).min(100.0), 10.0);
            frame.text(
                score,
                &words.score(found.score),
                Style::bold(19.0, theme.side(position.turn())),
            );
            let line = History::of_line(position, &found.line);
            for (ply, (before, mv)) in line.plies().enumerate() {
                let color = if before.turn() == position.turn() { theme.text } else { theme.dim };
                let (text, style) = (
                    before.move_text(mv),
                    if ply == 0 { Style::bold(20.0, color) } else { Style::plain(19.0, color) },
                );
                if ply > 0 && frame.width(&text, style) > row.w {
                    break;
                }
                let taken = frame.text(row, &text, style);
                row.cut_left(taken, 10.0);
            }
        }
    }

    fn draw_moves(&self, frame: &mut Frame<'_, '_, Action>, mut rect: Rect) {
        let mut row = rect.cut_bottom(46.0, 12.0);
        for (icon, steps) in [(Icon::StepBack, -1), (Icon::StepOn, 1)] {
            frame.icon_button(
                Control::clickable(row.cut_left(46.0, 8.0), Action::Step(steps)),
                icon,
                Weight::Plain,
            );
        }
        let [edit, save] = row.columns(8.0);
        frame.key_button(edit, Key::Char('e'), "do-edit", Weight::Plain, Action::Edit);
        frame.key_button(save, Key::Char('s'), "do-save", Weight::Plain, Action::Save);
        MoveList::new(self.pane.stage.history(), self.pane.stage.ply()).draw(
            frame,
            rect,
            Action::GoTo,
        );
    }

    fn add_shortcuts(&self, frame: &mut Frame<'_, '_, Action>) {
        frame.shortcut(Key::Arrow(Direction::Up), "do-point", None);
        frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A);
        frame.shortcut(Key::PageUp, "do-earlier", Action::Step(-1)).pad(Button::LB).hint();
        frame.shortcut(Key::PageDown, "do-later", Action::Step(1)).pad(Button::RB).hint();
        frame.shortcut(Key::Char('u'), "do-undo", Action::Step(-1)).pad(Button::X);
        frame.shortcut(Key::Home, "do-to-start", Action::GoTo(0)).in_menu();
        frame.shortcut(Key::End, "do-to-end", Action::GoTo(usize::MAX)).in_menu();
        frame.shortcut(Key::Char('b'), "do-best-move", Action::Follow(0)).pad(Button::Y).hint();
        frame
            .shortcut(
                Key::Char('h'),
                if self.shows_arrow { "do-hide-arrow" } else { "do-show-arrow" },
                Action::Arrow,
            )
            .in_menu();
        frame.shortcut(Key::Char('f'), "do-flip", Action::Flip).pad(Button::RT).in_menu();
        frame.shortcut(Key::Char('c'), "do-copy-position", Action::Copy).in_menu();
        if !self.is_over() {
            frame.shortcut(Key::Char('p'), "do-play-on", Action::PlayOn).in_menu();
        }
        frame.menu_keys_and_back([Action::Menu, Action::Keys, Action::Back]);
    }
}

impl Screen for Analysis {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, arcade: &Arcade) {
        let position = self.pane.stage.position();
        let detail = frame.words.to_move(position.variant(), position.turn());
        let desk =
            Desk::new(frame, position, self.title, if self.is_over() { "" } else { &detail });
        self.pane.draw(frame, desk.board);
        let stage = &self.pane.stage;
        if let Some(best) = self
            .lines
            .first()
            .filter(|_| self.shows_arrow && !self.is_reciting && !self.pane.is_picking())
        {
            stage.point_out(frame, desk.board, &best.line[0]);
        }
        if let Some(saved) = arcade.positions().find(stage.settled()) {
            panels::draw_bookmark(frame, self.pane.bounds(), saved);
        }
        frame.panel(desk.main, RADIUS);
        let mut inner = desk.main.inset(20.0, 14.0).middle(f32::MAX, 250.0);
        self.draw_evaluation(frame, inner.cut_top(54.0, inner.h * 0.06));
        self.draw_lines(frame, inner);
        self.draw_moves(frame, desk.side);
        self.add_shortcuts(frame);
        if self.is_reciting {
            frame.wake_at(stage.rested_at() + PAUSE);
        }
    }

    fn update(&mut self, arcade: &mut Arcade) {
        let stage = &mut self.pane.stage;
        stage.update(arcade.now);
        self.is_reciting &= !stage.is_at_end();
        if self.is_reciting && !stage.is_moving() && arcade.now >= stage.rested_at() + PAUSE {
            stage.walk_to(stage.ply() + 1, arcade.now, arcade.rate());
        }
        arcade.play(stage.take_sounds());
        self.study();
        let can_move = !self.is_over() && !self.pane.stage.is_moving();
        self.pane.set_turn(if can_move {
            Turn::Move(self.pane.stage.position().turn())
        } else {
            Turn::Watch
        });
    }

    fn is_waiting(&self) -> bool {
        self.errand.is_running()
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        if matches!(input, Input::Press(_) | Input::Key(_) | Input::Scroll(_)) {
            self.cover(arcade);
            self.update(arcade);
        }
        if let &Input::Scroll(notches) = input {
            self.act(Action::Step(notches.signum() as i8), arcade);
        }
        match self.pane.input(input) {
            Reply::Ignored => return false,
            Reply::Handled => arcade.withdraw_notice(),
            Reply::Move(mv, legs_shown) => {
                arcade.withdraw_notice();
                self.play(mv, legs_shown, arcade);
            }
            Reply::Objection(why) => {
                arcade.notify(arcade.words.get(why.into()));
                arcade.play(why.is_refusal().then_some(Sound::Refusal));
            }
        }
        true
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        let stage = &mut self.pane.stage;
        match action {
            Action::Follow(index) => {
                if let Some(found) = self.lines.get(index) {
                    self.play(found.line[0].clone(), 0, arcade);
                }
            }
            Action::GoTo(ply) => stage.jump(ply, arcade.now),
            Action::Step(steps) => stage.walk_to(
                stage.ply().saturating_add_signed(steps.into()),
                arcade.now,
                1.5 * arcade.rate(),
            ),
            Action::Arrow => self.shows_arrow = !self.shows_arrow,
            Action::Flip => stage.view.bottom = !stage.view.bottom,
            Action::Edit => arcade.open(Editor::new(stage.position(), stage.view)),
            Action::Save => Bookmark::open(stage.position(), arcade),
            Action::Copy => arcade.copy_position(stage.position()),
            Action::PlayOn => arcade.open(Branching::from_position(stage.position(), arcade)),
            Action::Menu => arcade.go(Go::Menu),
            Action::Keys => arcade.go(Go::Keys),
            Action::Back => arcade.go(Go::Back),
        }
    }

    fn cover(&mut self, arcade: &mut Arcade) {
        self.is_reciting = false;
        self.pane.stage.finish(arcade.now);
    }
}
