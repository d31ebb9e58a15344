//! The pits alone, from the mover's side. What is still to be gained depends on nothing else.

use crate::rules::games::kalah::{Kalah, KalahRule};
use crate::rules::{Bits, Game, splitmix64};

pub(super) const MOST_PITS: usize = 6;
/// The byte that catches what a sowing drops into the kalah.
const KALAH: u32 = 7;

/// A byte for each pit: the mover's in the low half, the other side's in the high one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub(super) struct Pits(pub u128);

impl Pits {
    pub fn of(game: &Kalah) -> Self {
        let mut bytes = [0; 16];
        for (row, side) in bytes.chunks_mut(8).zip([game.turn(), !game.turn()]) {
            row[..game.pits(side).len()].copy_from_slice(game.pits(side));
        }
        Self(u128::from_le_bytes(bytes))
    }

    pub fn at(self, byte: usize) -> u8 {
        (self.0 >> (8 * byte)) as u8
    }

    /// The mover's pits that have stones.
    #[inline(always)]
    pub fn playable(self) -> impl Iterator<Item = usize> {
        filled(self.0 as u64).indices().map(|bit| usize::from(bit / 8))
    }

    /// The stones on the mover's side, and on the other.
    pub fn rows(self) -> [i32; 2] {
        [self.0 as u64, (self.0 >> 64) as u64]
            .map(|row| (row.wrapping_mul(0x0101_0101_0101_0101) >> 56) as i32)
    }

    pub fn stones(self) -> i32 {
        self.rows().iter().sum()
    }

    pub fn key(self) -> u64 {
        splitmix64(splitmix64(self.0 as u64) ^ (self.0 >> 64) as u64)
    }
}

/// The top bit of each pit of a row that is not zero.
#[inline(always)]
fn filled(row: u64) -> u64 {
    const LOW: u64 = 0x7f7f_7f7f_7f7f;
    (((row & LOW) + LOW) | row) & 0x8080_8080_8080
}

/// What a move leads to.
#[derive(Clone, Copy, Default)]
pub(super) struct Sown {
    pub pits: Pits,
    pub pit: u8,
    /// The stones that reach the mover's kalah.
    pub gain: u8,
    pub again: bool,
}

impl Sown {
    /// Extra turns first, then the largest gain. Ties go to the pit nearest the kalah, which
    /// disturbs the others least.
    pub fn order_score(&self) -> i32 {
        (if self.again { 256 } else { i32::from(self.gain) }) * 8 + i32::from(self.pit)
    }

    /// A finer order, from the pits `before` it. The weights are those that gave the solver the
    /// smallest trees from the middle of games on six pits.
    #[inline(always)]
    pub fn solving_order(&self, before: Pits) -> i32 {
        /// The stones with which each pit earns an extra turn.
        const READY: u64 = 0x0102_0304_0506;
        let own = (self.pits.0 >> 64) as u64;
        let count = |row| filled(row).count_ones() as i32;
        let kept = self.pits.rows()[1] - before.rows()[0];
        let shape = 2 * count(own) - 4 * count(own ^ READY) - 4 * count(self.pits.0 as u64)
            + 4 * i32::from(own >> 40 == 0);
        let pit = i32::from(self.pit);
        if self.again { 62 + 4 * pit } else { 26 * i32::from(self.gain) + 4 * kept + shape + pit }
    }

    /// What whoever moves next must gain: at least this after an extra turn, and else less, for the
    /// mover to gain `target` in all.
    pub fn next_target(&self, target: i32) -> i32 {
        let rest = target - i32::from(self.gain);
        if self.again { rest } else { 1 - rest }
    }

    /// What the mover gains in all, given what is left for whoever moves next.
    pub fn worth(&self, rest: i32) -> i32 {
        i32::from(self.gain) + if self.again { rest } else { -rest }
    }
}

/// Sows in one addition.
pub(super) struct Sower {
    pub rule: KalahRule,
    pub size: usize,
    /// For each pit and number of stones, what every byte gains, and where the last stone falls.
    sowings: Vec<[(u128, u32); 256]>,
}

impl Sower {
    pub fn new(game: &Kalah) -> Self {
        let size = u32::from(game.size());
        let lap = (0..size).chain([KALAH]).chain(8..8 + size).cycle();
        let sowings = (0..size as usize).map(|pit| {
            let mut bytes = lap.clone().skip(pit);
            let mut sown = 0;
            std::array::from_fn(|stones| {
                let last = bytes.next().unwrap_or(0);
                sown += u128::from(stones > 0) << (8 * last);
                (sown, last)
            })
        });
        Self { rule: game.rule, size: size as usize, sowings: sowings.collect() }
    }

    /// False if the rules only ask who wins.
    #[inline(always)]
    pub fn has_margin(&self) -> bool {
        self.rule != KalahRule::Book
    }

    /// What the mover gains from the stones that are left, if the game is over. Under the book's
    /// rules, a side that cannot move is treated as giving them all away: the sign is the same.
    #[inline(always)]
    pub fn last_gain(&self, pits: Pits) -> Option<i32> {
        let is_over = pits.0 as u64 == 0 || (pits.0 >> 64 == 0 && self.has_margin());
        is_over.then(|| pits.rows()[0] - pits.rows()[1])
    }

    #[inline(always)]
    pub fn sow(&self, pits: Pits, pit: usize) -> Sown {
        let stones = pits.at(pit);
        let (sown, last) = self.sowings[pit][usize::from(stones)];
        let mut next = Pits(pits.0 - (u128::from(stones) << (8 * pit)) + sown);
        let mut gain = next.at(KALAH as usize);
        let again = last == KALAH;
        next.0 &= !(0xff << (8 * KALAH));
        if last < KALAH && next.at(last as usize) == 1 {
            let facing = 7 + self.size - last as usize;
            if next.at(facing) > 0 || self.rule == KalahRule::EmptyCapture {
                gain += 1 + next.at(facing);
                next.0 &= !(0xff << (8 * last) | 0xff << (8 * facing));
            }
        }
        let pits = if again { next } else { Pits(next.0.rotate_left(64)) };
        Sown { pits, pit: pit as u8, gain, again }
    }

    #[inline(always)]
    pub fn moves(&self, pits: Pits) -> impl Iterator<Item = Sown> {
        pits.playable().map(move |pit| self.sow(pits, pit))
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::rules::{BoardOptions, Family, Move, Pit, Position, Variant};

    fn kalah(position: &Position) -> &Kalah {
        let Some(game) = position.game::<Kalah>() else { panic!("not Kalah") };
        game
    }

    #[test]
    fn sowing_by_addition_agrees_with_the_rules() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let variants = Variant::ALL.iter().filter(|it| it.family() == Family::Kalah);
        for variant in variants.cycle().take(300) {
            let options =
                BoardOptions { pits: Some(rng.random_range(4..=6)), ..Default::default() };
            let mut position = variant.position(options, "start").unwrap();
            let sower = Sower::new(kalah(&position));
            loop {
                let before = *kalah(&position);
                let us = position.turn();
                let sown = sower.moves(Pits::of(&before)).choose(&mut rng).unwrap();
                position = position.try_play(&Move::Sow(Pit(sown.pit))).unwrap();
                if position.outcome().is_some() {
                    break;
                }
                let after = kalah(&position);
                let ruled =
                    (Pits::of(after), after.kalah(us) - before.kalah(us), after.turn() == us);
                assert_eq!((sown.pits, sown.gain, sown.again), ruled, "{variant} {position}");
            }
        }
    }
}
