//! The exact worth of every position with few stones in its pits.

use std::sync::OnceLock;

use prefetch_index::prefetch_index;

use super::pits::{MOST_PITS, Pits, Sower, Sown};
use crate::engine::pages;
use crate::rules::Game;
use crate::rules::games::kalah::Kalah;

/// 52 MB on six pits. Each stone more nearly doubles that.
const MOST_STONES: usize = 17;
/// 5 MB.
const SHARED_STONES: usize = 13;
const STONES_IN_REACH: i32 = 44;
/// About a millisecond's work.
const POSITIONS_A_STEP: usize = 10_000;
/// Filling the largest layer at once would keep a cancelled search waiting.
const NEW_BYTES_A_STEP: usize = 1 << 20;
const UNKNOWN: i8 = i8::MIN;

/// For each pit, and each sum of the stones up to it, how many positions come before.
static BEFORE: [[u32; 32]; 2 * MOST_PITS] = {
    let mut before = [[0; 32]; 2 * MOST_PITS];
    let mut cell = 0;
    while cell < 32 * 2 * MOST_PITS {
        let pit = cell / 32;
        let sum = cell % 32;
        if sum > 0 && sum <= MOST_STONES + 1 {
            before[pit][sum] =
                before[pit][sum - 1] + if pit == 0 { 1 } else { before[pit - 1][sum] };
        }
        cell += 1;
    }
    before
};

pub(in crate::engine) struct KalahTablebase {
    pub(super) sower: Sower,
    /// What the mover gains from here on, less what the other side does. Fewer stones come first.
    gains: Vec<i8>,
    /// Every position with fewer stones is known.
    stones: usize,
    /// The next position to work out, as the running sums of its pits.
    sums: [u8; 2 * MOST_PITS],
}

impl KalahTablebase {
    pub fn new(game: &Kalah) -> Self {
        Self { sower: Sower::new(game), gains: Vec::new(), stones: 0, sums: Default::default() }
    }

    /// A small table, the same for all who ask, if the game is near enough to its end to need it.
    /// The first to ask waits a few tenths of a second.
    pub fn shared(game: &Kalah) -> Option<&'static Self> {
        static ALL: [[OnceLock<KalahTablebase>; MOST_PITS]; 3] =
            [const { [const { OnceLock::new() }; MOST_PITS] }; 3];
        let build = || {
            let mut tablebase = Self::new(game);
            while tablebase.stones <= SHARED_STONES && tablebase.grow() {}
            tablebase.gains.shrink_to_fit();
            tablebase
        };
        let slot = &ALL[game.rule as usize][usize::from(game.size()) - 1];
        Self::is_in_reach(game).then(|| slot.get_or_init(build))
    }

    /// Whether a second or so might solve the game.
    pub fn is_in_reach(game: &Kalah) -> bool {
        Pits::of(game).stones() <= STONES_IN_REACH
    }

    /// Where a position lies, if it has been worked out.
    #[inline(always)]
    pub(super) fn find(&self, pits: Pits) -> Option<usize> {
        (pits.stones() < self.stones as i32).then(|| self.index(pits))
    }

    #[inline(always)]
    pub(super) fn gain(&self, pits: Pits) -> Option<i32> {
        self.find(pits).map(|index| self.gain_at(index))
    }

    #[inline(always)]
    pub(super) fn gain_at(&self, index: usize) -> i32 {
        self.gains[index].into()
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, index: usize) {
        prefetch_index(&self.gains, index);
    }

    /// Whether more of the table would speed up solving this game. The last dozen stones above
    /// the table take no time to search.
    pub fn would_help(&self, game: &Kalah) -> bool {
        self.stones as i32 + 12 < Pits::of(game).stones()
    }

    /// Works out a few more positions. False once there are none.
    pub fn grow(&mut self) -> bool {
        if self.stones > MOST_STONES {
            return false;
        }
        let last = 2 * self.sower.size - 1;
        let [positions, all] = [self.stones, MOST_STONES].map(|n| BEFORE[last][n + 1] as usize);
        if self.gains.len() < positions {
            self.gains.reserve_exact(all - self.gains.len());
            pages::prefer_large(self.gains.spare_capacity_mut());
            self.gains.resize(positions.min(self.gains.len() + NEW_BYTES_A_STEP), UNKNOWN);
            return true;
        }
        let first = self.index(self.next_pits());
        for index in first..positions.min(first + POSITIONS_A_STEP) {
            if self.gains[index] == UNKNOWN {
                self.work_out(self.next_pits(), index);
            }
            let grows = (0..last).find(|&pit| self.sums[pit] < self.sums[pit + 1]).unwrap_or(last);
            self.sums[..grows].fill(0);
            self.sums[grows] += 1;
        }
        self.stones = self.sums[last].into();
        true
    }

    fn next_pits(&self) -> Pits {
        let mut bytes = [0; 16];
        let mut before = 0;
        let size = self.sower.size;
        for (pit, &sum) in self.sums[..2 * size].iter().enumerate() {
            bytes[if pit < size { pit } else { pit - size + 8 }] = sum - before;
            before = sum;
        }
        Pits(u128::from_le_bytes(bytes))
    }

    /// A move either takes a stone off the board or brings stones nearer to a kalah, so this ends.
    fn work_out(&mut self, pits: Pits, index: usize) {
        let best = self.sower.last_gain(pits).unwrap_or_else(|| {
            // Cache misses take most of the time, so every move's entry is prefetched first.
            let mut moves = [(Sown::default(), 0); MOST_PITS];
            let mut count = 0;
            for pit in pits.playable() {
                let sown = self.sower.sow(pits, pit);
                moves[count] = (sown, self.index(sown.pits));
                prefetch_index(&self.gains, moves[count].1);
                count += 1;
            }
            let mut best = i32::MIN;
            for &(sown, next) in &moves[..count] {
                if self.gains[next] == UNKNOWN {
                    self.work_out(sown.pits, next);
                }
                best = best.max(sown.worth(self.gains[next].into()));
            }
            best
        });
        self.gains[index] = best as i8;
    }

    #[inline(always)]
    fn index(&self, pits: Pits) -> usize {
        const ONES: u64 = 0x0101_0101_0101_0101;
        let near = (pits.0 as u64).wrapping_mul(ONES);
        let far = ((pits.0 >> 64) as u64 + (near >> 56)).wrapping_mul(ONES);
        let size = self.sower.size.min(MOST_PITS);
        let before = |pit: usize, sums: u64| BEFORE[pit][sums as usize % 32];
        let both = |pit| before(pit, near >> (8 * pit)) + before(size + pit, far >> (8 * pit));
        let mut index = 0;
        for pit in 0..MOST_PITS {
            index += if pit < size { both(pit) } else { 0 };
        }
        index as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn it_takes_its_memory_a_little_at_a_time() {
        let start = Variant::Kalah.start();
        let mut tablebase = KalahTablebase::new(start.game::<Kalah>().unwrap());
        while tablebase.stones <= SHARED_STONES {
            let before = tablebase.gains.len();
            assert!(tablebase.grow());
            assert!(tablebase.gains.len() - before <= NEW_BYTES_A_STEP);
        }
        assert!(tablebase.gains.len() > 4 * NEW_BYTES_A_STEP);
    }
}
