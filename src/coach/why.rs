use std::cmp::Reverse;

use super::{Chance, Motif};

/// A missed win this short is the whole story, whatever else the move allows.
pub(super) const SHORT_WIN: usize = 5;

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    /// The mover has this in the better line, and not after the move.
    Missed(Motif),
    /// The other side has this after the move, and not in the better line.
    Allowed(Motif),
    /// Nothing happens that has a name.
    Drift { from: Chance, to: Chance },
}

impl Why {
    /// The plainest reason is the one to give.
    pub(super) fn plainness(self) -> (u8, usize, Reverse<usize>) {
        let (Why::Missed(motif) | Why::Allowed(motif)) = self else { return Default::default() };
        let rank = match (motif, self) {
            (Motif::Own(pattern), _) => pattern.rank,
            (Motif::Win { moves: Some(..=SHORT_WIN) }, Why::Missed(_)) => 8,
            (Motif::Shot(trade), _) if trade.is_slow() => 3,
            (Motif::Shot(_), _) => 6,
            (Motif::Win { .. }, _) => 5,
            (Motif::Attack, _) => 4,
        };
        (rank, motif.size(), Reverse(if let Motif::Shot(trade) = motif { trade.plies } else { 0 }))
    }
}
