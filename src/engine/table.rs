//! The transposition table.

use super::score::PROVEN;

/// The depth of an entry whose lines were all followed to the end of the game.
pub(super) const EXHAUSTIVE: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact = 1,
    AtLeast = 2,
    AtMost = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: u8,
    /// The code of the best move.
    pub best: u16,
}

pub(super) struct Table {
    /// Pairs of key and packed entry: the deepest that came here, then the newest. Plain words
    /// come zeroed from the system, so an unused part of the table costs neither time nor memory.
    buckets: Vec<[[u64; 2]; 2]>,
}

impl Table {
    /// 32 MiB.
    const MOST_BUCKETS: u64 = 1 << 20;

    pub fn for_nodes(nodes: u64) -> Self {
        let buckets = (nodes / 2).clamp(1 << 9, Self::MOST_BUCKETS).next_power_of_two();
        Self { buckets: vec![[[0; 2]; 2]; buckets as usize] }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let &[_, packed] = self.buckets[self.index(key)].iter().find(|slot| slot[0] == key)?;
        let bound = match packed >> 40 {
            1 => Bound::Exact,
            2 => Bound::AtLeast,
            3 => Bound::AtMost,
            _ => return None,
        };
        let score = farther((packed as i16).into(), ply as i32);
        Some(Entry { score, bound, best: (packed >> 16) as u16, depth: (packed >> 32) as u8 })
    }

    pub fn store(&mut self, key: u64, ply: usize, entry: Entry) {
        let packed = u64::from(farther(entry.score, -(ply as i32)) as u16)
            | u64::from(entry.best) << 16
            | u64::from(entry.depth) << 32
            | (entry.bound as u64) << 40;
        let index = self.index(key);
        let [deepest, newest] = &mut self.buckets[index];
        // Most exhaustive entries lie just before the end of the game, and are cheap to find again.
        let worth = |depth: u8| if depth == EXHAUSTIVE { 6 } else { depth };
        let is_deeper = worth(entry.depth) >= worth((deepest[1] >> 32) as u8);
        *if is_deeper || deepest[0] == key { deepest } else { newest } = [key, packed];
    }
}

/// A score with its win or loss, if it has one, `plies` farther away.
pub(super) fn farther(score: i32, plies: i32) -> i32 {
    if score.abs() > PROVEN { score - score.signum() * plies } else { score }
}
