use super::pieces;
use super::plan::{Plan, RIM};
use crate::render::{Art, Finish, Wood};
use crate::rules::games::shatra::Shatra;
use crate::rules::games::shatra::board::{self, FORTRESS, GATE, HALF, SQUARES};
use crate::rules::{Arrangement, Bits, Draft, Side, Square};
use crate::ui::board::{
    Board, Figure, PieceLayer, Selection, Snapshot, View, draw_cursor, draw_slab,
};
use crate::ui::kit::{Pen, Point, Rect, Style};

/// On a smaller square, in pixels, its number could not be read.
const LEAST_NUMBERED: f32 = 36.0;

pub(super) struct ShatraBoard {
    plan: Plan,
    view: View,
}

impl ShatraBoard {
    pub fn new(area: Rect, view: View, pen: &Pen<'_>) -> Self {
        Self { plan: Plan::new(area, view.bottom, pen.pixel()), view }
    }

    fn block(&self, squares: u128) -> Rect {
        self.plan.block([squares.lowest(), squares.highest()].map(board::square))
    }

    fn draw_board(&self, pen: &mut Pen<'_>, arrangement: &Arrangement) {
        let theme = pen.theme;
        let cell = self.plan.cell;
        let wall = |squares| self.block(squares).inset(-RIM * cell, -RIM * cell);
        for side in Side::BOTH {
            draw_slab(pen, wall(GATE[side]), 0.0, theme.frame_wood);
            draw_slab(pen, wall(FORTRESS[side]), 0.12 * cell, theme.frame_wood);
            for tower in self.block(FORTRESS[side]).corners() {
                pen.sprite(
                    Rect::around(tower, 0.34 * cell),
                    Art::Disc(theme.frame_wood.near, theme.finish),
                );
            }
        }
        draw_slab(pen, wall(HALF[Side::First] | HALF[Side::Second]), 0.16 * cell, theme.frame_wood);
        pen.fill(self.plan.ditch(), 0.0, theme.water.lit(-0.3));
        pen.fill(self.plan.ditch().inset(0.04 * cell, 0.04 * cell), Pen::ROUND, theme.water);
        for squares in [FORTRESS, GATE, HALF].into_iter().flat_map(|areas| areas.0) {
            self.draw_squares(pen, squares);
        }
        if self.view.labels && cell / pen.pixel() >= LEAST_NUMBERED {
            let style = Style::plain(cell * 0.18 * pen.zoom.powi(2), theme.engraving.lit(-0.6));
            // A piece would cover its square's number.
            let is_empty = |&index: &u8| arrangement.cell(board::square(index)).top().is_none();
            for index in SQUARES.indices().filter(is_empty) {
                let corner =
                    self.spot(board::square(index)).centre() - Point::new(0.28, 0.32) * cell;
                if theme.finish == Finish::Inked {
                    // Hatching would run into the digits.
                    pen.fill(
                        Rect::centred(corner, 0.4 * cell, 0.3 * cell),
                        0.0,
                        theme.light_squares.near,
                    );
                }
                pen.tag(corner, &board::number(index).to_string(), style);
            }
        }
    }

    fn draw_squares(&self, pen: &mut Pen<'_>, squares: u128) {
        let theme = pen.theme;
        let block = self.block(squares);
        // Both colours of piece stand on both colours of square, so the dark ones are a middle tone.
        let dark = match theme.finish {
            Finish::Lit => {
                let middle = theme.carved_wood.near.mix(theme.light_squares.far, 0.3);
                Wood { near: middle, far: middle.lit(-0.04), ..theme.carved_wood }
            }
            Finish::Inked => theme.dark_squares,
        };
        // A block's sides are odd, so all its corners are alike, whichever way it lies.
        let Square { file, rank } = board::square(squares.lowest());
        let [even, odd] = if (file + rank).is_multiple_of(2) {
            [dark, theme.light_squares]
        } else {
            [theme.light_squares, dark]
        };
        pen.sprite(
            block,
            Art::Squares { count: (block.w / self.plan.cell).round() as u8, odd, even },
        );
        pen.outline(block, 0.0, 1.0, theme.engraving.faded(0.7));
    }

    /// A closed home has its temdek and a bar across its gate. A piece that is due has a badge.
    fn draw_marks(&self, pen: &mut Pen<'_>, arrangement: &Arrangement) {
        let theme = pen.theme;
        let cell = self.plan.cell;
        for &square in &arrangement.marks {
            let Some(side) = Side::BOTH.into_iter().find(|&side| board::temdek(side) == square)
            else {
                let badge = self.spot(square).centre() + Point::new(0.3, -0.3) * cell;
                let size = cell * pen.zoom;
                pen.fill(Rect::around(badge, 0.2 * size + 1.5), Pen::ROUND, theme.panel);
                pen.fill(Rect::around(badge, 0.2 * size), Pen::ROUND, theme.warm);
                pen.tag(badge, "!", Style::bold(0.32 * size, theme.on_warm));
                continue;
            };
            let gate = self.block(GATE[side]);
            let outwards = gate.centre() - self.block(FORTRESS[side]).centre();
            let [w, h] = if self.plan.is_upright { [1.3, 0.11] } else { [0.11, 1.3] };
            let bar = Rect::centred(gate.centre() + outwards * 0.25, w * cell, h * cell);
            pen.fill(bar.inset(-1.5, -1.5), Pen::ROUND, theme.engraving);
            pen.fill(bar, Pen::ROUND, theme.alert);
            pieces::draw_temdek(pen, self.temdek(side));
        }
    }

    /// Clear of the gate's own wall.
    fn temdek(&self, side: Side) -> Rect {
        let [place, gate] = [self.plan.rect(board::temdek(side)), self.block(GATE[side])];
        Rect::around(gate.centre().towards(place.centre(), 1.1), 0.5 * self.plan.cell)
    }
}

impl Board for ShatraBoard {
    fn bounds(&self) -> Rect {
        self.plan.field.inset(-RIM * self.plan.cell, -RIM * self.plan.cell)
    }

    fn spot(&self, square: Square) -> Rect {
        self.plan.rect(square)
    }

    fn spots(&self) -> Vec<Square> {
        SQUARES.indices().map(board::square).collect()
    }

    fn places(&self) -> Vec<Square> {
        self.spots().into_iter().chain(Side::BOTH.map(board::temdek)).collect()
    }

    fn draw_draft(&self, pen: &mut Pen<'_>, draft: &Draft, cursor: Option<Square>) {
        self.draw_board(pen, &draft.arrangement);
        for side in Side::BOTH {
            pen.faded(0.3, |pen| pieces::draw_temdek(pen, self.temdek(side)));
        }
        for (square, cell) in draft.arrangement.cells() {
            if let Some(piece) = cell.top() {
                pieces::draw(
                    pen,
                    &Figure::new(piece, Vec::new(), self.spot(square).centre()),
                    self.plan.cell,
                );
            }
        }
        self.draw_marks(pen, &draft.arrangement);
        cursor.into_iter().for_each(|square| draw_cursor(pen, self.spot(square)));
    }

    fn draw(&self, pen: &mut Pen<'_>, snapshot: &Snapshot<'_>, selection: &Selection) {
        let cell = self.plan.cell;
        let position = snapshot.position();
        let layer = PieceLayer {
            board: self,
            cell,
            draw_figure: &|pen, figure| pieces::draw(pen, figure, cell),
        };
        let mut arrangement = position.arrangement();
        self.draw_board(pen, &arrangement);
        if let Some(game) = position.game::<Shatra>()
            && selection.has_the_move()
            && snapshot.motion.is_none()
            && !position.must_capture()
        {
            // A capture that may be declined, or else a piece that is due.
            let bound = match game.capturers() {
                0 => game.due & game.pieces[position.turn()],
                capturer => capturer,
            };
            bound.indices().for_each(|index| layer.ring(pen, board::square(index)));
        }
        layer.draw(pen, snapshot, selection);
        // A piece that is under way has left its badge behind.
        if let (Some(_), Some((before, mv))) = (snapshot.motion, snapshot.latest_move()) {
            arrangement.marks.remove(&mv.squares(before.turn())[0]);
        }
        self.draw_marks(pen, &arrangement);
        selection.cursor().into_iter().for_each(|square| draw_cursor(pen, self.spot(square)));
    }
}
