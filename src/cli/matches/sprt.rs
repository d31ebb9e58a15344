//! The sequential probability ratio test, over pairs of games.

use std::fmt;

use super::tally::Tally;

/// ln(0.95 / 0.05): either hypothesis is wrongly accepted in 5% of tests.
const BOUND: f64 = 2.944;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hypothesis {
    Low,
    High,
}

pub struct Sprt {
    /// The first seat's lead in Elo, under each hypothesis.
    leads: [f64; 2],
    /// The logarithm of the ratio of their likelihoods.
    pub ratio: f64,
}

impl Sprt {
    /// The pairs' scores are taken to be normally distributed. A won and a lost pair are added, as
    /// for the margin, so that the first few cannot decide it.
    pub fn new(leads: [f64; 2], tally: &Tally) -> Self {
        let mut pairs = tally.pairs().map(f64::from);
        pairs[0] += 1.0;
        pairs[4] += 1.0;
        let count: f64 = pairs.iter().sum();
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            (0..).zip(pairs).map(|(halves, n)| n * value(f64::from(halves) / 4.0)).sum::<f64>()
                / count
        };
        let mean = mean_of(&|score| score);
        let variance = mean_of(&|score| (score - mean).powi(2));
        let [low, high] = leads.map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        Self { leads, ratio: count * (high - low) * (2.0 * mean - low - high) / (2.0 * variance) }
    }

    pub fn accepted(&self) -> Option<Hypothesis> {
        (self.ratio.abs() >= BOUND).then_some(if self.ratio > 0.0 {
            Hypothesis::High
        } else {
            Hypothesis::Low
        })
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.leads;
        write!(f, "SPRT: LLR {:.2} of ±{BOUND:.2}, ", self.ratio)?;
        match self.accepted() {
            Some(Hypothesis::High) => write!(f, "first leads by {high} Elo rather than {low}"),
            Some(Hypothesis::Low) => write!(f, "first leads by {low} Elo rather than {high}"),
            None => write!(f, "undecided between {low} and {high} Elo"),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::cli::matches::tally::GameResult;

    #[test]
    fn the_wrong_hypothesis_is_accepted_in_about_one_test_of_twenty() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        // A lead of 50 Elo scores 57.15%.
        for (share, truth) in [(0.5, Hypothesis::Low), (0.5715, Hypothesis::High)] {
            let mut run = || {
                let mut tally = Tally::default();
                loop {
                    tally.add(if rng.random_bool(share) {
                        GameResult::Win
                    } else {
                        GameResult::Loss
                    });
                    if let Some(accepted) = Sprt::new([0.0, 50.0], &tally).accepted() {
                        return accepted;
                    }
                }
            };
            let wrong = (0..1000).filter(|_| run() != truth).count();
            assert!((20..=70).contains(&wrong), "{wrong}");
        }
    }
}
