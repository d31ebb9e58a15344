//! The board and the panels around it.

use super::layout::Layout;
use super::{Action, GameScreen, Overlay};
use crate::engine::Grounds;
use crate::play::{Basis, Opinion};
use crate::rules::Side;
use crate::storage::Positions;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Control, Frame, Pen, Rect, Style};
use crate::ui::panels::{self, MoveList, PlayerCard};
use crate::ui::widget;

const LEAST_FOR_AN_OPINION: f32 = 90.0;

impl GameScreen {
    /// A demo is there to be studied, so it always has its sheet.
    pub(super) fn layout(&self, frame: &Frame<'_, '_, Action>, context: &Context) -> Layout {
        Layout::new(frame, self.record().position(), context.person().details || self.is_demo())
    }

    pub(super) fn draw_game(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let layout = self.layout(frame, context);
        if self.is_demo() && self.record().outcome().is_none() {
            frame.add(Control::clickable(frame.area, Action::HaltOrGoOn));
        }
        // Nobody may study the position while the clocks stand.
        let is_halted = self.overlay.is_some() && self.runner.game().is_paused()
            || self.link_trouble(frame.words).is_some();
        let is_hidden =
            is_halted && self.record().header().is_timed() && self.record().outcome().is_none();
        if is_hidden {
            let wood = games::bounds(frame, layout.board, self.record().position());
            frame.panel(wood, panels::RADIUS);
        } else {
            self.draw_board(frame, layout.board, context);
        }
        let result = self.record().outcome().zip(self.ended_at);
        let is_covered = result.is_some() || self.overlay == Some(Overlay::LosingMove);
        let is_clear = |rect: &Rect| !is_covered || !rect.overlaps(layout.result.inset(1.0, 1.0));
        if is_clear(&layout.far_card) {
            self.draw_cards(frame, &layout, context);
        }
        if let Some((outcome, _)) = result {
            self.draw_result(frame, layout.result, outcome, context);
        } else if !is_covered {
            self.draw_status(frame, &layout, context);
        }
        if let Some(sheet) = layout.sheet.filter(is_clear)
            && !is_hidden
        {
            self.draw_sheet(frame, sheet);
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
        self.draw_link_trouble(frame, layout.board);
        self.draw_countdown(frame, wood);
        for wake in
            [self.wake(frame.now), self.input_error.map(|(_, until)| until)].into_iter().flatten()
        {
            frame.wake_at(wake);
        }
    }

    fn draw_board(&mut self, pen: &mut Pen<'_>, area: Rect, context: &Context) {
        self.widget.draw(pen, area);
        if !self.is_browsing() {
            self.draw_opening(pen);
        }
        let widget = &self.widget;
        if let Some(threat) = &self.guide.threat {
            widget.animator.mark_threat(pen, area, threat);
        }
        if let Some(hint) = self.hint.found()
            && !self.is_browsing()
        {
            widget.animator.point_out(pen, area, &hint.mv);
        }
        if let Some(saved) = context.stored::<Positions>().find(widget.animator.settled())
            && !self.record().header().is_timed()
            && !self.record().is_serious()
        {
            panels::draw_bookmark(pen, widget.bounds(), saved);
        }
    }

    fn draw_sheet(&self, frame: &mut Frame<'_, '_, Action>, mut sheet: Rect) {
        let has_opinion = !self.record().forbids_help()
            && self.record().outcome().is_none()
            && sheet.h >= LEAST_FOR_AN_OPINION;
        if let Some(opinion) = self.runner.opinion()
            && has_opinion
            && !matches!(opinion.basis, Basis::Shortlist(Grounds::Chance))
        {
            let panel = match sheet.w > sheet.h {
                true => sheet.cut_right(sheet.w * if frame.is_tall() { 0.44 } else { 0.32 }, 16.0),
                false => sheet.cut_bottom(164.0, 20.0),
            };
            self.draw_opinion(frame, panel, opinion);
        }
        MoveList::new(self.record().history(), self.widget.animator.ply()).draw(
            frame,
            sheet,
            Action::Browse,
        );
    }

    fn draw_cards(&self, pen: &mut Pen<'_>, layout: &Layout, context: &Context) {
        let game = self.runner.game();
        let record = self.record();
        let near = self.near_side();
        // A proof is a part of the computer's thinking.
        let opinion =
            if record.outcome().is_none() && !record.forbids_help() && layout.sheet.is_some() {
                self.runner.opinion()
            } else {
                None
            };
        for (side, rect) in [(!near, layout.far_card), (near, layout.near_card)] {
            let card = PlayerCard {
                record,
                position: self.widget.animator.settled(),
                side,
                person: record.people()[side].and_then(|id| context.people().get(id)),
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
