//! The rules of each game.

pub(crate) mod draughts;
pub(crate) mod gobang;
pub(crate) mod kalah;
pub(crate) mod reversi;
pub(crate) mod shatra;
