//! What a game's own drawing and input are built from.
//!
//! Drawing keeps no state. A board is a function of a game's history and a time within one move,
//! so play, replays, the hall and exported pictures all share it, forwards and backwards.

mod figure;
mod game;
mod grid;
mod input_error;
mod lesson;
mod picture;
mod piece_layer;
mod routes;
mod script;
mod selection;
mod view;

pub use figure::Figure;
pub use game::{Entry, GameUi};
pub use grid::{Grid, draw_cursor, draw_last_move};
pub use input_error::{InputError, refusal_key};
pub use lesson::Lesson;
pub use picture::{Board, Snapshot, draw_slab};
pub use piece_layer::PieceLayer;
pub use routes::{Choice, Routes};
pub use script::{Playhead, Script, arch};
pub use selection::{Grip, Selection, Turn};
pub use view::View;
