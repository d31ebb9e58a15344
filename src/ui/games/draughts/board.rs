use super::{figure, rules};
use crate::render::{Art, Wood};
use crate::rules::{Cell, Draft, Position, Square, Variant};
use crate::ui::board::{Board, Figure, Grid, PieceLayer, Selection, Snapshot, View, draw_slab};
use crate::ui::kit::{Pen, Point, Rect, Style, Theme};

pub(super) struct DraughtsBoard(Grid);

impl DraughtsBoard {
    pub fn new(size: u8, area: Rect, view: View, pen: &Pen<'_>) -> Self {
        Self(Grid::new(size, area, 0.044 * f32::from(size), view, pen))
    }

    fn draw_board(&self, pen: &mut Pen<'_>, position: &Position) {
        let grid = &self.0;
        let theme = pen.theme;
        let variant = position.variant();
        draw_slab(pen, grid.wood, grid.wood.w * 0.022, theme.frame_wood);
        let is_mirrored = rules(variant).is_mirrored;
        // Where all squares are played on, all must be dark enough for a white man.
        let light =
            if variant == Variant::Turkish { middle_wood(theme) } else { theme.light_squares };
        let [light, dark] =
            if is_mirrored { [theme.dark_squares, light] } else { [light, theme.dark_squares] };
        pen.sprite(grid.field, Art::Squares { count: grid.size, odd: light, even: dark });
        pen.outline(grid.field.inset(-1.5, -1.5), 0.0, 1.5, theme.engraving);
        if Square::all(grid.size).all(|square| position.square_number(square).is_none()) {
            grid.draw_coordinates(pen, theme.inlay);
        }
    }

    /// Each square at the edge has its number on the frame. On request the empty ones have theirs too.
    fn draw_numbers(&self, pen: &mut Pen<'_>, position: &Position) {
        let grid = &self.0;
        let inner = grid.field.inset(grid.cell, grid.cell);
        let frame = grid
            .wood
            .inset((grid.field.x - grid.wood.x) * 0.54, (grid.field.y - grid.wood.y) * 0.56);
        let numbered = Square::all(grid.size)
            .filter_map(|square| Some((square, position.square_number(square)?.to_string())));
        for (square, number) in numbered {
            let Point { x, y } = grid.centre(square);
            let on_the_frame = if y < inner.y || y > inner.bottom() {
                Some(Point::new(x, if y < inner.y { frame.y } else { frame.bottom() }))
            } else if x < inner.x || x > inner.right() {
                Some(Point::new(if x < inner.x { frame.x } else { frame.right() }, y))
            } else {
                None
            };
            if let Some(place) = on_the_frame {
                pen.tag(place, &number, grid.label_style(pen, pen.theme.inlay));
            } else if grid.view.numbers && position.piece_at(square).is_none() {
                pen.tag(
                    Point::new(x, y),
                    &number,
                    Style::plain(grid.cell * 0.26 * pen.zoom, pen.theme.inlay),
                );
            }
        }
    }
}

fn middle_wood(theme: &Theme) -> Wood {
    let [near, far] = [theme.dark_squares.near, theme.dark_squares.far]
        .map(|dark| dark.mix(theme.light_squares.far, 0.3));
    Wood { near, far, ..theme.light_squares }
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
                let figure = Figure::new(*top, under.clone(), self.0.centre(square));
                figure::draw(&figure, pen, self.0.cell, draft.board().variant());
            }
        }
        cursor.into_iter().for_each(|square| self.0.draw_cursor(pen, square));
    }

    fn draw(&self, pen: &mut Pen<'_>, snapshot: &Snapshot<'_>, selection: &Selection) {
        let grid = &self.0;
        let position = snapshot.position();
        let variant = position.variant();
        self.draw_board(pen, position);
        if grid.view.labels {
            self.draw_numbers(pen, position);
        }

        let draw_figure =
            |pen: &mut Pen<'_>, figure: &Figure| figure::draw(figure, pen, grid.cell, variant);
        let resting = PieceLayer { board: self, cell: grid.cell, draw_figure: &draw_figure }
            .draw(pen, snapshot, selection);
        let aimed_at = selection.aim().and_then(|square| resting.as_ref()?.get(&square));
        if let Some(tower) = aimed_at.filter(|tower| !tower.under.is_empty()) {
            figure::draw_contents(tower, pen, grid.cell, grid.field, variant);
        }
        if let Some(square) = selection.cursor() {
            grid.draw_cursor(pen, square);
        }
    }
}
