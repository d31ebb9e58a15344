//! Move generation on 64-bit words with AVX2: the four lines through a square, side by side.

use super::bitboard::{Discs, Generator, Word};
use crate::simd::{Avx2, Simd};

const STEPS: [u64; 4] = {
    let [rank, file, rising, falling] = u64::SHIFTS;
    [rank as u64, file as u64, rising as u64, falling as u64]
};

impl Generator for Avx2 {
    type Word = u64;

    #[inline(always)]
    fn moves(self, Discs { own, other, empty }: Discs<u64>) -> u64 {
        let one = self.words(STEPS);
        let two = one + one;
        let own = self.words([own; 4]);
        let through = self.words([other; 4]) & self.words([u64::INNER, !0, u64::INNER, u64::INNER]);
        let mut up = through & own << one;
        let mut down = through & own >> one;
        up = up | through & up << one;
        down = down | through & down >> one;
        let pairs_up = through & through << one;
        let pairs_down = pairs_up >> one;
        for _ in 0..2 {
            up = up | pairs_up & up << two;
            down = down | pairs_down & down >> two;
        }
        empty & (up << one | down >> one).union()
    }

    #[inline(always)]
    fn flips(self, Discs { own, other, .. }: Discs<u64>, index: u8) -> u64 {
        let [rays_up, rays_down] = *u64::rays(index);
        let rays_up = self.words(rays_up);
        let rays_down = self.words(rays_down);
        let own = self.words([own; 4]);
        let other = self.words([other; 4]);

        // Upwards, a run ends at the lowest square of its ray that is not the other side's.
        let stops = rays_up.without(other);
        let ends = stops & own & (self.words([0; 4]) - stops);
        let up = ((ends - self.words([1; 4])) & rays_up).where_any(ends);

        // Downwards it ends at the highest, so each such square is smeared over all below it.
        let one = self.words(STEPS);
        let mut stops = rays_down.without(other);
        let mut step = one;
        for _ in 0..3 {
            stops = stops | stops >> step;
            step = step + step;
        }
        let runs = rays_down.without(stops);
        (up | runs.where_any(runs >> one & own & rays_down)).union()
    }

    #[inline(always)]
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        Simd::run(self, job)
    }
}
