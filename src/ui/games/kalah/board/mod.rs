mod sowing;

use super::marbles::{Marble, Marbles};
use crate::render::{Art, Icon};
use crate::rules::{Draft, Hole, Move, Pit, Position, Side, Square, Step};
use crate::ui::board::{Board, Selection, Snapshot, View, draw_last_move, draw_slab};
use crate::ui::kit::{Pen, Point, Rect, Style};

// Lengths are in cells: the distance from one pit to the next. Those across the board are from
// its middle.
const MARBLE: f32 = 0.094;
const PIT: f32 = 0.445;
const ROW: f32 = 0.56;
const BARE_EDGE: f32 = 1.3;
const COUNTS: f32 = 1.28;
const EDGE: f32 = 1.56;
const NUMBERS: f32 = 1.72;
const LABELLED_EDGE: f32 = 1.82;
/// Turning by this each time packs a spiral evenly, like a sunflower's seeds.
const GOLDEN_ANGLE: f32 = 2.399_963;

fn length(pits: u8) -> f32 {
    f32::from(pits) + 2.36
}

pub(super) fn aspect(pits: u8) -> f32 {
    length(pits) / (2.0 * LABELLED_EDGE)
}

pub(super) struct KalahBoard {
    pits: u8,
    view: View,
    centre: Point,
    cell: f32,
    /// In a tall place the board stands on end, with the near side on the right.
    upright: bool,
}

/// A marble in the air. `height` is from 0 to about 1.
struct Flying {
    marble: Marble,
    at: Point,
    height: f32,
}

impl KalahBoard {
    pub fn new(pits: u8, area: Rect, view: View) -> Self {
        let breadth = 2.0 * if view.labels { LABELLED_EDGE } else { BARE_EDGE };
        let fit = |along: f32, across: f32| (along / length(pits)).min(across / breadth);
        let lying = fit(area.w, area.h);
        let upright = fit(area.h, area.w);
        let stands = view.labels && upright > 1.05 * lying;
        Self {
            pits,
            view,
            centre: area.centre(),
            cell: if stands { upright } else { lying },
            upright: stands,
        }
    }

    /// From cells along and across the board to a distance on the screen.
    fn turned(&self, along: f32, across: f32) -> Point {
        let turned =
            if self.upright { Point::new(across, -along) } else { Point::new(along, across) };
        turned * self.cell
    }

    fn rect(&self, centre: Point, along: f32, across: f32) -> Rect {
        let size = self.turned(along, across);
        Rect::centred(centre, size.x.abs(), size.y.abs())
    }

    /// The place in line with a hole, `across` towards its owner.
    fn beside(&self, hole: Hole, across: f32) -> Point {
        let (side, along) = match hole {
            Hole::Pit(side, pit) => (side, f32::from(pit.0) - f32::from(self.pits - 1) / 2.0),
            Hole::Kalah(side) => (side, f32::from(self.pits + 1) / 2.0 + 0.02),
        };
        self.centre + self.turned(along, across) * if side == self.view.bottom { 1.0 } else { -1.0 }
    }

    fn hole_rect(&self, hole: Hole) -> Rect {
        match hole {
            Hole::Pit(..) => self.rect(self.beside(hole, ROW), 2.0 * PIT, 2.0 * PIT),
            Hole::Kalah(_) => self.rect(self.beside(hole, 0.0), 2.0 * PIT, 2.0 * (ROW + PIT)),
        }
    }

    /// Where the marble that came `index`th lies. A full layer is covered by a smaller one.
    fn place(&self, hole: Hole, index: usize) -> Point {
        const ROOM: f32 = PIT - MARBLE - 0.025;
        let in_layer = if matches!(hole, Hole::Kalah(_)) { 26 } else { 10 };
        let layer = (index / in_layer) as f32;
        let seat = (index % in_layer) as f32;
        let radius = 1.12 * MARBLE * (seat + 0.45).sqrt() / (1.0 + 0.16 * layer);
        // Each hole's spiral starts at an angle of its own, so that no two look alike.
        let Square { file, rank } = hole.square();
        let twist = f32::from(file.wrapping_sub(1)) * 1.7 + f32::from(rank) * 2.9 + layer;
        let Point { x, y } = Point::polar(radius, seat * GOLDEN_ANGLE + twist);
        // A kalah is long, so the spiral is squeezed into an oval of the same area.
        let squeeze = (radius / ROOM).max(1.0);
        self.hole_rect(hole).centre() + self.turned(x / squeeze, y * squeeze)
    }

    fn draw_marbles(&self, pen: &mut Pen<'_>, marbles: &[Flying]) {
        let radius = self.cell * MARBLE;
        for &Flying { at, height, .. } in marbles {
            let cast = Rect::around(
                at + Point::new(0.2 + 0.4 * height, 0.3 + 0.3 * height) * radius,
                radius * 0.9,
            );
            pen.shadow(
                cast,
                Pen::ROUND,
                radius * (0.3 + 0.3 * height),
                0.45 / (1.0 + 0.6 * height),
            );
        }
        for &Flying { marble, at, height } in marbles {
            let rect = Rect::around(
                at - Point::new(0.0, 1.5 * radius * height),
                radius * (1.0 + 0.18 * height),
            );
            pen.sprite(rect, Art::Ball(pen.theme.marbles[marble], pen.theme.finish));
        }
    }

    /// A hole's count lies on the wood beside it, and a pit's number beyond the wood.
    fn draw_labels(&self, pen: &mut Pen<'_>, hole: Hole, stones: usize, turn: Side) {
        let theme = pen.theme;
        let light = theme.men[Side::First];
        let dark = theme.engraving;
        let is_lit = matches!(hole, Hole::Pit(side, _) if side == self.view.lit.unwrap_or(turn));
        let [ground, ink] = if is_lit { [light, dark] } else { [dark, light] };
        let style = Style::bold(self.cell * (0.28 * pen.zoom.powi(2)).min(0.41), ink);
        let count = stones.to_string();
        let height = self.cell * (0.38 * pen.zoom).min(0.48);
        let plate = Rect::centred(
            self.beside(hole, COUNTS),
            height.max(pen.width(&count, style) + 0.3 * height),
            height,
        );
        pen.fill(plate, Pen::ROUND, ground);
        pen.outline(plate, Pen::ROUND, 1.0, dark);
        pen.tag(plate.centre(), &count, style);
        if let Hole::Pit(_, pit) = hole {
            let style = Style::plain(self.cell * (0.12 * pen.zoom.powi(2)).min(0.19), theme.dim);
            pen.tag(self.beside(hole, NUMBERS), &pit.number().to_string(), style);
        }
    }

    /// Rings the pit that is pointed at, and shows where its last stone would fall.
    fn draw_preview(
        &self,
        pen: &mut Pen<'_>,
        position: &Position,
        marbles: &mut Marbles,
        pit: Pit,
    ) {
        let theme = pen.theme;
        let steps = position.steps(&Move::Sow(pit));
        let Some(&Step::Sow(last)) = steps.iter().rfind(|step| matches!(step, Step::Sow(_))) else {
            return;
        };
        let from = Hole::Pit(position.turn(), pit);
        pen.highlight(self.hole_rect(from).inset(-6.0, -6.0), Pen::ROUND, theme.mark);
        let rect = self.hole_rect(last);
        let ring = Rect::around(
            if last == from {
                rect.centre()
            } else {
                self.place(last, marbles.in_hole(last).len())
            },
            self.cell * MARBLE,
        );
        pen.outline(rect.inset(-6.0, -6.0), Pen::ROUND, 3.0, theme.inlay);
        pen.fill(ring, Pen::ROUND, theme.inlay.faded(0.35));
        pen.outline(ring, Pen::ROUND, 2.5, theme.inlay);
        if let Some(&Step::Capture { pits, .. }) =
            steps.iter().find(|step| matches!(step, Step::Capture { .. }))
        {
            pen.highlight(self.hole_rect(pits[1]).inset(-6.0, -6.0), Pen::ROUND, theme.alert);
        }
    }

    /// The row of the side to move is lit.
    fn draw_board(&self, pen: &mut Pen<'_>, turn: Option<Side>) {
        draw_slab(pen, self.bounds(), self.cell * 0.56, pen.theme.carved_wood);
        if let Some(side) = self.view.lit.or(turn)
            && self.view.labels
        {
            let [first, last] =
                [0, self.pits - 1].map(|pit| self.beside(Hole::Pit(side, Pit(pit)), ROW));
            let row = self.rect(first.towards(last, 0.5), f32::from(self.pits) + 0.05, 1.04);
            let light = pen.theme.men[Side::First];
            pen.fill(row, Pen::ROUND, light.faded(0.55));
            pen.outline(
                row,
                Pen::ROUND,
                2.5,
                if pen.theme.glow > 0.0 { light } else { pen.theme.mark },
            );
        }
        for hole in Hole::all(self.pits) {
            pen.sprite(self.hole_rect(hole), Art::Hollow(pen.theme.pit, pen.theme.finish));
        }
    }

    /// The marbles that lie in them, and their counts.
    fn draw_holes(
        &self,
        pen: &mut Pen<'_>,
        marbles: &mut Marbles,
        bouncing: &[(Hole, f32)],
        turn: Side,
    ) {
        for hole in Hole::all(self.pits) {
            let lying = marbles.in_hole(hole).iter().enumerate();
            let mut lying: Vec<_> = lying
                .map(|(index, &marble)| Flying { marble, at: self.place(hole, index), height: 0.0 })
                .collect();
            if let Some((top, (_, bounce))) =
                lying.last_mut().zip(bouncing.iter().rfind(|(landed, _)| *landed == hole))
            {
                top.height = 0.25 * bounce;
            }
            self.draw_marbles(pen, &lying);
            if self.view.labels {
                self.draw_labels(pen, hole, lying.len(), turn);
            }
        }
    }

    fn draw_cursor(&self, pen: &mut Pen<'_>, cursor: Option<Square>) {
        if let Some(cursor) = cursor {
            pen.icon(
                self.hole_rect(Hole::at(cursor)).centre(),
                self.cell * 1.02,
                Icon::Cursor,
                pen.theme.mark,
            );
        }
    }
}

impl Board for KalahBoard {
    fn bounds(&self) -> Rect {
        self.rect(
            self.centre,
            length(self.pits),
            2.0 * if self.view.labels { EDGE } else { BARE_EDGE },
        )
    }

    /// A pit takes clicks on its count too.
    fn spot(&self, spot: Square) -> Rect {
        match Hole::at(spot) {
            pit @ Hole::Pit(..) => self.rect(self.beside(pit, EDGE / 2.0), 1.0, EDGE),
            kalah => self.hole_rect(kalah),
        }
    }

    fn spots(&self) -> Vec<Square> {
        Hole::all(self.pits)
            .filter(|hole| matches!(hole, Hole::Pit(..)))
            .map(Hole::square)
            .collect()
    }

    fn places(&self) -> Vec<Square> {
        Hole::all(self.pits).map(Hole::square).collect()
    }

    fn ring(&self, spot: Square) -> Rect {
        Rect::around(self.hole_rect(Hole::at(spot)).centre(), self.cell * PIT)
    }

    fn draw_draft(&self, pen: &mut Pen<'_>, draft: &Draft, cursor: Option<Square>) {
        self.draw_board(pen, Some(draft.arrangement.turn));
        self.draw_holes(
            pen,
            &mut Marbles::dealt(self.pits, |hole| draft.arrangement.cell(hole.square()).stones()),
            &[],
            draft.arrangement.turn,
        );
        self.draw_cursor(pen, cursor);
    }

    fn draw(&self, pen: &mut Pen<'_>, snapshot: &Snapshot<'_>, selection: &Selection) {
        let theme = pen.theme;
        let position = snapshot.position();
        self.draw_board(pen, position.outcome().is_none().then(|| position.turn()));
        if let Some((before, &Move::Sow(pit))) = snapshot.latest_move()
            && self.view.labels
        {
            draw_last_move(pen, self.hole_rect(Hole::Pit(before.turn(), pit)).inset(-2.0, -2.0));
        }
        let mut marbles = Marbles::after(snapshot.history, snapshot.ply);
        let (flying, bouncing) =
            snapshot.motion.map(|motion| self.play(pen, &mut marbles, motion)).unwrap_or_default();
        self.draw_holes(pen, &mut marbles, &bouncing, position.turn());
        self.draw_marbles(pen, &flying);

        for &premove in &selection.premove {
            pen.highlight(
                self.hole_rect(Hole::at(premove)).inset(-6.0, -6.0),
                Pen::ROUND,
                theme.alert,
            );
        }
        self.draw_cursor(pen, selection.cursor());
        if let Some(Hole::Pit(side, pit)) = selection.aim().map(Hole::at)
            && side == position.turn()
            && selection.has_the_move()
            && snapshot.motion.is_none()
        {
            self.draw_preview(pen, position, &mut marbles, pit);
        }
    }
}
