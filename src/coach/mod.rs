//! The engine as a teacher: hints, reviews with reasons, analysis and puzzles, for all games.
//!
//! Every search here is limited by nodes, so the coach says the same on every machine.

mod analyser;
mod assessment;
mod captures;
mod chance;
mod detect;
mod exercise;
mod game;
mod games;
mod goal;
mod lines;
mod motif;
mod puzzle;
mod quickest;
mod review;
mod reviewer;
mod self_play;
#[cfg(test)]
mod tests;
mod trade;
mod why;

pub use analyser::{Analyser, spawn};
pub use assessment::Assessment;
pub use captures::CaptureKind;
pub use chance::Chance;
pub use exercise::{Exercise, Ruling};
pub use games::{capture_kind, count_captures};
pub use goal::{Goal, Grade};
pub use lines::{best_lines, hint};
pub use motif::{Motif, Pattern};
pub use puzzle::Puzzle;
pub use review::{Mark, Review, Status, Verdict};
pub use reviewer::Subject;
pub use self_play::{Calibration, mine};
pub use trade::Trade;
pub use why::Why;
