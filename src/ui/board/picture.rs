//! A board as it lies on the screen.

use super::{Playhead, Selection};
use crate::render::{Art, Finish, Wood};
use crate::rules::{Draft, History, Move, Position, Square};
use crate::ui::kit::{Pen, Point, Rect};

/// One instant of a game.
pub struct Snapshot<'a> {
    pub history: &'a History,
    /// The moves that are complete.
    pub ply: usize,
    /// How far the next one has come, if it is under way.
    pub motion: Option<Playhead<'a>>,
}

impl Snapshot<'_> {
    pub fn position(&self) -> &Position {
        &self.history.positions()[self.ply]
    }

    /// The move under way, or else the last one.
    pub fn latest_move(&self) -> Option<(&Position, &Move)> {
        self.history.plies().nth((self.ply + usize::from(self.motion.is_some())).checked_sub(1)?)
    }
}

/// A board laid out on the screen. Its spots are the cells of its rules.
pub trait Board {
    /// The wood.
    fn bounds(&self) -> Rect;

    fn spot(&self, spot: Square) -> Rect;

    /// Every spot that can be pointed at.
    fn spots(&self) -> Vec<Square>;

    fn draw(&self, pen: &mut Pen<'_>, snapshot: &Snapshot<'_>, selection: &Selection);

    fn draw_draft(&self, pen: &mut Pen<'_>, draft: &Draft, cursor: Option<Square>);

    /// Every spot that can hold something.
    fn places(&self) -> Vec<Square> {
        self.spots()
    }

    /// The square around the circle that marks a spot.
    fn ring(&self, spot: Square) -> Rect {
        self.spot(spot)
    }

    fn spot_at(&self, point: Point) -> Option<Square> {
        self.spots().into_iter().find(|&spot| self.spot(spot).contains(point))
    }
}

/// A slab of wood with its thickness and its shadow.
pub fn draw_slab(pen: &mut Pen<'_>, rect: Rect, radius: f32, wood: Wood) {
    let depth = rect.w.max(rect.h).min(800.0) * 0.011;
    let edge = wood.far.lit(if wood.finish == Finish::Lit { -0.45 } else { -1.0 });
    pen.rim_shadow(rect.moved(0.0, depth), radius, 3.0 * depth);
    pen.outline(rect.moved(0.0, depth), radius, 2.0 * depth, edge);
    pen.rounded(rect, radius, |radius| Art::Slab { wood, radius });
}
