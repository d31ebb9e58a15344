//! The arcade: screens, boards and animation. It takes input and time, and yields a scene and
//! [`Effect`]s, so all of it runs without a window.

mod app;
mod arcade;
mod board;
mod cast;
mod commentary;
pub mod export;
mod icon;
mod kit;
mod panels;
mod phrases;
mod screen;
mod screens;
pub mod sound;
#[cfg(test)]
mod tests;

pub use app::{App, Opening};
pub use arcade::{Effect, Options};
pub use icon::icon;
pub use kit::{Button, Device, Direction, Input, Key, Point, Words, languages};
