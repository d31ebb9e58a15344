//! Kalah, Gobang and draughts, for authors of bots and tools. This is the library behind the
//! Parlour arcade.
//!
//! - [`rules`] has the variants, positions and moves.
//! - [`engine`] is the computer player.
//! - [`play`] runs a game, with its seats and clocks.
//! - [`replay`] reads and writes recordings.

pub mod engine;
pub mod play;
pub mod replay;
pub mod rules;

mod cli;
mod coach;
mod platform;
mod profile;
mod protocol;
mod render;
mod ui;

/// The `parlour` program itself. It is no part of the library's interface.
#[doc(hidden)]
pub use cli::run;
