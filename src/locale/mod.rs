//! The player's language, for the screens and for the commands.

mod localizer;
mod phrases;

pub(crate) use localizer::say;
pub use localizer::{Localizer, languages};
