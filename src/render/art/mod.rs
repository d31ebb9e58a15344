//! All of the art. It is computed at the size at which it is shown, so it is sharp on any screen.

mod backdrop;
mod face;
mod figurine;
mod icon;
mod lettering;
mod pieces;
mod sketch;
mod wood;

pub use face::{Face, Portrait};
pub use figurine::Figurine;
pub use icon::Icon;
pub use lettering::{Ink, Lettering};
pub use wood::Wood;

use super::{Canvas, Color, Typesetter};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// The wall behind everything: lit in the middle, and with a floor grid if that has a colour.
    Backdrop {
        middle: Color,
        edge: Color,
        floor: Option<Color>,
    },
    /// A board with rounded corners.
    Slab {
        wood: Wood,
        radius: i32,
    },
    /// A chequered field. The square at the lower left is even.
    Squares {
        count: u8,
        odd: Wood,
        even: Wood,
    },
    /// A pit carved into a slab.
    Hollow(Color, Finish),
    /// A round shadow that fades over this many pixels each side of its edge.
    Shadow(i32),
    /// A marble or a Gobang stone.
    Ball(Color, Finish),
    /// A draughts man.
    Disc(Color, Finish),
    /// A plain, flat disc. In a narrow place it is seen at a slant.
    Counter(Color, Finish),
    /// A turned piece, seen from the side.
    Figurine(Figurine, Color, Finish),
    /// A computer player, on a round badge.
    Face(Face, Finish),
    /// A person, on a round badge of their colour.
    Portrait(Portrait, Color, Finish),
    Icon(Icon, Color),
    Text(Lettering),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// Shaded by a lamp at the upper left.
    Lit,
    /// Flat, with a black outline.
    Inked,
}

impl Art {
    pub fn draw(&self, width: i32, height: i32, typesetter: &Typesetter) -> Canvas {
        let empty = || Canvas::new(width, height);
        match *self {
            Art::Backdrop { middle, edge, floor } => {
                backdrop::draw(width, height, middle, edge, floor)
            }
            Art::Slab { wood, radius } => wood::slab(width, height, wood, radius),
            Art::Squares { count, odd, even } => wood::squares(width, height, count, odd, even),
            Art::Hollow(color, finish) => pieces::hollow(width, height, color, finish),
            Art::Shadow(blur) => pieces::shadow(width, height, blur),
            Art::Ball(color, finish) => pieces::ball(width, height, color, finish),
            Art::Disc(color, finish) => pieces::disc(width, height, color, finish),
            Art::Counter(color, finish) => pieces::counter(width, height, color, finish),
            Art::Figurine(figurine, color, finish) => {
                figurine.draw(width, height, color, finish).unwrap_or_else(empty)
            }
            Art::Face(face, finish) => face.draw(width, height, finish).unwrap_or_else(empty),
            Art::Portrait(portrait, ground, finish) => {
                portrait.draw(width, height, ground, finish).unwrap_or_else(empty)
            }
            Art::Icon(icon, color) => icon.draw(width, height, color).unwrap_or_else(empty),
            Art::Text(ref lettering) => lettering.draw(width, height, typesetter),
        }
    }
}

/// A fixed value in 0..1 for each pair of whole numbers.
fn noise(x: i32, y: i32) -> f32 {
    let bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    let bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    ((bits ^ bits >> 13).wrapping_mul(0x297a_2d39) >> 16) as f32 / 65536.0
}
