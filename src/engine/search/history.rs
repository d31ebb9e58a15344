//! What a search has learnt about moves, whatever the position.

use crate::engine::node::{MOVE_CODES, PLY};
use crate::rules::Side;

const MOST: i32 = 1 << 14;

/// How often each side's moves have refuted something, against how often they failed to.
pub(super) struct HistoryTable(Box<[[i16; MOVE_CODES]; 2]>);

impl HistoryTable {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    /// From -1024 to 1024.
    pub fn of(&self, side: Side, code: u16) -> i32 {
        i32::from(self.0[side as usize][usize::from(code) % MOVE_CODES]) / 16
    }

    pub fn learn(&mut self, side: Side, code: u16, depth: i32, refuted: bool) {
        let weight = (200 + 100 * depth / PLY).min(1500);
        let known = &mut self.0[side as usize][usize::from(code) % MOVE_CODES];
        let towards = if refuted { MOST } else { -MOST };
        *known += ((towards - i32::from(*known)) * weight / MOST) as i16;
    }
}
