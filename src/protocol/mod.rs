//! The protocols that engines and their managers speak, from both sides.
//!
//! As level 8, a protocol only says what its lines mean. Reading them, and thinking meanwhile, is
//! the [`Session`](session::Session)'s work. As a manager it is a [`Client`](client::Client), which
//! a [`GuestEngine`] runs on a thread of its own.

mod child;
mod client;
mod connection;
mod gomocup;
mod guest;
mod guest_driver;
mod hub;
mod limits;
mod lines;
mod link;
mod nboard;
mod program;
mod session;
mod words;

use std::io::{self, Read, Write};
use std::path::PathBuf;

pub use gomocup::from_offsets;
pub use guest::{GuestEngine, Patience, Report};
pub use guest_driver::GuestDriver;
pub use limits::Limits;
pub use program::{Program, Protocol};
pub use session::MOST_THREADS;

use crate::engine::Engine;

/// Speaks Gomocup's protocol until the input ends.
pub fn serve_gomocup(input: impl Read + Send + 'static, out: &mut dyn Write) -> io::Result<()> {
    session::serve::<gomocup::Gomocup>(Engine::new(), input, out)
}

/// Speaks NBoard's protocol until the input ends.
pub fn serve_nboard(input: impl Read + Send + 'static, out: &mut dyn Write) -> io::Result<()> {
    session::serve::<nboard::NBoard>(Engine::new(), input, out)
}

/// Speaks Hub until the input ends, with the tablebases of a folder.
pub fn serve_hub(
    input: impl Read + Send + 'static,
    out: &mut dyn Write,
    tablebases: Option<PathBuf>,
) -> io::Result<()> {
    session::serve::<hub::Hub>(Engine::with_cache(tablebases), input, out)
}
