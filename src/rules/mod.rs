//! The rules of every game. Nothing here reads a file or a clock.
//!
//! ```
//! use parlour::rules::{History, Variant};
//!
//! let mut game = History::new(Variant::Russian.start());
//! for text in ["c3-d4", "f6-e5"] {
//!     let mv = game.position().parse_move(text)?;
//!     game.try_play(mv)?;
//! }
//! let position = game.position();
//! let replies: Vec<_> = position.moves().iter().map(|mv| position.move_text(mv)).collect();
//! assert_eq!(replies, ["d4:f6"]);
//! # Ok::<(), parlour::rules::Refusal>(())
//! ```

mod draft;
pub(crate) mod draughts;
mod error;
mod game;
pub(crate) mod gobang;
mod history;
pub(crate) mod kalah;
mod moves;
mod outcome;
mod position;
mod side;
mod square;
mod variant;

pub(crate) use draft::{Draft, Impossible};
pub use error::{Foul, PositionError, Refusal};
pub(crate) use game::{Game, scramble};
pub use history::History;
pub use moves::{Hole, Move, Pit, Step};
pub use outcome::{Outcome, Reason};
pub(crate) use position::{Board, Fouls, with_draughts};
pub use position::{Piece, Position};
pub use side::{BySide, Side};
pub use square::Square;
pub use variant::{BoardOptions, Family, Variant};
