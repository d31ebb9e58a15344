//! Turned pieces in the shapes that chess has made familiar. Each has its own height and outline,
//! so that they can be told apart when no detail shows.

use super::Finish;
use super::sketch::{INK, Shape, Sketch, block, curve, dot, even, polygon};
use crate::render::{Canvas, Color};

const GOLD: Color = Color::hex(0xffc24b);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figurine {
    Pawn,
    Bishop,
    Rook,
    Queen,
    King,
}

/// Its body's colour, and that of the lines and jewels that must show on it.
struct Carver {
    sketch: Sketch,
    body: Color,
    detail: Color,
    jewel: Color,
}

impl Figurine {
    /// `None` for an empty canvas.
    pub(super) fn draw(
        self,
        width: i32,
        height: i32,
        body: Color,
        finish: Finish,
    ) -> Option<Canvas> {
        let detail = if body.rgb[1] < 128 { Color::hex(0xf4efff) } else { INK };
        let jewel = if finish == Finish::Lit { GOLD } else { body };
        let mut carver =
            Carver { sketch: Sketch::new(width, height, finish)?, body, detail, jewel };
        match self {
            Self::Pawn => carver.pawn(),
            Self::Bishop => carver.bishop(),
            Self::Rook => carver.rook(),
            Self::Queen => carver.queen(),
            Self::King => carver.king(),
        }
        Some(carver.sketch.into_canvas())
    }
}

impl Carver {
    fn part(&mut self, shape: impl Fn() -> Shape) {
        self.sketch.line(INK, 5.0, shape());
        self.sketch.part(self.body, shape());
    }

    fn foot(&mut self, reach: i8) {
        self.part(|| block((-reach, 79), (reach, 91), 5));
        self.sketch.line(self.detail, 2.4, curve(&[(9 - reach, 79), (reach - 9, 79)]));
    }

    fn pawn(&mut self) {
        self.part(|| even(&[(6, 52), (6, 52), (8, 68), (19, 82), (19, 82)]));
        self.part(|| dot((0, 43), 13.0));
        self.part(|| block((-14, 54), (14, 60), 3));
        self.foot(23);
    }

    /// Its mitre has a bolt of lightning.
    fn bishop(&mut self) {
        self.part(|| even(&[(9, 64), (9, 64), (11, 74), (22, 82), (22, 82)]));
        self.part(|| even(&[(0, 8), (0, 8), (20, 32), (24, 54), (11, 68), (11, 68)]));
        self.foot(28);
        let bolt = [(4, 24), (-9, 46), (-1, 46), (-4, 62), (10, 39), (2, 39)];
        self.sketch.flat(self.detail, polygon(&bolt));
    }

    fn rook(&mut self) {
        self.part(|| polygon(&[(-19, 38), (19, 38), (23, 82), (-23, 82)]));
        let right = [(6, 17), (6, 26), (15, 26), (15, 17), (28, 17), (28, 35), (21, 42)];
        let left = right.iter().rev().map(|&(x, y): &(i8, i8)| (-x, y));
        let battlements: Vec<_> = right.into_iter().chain(left).collect();
        self.part(|| polygon(&battlements));
        self.foot(32);
        self.sketch.line(self.detail, 2.4, curve(&[(-17, 42), (17, 42)]));
        self.sketch.flat(self.detail, block((-5, 54), (5, 70), 4));
    }

    fn queen(&mut self) {
        const TIPS: [(i8, i8); 5] = [(-38, 28), (-21, 16), (0, 11), (21, 16), (38, 28)];
        let valleys = [(-21, 53), (-8, 48), (8, 48), (21, 53), (23, 82)];
        let points = TIPS.into_iter().zip(valleys).flat_map(<[_; 2]>::from);
        let crown: Vec<_> = points.chain([(-23, 82)]).collect();
        self.part(|| polygon(&crown));
        for tip in TIPS {
            self.sketch.part(self.jewel, dot(tip, 6.0));
        }
        self.foot(31);
        self.sketch.line(self.detail, 2.4, curve(&[(-22, 68), (0, 64), (22, 68)]));
    }

    /// A broad hat under a large star.
    fn king(&mut self) {
        self.part(|| even(&[(0, 44), (12, 32), (38, 34), (40, 56), (22, 72), (22, 82), (22, 82)]));
        let right = [(0, 2), (6, 15), (19, 20), (6, 26), (0, 42)];
        let left = right[1..4].iter().rev().map(|&(x, y): &(i8, i8)| (-x, y));
        self.sketch.part(self.jewel, polygon(&right.into_iter().chain(left).collect::<Vec<_>>()));
        self.foot(33);
        let detail = self.detail;
        self.sketch.line(detail, 2.4, curve(&[(0, 47), (0, 66)]));
        self.sketch.line(detail, 2.4, curve(&[(-21, 70), (0, 65), (21, 70)]));
    }
}
