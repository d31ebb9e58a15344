//! Tags above moves: PDN, and the text forms of Kalah and five in a row, which share its layout.
//! The plain move string is such a game with no tags.

mod game_type;
mod playok;
mod read;
mod score;
mod tag;
mod tags;
mod title;
mod token;
mod write;

pub(super) use read::Reader;
pub(super) use tag::begins;
pub(super) use write::{write, write_plain};
