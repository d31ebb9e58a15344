//! Who sits at which side.

use super::Player;
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seating {
    pub players: BySide<Player>,
    /// Whether they sit the other way round from the header.
    is_swapped: bool,
}

impl Seating {
    pub fn new(players: BySide<Player>) -> Self {
        Self { players, is_swapped: false }
    }

    pub fn is_swapped(&self) -> bool {
        self.is_swapped
    }

    pub fn swap(&mut self) {
        self.players.swap();
        self.is_swapped = !self.is_swapped;
    }
}

/// Whether no person plays.
pub(crate) fn is_demo(players: &BySide<Player>) -> bool {
    players.0.iter().all(|player| !player.seat.is_human())
}

pub(crate) fn lone_human(players: &BySide<Player>) -> Option<Side> {
    let human = |side: Side| players[side].seat.is_human();
    Side::BOTH.into_iter().find(|&side| human(side) && !human(!side))
}
