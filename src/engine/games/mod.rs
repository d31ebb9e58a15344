//! The catalogue: each module implements `EngineGame` for its game.

mod draughts;
mod gobang;
mod kalah;
#[cfg(test)]
mod tests;
