//! Pieces that travel along routes: where each is at an instant, and the marks of a move that is
//! being picked.

use std::collections::BTreeMap;

use simple_easing::{back_out, cubic_in_out, quad_in, sine_in_out};

use super::script::Beat;
use super::{Board, Figure, Routes, Selection, Snapshot, arch, draw_last_move};
use crate::render::{Color, Icon};
use crate::rules::{Contents, Position, Square, Step};
use crate::ui::kit::{Pen, Point, Rect, Style};

/// What is left of a jumped piece until the move ends.
const JUMPED: f32 = 0.4;
/// The opacity of a piece where an unfinished move would put it.
const GHOST: f32 = 0.5;

/// The pieces by square. One that is on its way is kept at the square that it is heading for.
type Figures = BTreeMap<Square, Figure>;

pub struct PieceLayer<'a> {
    pub board: &'a dyn Board,
    /// The side of a square.
    pub cell: f32,
    pub draw_figure: &'a dyn Fn(&mut Pen<'_>, &Figure),
}

impl PieceLayer<'_> {
    /// Returns the pieces, if none is in hand or on its way.
    pub fn draw(
        &self,
        pen: &mut Pen<'_>,
        snapshot: &Snapshot<'_>,
        selection: &Selection,
    ) -> Option<Figures> {
        let theme = pen.theme;
        let position = snapshot.position();
        if let Some((before, mv)) = snapshot.latest_move()
            && selection.picked.len() < 2
        {
            let route = mv.squares(before.turn());
            route.iter().for_each(|&square| self.tint(pen, square, theme.mark));
            let is_hop = |beat: &Beat| matches!(beat.step, Step::Hop { .. });
            match snapshot.motion {
                Some(motion) if motion.script.beats.iter().any(is_hop) => {
                    self.draw_path(pen, &route)
                }
                Some(_) => {}
                None => route.last().into_iter().for_each(|&end| {
                    draw_last_move(pen, Rect::around(self.centre(end), 0.51 * self.cell))
                }),
            }
        }
        selection.picked.iter().for_each(|&square| self.tint(pen, square, theme.marbles[2]));
        selection.premove.iter().for_each(|&square| self.tint(pen, square, theme.alert));
        self.draw_path(pen, &selection.picked);

        let figure = |square| {
            Some((
                square,
                Figure::new(
                    position.piece_at(square)?,
                    position.pieces_under(square),
                    self.centre(square),
                ),
            ))
        };
        let mut figures: Figures = self.board.spots().into_iter().filter_map(figure).collect();
        let stacks =
            matches!(position.variant().traits().contents, Contents::Pieces { stack: true, .. });
        let mut travelling = None;
        for (step, progress) in snapshot.motion.iter().flat_map(|motion| motion.steps()) {
            let captor = if stacks { travelling } else { None };
            travelling = self.apply(&mut figures, step, progress.share, captor).or(travelling);
        }
        let routes =
            (selection.has_the_move() && snapshot.motion.is_none()).then(|| Routes::new(position));
        if let Some(routes) = &routes
            && position.must_capture()
            && selection.picked.len() < 2
        {
            routes.origins().into_iter().for_each(|square| self.ring(pen, square));
        }
        let is_begun = selection.picked.len() > 1;
        let in_hand = if is_begun { selection.picked.first().copied() } else { selection.held() };
        if let Some(square) = in_hand
            && let Some(figure) = figures.get_mut(&square)
        {
            figure.height = if selection.dragged_to().is_some() { 0.8 } else { 0.3 };
            if !is_begun {
                figure.centre = self.under_pointer(selection).unwrap_or(figure.centre);
            }
            travelling = travelling.or(Some(square));
        }

        let on_top = travelling.and_then(|square| figures.remove(&square));
        figures.values().for_each(|figure| (self.draw_figure)(pen, figure));
        if let Some(routes) = &routes {
            self.draw_choices(pen, routes, selection);
        }
        on_top.iter().for_each(|figure| (self.draw_figure)(pen, figure));
        if let (Some(routes), Some(piece), true) = (&routes, &on_top, is_begun) {
            self.draw_unfinished(pen, position, routes, selection, piece);
        }
        on_top.is_none().then_some(figures)
    }

    /// Marks a piece that has to move.
    pub fn ring(&self, pen: &mut Pen<'_>, square: Square) {
        let ring = Rect::around(self.centre(square), self.cell * 0.49);
        pen.glow(ring, Pen::ROUND, self.cell * 0.2, pen.theme.alert);
        pen.outline(ring, Pen::ROUND, self.cell * 0.07, pen.theme.alert);
        pen.outline(
            ring.inset(self.cell * 0.02, self.cell * 0.02),
            Pen::ROUND,
            self.cell * 0.025,
            Color::WHITE,
        );
    }

    fn centre(&self, square: Square) -> Point {
        self.board.spot(square).centre()
    }

    /// Applies as much of a step as has happened. Taken pieces go under `captor`, if there is one.
    /// Returns the square of the piece that travels.
    fn apply(
        &self,
        figures: &mut Figures,
        step: Step,
        share: f32,
        captor: Option<Square>,
    ) -> Option<Square> {
        let (from, to, travelled, height) = match step {
            Step::Slide { from, to } => (from, to, cubic_in_out(share), 0.3),
            Step::Drop { from, to } => (from, to, cubic_in_out(share), 2.5),
            Step::Promote(square, piece) => {
                let figure = figures.get_mut(&square)?;
                figure.kind = if share < 0.5 { figure.kind } else { piece.kind };
                figure.size = 1.0 - 0.7 * arch(share);
                return Some(square);
            }
            Step::Hop { from, over, to } => {
                figures.get_mut(&over)?.opacity =
                    1.0 - (1.0 - JUMPED) * (share * 2.0 - 1.0).max(0.0);
                (from, to, sine_in_out(share), 1.0)
            }
            Step::Crown(square) => {
                let figure = figures.get_mut(&square)?;
                figure.crown = back_out(share);
                figure.height = 0.6 * arch(share);
                return Some(square);
            }
            Step::Take(square) if share >= 1.0 => {
                let mut taken = figures.remove(&square)?;
                captor
                    .and_then(|captor| figures.get_mut(&captor))
                    .into_iter()
                    .for_each(|captor| captor.under.push(taken.top()));
                let top = (!taken.under.is_empty()).then(|| taken.under.remove(0))?;
                figures.insert(square, Figure::new(top, taken.under, taken.centre));
                return None;
            }
            Step::Take(square) => {
                let figure = figures.get_mut(&square)?;
                figure.opacity = JUMPED * (1.0 - share);
                figure.size = 1.0 - 0.5 * quad_in(share);
                return None;
            }
            _ => return None,
        };
        let centre = self.centre(from).towards(self.centre(to), travelled);
        let figure = figures.remove(&from)?;
        figures.insert(to, Figure { centre, height: height * arch(share), ..figure });
        Some(to)
    }

    fn tint(&self, pen: &mut Pen<'_>, square: Square, color: Color) {
        pen.fill(self.board.spot(square), 0.0, color.faded(0.4));
        pen.outline(self.board.spot(square), 0.0, self.cell * 0.025, color.faded(0.6));
    }

    fn draw_path(&self, pen: &mut Pen<'_>, route: &[Square]) {
        let theme = pen.theme;
        let cell = self.cell;
        for leg in route.windows(2) {
            let ends = [leg[0], leg[1]].map(|end| self.centre(end));
            pen.line(ends, cell * 0.12, cell * 0.07, theme.mark.faded(0.7));
            pen.line(ends, cell * 0.03, 0.0, theme.mark.lit(0.8));
        }
    }

    fn under_pointer(&self, selection: &Selection) -> Option<Point> {
        selection.dragged_to().map(|at| at + Point::new(0.0, self.cell * 0.18))
    }

    /// Every piece stays where it is, so that the move cannot look played. The jumped ones are
    /// crossed, and a ghost stands where the piece has got to.
    fn draw_unfinished(
        &self,
        pen: &mut Pen<'_>,
        position: &Position,
        routes: &Routes,
        selection: &Selection,
        piece: &Figure,
    ) {
        let theme = pen.theme;
        let mut ghost = Figure { height: 0.0, under: Vec::new(), ..piece.clone() };
        for step in routes.steps_so_far(position, &selection.picked) {
            match step {
                Step::Hop { over, to, .. } => {
                    pen.icon(self.centre(over), self.cell * 0.6, Icon::Cross, theme.mark);
                    ghost.centre = self.centre(to);
                }
                Step::Slide { to, .. } | Step::Drop { to, .. } => ghost.centre = self.centre(to),
                Step::Crown(_) => ghost.crown = 1.0,
                _ => {}
            }
        }
        let reached = ghost.centre;
        ghost.centre = self.under_pointer(selection).unwrap_or(reached);
        pen.faded(GHOST, |pen| (self.draw_figure)(pen, &ghost));
        pen.icon(reached, self.cell * 0.96, Icon::DashedRing, theme.warm);
        if routes.contains(&selection.picked) && selection.offers.is_empty() {
            let badge = Rect::around(reached, self.cell * 0.2);
            pen.fill(badge, Pen::ROUND, theme.warm);
            pen.tag(reached, "?", Style::bold(self.cell * 0.3, theme.on_warm));
        }
    }

    fn draw_choices(&self, pen: &mut Pen<'_>, routes: &Routes, selection: &Selection) {
        let theme = pen.theme;
        let cell = self.cell;
        let next = routes.next_squares(&selection.picked);
        for square in routes.ends(&selection.picked).into_iter().filter(|end| !next.contains(end)) {
            pen.outline(
                Rect::around(self.centre(square), cell * 0.2),
                Pen::ROUND,
                cell * 0.06,
                theme.mark,
            );
        }
        for square in next {
            let radius = cell * if selection.aim() == Some(square) { 0.22 } else { 0.14 };
            if routes.is_only_a_drop(&selection.picked, square) {
                pen.icon(self.centre(square), 2.9 * radius + 3.0, Icon::Down, theme.engraving);
                pen.icon(self.centre(square), 2.9 * radius, Icon::Down, theme.mark);
            } else {
                pen.fill(
                    Rect::around(self.centre(square), radius),
                    Pen::ROUND,
                    theme.mark.faded(0.9),
                );
            }
        }
    }
}
