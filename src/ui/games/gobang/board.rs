use simple_easing::{cubic_out, quad_in};

use crate::render::{Art, Color, Icon};
use crate::rules::games::gobang::Gobang;
use crate::rules::{Draft, Side, Square, Step};
use crate::ui::board::{Board, Grid, Selection, Snapshot, View, draw_last_move, draw_slab};
use crate::ui::kit::{Pen, Point, Rect, Style};

pub(super) struct GobangBoard(Grid);

impl GobangBoard {
    pub fn new(size: u8, area: Rect, view: View, pen: &Pen<'_>) -> Self {
        let border = if view.labels { 0.036 * f32::from(size) } else { 0.3 };
        Self(Grid::new(size, area, border, view, pen))
    }

    fn draw_board(&self, pen: &mut Pen<'_>) {
        let grid = &self.0;
        let color = pen.theme.engraving;
        draw_slab(pen, grid.wood, grid.wood.w * 0.02, pen.theme.pale_wood);
        grid.draw_coordinates(pen, color);
        let lines = grid.field.inset(grid.cell / 2.0, grid.cell / 2.0);
        let pixels = (grid.cell / pen.pixel() / 30.0).max(0.45);
        let width = pixels.round().max(1.0) * pen.pixel();
        let shade = color.faded(0.75 * pixels.min(1.0));
        for line in 0..grid.size {
            let offset = f32::from(line) * grid.cell - width / 2.0;
            pen.fill(Rect::new(lines.x + offset, lines.y, width, lines.h), 0.0, shade);
            pen.fill(Rect::new(lines.x, lines.y + offset, lines.w, width), 0.0, shade);
        }
        let near = if grid.size < 13 { 2 } else { 3 };
        let is_star =
            |line| line == near || line == grid.size - 1 - near || 2 * line + 1 == grid.size;
        for star in Square::all(grid.size).filter(|at| is_star(at.file) && is_star(at.rank)) {
            pen.fill(Rect::around(grid.centre(star), grid.cell * 0.1), Pen::ROUND, color);
        }
    }

    /// `height` is 0 on the board, and 1 as it is let go.
    fn draw_stone(&self, pen: &mut Pen<'_>, point: Square, side: Side, height: f32) {
        let cell = self.0.cell;
        let centre = self.0.centre(point);
        let radius = cell * (0.475 + 0.2 * height);
        let cast = Point::new(0.04, 0.08 + 0.1 * height) * cell;
        pen.shadow(
            Rect::around(centre + cast, cell * 0.45),
            Pen::ROUND,
            cell * (0.1 + 0.15 * height),
            0.45 - 0.2 * height,
        );
        let stone = Rect::around(centre - Point::new(0.0, 0.45 * cell * height), radius);
        pen.sprite(stone, Art::Ball(pen.theme.stones[side], pen.theme.finish));
    }

    /// Lights the line from one end, as far as `share`.
    fn draw_five(&self, pen: &mut Pen<'_>, from: Square, to: Square, share: f32) {
        let theme = pen.theme;
        let cell = self.0.cell;
        let [start, end] = [from, to].map(|end| self.0.centre(end));
        let gaps = from.distance(to);
        for stone in
            (0..=gaps).map(|stone| f32::from(stone) / f32::from(gaps)).filter(|&at| at <= share)
        {
            let ring = Rect::around(start.towards(end, stone), cell * 0.52);
            pen.glow(ring, Pen::ROUND, cell * 0.5, Color::WHITE);
            pen.outline(ring, Pen::ROUND, cell * 0.1, theme.alert);
        }
        let line = [start, start.towards(end, share)];
        pen.line(line, cell * 0.2, 0.0, theme.alert);
        pen.line(line, cell * 0.07, 0.0, Color::WHITE);
    }
}

impl Board for GobangBoard {
    fn bounds(&self) -> Rect {
        self.0.wood
    }

    fn spot(&self, point: Square) -> Rect {
        self.0.rect(point)
    }

    fn spots(&self) -> Vec<Square> {
        Square::all(self.0.size).collect()
    }

    fn draw_draft(&self, pen: &mut Pen<'_>, draft: &Draft, cursor: Option<Square>) {
        self.draw_board(pen);
        for (point, cell) in draft.arrangement.cells() {
            if let Some(stone) = cell.top() {
                self.draw_stone(pen, point, stone.side, 0.0);
            }
        }
        cursor.into_iter().for_each(|point| self.0.draw_cursor(pen, point));
    }

    fn draw(&self, pen: &mut Pen<'_>, snapshot: &Snapshot<'_>, selection: &Selection) {
        let Some(game) = snapshot.position().game::<Gobang>() else {
            return;
        };
        let grid = &self.0;
        let theme = pen.theme;
        let turn = snapshot.position().turn();
        self.draw_board(pen);

        for (point, side) in game.stones() {
            self.draw_stone(pen, point, side, 0.0);
        }
        let mut last =
            if snapshot.motion.is_some() { None } else { game.turns().last().copied().flatten() };
        let mut five = game.five().map(|[from, to]| (from, to, 1.0));
        for (step, progress) in snapshot.motion.iter().flat_map(|motion| motion.steps()) {
            match step {
                Step::Place(point) => {
                    let height = 1.0 - quad_in(progress.share) + 0.08 * progress.bounce();
                    pen.faded(0.3 + 2.0 * progress.share, |pen| {
                        self.draw_stone(pen, point, turn, height)
                    });
                    last = progress.is_done().then_some(point);
                }
                Step::Five { from, to } => five = Some((from, to, cubic_out(progress.share))),
                _ => {}
            }
        }
        if let Some(point) = last
            && grid.view.labels
        {
            draw_last_move(pen, Rect::around(grid.centre(point), grid.cell * 0.6));
        }
        if let Some((from, to, share)) = five {
            self.draw_five(pen, from, to, share);
        }
        let numbered = if grid.view.numbers { game.turns() } else { &[] };
        for (index, &point) in numbered.iter().enumerate() {
            let Some(point) = point else { continue };
            let color = theme.stones[Side::BOTH[index % 2]];
            let ink = theme.stones[!Side::BOTH[index % 2]];
            if five.is_some() {
                pen.fill(Rect::around(grid.centre(point), grid.cell * 0.3), Pen::ROUND, color);
            }
            let size = grid.cell * pen.zoom * if index < 99 { 0.46 } else { 0.37 };
            pen.tag(grid.centre(point), &(index + 1).to_string(), Style::bold(size, ink));
        }

        let shows_fouls = grid.view.labels
            && snapshot.motion.is_none()
            && snapshot.position().outcome().is_none();
        for point in
            Square::all(grid.size).filter(|&point| shows_fouls && game.foul_at(point).is_some())
        {
            pen.icon(grid.centre(point), grid.cell * 0.66, Icon::Cross, theme.alert.lit(-0.35));
        }
        let ghosts = selection
            .premove
            .iter()
            .copied()
            .chain(selection.aim())
            .filter(|&point| game.stone_at(point).is_none());
        for (point, side) in ghosts.filter_map(|point| Some((point, selection.side()?))) {
            let stone = Rect::around(grid.centre(point), grid.cell * 0.475);
            pen.faded(0.5, |pen| pen.sprite(stone, Art::Ball(theme.stones[side], theme.finish)));
            if selection.premove.contains(&point) {
                pen.outline(stone, Pen::ROUND, grid.cell * 0.08, theme.mark);
            }
        }
        if let Some(point) = selection.cursor() {
            grid.draw_cursor(pen, point);
        }
    }
}
