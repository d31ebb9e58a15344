//! The AdamW optimiser.

const BETA1: f32 = 0.9;
const BETA2: f32 = 0.999;
/// Keeps a weight with next to no gradient from taking whole steps.
const EPSILON: f32 = 1e-7;
/// A moment below this is dropped, since arithmetic on denormal numbers is very slow.
const NEGLIGIBLE: f32 = 1e-18;

pub(in crate::engine) struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    /// The first steps are shortened, until the moments are known.
    const WARM_UP_STEPS: f32 = 300.0;

    pub fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights], steps: 0 }
    }

    /// Each weight moves by about `rate` at the most, and shrinks by `rate * decay` of itself.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut [f32], gradients: &[f32], rate: f32, decay: f32) {
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (self.steps as f32 / Self::WARM_UP_STEPS).min(1.0);
        let unbiased = (1.0 - BETA2.powi(self.steps)).sqrt() / (1.0 - BETA1.powi(self.steps));
        let flushed = |value: f32| if value.abs() < NEGLIGIBLE { 0.0 } else { value };
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, &gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(moments)
        {
            let gradient = flushed(gradient);
            *mean = flushed(BETA1 * *mean + (1.0 - BETA1) * gradient);
            *square = flushed(BETA2 * *square + (1.0 - BETA2) * gradient * gradient);
            let step = unbiased * *mean / (square.sqrt() + EPSILON) + decay * *weight;
            *weight = flushed(*weight - rate * step);
        }
    }
}
