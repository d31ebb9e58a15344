//! What a side achieves in a line. Each motif is read off the moves, so it is true of them.

use super::Trade;
use crate::rules::{History, Move, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    /// A win against any defence, in at most so many moves if that is known.
    Win {
        moves: Option<usize>,
    },
    /// A win against the defences that the search has tried.
    Attack,
    Shot(Trade),
    Own(Pattern),
}

/// A motif that only one game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Its sentences are `why-missed-<name>` and `why-allowed-<name>`.
    pub name: &'static str,
    /// The reason that ranks highest is given. A win ranks 5, or 8 if it is short and was missed.
    pub rank: u8,
    /// The side's share of what its sentences count, and the other side's.
    pub count: usize,
    pub against: usize,
}

impl Pattern {
    pub(super) const fn new(name: &'static str, rank: u8) -> Self {
        Self { name, rank, count: 0, against: 0 }
    }
}

impl Motif {
    pub(super) fn kind(self) -> &'static str {
        match self {
            Motif::Win { .. } => "win",
            Motif::Attack => "attack",
            Motif::Shot(_) => "shot",
            Motif::Own(pattern) => pattern.name,
        }
    }

    /// How much of it there is, to compare with another of its kind.
    pub(super) fn size(self) -> usize {
        match self {
            Motif::Win { .. } | Motif::Attack => 0,
            Motif::Shot(trade) => trade.gain(),
            Motif::Own(pattern) => pattern.count.saturating_sub(pattern.against),
        }
    }

    pub(super) fn outdoes(self, others: &[Motif]) -> bool {
        others.iter().all(|other| other.kind() != self.kind() || other.size() < self.size())
    }
}

/// A side's first moves in a row, each with the position that it is played in.
pub(super) fn first_turn(line: &History, side: Side) -> impl Iterator<Item = (&Position, &Move)> {
    let from_its_turn = line.plies().skip_while(move |(position, _)| position.turn() != side);
    from_its_turn.take_while(move |(position, _)| position.turn() == side)
}
