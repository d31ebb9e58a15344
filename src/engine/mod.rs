//! The computer player: one search for all games, and each game's knowledge.
//!
//! ```
//! use parlour::engine::{Level, Proof, Request};
//! use parlour::rules::{BoardOptions, History, Variant};
//!
//! let position = Variant::Gobang.position(BoardOptions::default(), "h8 a1 i8 a3 j8 a5 k8 g8")?;
//! let request = Request::new(History::new(position.clone()), Level::new(5).unwrap());
//! let result = request.think().expect("the game is not over");
//! assert_eq!(position.move_text(&result.best), "l8");
//! assert_eq!(result.score.proof(), Some(Proof::Win));
//! # Ok::<(), parlour::rules::PositionError>(())
//! ```

mod analysis;
mod ballots;
mod book;
mod budget;
mod classic;
mod dense;
mod elo;
mod game;
mod games;
mod level;
mod margin;
mod node;
mod openings;
mod pages;
mod player;
mod pruning;
mod request;
mod result;
mod score;
mod search;
mod shortlist;
mod spsa;
mod strength;
mod table_store;
mod thread;
mod train;
mod training;
mod transposition;
mod trial;
mod weights;

pub(crate) use ballots::{ballot_candidates, is_fit_for_a_ballot};
pub(crate) use book::{BOOK_POSITIONS, mine_book};
pub use classic::Classic;
pub(crate) use elo::{elo_of_levels, elo_of_score};
pub use level::Level;
pub(crate) use openings::{Openings, is_about_level, random_opening};
pub use player::Engine;
pub(crate) use player::{can_be_solved, has_cached_tablebase, is_near_tablebase};
pub(crate) use pruning::Param;
pub use request::Request;
pub use result::SearchResult;
pub use score::{Proof, Score};
pub(crate) use shortlist::{Grounds, Shortlist};
pub(crate) use spsa::Spsa;
pub(crate) use thread::{EngineThread, Report};
pub(crate) use train::{Checkpoint, PackedGame, Progress, Round, Training, TrainingError};
pub(crate) use training::{built_in_pruning, train, trial_weights};
pub(crate) use trial::Trial;
