//! The manager's side of a protocol.

use std::time::Duration;

use super::connection::{Connection, StopCommands};
use super::limits::Limits;
use crate::engine::Score;
use crate::play::Misconduct;
use crate::rules::{History, Move, Position};

/// Of what a program has said, so much is shown and recorded.
const MOST_QUOTED: usize = 80;

pub trait Client {
    fn stop_commands(&self) -> StopCommands;

    /// Readies the program for a game from `start`.
    fn greet(&mut self, to: &mut Connection, start: &Position) -> Result<(), Misconduct>;

    /// How long the program needs between its move and the next command.
    fn rest(&self) -> Duration {
        Duration::ZERO
    }

    /// Asks for a move. `report` is given each opinion on the way.
    fn think(
        &mut self,
        to: &mut Connection,
        game: &History,
        limits: Limits,
        report: &mut dyn FnMut(&SearchInfo),
    ) -> Result<Move, Misconduct>;
}

/// As much as a program has told of its search.
#[derive(Clone, Debug, Default)]
pub struct SearchInfo {
    /// For the side to move.
    pub score: Option<Score>,
    pub line: Vec<Move>,
    pub depth: u8,
    pub nodes: u64,
}

pub fn quoted(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(MOST_QUOTED).collect()
}

/// The move that `text` was read as, if the rules allow it.
pub fn legal(mv: Option<Move>, text: &str, position: &Position) -> Result<Move, Misconduct> {
    mv.filter(|mv| position.try_play(mv).is_ok())
        .ok_or_else(|| Misconduct::IllegalMove(quoted(text)))
}

/// Reads moves for as long as they are legal.
pub fn read_line<'a>(
    position: &Position,
    texts: impl Iterator<Item = &'a str>,
    read: impl Fn(&Position, &str) -> Option<Move>,
) -> Vec<Move> {
    let play = |position: &mut Position, text| {
        let mv = read(position, text)?;
        *position = position.try_play(&mv).ok()?;
        Some(mv)
    };
    texts.scan(position.clone(), play).collect()
}
