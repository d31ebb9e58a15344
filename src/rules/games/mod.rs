//! The rules of each game. Only the catalogue names them.

pub(crate) mod draughts;
pub(crate) mod gobang;
pub(crate) mod kalah;
pub(crate) mod reversi;
pub(crate) mod shatra;
