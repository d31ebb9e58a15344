//! Kalah, Gobang and draughts, for authors of bots and tools. This is the library behind the
//! Parlour arcade.
//!
//! - [`rules`]: variants, positions and moves.
//! - [`engine`]: the computer player.
//! - [`play`]: a game in progress, with its seats and clocks.
//! - [`replay`]: recordings.

pub mod engine;
pub mod play;
pub mod replay;
pub mod rules;

mod cli;
mod platform;
mod profile;
mod render;
mod ui;

/// The `parlour` program itself. It is no part of the library's interface.
#[doc(hidden)]
pub use cli::run;
