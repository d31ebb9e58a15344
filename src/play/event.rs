use super::{Clock, Player, Swap2};
use crate::rules::{BySide, Move, Outcome, Side};

/// Something that happens in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The side to move plays.
    Move(Move),
    /// This many moves are taken back.
    Undo(usize),
    /// Someone else takes a side.
    Seat(Side, Player),
    /// The players change sides. The clocks stay with the sides.
    Swap,
    /// A step of the Swap2 opening. If it trades the colours, each player keeps their clock.
    Swap2(Swap2),
    /// Play stops.
    Pause,
    /// Play goes on.
    Resume,
    /// The side to move is shown a good move.
    Hint,
    /// A side offers a draw.
    DrawOffer(Side),
    /// A remark on the position that stands.
    Comment(String),
    /// Only time passes.
    Clocks,
    /// The game ends.
    Result(Outcome),
    /// The game, or the rest of its match, is given up for another and will not be continued.
    Abandon,
}

/// An event, and both clocks just after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What happened.
    pub event: Event,
    /// What the clocks read.
    pub clocks: BySide<Clock>,
}
