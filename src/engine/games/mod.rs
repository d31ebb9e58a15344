//! The catalogue: each module implements `EngineGame` for its game.

mod draughts;
mod gobang;
mod kalah;
mod reversi;
mod shatra;
#[cfg(test)]
mod tests;
