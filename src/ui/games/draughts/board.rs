use std::collections::BTreeMap;

use simple_easing::{back_out, cubic_in_out, quad_in, sine_in_out};

use super::figure::Figure;
use super::rules;
use crate::render::{Art, Color, Icon};
use crate::rules::{Cell, Draft, Move, Position, Square, Step, Variant};
use crate::ui::board::{Board, Grid, Routes, Selection, Snapshot, View, arch, draw_slab};
use crate::ui::kit::{Pen, Point, Rect, Style};

/// What is left of a jumped piece until the move ends.
const JUMPED: f32 = 0.4;
/// The opacity of a piece where an unfinished move would put it.
const GHOST: f32 = 0.5;

pub(super) struct DraughtsBoard(Grid);

/// The pieces by square. One that is on its way is kept at the square that it is heading for.
type Figures = BTreeMap<Square, Figure>;

impl DraughtsBoard {
    pub fn new(size: u8, area: Rect, view: View, pixel: f32) -> Self {
        Self(Grid::new(size, area, 0.044 * f32::from(size), view, pixel))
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
        let centre = self.0.centre(from).towards(self.0.centre(to), travelled);
        let figure = figures.remove(&from)?;
        figures.insert(to, Figure { centre, height: height * arch(share), ..figure });
        Some(to)
    }

    fn draw_board(&self, pen: &mut Pen<'_>, position: &Position) {
        let grid = &self.0;
        let theme = pen.theme;
        let variant = position.variant();
        draw_slab(pen, grid.wood, grid.wood.w * 0.022, theme.frame_wood);
        let is_mirrored = rules(variant).is_mirrored;
        // Where all squares are played on, all must be dark enough for a white man.
        let light =
            if variant == Variant::Turkish { theme.frame_wood } else { theme.light_squares };
        let [light, dark] =
            if is_mirrored { [theme.dark_squares, light] } else { [light, theme.dark_squares] };
        pen.sprite(grid.field, Art::Squares { count: grid.size, odd: light, even: dark });
        pen.outline(grid.field.inset(-1.5, -1.5), 0.0, 1.5, theme.engraving);
        if Square::all(grid.size).all(|square| position.square_number(square).is_none()) {
            grid.draw_coordinates(pen, theme.inlay);
        }
    }

    /// A square's number is in its corner, where a piece leaves room.
    fn draw_numbers(&self, pen: &mut Pen<'_>, position: &Position) {
        let grid = &self.0;
        let style = Style::plain(self.0.cell * 0.17, pen.theme.inlay);
        for (square, number) in Square::all(grid.size)
            .filter_map(|square| Some((square, position.square_number(square)?)))
        {
            pen.tag(
                grid.centre(square) - Point::new(0.37, 0.39) * grid.cell,
                &number.to_string(),
                style,
            );
        }
    }

    fn tint(&self, pen: &mut Pen<'_>, square: Square, color: Color) {
        pen.fill(self.0.rect(square), 0.0, color.faded(0.3));
        pen.outline(self.0.rect(square), 0.0, self.0.cell * 0.025, color.faded(0.6));
    }

    fn draw_path(&self, pen: &mut Pen<'_>, route: &[Square]) {
        let theme = pen.theme;
        let cell = self.0.cell;
        for leg in route.windows(2) {
            let ends = [leg[0], leg[1]].map(|end| self.0.centre(end));
            pen.line(ends, cell * 0.12, cell * 0.07, theme.mark.faded(0.7));
            pen.line(ends, cell * 0.03, 0.0, theme.mark.lit(0.8));
        }
    }

    fn under_pointer(&self, selection: &Selection) -> Option<Point> {
        selection.dragged_to().map(|at| at + Point::new(0.0, self.0.cell * 0.18))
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
        let grid = &self.0;
        let theme = pen.theme;
        let mut ghost = Figure { height: 0.0, under: Vec::new(), ..piece.clone() };
        for step in routes.steps_so_far(position, &selection.picked) {
            match step {
                Step::Hop { over, to, .. } => {
                    pen.icon(grid.centre(over), grid.cell * 0.6, Icon::Cross, theme.mark);
                    ghost.centre = grid.centre(to);
                }
                Step::Crown(_) => ghost.crown = 1.0,
                _ => {}
            }
        }
        let reached = ghost.centre;
        ghost.centre = self.under_pointer(selection).unwrap_or(reached);
        pen.faded(GHOST, |pen| ghost.draw(pen, grid.cell, position.variant()));
        pen.icon(reached, grid.cell * 0.96, Icon::DashedRing, theme.warm);
        if routes.contains(&selection.picked) {
            let badge = Rect::around(reached, grid.cell * 0.2);
            pen.fill(badge, Pen::ROUND, theme.warm);
            pen.tag(reached, "?", Style::bold(grid.cell * 0.3, theme.on_warm));
        }
    }

    fn draw_choices(&self, pen: &mut Pen<'_>, routes: &Routes, selection: &Selection) {
        let theme = pen.theme;
        let cell = self.0.cell;
        let next = routes.next_squares(&selection.picked);
        for square in routes.ends(&selection.picked).into_iter().filter(|end| !next.contains(end)) {
            pen.outline(
                Rect::around(self.0.centre(square), cell * 0.2),
                Pen::ROUND,
                cell * 0.06,
                theme.mark,
            );
        }
        for square in next {
            let radius = cell * if selection.aim() == Some(square) { 0.22 } else { 0.14 };
            pen.fill(
                Rect::around(self.0.centre(square), radius),
                Pen::ROUND,
                theme.mark.faded(0.9),
            );
        }
    }
}

impl Board for DraughtsBoard {
    fn bounds(&self) -> Rect {
        self.0.wood
    }

    fn spot(&self, square: Square) -> Rect {
        self.0.rect(square)
    }

    fn spots(&self) -> Vec<Square> {
        Square::all(self.0.size).collect()
    }

    fn draw_draft(&self, pen: &mut Pen<'_>, draft: &Draft, cursor: Option<Square>) {
        self.draw_board(pen, draft.board());
        self.draw_numbers(pen, draft.board());
        for (square, cell) in draft.arrangement.cells() {
            if let Cell::Piece(top, under) = cell {
                Figure::new(*top, under.clone(), self.0.centre(square)).draw(
                    pen,
                    self.0.cell,
                    draft.board().variant(),
                );
            }
        }
        cursor.into_iter().for_each(|square| self.0.draw_cursor(pen, square));
    }

    fn draw(&self, pen: &mut Pen<'_>, snapshot: &Snapshot<'_>, selection: &Selection) {
        let grid = &self.0;
        let theme = pen.theme;
        let position = snapshot.position();
        let variant = position.variant();
        self.draw_board(pen, position);
        if grid.view.labels {
            self.draw_numbers(pen, position);
        }

        if let Some((before, Move::Route(route))) = snapshot.latest_move()
            && selection.picked.len() < 2
        {
            route.iter().for_each(|&square| self.tint(pen, square, theme.mark));
            if before.must_capture() && snapshot.motion.is_some() {
                self.draw_path(pen, route);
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
                    grid.centre(square),
                ),
            ))
        };
        let mut figures: Figures = Square::all(grid.size).filter_map(figure).collect();
        let mut travelling = None;
        for (step, progress) in snapshot.motion.iter().flat_map(|motion| motion.steps()) {
            let captor = if variant == Variant::Bashni { travelling } else { None };
            travelling = self.apply(&mut figures, step, progress.share, captor).or(travelling);
        }
        let routes =
            (selection.has_the_move() && snapshot.motion.is_none()).then(|| Routes::new(position));
        if let Some(routes) = &routes {
            let shows_due = position.must_capture() && selection.picked.len() < 2;
            for square in if shows_due { routes.origins() } else { Default::default() } {
                let ring = Rect::around(grid.centre(square), grid.cell * 0.49);
                pen.glow(ring, Pen::ROUND, grid.cell * 0.2, theme.alert);
                pen.outline(ring, Pen::ROUND, grid.cell * 0.07, theme.alert);
                pen.outline(
                    ring.inset(grid.cell * 0.02, grid.cell * 0.02),
                    Pen::ROUND,
                    grid.cell * 0.025,
                    Color::WHITE,
                );
            }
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
        figures.values().for_each(|figure| figure.draw(pen, grid.cell, variant));
        if let Some(routes) = &routes {
            self.draw_choices(pen, routes, selection);
        }
        on_top.iter().for_each(|figure| figure.draw(pen, grid.cell, variant));
        if let (Some(routes), Some(piece), true) = (&routes, &on_top, is_begun) {
            self.draw_unfinished(pen, position, routes, selection, piece);
        }
        let aimed_at = selection.aim().and_then(|square| figures.get(&square));
        if let Some(tower) = aimed_at.filter(|tower| !tower.under.is_empty() && on_top.is_none()) {
            tower.draw_contents(pen, grid.cell, grid.field, variant);
        }
        if let Some(square) = selection.cursor() {
            grid.draw_cursor(pen, square);
        }
    }
}
