use std::ops::{Not, Sub};

use super::games;
use crate::engine::{Proof, Score};
use crate::rules::Variant;

/// A side's winning chances, in points from 0 to 100. A draw counts as half a win.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chance(f32);

impl Chance {
    pub const EVEN: Chance = Chance(50.0);
    /// From here up, good play wins: it is about a man in Russian draughts.
    pub const WINNING: Chance = Chance(65.0);

    pub fn of(score: Score, variant: Variant) -> Self {
        match score.proof() {
            Some(Proof::Win) => Self(100.0),
            Some(Proof::Draw) => Self::EVEN,
            Some(Proof::Loss) => Self(0.0),
            None => Self::on_curve(score.value(), games::of(variant).scale(variant)),
        }
    }

    pub(super) fn on_curve(score: i32, scale: f32) -> Self {
        Self(100.0 / (1.0 + (-score as f32 / scale).exp()))
    }

    pub fn points(self) -> f32 {
        self.0
    }

    pub fn share(self) -> f32 {
        self.0 / 100.0
    }
}

/// The other side's.
impl Not for Chance {
    type Output = Chance;

    fn not(self) -> Chance {
        Self(100.0 - self.0)
    }
}

impl Sub for Chance {
    type Output = f32;

    fn sub(self, other: Chance) -> f32 {
        self.0 - other.0
    }
}
