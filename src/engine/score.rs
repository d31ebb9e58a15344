/// A win on the spot. A win `n` plies away scores `WIN - n`.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are proofs.
pub(super) const PROVEN: i32 = WIN - 1000;
/// Every move that was tried wins or loses, but not all were tried. No evaluation is this large.
pub(super) const LIKELY: i32 = 20_000;

/// A result that the search has shown to hold against any defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Proof {
    /// The side to move wins.
    Win,
    /// Neither side can win.
    Draw,
    /// The side to move loses.
    Loss,
}

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub(super) value: i32,
    /// Whether every line was followed to the end of the game.
    pub(super) exhaustive: bool,
}

impl Score {
    /// Hundredths of a stone or a man; Gobang has a scale of its own. Wins are near 30,000.
    pub fn value(self) -> i32 {
        self.value
    }

    /// The result, if it is certain.
    pub fn proof(self) -> Option<Proof> {
        match self.value {
            value if value > PROVEN => Some(Proof::Win),
            value if value < -PROVEN => Some(Proof::Loss),
            0 if self.exhaustive => Some(Proof::Draw),
            _ => None,
        }
    }

    /// Whether the search sees a win for one side, proven or not.
    pub(crate) fn is_decisive(self) -> bool {
        self.value.abs() >= LIKELY
    }
}

impl std::ops::Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score { value: -self.value, ..self }
    }
}
