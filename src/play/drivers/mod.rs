//! The kinds of player.

mod computer;
mod person;
mod scripted;

pub(crate) use computer::{ComputerDriver, Searcher, game_seed};
pub(crate) use person::PersonDriver;
pub(crate) use scripted::{Cue, ScriptedDriver};
