//! A network's fully connected layer: in whole numbers for play, and in floats for training.
//!
//! Its weights are a row of `OUT` for each input, and then a row of biases.

use crate::simd::{Aligned, Simd};

/// An input or an output of 1.
pub(super) const ACTIVATION_ONE: i32 = 256;
/// A weight of 1, here and in a network's file.
pub(super) const WEIGHT_ONE: i32 = 2048;

/// `IN` is even, and `OUT` a multiple of 8.
pub(super) struct Dense<const IN: usize, const OUT: usize> {
    /// For each two inputs, their weights for each output, which one instruction multiplies and adds.
    pairs: Vec<Aligned<[[i16; 2]; OUT]>>,
    biases: [i32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    pub const WEIGHTS: usize = (IN + 1) * OUT;

    pub fn new(weights: &[f32]) -> Self {
        let rows = weights.as_chunks::<OUT>().0;
        let quantised =
            |row: usize, out: usize| (rows[row][out] * WEIGHT_ONE as f32).round() as i16;
        let pair =
            |first| std::array::from_fn(|out| [first, first + 1].map(|row| quantised(row, out)));
        Self {
            pairs: (0..IN).step_by(2).map(pair).map(Aligned).collect(),
            biases: std::array::from_fn(|out| i32::from(quantised(IN, out)) * ACTIVATION_ONE),
        }
    }

    /// No output is below `least`, so 0 makes this a ReLU.
    #[inline(always)]
    pub fn apply(&self, simd: impl Simd, inputs: &[i16; IN], least: i16) -> [i16; OUT] {
        let mut sums = self.biases;
        for (&pair, weights) in inputs.as_chunks::<2>().0.iter().zip(&self.pairs[..IN / 2]) {
            let pair = bytemuck::must_cast([bytemuck::must_cast::<_, i32>(pair); 8]);
            let weights = weights.0.as_flattened().as_chunks().0;
            for (sums, &weights) in sums.as_chunks_mut().0.iter_mut().zip(weights) {
                *sums = simd.add_products(*sums, pair, weights);
            }
        }
        let mut outputs = [0; OUT];
        for (output, sum) in outputs.iter_mut().zip(sums) {
            let rounded = sum.wrapping_add(WEIGHT_ONE / 2) >> WEIGHT_ONE.ilog2();
            *output = rounded.clamp(least.into(), i16::MAX.into()) as i16;
        }
        outputs
    }
}

/// Rows of floats are multiples of 8 long.
#[inline(always)]
pub(super) fn add(simd: impl Simd, sums: &mut [f32], row: &[f32]) {
    for (sums, &row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        *sums = simd.add_floats(*sums, row);
    }
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(
    simd: impl Simd,
    sums: &mut [f32; N],
    row: &[f32; N],
    times: f32,
) {
    for (sums, &row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        *sums = simd.add_floats(*sums, simd.mul_floats(row, [times; 8]));
    }
}

#[inline(always)]
pub(super) fn dot<const N: usize>(simd: impl Simd, a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (&a, &b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        sums = simd.add_floats(sums, simd.mul_floats(a, b));
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
pub(super) fn forward<const IN: usize, const OUT: usize>(
    simd: impl Simd,
    weights: &[f32],
    inputs: &[f32; IN],
) -> [f32; OUT] {
    let rows = weights.as_chunks().0;
    let mut sums = rows[IN];
    for (row, &input) in rows.iter().zip(inputs) {
        add_scaled(simd, &mut sums, row, input);
    }
    sums
}

/// Drops the gradients of the activations that were clipped, at 0 or at `most`.
#[inline(always)]
pub(super) fn keep_unclipped<const N: usize>(
    simd: impl Simd,
    gradients: &mut [f32; N],
    activations: &[f32; N],
    most: f32,
) {
    for (gradients, &clipped) in
        gradients.as_chunks_mut().0.iter_mut().zip(activations.as_chunks().0)
    {
        *gradients = simd.where_unclipped(*gradients, clipped, most);
    }
}

/// Adds to the weights' gradients, and returns those of the inputs. The inputs come from a ReLU, so
/// one that is zero has none.
#[inline(always)]
pub(super) fn backward<const IN: usize, const OUT: usize>(
    simd: impl Simd,
    weights: &[f32],
    inputs: &[f32; IN],
    of_outputs: &[f32; OUT],
    gradients: &mut [f32],
) -> [f32; IN] {
    let rows = weights.as_chunks().0;
    let gradients = gradients.as_chunks_mut::<OUT>().0;
    let mut of_inputs = [0.0; IN];
    for (index, &input) in inputs.iter().enumerate() {
        if input > 0.0 {
            add_scaled(simd, &mut gradients[index], of_outputs, input);
            of_inputs[index] = dot(simd, &rows[index], of_outputs);
        }
    }
    add(simd, &mut gradients[IN], of_outputs);
    of_inputs
}
