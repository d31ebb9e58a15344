//! The computer player: one search for all games, and each game's knowledge.
//!
//! ```
//! use parlour::engine::{Level, Proof, Request};
//! use parlour::rules::{BoardOptions, History, Variant};
//!
//! let position = Variant::Gobang.position(BoardOptions::default(), "h8 a1 i8 a3 j8 a5 k8 g8")?;
//! let request = Request::new(History::new(position.clone()), Level::new(5).unwrap());
//! let thought = request.think().expect("the game is not over");
//! assert_eq!(position.move_text(&thought.best), "l8");
//! assert_eq!(thought.score.proof(), Some(Proof::Win));
//! # Ok::<(), parlour::rules::PositionError>(())
//! ```

mod budget;
mod classic;
mod draughts;
mod gobang;
mod kalah;
mod level;
mod mind;
mod node;
mod pages;
mod request;
mod score;
mod search;
mod table;
mod thinker;
mod train;
mod weights;

pub use classic::Classic;
pub(crate) use classic::{Grounds, Shortlist};
pub use level::Level;
pub use mind::Engine;
pub(crate) use mind::{can_be_solved, is_near_endings};
pub use request::{Request, Thought};
pub use score::{Proof, Score};
pub(crate) use thinker::{Report, Thinker, yield_to_the_window};
pub(crate) use train::{Course, CourseError, Round};
