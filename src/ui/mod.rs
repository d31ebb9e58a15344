//! The arcade: screens, boards and animation. It takes input and time, and yields a scene and
//! [`Effect`]s, so all of it runs without a window.

mod app;
mod board;
mod cast;
mod commentary;
mod context;
pub mod export;
mod games;
mod icon;
mod kit;
mod language;
pub mod music;
mod new_game;
mod palette;
mod panels;
mod phrases;
mod route;
mod router;
mod screen;
mod screens;
pub mod sound;
#[cfg(test)]
mod tests;
mod tournaments;
mod widget;

pub use app::{App, StartScreen};
pub use context::{Effect, Options};
pub use icon::icon;
pub use kit::{Button, Device, Direction, Edit, Input, Key, Motion, Point};
pub use language::is_offered;
