//! The layers that read what a user supplies. They are taken in by path, which reaches the private
//! protocols and leaves out SDL and the screens.

#![allow(dead_code, unused_imports)]

#[path = "../src/disk/mod.rs"]
mod disk;
#[path = "../src/engine/mod.rs"]
pub mod engine;
#[path = "../src/play/mod.rs"]
pub mod play;
#[path = "../src/protocol/mod.rs"]
pub mod protocol;
#[path = "../src/replay/mod.rs"]
pub mod replay;
#[path = "../src/rules/mod.rs"]
pub mod rules;
