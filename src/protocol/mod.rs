//! Level 8 behind the protocols that tournament managers and other programs speak.
//!
//! A protocol only says what its lines mean. Reading them, and thinking meanwhile, is the
//! [`Session`](session::Session)'s work.

mod gomocup;
mod hub;
mod limits;
mod lines;
mod link;
mod nboard;
mod session;

use std::io::{self, Read, Write};

pub use gomocup::from_offsets;
pub use session::MOST_THREADS;

/// Speaks Gomocup's protocol until the input ends.
pub fn serve_gomocup(input: impl Read + Send + 'static, out: &mut dyn Write) -> io::Result<()> {
    session::serve::<gomocup::Gomocup>(input, out)
}

/// Speaks NBoard's protocol until the input ends.
pub fn serve_nboard(input: impl Read + Send + 'static, out: &mut dyn Write) -> io::Result<()> {
    session::serve::<nboard::NBoard>(input, out)
}

/// Speaks Hub until the input ends.
pub fn serve_hub(input: impl Read + Send + 'static, out: &mut dyn Write) -> io::Result<()> {
    session::serve::<hub::Hub>(input, out)
}
