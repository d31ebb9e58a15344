//! Tags above moves: PDN, and the text forms of Kalah and five in a row, which share its layout.
//! The plain move string is such a game with no tags.

mod game_type;
mod read;
mod tags;
mod token;
mod write;

pub(super) use read::{Reader, begins};
pub(super) use write::{write, write_plain};
