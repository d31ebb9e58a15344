//! What a beginner should be warned of. It is read off the rules, with no search.

use std::collections::BTreeSet;

use super::{games, quickest};
use crate::rules::{Draft, Move, Position, Side, Square, Step};

/// What a side could do at once, if it were to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// Its sentences are `threat-<name>` and `hint-parries-<name>`.
    pub name: &'static str,
    /// What is in danger, or what is the danger. There is at least one.
    pub squares: BTreeSet<Square>,
}

impl Threat {
    pub(super) fn new(
        name: &'static str,
        squares: impl IntoIterator<Item = Square>,
    ) -> Option<Self> {
        let squares = BTreeSet::from_iter(squares);
        (!squares.is_empty()).then_some(Self { name, squares })
    }

    /// The worst that a side threatens.
    pub fn by(attacker: Side, position: &Position) -> Option<Self> {
        position
            .outcome()
            .is_none()
            .then(|| games::of(position.variant()).threat(position, attacker))?
    }
}

/// The same board with this side to move, if a game could have that.
pub(super) fn with_turn(position: &Position, side: Side) -> Option<Position> {
    if position.turn() == side {
        return Some(position.clone());
    }
    let mut draft = Draft::of(position);
    draft.arrangement.turn = side;
    draft.finish().ok()
}

/// The squares from which a side could capture the other's pieces or stones.
pub(super) fn victims(position: &Position, attacker: Side) -> Vec<Square> {
    let Some(position) = with_turn(position, attacker) else { return Vec::new() };
    let victim = |step| match step {
        Step::Take(square) if position.piece_at(square)?.side != attacker => Some(square),
        Step::Capture { pits: [_, facing], .. } if position.stones_in(facing) > 0 => {
            Some(facing.square())
        }
        _ => None,
    };
    position.moves().iter().flat_map(|mv| position.steps(mv)).filter_map(victim).collect()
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
