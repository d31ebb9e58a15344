//! The arcade, driven through its own input with no window. Time moves only when a test says so.

mod cast;
mod classics;
mod clocks;
mod coach;
mod disks;
mod draughts;
mod drivers;
mod fairness;
mod games;
mod importing;
mod kills;
mod learning;
mod library;
mod looks;
mod matches;
mod monkey;
mod pictures;
mod reversi;
mod rig;
mod runs;
mod shatra;
mod typing;
mod variants;
mod viewer;
