//! Level 8 behind the protocols that tournament managers and other programs speak.
//!
//! A protocol only says what its lines mean. Reading them, and thinking meanwhile, is the
//! [`Session`](session::Session)'s work.

mod gomocup;
mod hub;
mod limits;
mod lines;
mod link;
mod session;

pub use gomocup::{Gomocup, from_offsets};
pub use hub::Hub;
pub use session::{MOST_THREADS, serve};
