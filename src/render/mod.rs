//! Scenes, and how they become pixels. Nothing here knows about games or windows.

mod area;
mod art;
mod bidi;
mod canvas;
mod color;
mod damage;
mod fonts;
mod painter;
mod pixel;
mod scene;
mod shapes;
mod typesetter;

pub use area::Area;
pub use art::{Art, Face, Figurine, Finish, Icon, Ink, Lettering, Portrait, Wood};
pub use canvas::Canvas;
pub use color::Color;
pub use fonts::has_font_for;
pub use painter::Painter;
pub use scene::{Item, Scene, Shape};
pub use shapes::Edge;
pub use typesetter::{Font, Typesetter};
