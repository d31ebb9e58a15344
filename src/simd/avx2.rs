//! AVX2, with the bit instructions that came with it.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

// Unlike `cast`, it costs nothing even with debug assertions.
use bytemuck::must_cast as cast;

use super::{F32x8, I16x16, I32x8, Simd};

/// A value proves that the processor has these instructions.
#[derive(Clone, Copy)]
pub struct Avx2(());

/// Runs instructions that touch no memory, given an [`Avx2`].
macro_rules! given {
    ($proof:expr, $instructions:expr) => {{
        let _: Avx2 = $proof;
        // SAFETY: the proof says that the processor has them.
        unsafe { $instructions }
    }};
}

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }

    #[inline(always)]
    pub fn words(self, words: [u64; 4]) -> U64x4 {
        U64x4(self, cast(words))
    }
}

impl Simd for Avx2 {
    #[inline(always)]
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: `self` proves that the processor has each of these features.
        unsafe { run(job) }
    }

    #[inline(always)]
    fn add(self, a: I16x16, b: I16x16) -> I16x16 {
        cast(given!(self, _mm256_add_epi16(cast(a), cast(b))))
    }

    #[inline(always)]
    fn sub(self, a: I16x16, b: I16x16) -> I16x16 {
        cast(given!(self, _mm256_sub_epi16(cast(a), cast(b))))
    }

    #[inline(always)]
    fn widen(self, a: [i8; 16]) -> I16x16 {
        cast(given!(self, _mm256_cvtepi8_epi16(cast(a))))
    }

    #[inline(always)]
    fn clipped_relu(self, a: I16x16, most: i16) -> I16x16 {
        let positive = given!(self, _mm256_max_epi16(cast(a), _mm256_setzero_si256()));
        cast(given!(self, _mm256_min_epi16(positive, _mm256_set1_epi16(most))))
    }

    #[inline(always)]
    fn add_products(self, sums: I32x8, a: I16x16, b: I16x16) -> I32x8 {
        cast(given!(self, _mm256_add_epi32(cast(sums), _mm256_madd_epi16(cast(a), cast(b)))))
    }

    #[inline(always)]
    fn add_floats(self, a: F32x8, b: F32x8) -> F32x8 {
        cast(given!(self, _mm256_add_ps(cast(a), cast(b))))
    }

    #[inline(always)]
    fn mul_floats(self, a: F32x8, b: F32x8) -> F32x8 {
        cast(given!(self, _mm256_mul_ps(cast(a), cast(b))))
    }

    #[inline(always)]
    fn clipped_relu_floats(self, a: F32x8, most: f32) -> F32x8 {
        let positive = given!(self, _mm256_max_ps(cast(a), _mm256_setzero_ps()));
        cast(given!(self, _mm256_min_ps(positive, _mm256_set1_ps(most))))
    }

    #[inline(always)]
    fn where_unclipped(self, a: F32x8, clipped: F32x8, most: f32) -> F32x8 {
        cast(given!(self, {
            let above = _mm256_cmp_ps::<_CMP_GT_OQ>(cast(clipped), _mm256_setzero_ps());
            let below = _mm256_cmp_ps::<_CMP_LT_OQ>(cast(clipped), _mm256_set1_ps(most));
            _mm256_and_ps(cast(a), _mm256_and_ps(above, below))
        }))
    }

    #[inline(always)]
    fn total(self, a: I32x8) -> i32 {
        given!(self, {
            let all = cast(a);
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        })
    }
}

/// Four bitboards side by side. Each is shifted by its own lane of the other operand.
#[derive(Clone, Copy)]
pub struct U64x4(Avx2, __m256i);

macro_rules! operators {
    ($($trait:ident $method:ident $instruction:ident,)*) => {$(
        impl $trait for U64x4 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0, given!(self.0, $instruction(self.1, other.1)))
            }
        }
    )*};
}

operators! {
    Add add _mm256_add_epi64,
    Sub sub _mm256_sub_epi64,
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    Shl shl _mm256_sllv_epi64,
    Shr shr _mm256_srlv_epi64,
}

impl U64x4 {
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0, given!(self.0, _mm256_andnot_si256(other.1, self.1)))
    }

    /// Empties the lanes in which `other` is empty.
    #[inline(always)]
    pub fn where_any(self, other: Self) -> Self {
        self.without(Self(self.0, given!(self.0, _mm256_cmpeq_epi64(other.1, cast([0u64; 4])))))
    }

    #[inline(always)]
    pub fn union(self) -> u64 {
        given!(self.0, {
            let all = self.1;
            let two = _mm_or_si128(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        })
    }
}
