//! Vector instructions, chosen at run time. Each operation has a portable twin with the same answers.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub use portable::Portable;

pub type I16x16 = [i16; 16];
pub type I32x8 = [i32; 8];
pub type F32x8 = [f32; 8];

/// One set of instructions. All sums wrap.
pub trait Simd: Copy {
    /// Runs a job that is compiled for these instructions, as far as it is inlined.
    fn run<T>(self, job: impl FnOnce() -> T) -> T;

    fn add(self, a: I16x16, b: I16x16) -> I16x16;

    fn sub(self, a: I16x16, b: I16x16) -> I16x16;

    fn widen(self, a: [i8; 16]) -> I16x16;

    /// Brings each lane between 0 and `most`.
    fn clipped_relu(self, a: I16x16, most: i16) -> I16x16;

    /// Adds to each lane of `sums` the products of two neighbouring lanes of `a` and `b`.
    fn add_products(self, sums: I32x8, a: I16x16, b: I16x16) -> I32x8;

    fn total(self, a: I32x8) -> i32;

    fn add_floats(self, a: F32x8, b: F32x8) -> F32x8;

    /// It is never fused with an addition, so that all sets round alike.
    fn mul_floats(self, a: F32x8, b: F32x8) -> F32x8;

    fn clipped_relu_floats(self, a: F32x8, most: f32) -> F32x8;

    /// The lanes of `a` in which `clipped` is above 0 and below `most`, and 0 in the others.
    fn where_unclipped(self, a: F32x8, clipped: F32x8, most: f32) -> F32x8;
}

/// A set of instructions that this processor has.
#[derive(Clone, Copy)]
pub enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl InstructionSet {
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }
}

/// Evaluates `$body` as compiled for an [`InstructionSet`], with its [`Simd`].
macro_rules! with_simd {
    ($set:expr, $simd:pat => $body:expr) => {
        match $set {
            $crate::simd::InstructionSet::Portable => {
                let $simd = $crate::simd::Portable;
                $crate::simd::Simd::run(
                    $crate::simd::Portable,
                    #[inline(always)]
                    || $body,
                )
            }
            #[cfg(target_arch = "x86_64")]
            $crate::simd::InstructionSet::Avx2(avx2) => {
                let $simd = avx2;
                $crate::simd::Simd::run(
                    avx2,
                    #[inline(always)]
                    || $body,
                )
            }
        }
    };
}
pub(crate) use with_simd;

/// It starts a cache line, so that no vector in it lies across two.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);

/// Floats that begin on a vector's boundary.
pub struct Floats(Vec<wide::f32x8>);

impl Floats {
    /// `count` is a multiple of 8.
    pub fn zeroed(count: usize) -> Self {
        Self(bytemuck::zeroed_vec(count / 8))
    }
}

impl std::ops::Deref for Floats {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        bytemuck::cast_slice(&self.0)
    }
}

impl std::ops::DerefMut for Floats {
    fn deref_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::ChaCha8Rng;

    use super::*;

    #[test]
    fn each_instruction_set_gives_what_plain_arithmetic_does() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for set in [InstructionSet::Portable, InstructionSet::best()].repeat(500) {
            let mut lane =
                || *[i16::MIN, i16::MAX, rng.random(), rng.random()].choose(&mut rng).unwrap();
            let [a, b]: [I16x16; 2] = [(); 2].map(|()| std::array::from_fn(|_| lane()));
            let sums: I32x8 = rng.random();
            let each = |op: fn(i16, i16) -> i16| std::array::from_fn(|at| op(a[at], b[at]));
            let product = |at: usize| i32::from(a[at]) * i32::from(b[at]);
            let products: I32x8 = std::array::from_fn(|at| {
                sums[at].wrapping_add(product(2 * at)).wrapping_add(product(2 * at + 1))
            });
            let [x, y] = [a, b].map(|lanes| std::array::from_fn(|at| f32::from(lanes[at]) / 1e4));
            let each_float = |op: fn(f32, f32) -> f32| std::array::from_fn(|at| op(x[at], y[at]));
            with_simd!(set, simd => {
                assert_eq!(simd.add_floats(x, y), each_float(|x, y| x + y));
                assert_eq!(simd.mul_floats(x, y), each_float(|x, y| x * y));
                assert_eq!(simd.clipped_relu_floats(x, 2.0), x.map(|lane| lane.clamp(0.0, 2.0)));
                let kept = each_float(|x, y| if 0.0 < y && y < 2.0 { x } else { 0.0 });
                assert_eq!(simd.where_unclipped(x, y, 2.0), kept);
                assert_eq!(simd.add(a, b), each(i16::wrapping_add));
                assert_eq!(simd.sub(a, b), each(i16::wrapping_sub));
                assert_eq!(simd.widen(a.map(|lane| lane as i8)), a.map(|lane| i16::from(lane as i8)));
                assert_eq!(simd.clipped_relu(a, 700), a.map(|lane| lane.clamp(0, 700)));
                assert_eq!(simd.add_products(sums, a, b), products);
                assert_eq!(simd.total(sums), sums.into_iter().fold(0, i32::wrapping_add));
            });
        }
    }
}
