//! The three boards: where things lie on them, how moves play out, and how moves are entered.
//!
//! Drawing keeps no state. A board is a function of a game's history and a time within one move,
//! so play, replays, the hall and exported pictures all share it, forwards and backwards.

mod draughts;
mod easel;
mod effects;
mod figure;
mod gobang;
mod grid;
mod hand;
mod kalah;
mod marbles;
mod objection;
mod pane;
mod pointer;
mod route;
mod script;
mod stage;

pub use easel::{Easel, Tool};
pub use effects::{banner, confetti};
pub use hand::{Reply, Turn};
pub use objection::Objection;
pub use pane::Pane;
pub use stage::Stage;

use hand::Hand;
use script::Playhead;

use super::kit::{Pen, Point, Rect};
use crate::render::{Art, Finish, Wood};
use crate::rules::{Draft, Family, History, Move, Position, Side, Square, Variant};

/// How a board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The side nearest the player.
    pub bottom: Side,
    /// Coordinates and counts. A thumbnail has none.
    pub labels: bool,
    /// Move numbers on Gobang's stones.
    pub numbers: bool,
    /// Sparks, trails and fades.
    pub flourishes: bool,
    /// The side whose pit numbers stay light. Otherwise those of the side to move are.
    pub lit: Option<Side>,
}

impl View {
    pub const FULL: View =
        View { bottom: Side::First, labels: true, numbers: false, flourishes: true, lit: None };
    pub const THUMBNAIL: View = View { labels: false, flourishes: false, ..View::FULL };

    /// As a side's player sees the board. A Gobang board has no sides.
    pub fn seen_by(self, side: Side, variant: Variant) -> View {
        View { bottom: if variant.family() == Family::Gobang { Side::First } else { side }, ..self }
    }
}

/// One instant of a game.
struct Shot<'a> {
    history: &'a History,
    /// The moves that are complete.
    ply: usize,
    /// How far the next one has come, if it is under way.
    motion: Option<Playhead<'a>>,
}

impl Shot<'_> {
    fn position(&self) -> &Position {
        &self.history.positions()[self.ply]
    }

    /// The move under way, or else the last one.
    fn latest_move(&self) -> Option<(&Position, &Move)> {
        self.history.plies().nth((self.ply + usize::from(self.motion.is_some())).checked_sub(1)?)
    }
}

/// A board laid out on the screen. Its spots are squares, points, or pits by number and side.
trait Board {
    /// The wood.
    fn bounds(&self) -> Rect;

    fn spot(&self, spot: Square) -> Rect;

    /// Every spot that can be pointed at.
    fn spots(&self) -> Vec<Square>;

    fn draw(&self, pen: &mut Pen<'_>, shot: &Shot<'_>, hand: &Hand);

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

fn lay_out(position: &Position, area: Rect, view: View, pixel: f32) -> Box<dyn Board> {
    match position.variant().family() {
        Family::Kalah => Box::new(kalah::KalahBoard::new(position.size(), area, view)),
        Family::Draughts => {
            Box::new(draughts::DraughtsBoard::new(position.size(), area, view, pixel))
        }
        Family::Gobang => Box::new(gobang::GobangBoard::new(position.size(), area, view, pixel)),
    }
}

/// The width of a board over its height, when it lies the way it likes.
pub fn aspect(position: &Position) -> f32 {
    match position.variant().family() {
        Family::Kalah => kalah::aspect(position.size()),
        Family::Draughts | Family::Gobang => 1.0,
    }
}

/// Where the wood would lie.
pub fn bounds(pen: &Pen<'_>, area: Rect, position: &Position) -> Rect {
    lay_out(position, area, View::FULL, pen.pixel()).bounds()
}

/// Draws a position with no past.
pub fn draw_position(pen: &mut Pen<'_>, area: Rect, position: &Position, view: View) {
    let shot = Shot { history: &History::new(position.clone()), ply: 0, motion: None };
    lay_out(position, area, view, pen.pixel()).draw(pen, &shot, &Hand::default());
}

/// What a side's pieces look like, where sides have their own.
pub fn swatch(pen: &Pen<'_>, variant: Variant, side: Side) -> Option<Art> {
    match variant.family() {
        Family::Kalah => None,
        Family::Draughts => {
            Some(Art::Disc(pen.theme.men[figure::colour(variant, side)], pen.theme.finish))
        }
        Family::Gobang => Some(Art::Ball(pen.theme.stones[side], pen.theme.finish)),
    }
}

/// A slab of wood with its thickness and its shadow.
fn draw_slab(pen: &mut Pen<'_>, rect: Rect, radius: f32, wood: Wood) {
    let depth = rect.w.max(rect.h).min(800.0) * 0.011;
    let edge = wood.far.lit(if wood.finish == Finish::Lit { -0.45 } else { -1.0 });
    pen.rim_shadow(rect.moved(0.0, depth), radius, 3.0 * depth);
    pen.outline(rect.moved(0.0, depth), radius, 2.0 * depth, edge);
    pen.rounded(rect, radius, |radius| Art::Slab { wood, radius });
}
