//! What a game's own drawing and input are built from.
//!
//! Drawing keeps no state. A board is a function of a game's history and a time within one move,
//! so play, replays, the hall and exported pictures all share it, forwards and backwards.

mod game;
mod grid;
mod input_error;
mod lesson;
mod picture;
mod routes;
mod script;
mod selection;
mod view;

pub use game::{Entry, GameUi};
pub use grid::Grid;
pub use input_error::{InputError, refusal_key};
pub use lesson::Lesson;
pub use picture::{Board, Snapshot, draw_slab};
pub use routes::{Choice, Routes};
pub use script::{Playhead, Script, arch};
pub use selection::{Grip, Selection, Turn};
pub use view::View;
