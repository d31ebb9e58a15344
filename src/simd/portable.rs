//! For any processor: `wide` uses the vectors that all of its kind have, SSE2 or NEON.

use bytemuck::must_cast as cast;
use wide::{f32x8, i8x16, i16x16, i32x8};

use super::{F32x8, I16x16, I32x8, Simd};

#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    /// Not inlined, so that a caller does not carry this twin beside the one that it runs.
    #[inline(never)]
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        job()
    }

    #[inline(always)]
    fn add(self, a: I16x16, b: I16x16) -> I16x16 {
        cast(i16x16::new(a) + i16x16::new(b))
    }

    #[inline(always)]
    fn sub(self, a: I16x16, b: I16x16) -> I16x16 {
        cast(i16x16::new(a) - i16x16::new(b))
    }

    #[inline(always)]
    fn widen(self, a: [i8; 16]) -> I16x16 {
        cast(i16x16::from_i8x16(i8x16::new(a)))
    }

    #[inline(always)]
    fn clipped_relu(self, a: I16x16, most: i16) -> I16x16 {
        cast(i16x16::new(a).max(i16x16::splat(0)).min(i16x16::splat(most)))
    }

    #[inline(always)]
    fn add_products(self, sums: I32x8, a: I16x16, b: I16x16) -> I32x8 {
        cast(i32x8::new(sums) + i16x16::new(a).dot(i16x16::new(b)))
    }

    #[inline(always)]
    fn add_floats(self, a: F32x8, b: F32x8) -> F32x8 {
        cast(f32x8::new(a) + f32x8::new(b))
    }

    #[inline(always)]
    fn mul_floats(self, a: F32x8, b: F32x8) -> F32x8 {
        cast(f32x8::new(a) * f32x8::new(b))
    }

    #[inline(always)]
    fn clipped_relu_floats(self, a: F32x8, most: f32) -> F32x8 {
        a.map(|lane| lane.clamp(0.0, most))
    }

    #[inline(always)]
    fn where_unclipped(self, a: F32x8, clipped: F32x8, most: f32) -> F32x8 {
        std::array::from_fn(|at| if 0.0 < clipped[at] && clipped[at] < most { a[at] } else { 0.0 })
    }

    #[inline(always)]
    fn total(self, a: I32x8) -> i32 {
        a.into_iter().fold(0, i32::wrapping_add)
    }
}
