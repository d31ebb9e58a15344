//! What a beginner should be warned of. It is read off the rules, with no search.

use super::{Threat, games, quickest};
use crate::rules::{Move, Position, Side};

impl Threat {
    /// The worst that a side threatens.
    pub fn by(attacker: Side, position: &Position) -> Option<Self> {
        position
            .outcome()
            .is_none()
            .then(|| games::of(position.variant()).threat(position, attacker))?
    }
}

/// Whether a move lets the other side win with its next, where some other move would not.
pub fn loses_at_once(position: &Position, mv: &Move) -> bool {
    /// Enough for every reply to every move on the largest board.
    const MOST_NODES: u32 = 200_000;
    let mut nodes = MOST_NODES;
    let mut loses = |mv: &Move| {
        let is_lost = |next| quickest::wins_within(&next, !position.turn(), 1, &mut nodes);
        position.try_play(mv).is_ok_and(is_lost)
    };
    loses(mv) && !position.moves().iter().all(loses)
}
