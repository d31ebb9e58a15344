//! The transposition table, which all threads of a search share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::pages;
use super::score::farther;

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
    /// How much search it stands for. The entry with the least is replaced first.
    pub depth: i32,
    /// The code of the best move.
    pub best: u16,
}

/// The key, mixed with the entry so that a torn write matches nothing; then the entry.
type Slot = [AtomicU64; 2];
/// A bucket is one cache line.
const SLOTS: usize = 4;
const BUCKET_BYTES: usize = SLOTS * size_of::<Slot>();

pub(super) struct TranspositionTable {
    /// They come zeroed from the system, so an unused part costs neither time nor memory.
    slots: Vec<Slot>,
    /// Where the first cache line starts.
    first: usize,
    buckets: usize,
    /// Counts the searches, so that old entries give way.
    age: u8,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / BUCKET_BYTES).max(1);
        let slots: Vec<Slot> = bytemuck::zeroed_vec((buckets + 1) * SLOTS);
        pages::prefer_large(&slots);
        let first = slots.as_ptr().align_offset(BUCKET_BYTES) % SLOTS;
        Self { slots, first, buckets, age: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.buckets * BUCKET_BYTES
    }

    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn bucket(&self, key: u64) -> &[Slot] {
        let index = ((u128::from(key) * self.buckets as u128) >> 64) as usize;
        &self.slots[self.first + index * SLOTS..][..SLOTS]
    }

    /// Starts fetching a bucket that will be wanted soon.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(self.bucket(key), 0);
    }

    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let packed = self.bucket(key).iter().find_map(|[check, packed]| {
            let packed = packed.load(Relaxed);
            (check.load(Relaxed) ^ packed == key).then_some(packed)
        })?;
        let bound = match (packed >> 48) as u8 {
            1 => Bound::Exact,
            2 => Bound::AtLeast,
            3 => Bound::AtMost,
            _ => return None,
        };
        let score = farther((packed as i16).into(), ply as i32);
        Some(Entry { score, bound, best: (packed >> 16) as u16, depth: depth_of(packed) })
    }

    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let worth = |[check, packed]: &&Slot| {
            let packed = packed.load(Relaxed);
            let searches_ago = self.age.wrapping_sub((packed >> 56) as u8);
            let is_same = check.load(Relaxed) ^ packed == key;
            if is_same { i32::MIN } else { depth_of(packed) - 16 * i32::from(searches_ago) }
        };
        let packed = u64::from(farther(entry.score, -(ply as i32)) as u16)
            | u64::from(entry.best) << 16
            | u64::from(entry.depth as u16) << 32
            | (entry.bound as u64) << 48
            | u64::from(self.age) << 56;
        if let Some([check, slot]) = self.bucket(key).iter().min_by_key(worth) {
            check.store(key ^ packed, Relaxed);
            slot.store(packed, Relaxed);
        }
    }
}

fn depth_of(packed: u64) -> i32 {
    ((packed >> 32) as u16).into()
}
