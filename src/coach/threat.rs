//! What is in danger in a position, in terms that all games share.

use std::collections::BTreeSet;

use crate::rules::{Draft, Position, Side, Square, Step};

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
