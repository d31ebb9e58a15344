//! A training game as it is kept: its moves and their scores, in about 8 bytes a position.

use serde::{Deserialize, Serialize};

use crate::engine::node::{MOVE_CODES, Node};

/// A move's code, and above that how many earlier candidates have the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PackedMove(pub u16);

impl PackedMove {
    /// `None` if too many moves share its code.
    pub(in crate::engine) fn of<N: Node>(
        mv: N::Move,
        moves: impl Iterator<Item = N::Move>,
    ) -> Option<Self> {
        let code = N::code(mv);
        let twins = moves.filter(|&other| N::code(other) == code).position(|other| other == mv)?;
        u16::try_from(twins * MOVE_CODES + usize::from(code)).ok().map(Self)
    }

    pub(in crate::engine) fn among<N: Node>(
        self,
        moves: impl Iterator<Item = N::Move>,
    ) -> Option<N::Move> {
        let number = usize::from(self.0);
        moves.filter(|&mv| usize::from(N::code(mv)) == number % MOVE_CODES).nth(number / MOVE_CODES)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PackedPly {
    pub best: PackedMove,
    /// For the mover.
    pub score: i16,
    /// The move at random that was played instead.
    pub slip: Option<PackedMove>,
}

/// It has no moves if it was dropped after its opening.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PackedGame {
    /// Which of the run's starts it has.
    pub(super) start: u8,
    pub(super) opening: Box<[PackedMove]>,
    pub(super) plies: Box<[PackedPly]>,
    /// The chance of the side to move at its end, if it was played out.
    pub(super) last_chance: Option<f32>,
}
