//! Move generation on 64-bit words with AVX2: the four lines through a square, side by side.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::bitboard::{Discs, Generator, Word};

const STEPS: [u64; 4] = {
    let [rank, file, rising, falling] = u64::SHIFTS;
    [rank as u64, file as u64, rising as u64, falling as u64]
};

/// A value proves that the processor has AVX2, and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }
}

#[inline(always)]
fn lanes(words: [u64; 4]) -> __m256i {
    bytemuck::cast(words)
}

impl Generator for Avx2 {
    type Word = u64;

    #[inline(always)]
    fn moves(self, Discs { own, other, empty }: Discs<u64>) -> u64 {
        let one = lanes(STEPS);

        let own = lanes([own; 4]);
        // SAFETY: `self` proves that the instructions exist, and none of them touches memory.
        unsafe {
            let two = _mm256_add_epi64(one, one);
            let through = _mm256_and_si256(
                lanes([other; 4]),
                lanes([u64::INNER, !0, u64::INNER, u64::INNER]),
            );
            let mut up = _mm256_and_si256(through, _mm256_sllv_epi64(own, one));
            let mut down = _mm256_and_si256(through, _mm256_srlv_epi64(own, one));
            up = _mm256_or_si256(up, _mm256_and_si256(through, _mm256_sllv_epi64(up, one)));
            down = _mm256_or_si256(down, _mm256_and_si256(through, _mm256_srlv_epi64(down, one)));
            let pairs_up = _mm256_and_si256(through, _mm256_sllv_epi64(through, one));
            let pairs_down = _mm256_srlv_epi64(pairs_up, one);
            for _ in 0..2 {
                up = _mm256_or_si256(up, _mm256_and_si256(pairs_up, _mm256_sllv_epi64(up, two)));
                down = _mm256_or_si256(
                    down,
                    _mm256_and_si256(pairs_down, _mm256_srlv_epi64(down, two)),
                );
            }
            empty
                & self.union(_mm256_or_si256(
                    _mm256_sllv_epi64(up, one),
                    _mm256_srlv_epi64(down, one),
                ))
        }
    }

    #[inline(always)]
    fn flips(self, Discs { own, other, .. }: Discs<u64>, index: u8) -> u64 {
        let [rays_up, rays_down] = *u64::rays(index);
        let [rays_up, rays_down] = [lanes(rays_up), lanes(rays_down)];
        let own = lanes([own; 4]);
        let other = lanes([other; 4]);
        let none = lanes([0; 4]);
        // SAFETY: as in `moves`.
        unsafe {
            // Upwards, a run ends at the lowest square of its ray that is not the other side's.
            let stops = _mm256_andnot_si256(other, rays_up);
            let ends =
                _mm256_and_si256(_mm256_and_si256(stops, own), _mm256_sub_epi64(none, stops));
            let below = _mm256_add_epi64(ends, lanes([!0; 4]));
            let up = _mm256_andnot_si256(
                _mm256_cmpeq_epi64(ends, none),
                _mm256_and_si256(below, rays_up),
            );

            // Downwards it ends at the highest, so each such square is smeared over all below it.
            let one = lanes(STEPS);
            let mut stops = _mm256_andnot_si256(other, rays_down);
            let mut step = one;
            for _ in 0..3 {
                stops = _mm256_or_si256(stops, _mm256_srlv_epi64(stops, step));
                step = _mm256_add_epi64(step, step);
            }
            let runs = _mm256_andnot_si256(stops, rays_down);
            let ends =
                _mm256_and_si256(_mm256_srlv_epi64(runs, one), _mm256_and_si256(own, rays_down));
            self.union(_mm256_or_si256(
                up,
                _mm256_andnot_si256(_mm256_cmpeq_epi64(ends, none), runs),
            ))
        }
    }

    #[inline(always)]
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: `self` proves that the processor has each of these features.
        unsafe { run(job) }
    }
}

impl Avx2 {
    #[inline(always)]
    fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: as in `moves`.
        unsafe {
            let pair =
                _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
            _mm_cvtsi128_si64(_mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair))) as u64
        }
    }
}
