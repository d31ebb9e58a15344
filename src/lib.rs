//! Kalah, Gobang, draughts, Reversi and Shatra, for authors of bots and tools. This is the library
//! behind the Parlour arcade.
//!
//! - [`rules`] has the variants, positions and moves.
//! - [`engine`] is the computer player.
//! - [`play`] runs a game, with its seats and clocks.
//! - [`replay`] reads and writes recordings.
//!
//! A bot of one's own against level 3:
//!
//! ```
//! use parlour::engine::{Level, Request};
//! use parlour::rules::{History, Side, Variant};
//!
//! let mut game = History::new(Variant::Kalah.start());
//! while game.outcome().is_none() {
//!     let mv = match game.position().turn() {
//!         Side::First => game.position().moves().remove(0),
//!         Side::Second => Request::new(game.clone(), Level::new(3).unwrap()).think().unwrap().best,
//!     };
//!     game.try_play(mv)?;
//! }
//! assert_eq!(game.outcome().unwrap().winner, Some(Side::Second));
//! # Ok::<(), parlour::rules::Refusal>(())
//! ```

// The lower layers keep whole what only the screens use of them.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub mod engine;
pub mod play;
pub mod replay;
pub mod rules;

mod cli;
mod coach;
mod disk;
mod locale;
mod net;
#[cfg(feature = "gui")]
mod platform;
mod protocol;
#[cfg(feature = "gui")]
mod render;
mod simd;
mod storage;
mod task;
mod tournament;
#[cfg(feature = "gui")]
mod ui;

/// A game's date is of this version of `chrono`.
pub use chrono;

/// The `parlour` program itself. It is no part of the library's interface.
#[doc(hidden)]
pub use cli::run;
/// For the fuzz targets. They are no part of the library's interface either.
#[doc(hidden)]
pub use {
    net::read_messages,
    protocol::{serve_gomocup, serve_hub, serve_nboard},
};
