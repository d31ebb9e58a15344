use std::ops::{Not, Sub};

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
            None => Self::on_curve(score.value(), scale(variant)),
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

/// The score that is worth 73 points, from `parlour calibrate VARIANT --seed 1`.
fn scale(variant: Variant) -> f32 {
    match variant {
        Variant::Kalah => 568.0,
        Variant::KalahStandard => 579.0,
        Variant::KalahEmptyCapture => 615.0,
        Variant::Gobang => 579.0,
        Variant::Gomoku => 466.0,
        Variant::Renju => 706.0,
        Variant::Russian => 142.0,
        Variant::International => 88.0,
        Variant::Brazilian => 142.0,
        Variant::Canadian => 290.0,
        Variant::English => 80.0,
        Variant::Pool => 126.0,
        Variant::Italian => 77.0,
        Variant::Spanish => 257.0,
        Variant::Turkish => 224.0,
        Variant::RussianGiveaway => 199.0,
        Variant::InternationalGiveaway => 163.0,
        Variant::Diagonal => 134.0,
        Variant::Samoedy => 242.0,
        Variant::Stavropol => 252.0,
        Variant::Bashni => 439.0,
    }
}
