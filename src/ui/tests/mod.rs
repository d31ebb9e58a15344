//! The arcade, driven through its own input with no window. Time moves only when a test says so.

mod cast;
mod classics;
mod clocks;
mod coach;
mod database;
mod disks;
mod draughts;
mod drivers;
mod fairness;
mod games;
#[cfg(unix)]
mod guests;
mod help;
mod household;
mod idling;
mod importing;
mod kills;
mod learning;
mod library;
mod looks;
mod matches;
mod monkey;
mod network;
mod openings;
mod pictures;
mod reversi;
mod rig;
mod runs;
mod serious;
mod shatra;
mod study;
mod tour;
mod tournaments;
mod typing;
mod variants;
mod viewer;
