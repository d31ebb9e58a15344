//! The engine as a teacher: hints, reviews with reasons, analysis and puzzles, for all games.
//!
//! Every search here is limited by nodes, so the coach says the same on every machine.

mod chance;
mod errand;
mod exercise;
mod feat;
mod judge;
mod lines;
mod puzzle;
mod quickest;
mod review;
mod reviewer;
mod self_play;
#[cfg(test)]
mod tests;

pub use chance::Chance;
pub use errand::Errand;
pub use exercise::{Exercise, Ruling};
pub use feat::{Feat, Trade};
pub use judge::{Assessment, Judge};
pub use lines::{best_lines, hint};
pub use puzzle::{Goal, Grade, Puzzle};
pub use review::{Mark, Review, Status, Verdict, Why};
pub use reviewer::Subject;
pub use self_play::{Calibration, mine};
