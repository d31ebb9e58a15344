//! The analysis board: both sides are the player's, and the engine says what it makes of it.

use std::time::Duration;

use super::layout::BoardLayout;
use crate::coach::{self, Assessment, Chance, best_lines};
use crate::engine::Score;
use crate::locale::say;
use crate::render::Icon;
use crate::rules::{History, Move, Side};
use crate::storage::Positions;
use crate::task::Task;
use crate::ui::board::{Turn, View};
use crate::ui::context::Context;
use crate::ui::kit::{Button, Control, Direction, Frame, Input, Key, Pen, Rect, Style, Weight};
use crate::ui::panels::{self, MoveList, RADIUS};
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;
use crate::ui::widget::{BoardWidget, Reply};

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
    widget: BoardWidget,
    /// Whether it plays the moves that lie ahead by itself.
    is_reciting: bool,
    shows_arrow: bool,
    /// The game up to the position that the engine is on, and its best lines there so far.
    studied: Option<History>,
    lines: Vec<Assessment>,
    task: Task<Vec<Assessment>>,
}

impl Analysis {
    /// At the position after `ply` moves. The rest can be stepped through, until another is made.
    /// With the title of a `recital`, it plays them by itself.
    pub fn new(
        game: History,
        ply: usize,
        view: View,
        recital: Option<&'static str>,
        now: Duration,
    ) -> Self {
        let mut widget = BoardWidget::new(game, ply, view);
        widget.animator.jump(ply, now);
        Self {
            title: recital.unwrap_or("analysis"),
            widget,
            is_reciting: recital.is_some(),
            shows_arrow: true,
            studied: None,
            lines: Vec::new(),
            task: Task::default(),
        }
    }

    #[cfg(test)]
    pub fn widget(&self) -> &BoardWidget {
        &self.widget
    }

    fn is_over(&self) -> bool {
        self.studied.as_ref().is_some_and(|game| game.outcome().is_some())
    }

    /// The moves that lay ahead stay, if this is the first of them.
    fn play(&mut self, mv: Move, legs_shown: usize, context: &Context) {
        let animator = &mut self.widget.animator;
        if animator.history().moves().get(animator.ply()) == Some(&mv) && legs_shown == 0 {
            animator.walk_to(animator.ply() + 1, context.now, context.rate());
        } else {
            self.widget.play(mv, legs_shown, context);
        }
    }

    fn study(&mut self) {
        let animator = &self.widget.animator;
        let is_on_it = |game: &History| {
            game.moves().len() == animator.ply() && game.position() == animator.position()
        };
        if !self.studied.as_ref().is_some_and(is_on_it) {
            let game = self.studied.insert(self.widget.animator.game()).clone();
            self.task =
                coach::spawn(move |analyser, tell| best_lines(analyser, &game).for_each(tell));
            self.lines.clear();
            self.widget.set_turn(Turn::Watch);
        }
        while let Some(lines) = self.task.poll() {
            self.lines = lines.into_iter().take(LINES).collect();
        }
    }

    /// The score of the side to move, with a bar of the two sides' chances.
    fn draw_evaluation(&self, pen: &mut Pen<'_>, mut rect: Rect) {
        let theme = pen.theme;
        let words = pen.words;
        let position = self.widget.animator.position();
        let variant = position.variant();
        let bar = rect.cut_bottom(10.0, 4.0);
        let outcome = self.studied.as_ref().and_then(History::outcome);
        let score = outcome.map(|outcome| Score::of_outcome(outcome, position.turn()));
        let Some(score) = score.or(self.lines.first().map(|line| line.score)) else {
            return pen.bar(bar, 0.0, theme.dim);
        };
        let mover = position.turn();
        let chance = Chance::of(score, variant);
        let (text, color) = match score.value() {
            0 if score.proof().is_some() => (words.get("opinion-draw"), theme.text),
            value if score.is_settled() => {
                let winner = if value > 0 { mover } else { !mover };
                (
                    say!(words, "side-wins", side = words.side(variant, winner)),
                    theme.side(variant, winner),
                )
            }
            _ => (
                format!("{} {}", words.side(variant, mover), words.score(score)),
                theme.side(variant, mover),
            ),
        };
        let note = match (score.proof(), self.task.is_running()) {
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
        pen.fill(bar, Pen::ROUND, theme.panel.mix(theme.side(variant, Side::Second), 0.45));
        pen.fill(
            Rect { w: bar.w * first.share(), ..bar },
            Pen::ROUND,
            theme.side(variant, Side::First),
        );
    }

    fn draw_lines(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect) {
        let theme = frame.theme;
        let words = frame.words;
        let position = self.widget.animator.position();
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
                Style::bold(19.0, theme.side(position.variant(), position.turn())),
            );
            let line = History::of_line(position, &found.line);
            for (ply, (before, mv)) in line.plies().enumerate() {
                let color = if before.turn() == position.turn() { theme.text } else { theme.dim };
                let text = before.move_text(mv);
                let style =
                    if ply == 0 { Style::bold(20.0, color) } else { Style::plain(19.0, color) };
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
                Control::clickable(row.cut_left(46.0, 4.0), Action::Step(steps)),
                icon,
                Weight::Plain,
            );
        }
        let [edit, save] = row.columns(4.0);
        frame.key_button(edit, Key::Char('e'), "do-edit", Weight::Plain, Action::Edit);
        frame.key_button(save, Key::Char('s'), "do-save", Weight::Plain, Action::Save);
        MoveList::new(self.widget.animator.history(), self.widget.animator.ply()).draw(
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

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let position = self.widget.animator.position();
        let detail = frame.words.to_move(position.variant(), position.turn());
        let layout = BoardLayout::new(
            frame,
            position,
            self.title,
            if self.is_over() { "" } else { &detail },
        );
        self.widget.draw(frame, layout.board);
        let animator = &self.widget.animator;
        if let Some(best) = self.lines.first()
            && self.shows_arrow
            && !self.is_reciting
            && !self.widget.is_picking()
        {
            animator.point_out(frame, layout.board, &best.line[0]);
        }
        if let Some(saved) = context.stored::<Positions>().find(animator.settled()) {
            panels::draw_bookmark(frame, self.widget.bounds(), saved);
        }
        frame.panel(layout.main, RADIUS);
        let mut inner = layout.main.inset(20.0, 14.0).middle(f32::MAX, 250.0);
        self.draw_evaluation(frame, inner.cut_top(54.0, inner.h * 0.06));
        self.draw_lines(frame, inner);
        self.draw_moves(frame, layout.side);
        self.add_shortcuts(frame);
        if self.is_reciting {
            frame.wake_at(animator.rested_at() + PAUSE);
        }
    }

    fn update(&mut self, context: &mut Context) {
        self.widget.update(context);
        let animator = &mut self.widget.animator;
        self.is_reciting &= !animator.is_at_end();
        if self.is_reciting && !animator.is_moving() && context.now >= animator.rested_at() + PAUSE
        {
            animator.walk_to(animator.ply() + 1, context.now, context.rate());
        }

        // Only at the end of the line, or there would be no stepping back over it.
        if animator.is_at_end() && !animator.is_moving() && animator.position().must_pass() {
            self.widget.play(Move::Pass, 0, context);
        }
        self.study();
        let can_move = !self.is_over() && !self.widget.animator.is_moving();
        self.widget.set_turn(if can_move {
            Turn::Move(self.widget.animator.position().turn())
        } else {
            Turn::Watch
        });
    }

    fn is_waiting(&self) -> bool {
        self.task.is_running()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        if self.widget.skip_for(input, context) {
            self.is_reciting = false;
            self.update(context);
        }
        if let &Input::Scroll(notches) = input {
            self.act(Action::Step(notches.signum() as i8), context);
        }
        match self.widget.input(input, context) {
            Reply::Ignored => return false,
            Reply::Handled => context.withdraw_notice(),
            Reply::Move(mv, legs_shown) => {
                context.withdraw_notice();
                self.play(mv, legs_shown, context);
            }
            Reply::InputError(why) => {
                context.notify(context.words.get(why.key()));
            }
        }
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let animator = &mut self.widget.animator;
        match action {
            Action::Follow(index) => {
                if let Some(found) = self.lines.get(index) {
                    self.play(found.line[0].clone(), 0, context);
                }
            }
            Action::GoTo(ply) => animator.jump(ply, context.now),
            Action::Step(steps) => animator.walk_to(
                animator.ply().saturating_add_signed(steps.into()),
                context.now,
                1.5 * context.rate(),
            ),
            Action::Arrow => self.shows_arrow = !self.shows_arrow,
            Action::Flip => animator.view.bottom = !animator.view.bottom,
            Action::Edit => context.open(Route::Editor(animator.position().clone(), animator.view)),
            Action::Save => context.open(Route::SavePosition(animator.position().clone())),
            Action::Copy => context.copy_position(animator.position()),
            Action::PlayOn => context.open(Route::PlayFrom(animator.position().clone())),
            Action::Menu => context.open(Route::Menu),
            Action::Keys => context.open(Route::Keys),
            Action::Back => context.go(Go::Back),
        }
    }

    fn cover(&mut self, context: &mut Context) {
        self.is_reciting = false;
        self.widget.animator.finish(context.now);
    }
}
