use std::collections::BTreeMap;
use std::f32::consts::PI;

use simple_easing::quad_in;

use crate::render::{Art, Color};
use crate::rules::{Arrangement, BySide, Draft, Move, Position, Side, Square, Step};
use crate::ui::board::{Board, Grid, Selection, Snapshot, View, arch, draw_last_move, draw_slab};
use crate::ui::kit::{Pen, Point, Rect, Style};

/// In squares.
const RADIUS: f32 = 0.42;
/// A turning disc is drawn at so many widths, each of which is a sprite to keep.
const SLANTS: f32 = 8.0;

pub(super) struct ReversiBoard(Grid);

#[derive(Clone, Copy)]
struct Disc {
    /// The colour that is uppermost.
    side: Side,
    /// 1 when it lies flat, and 0 on its edge.
    width: f32,
    /// 0 on the board, and 1 as it is let go.
    height: f32,
}

impl Disc {
    fn lying(side: Side) -> Self {
        Self { side, width: 1.0, height: 0.0 }
    }
}

fn discs_of(arrangement: &Arrangement) -> BTreeMap<Square, Disc> {
    arrangement
        .cells()
        .filter_map(|(square, cell)| Some((square, Disc::lying(cell.top()?.side))))
        .collect()
}

impl ReversiBoard {
    pub fn new(size: u8, area: Rect, view: View, pen: &Pen<'_>) -> Self {
        let border = if view.labels { 0.052 } else { 0.035 } * f32::from(size);
        Self(Grid { is_top_down: true, ..Grid::new(size, area, border, view, pen) })
    }

    fn draw_board(&self, pen: &mut Pen<'_>) {
        let grid = &self.0;
        let theme = pen.theme;
        draw_slab(pen, grid.wood, grid.wood.w * 0.022, theme.frame_wood);
        pen.sprite(
            grid.field,
            Art::Squares { count: grid.size, odd: theme.baize, even: theme.baize },
        );
        let color = theme.baize.far.lit(-0.6);
        let width = (grid.cell / pen.pixel() / 40.0).round().max(1.0) * pen.pixel();
        let Rect { x, y, w, h } = grid.field;
        for line in 0..=grid.size {
            let offset = f32::from(line) * grid.cell - width / 2.0;
            pen.fill(Rect::new(x + offset, y, width, h), 0.0, color);
            pen.fill(Rect::new(x, y + offset, w, width), 0.0, color);
        }
        for dot in grid.field.inset(2.0 * grid.cell, 2.0 * grid.cell).corners() {
            pen.fill(Rect::around(dot, grid.cell * 0.065), Pen::ROUND, color);
        }
        grid.draw_coordinates(pen, theme.inlay);
    }

    fn draw_disc(&self, pen: &mut Pen<'_>, square: Square, Disc { side, width, height }: Disc) {
        let cell = self.0.cell;
        let theme = pen.theme;
        let centre = self.0.centre(square);
        let width = (width * SLANTS).round().max(1.0) / SLANTS;
        let height = (height * SLANTS).round() / SLANTS;
        let cast = Point::new(0.02 + 0.1 * height, 0.05 + 0.1 * height) * cell;
        let shadow = Rect::centred(centre + cast, 2.0 * RADIUS * cell * width, 2.0 * RADIUS * cell);
        pen.shadow(shadow, Pen::ROUND, cell * (0.05 + 0.1 * height), 0.45);
        let diameter = 2.0 * RADIUS * cell * (1.0 + 0.3 * height);
        let face = Rect::centred(
            centre - Point::new(0.0, (0.015 + 0.25 * height) * cell),
            diameter * width,
            diameter,
        );
        // Its other colour shows along the edge.
        let edge = face.moved(0.1 * cell * (1.0 - width), 0.035 * cell * width);
        pen.sprite(
            edge,
            Art::Counter(theme.stones[!side].mix(theme.stones[side], 0.3), theme.finish),
        );
        pen.sprite(face, Art::Counter(theme.stones[side], theme.finish));
    }

    /// Along the near edge: each side's discs, and between them a bar of the two.
    fn draw_counts(&self, pen: &mut Pen<'_>, discs: &BTreeMap<Square, Disc>) {
        let grid = &self.0;
        let theme = pen.theme;
        let counts =
            BySide::from_fn(|side| discs.values().filter(|disc| disc.side == side).count());
        let height = grid.wood.bottom() - grid.field.bottom();
        let mut strip = Rect::new(grid.field.x, grid.field.bottom(), grid.field.w, height);
        let plates = [
            strip.cut_left(2.1 * height, height / 3.0),
            strip.cut_right(2.1 * height, height / 3.0),
        ];
        for (side, plate) in Side::BOTH.into_iter().zip(plates) {
            let plate = plate.inset(0.0, height * 0.1);
            pen.fill(plate, Pen::ROUND, theme.stones[side]);
            pen.outline(plate, Pen::ROUND, 1.0, theme.engraving);
            pen.tag(
                plate.centre(),
                &counts[side].to_string(),
                Style::bold(height * 0.66, theme.stones[!side]),
            );
        }
        let bar = strip.middle(strip.w, height * 0.24);
        let share = counts[Side::First] as f32 / discs.len().max(1) as f32;
        pen.fill(bar, Pen::ROUND, theme.stones[Side::Second]);
        pen.fill(Rect { w: bar.w * share, ..bar }, Pen::ROUND, theme.stones[Side::First]);
        pen.outline(bar, Pen::ROUND, 1.0, theme.engraving);
    }

    fn draw_ghost(&self, pen: &mut Pen<'_>, square: Square, side: Side) {
        let place = Rect::around(self.0.centre(square), self.0.cell * RADIUS);
        pen.faded(0.6, |pen| {
            pen.sprite(place, Art::Counter(pen.theme.stones[side], pen.theme.finish))
        });
    }

    /// A dot on each legal square. The one that is pointed at shows its disc, and what that turns.
    fn draw_choices(&self, pen: &mut Pen<'_>, position: &Position, aim: Option<Square>) {
        let side = position.turn();
        let color = pen.theme.stones[side];
        let dot = |square, radius| Rect::around(self.0.centre(square), self.0.cell * radius);
        for mv in position.moves() {
            match mv {
                Move::Place(square) if aim == Some(square) => {
                    self.draw_ghost(pen, square, side);
                    for step in position.steps(&mv) {
                        if let Step::Flip(turned) = step {
                            pen.fill(
                                dot(turned, 0.2).moved(0.0, -0.015 * self.0.cell),
                                Pen::ROUND,
                                color,
                            );
                        }
                    }
                }
                Move::Place(square) => {
                    pen.fill(dot(square, 0.12), Pen::ROUND, color.faded(0.6));
                    pen.outline(dot(square, 0.12), Pen::ROUND, 1.0, Color::BLACK.faded(0.6));
                }
                _ => {}
            }
        }
    }
}

impl Board for ReversiBoard {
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
        let discs = discs_of(&draft.arrangement);
        self.draw_board(pen);
        self.draw_counts(pen, &discs);
        discs.into_iter().for_each(|(square, disc)| self.draw_disc(pen, square, disc));
        cursor.into_iter().for_each(|square| self.0.draw_cursor(pen, square));
    }

    fn draw(&self, pen: &mut Pen<'_>, snapshot: &Snapshot<'_>, selection: &Selection) {
        let grid = &self.0;
        let position = snapshot.position();
        let mover = position.turn();
        let mut discs = discs_of(&position.arrangement());
        for (step, progress) in snapshot.motion.iter().flat_map(|motion| motion.steps()) {
            let share = progress.share;
            match step {
                Step::Place(square) => {
                    discs.insert(
                        square,
                        Disc { height: 1.0 - quad_in(share), ..Disc::lying(mover) },
                    );
                }
                Step::Flip(square) => {
                    let side = if share < 0.5 { !mover } else { mover };
                    discs.insert(
                        square,
                        Disc { side, width: (PI * share).cos().abs(), height: 0.5 * arch(share) },
                    );
                }
                _ => {}
            }
        }

        self.draw_board(pen);
        if grid.view.labels {
            self.draw_counts(pen, &discs);
            let begun = snapshot.ply + usize::from(snapshot.motion.is_some());
            if let Some(&Move::Place(last)) =
                snapshot.history.moves()[..begun].iter().rfind(|&mv| *mv != Move::Pass)
            {
                draw_last_move(pen, Rect::around(grid.centre(last), grid.cell * 0.52));
            }
        }
        for is_lifted in [false, true] {
            let layer = discs.iter().filter(|(_, disc)| (disc.height > 0.0) == is_lifted);
            layer.for_each(|(&square, &disc)| self.draw_disc(pen, square, disc));
        }
        if selection.has_the_move() && snapshot.motion.is_none() {
            self.draw_choices(pen, position, selection.aim());
        }
        for (&square, side) in selection.premove.iter().zip(selection.side()) {
            self.draw_ghost(pen, square, side);
            pen.outline(grid.rect(square), 0.0, grid.cell * 0.045, pen.theme.mark);
        }
        selection.cursor().into_iter().for_each(|square| grid.draw_cursor(pen, square));
    }
}
