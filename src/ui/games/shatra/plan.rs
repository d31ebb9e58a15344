//! Where the parts of the board lie: along the longer side of its area.

use crate::rules::games::shatra::board::{FILES, RANKS};
use crate::rules::{Side, Square};
use crate::ui::kit::{Point, Rect};

/// In squares: the wood round them, and the water between the halves.
pub(super) const RIM: f32 = 0.2;
const DITCH: f32 = 0.26;
const LENGTH: f32 = RANKS as f32 + DITCH + 2.0 * RIM;
const BREADTH: f32 = FILES as f32 + 2.0 * RIM;
pub(super) const ASPECT: f32 = LENGTH / BREADTH;

pub(super) struct Plan {
    /// The side of a square. It is whole pixels, so that all squares are alike.
    pub cell: f32,
    /// Round all the squares.
    pub field: Rect,
    ditch: f32,
    pub is_upright: bool,
    /// Its fortress is at the bottom, or else at the right, under its player's card.
    near: Side,
}

impl Plan {
    pub fn new(area: Rect, near: Side, pixel: f32) -> Self {
        let whole = |length: f32| (length / pixel).floor() * pixel;
        let is_upright = area.h > area.w;
        let cell =
            whole((area.w.max(area.h) / LENGTH).min(area.w.min(area.h) / BREADTH)).max(pixel);
        let ditch = whole(cell * DITCH).max(pixel);
        let [length, breadth] = [cell * f32::from(RANKS) + ditch, cell * f32::from(FILES)];
        let [w, h] = if is_upright { [breadth, length] } else { [length, breadth] };
        let field = Rect::centred(area.centre(), w, h);
        Self {
            cell,
            field: Rect { x: whole(field.x), y: whole(field.y), ..field },
            ditch,
            is_upright,
            near,
        }
    }

    pub fn rect(&self, square: Square) -> Rect {
        // From the near side's left, and from the far end.
        let [column, row] = match self.near {
            Side::First => [square.file, RANKS - 1 - square.rank],
            Side::Second => [FILES - 1 - square.file, square.rank],
        };
        let along = f32::from(row) * self.cell + if row >= RANKS / 2 { self.ditch } else { 0.0 };
        let corner = match self.is_upright {
            true => Point::new(f32::from(column) * self.cell, along),
            false => Point::new(along, f32::from(FILES - 1 - column) * self.cell),
        };
        Rect::new(self.field.x + corner.x, self.field.y + corner.y, self.cell, self.cell)
    }

    /// Round the block of squares between two opposite corners.
    pub fn block(&self, corners: [Square; 2]) -> Rect {
        let [one, other] = corners.map(|corner| self.rect(corner));
        let [w, h] = [one.x - other.x, one.y - other.y].map(|span| span.abs() + self.cell);
        Rect::new(one.x.min(other.x), one.y.min(other.y), w, h)
    }

    pub fn ditch(&self) -> Rect {
        match self.is_upright {
            true => self.field.middle(f32::MAX, self.ditch),
            false => self.field.middle(self.ditch, f32::MAX),
        }
    }
}
