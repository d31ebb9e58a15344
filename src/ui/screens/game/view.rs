//! The board and the panels around it.

use super::layout::{Layout, ONE_LINE, cut_panel};
use super::{Action, GameScreen};
use crate::play::{Opinion, Player, Seat};
use crate::rules::Side;
use crate::storage::Positions;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Control, Frame, Pen, Rect, Style};
use crate::ui::panels::{self, MoveList, PlayerCard};
use crate::ui::widget::{self};

impl GameScreen {
    pub(super) fn layout(&self, frame: &Frame<'_, '_, Action>) -> Layout {
        Layout::new(frame.body(), frame.is_tall(), self.record().position(), frame.zoom)
    }

    pub(super) fn draw_game(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let layout = self.layout(frame);
        if self.is_demo() && self.record().outcome().is_none() {
            frame.add(Control::clickable(frame.area, Action::HaltOrGoOn));
        }
        // Nobody may study the position while the clocks stand.
        let is_hidden = self.overlay.is_some()
            && self.runner.game().is_paused()
            && self.record().header().is_timed()
            && self.record().outcome().is_none();
        if is_hidden {
            let wood = games::bounds(frame, layout.board, self.record().position());
            frame.panel(wood, panels::RADIUS);
        } else {
            self.draw_board(frame, layout.board, context);
        }
        self.draw_cards(frame, &layout);
        self.draw_status(frame, &layout);

        let mut sheet = layout.sheet;
        let result = self.record().outcome().zip(self.ended_at);
        if let Some((outcome, _)) = result {
            let height = if self.featured_seat(outcome).is_human() { 340.0 } else { 416.0 };
            let share = if frame.is_tall() || sheet.h < ONE_LINE {
                1.0
            } else {
                (960.0 / sheet.w).min(0.76)
            };
            let panel = if sheet.h > 300.0 && layout.is_stacked {
                sheet.cut_top(136.0, 16.0)
            } else {
                cut_panel(&mut sheet, height, share)
            };
            self.draw_result(frame, panel, outcome);
        } else if let choices @ [_, ..] = self.choices() {
            let panel = cut_panel(&mut sheet, 230.0, 1.0);
            self.draw_choices(frame, panel, choices);
        } else if self.shows_opinion() && sheet.h >= ONE_LINE {
            let panel = cut_panel(&mut sheet, 164.0, if frame.is_tall() { 0.44 } else { 0.32 });
            self.draw_opinion(frame, panel, if is_hidden { None } else { self.runner.opinion() });
        }
        if is_hidden {
            frame.panel(sheet, panels::RADIUS);
        } else if sheet.w > 0.0
            && result.is_some()
            && self.record().series().length.is_some_and(|length| length.get() > 1)
        {
            self.draw_scoreboard(frame, sheet);
        } else if sheet.w > 0.0 {
            MoveList::new(self.record().history(), self.widget.animator.ply()).draw(
                frame,
                sheet,
                Action::Browse,
            );
        }

        let wood = self.widget.bounds();
        if let Some((outcome, at)) = result {
            let is_cheered =
                outcome.winner.is_some_and(|side| self.record().lone_human() != Some(!side));
            if is_cheered && context.is_lively() {
                widget::confetti(frame, wood, at);
            }
            let text = self.headline(frame, outcome);
            widget::banner(frame, self.widget.clear_of_the_win(), &text, at, context.is_lively());
        }
        self.draw_countdown(frame, wood);
        for wake in
            [self.wake(frame.now), self.input_error.map(|(_, until)| until)].into_iter().flatten()
        {
            frame.wake_at(wake);
        }
    }

    fn draw_board(&mut self, pen: &mut Pen<'_>, area: Rect, context: &Context) {
        self.widget.draw(pen, area);
        let widget = &self.widget;
        if let Some(mv) = self.hint.found()
            && !self.is_browsing()
        {
            widget.animator.point_out(pen, area, mv);
        }
        if let Some(saved) = context.stored::<Positions>().find(widget.animator.settled())
            && !self.record().header().is_timed()
        {
            panels::draw_bookmark(pen, widget.bounds(), saved);
        }
    }

    /// In a run, the computer's thoughts would be a hint.
    fn shows_opinion(&self) -> bool {
        let thinks = |player: &Player| matches!(player.seat, Seat::Computer(_) | Seat::Classic(_));
        !self.is_in_a_run() && self.record().players().0.iter().any(thinks)
    }

    fn draw_cards(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let game = self.runner.game();
        let record = self.record();
        let near = self.near_side();
        let opinion = if record.outcome().is_none() { self.runner.opinion() } else { None };
        for (side, rect) in [(!near, layout.far_card), (near, layout.near_card)] {
            let card = PlayerCard {
                record,
                position: self.widget.animator.settled(),
                side,
                clock: game.clocks(pen.now)[side],
                has_the_move: self.ended_at.is_none() && self.acting_side() == side,
                rate: f32::from(game.running() == Some(side)),
                proof: opinion
                    .filter(|opinion| opinion.position.turn() == side)
                    .and_then(Opinion::proof),
            };
            card.draw(pen, rect);
        }
    }

    /// The side to move, or the side whose move is still being shown.
    pub(super) fn acting_side(&self) -> Side {
        let is_showing = self.runner.is_showing_move() && !self.record().opening().is_under_way();
        if is_showing { self.widget.animator.settled().turn() } else { self.record().actor() }
    }

    fn draw_countdown(&self, pen: &mut Pen<'_>, wood: Rect) {
        if let Some(left) = self.runner.countdown(pen.now) {
            let theme = pen.theme;
            let plate = Rect::around(wood.centre(), 84.0);
            pen.fill(plate, Pen::ROUND, theme.panel);
            pen.highlight(plate, Pen::ROUND, theme.warm);
            let style = Style::neon(104.0, theme.sign, theme.hot.faded(0.7 * theme.glow));
            pen.cover(plate);
            pen.tag(plate.centre(), &left.as_millis().div_ceil(1000).to_string(), style);
        }
    }
}
