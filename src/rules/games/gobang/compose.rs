//! A position is written as its moves, so stones that were set up need an order of play.

use super::{Ending, Gobang};
use crate::rules::{Arrangement, BySide, Game, SetupError, Side, Square};

impl Gobang {
    /// The order is found backwards: the last is any stone that could have been played in the
    /// position without it. `self` is the empty board.
    pub(super) fn playing_order(
        &self,
        arrangement: &Arrangement,
    ) -> Result<Vec<Square>, SetupError> {
        let stones = arrangement.piece_counts();
        if stones[Side::First] != stones[Side::Second] + arrangement.turn as usize {
            return Err(SetupError::OutOfStep { stones });
        }
        let mut left = BySide::from_fn(|side| {
            let own = arrangement
                .cells()
                .filter(|(_, cell)| cell.top().is_some_and(|top| top.side == side));
            own.map(|(point, _)| point).collect::<Vec<_>>()
        });
        if let Some(outcome) = self.with_stones(&left).outcome() {
            return Err(SetupError::Over(outcome));
        }
        let mut order = Vec::new();
        let mut side = !arrangement.turn;
        while !left[side].is_empty() {
            let could_be_last = |&index: &usize| {
                let mut others = left.clone();
                let point = others[side].remove(index);
                let before = self.with_stones(&others);
                before.outcome().is_none() && before.foul_at(point).is_none()
            };
            let last = (0..left[side].len()).find(could_be_last).ok_or(SetupError::Unreachable)?;
            order.insert(0, left[side].remove(last));
            side = !side;
        }
        Ok(order)
    }

    /// Judges only the board that the stones make. Played out in this order, they might pass
    /// through a five or a foul that never was.
    pub fn with_stones(&self, BySide([black, white]): &BySide<Vec<Square>>) -> Self {
        let mut game = self.clone();
        let pairs = black.iter().enumerate().map(|(index, black)| [Some(black), white.get(index)]);
        pairs.flatten().flatten().for_each(|&point| game.put(point));
        let five = game.stones().find_map(|(point, side)| game.five_through(point, side));
        game.ending = five.map(Ending::Five);
        game
    }
}
