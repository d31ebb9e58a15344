use crate::rules::{History, Outcome, Reason, Side};

/// What a stone, a disc or a man scores.
pub(super) const UNIT: i32 = 100;
/// A win on the spot. A win `n` plies away scores `WIN - n`.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are proofs.
pub(super) const PROVEN: i32 = WIN - 1000;
/// Like `WIN`, where some defences were not tried, or a draw count might come first.
pub(super) const LIKELY_WIN: i32 = 25_000;
/// Scores beyond this are wins, proven or not. No evaluation is this large.
pub(super) const DECISIVE: i32 = 20_000;

/// No search goes this deep. A proof that seems to is one whose length is not known.
const MOST_COUNTED_PLIES: i32 = 250;

/// A score with its win or loss, if it has one, `plies` farther away.
pub(super) fn farther(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score - score.signum() * plies } else { score }
}

/// The same win or loss, without the claim that it is certain.
pub(super) fn unproven(score: i32) -> i32 {
    if score.abs() > PROVEN { score - score.signum() * (WIN - LIKELY_WIN) } else { score }
}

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
    value: i32,
    certainty: Certainty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Certainty {
    #[default]
    None,
    /// The value's sign is the result.
    Result,
    /// The value is the final difference in stones.
    Margin,
}

impl Score {
    pub(super) const DRAW: Score = Score { value: 0, certainty: Certainty::Result };

    /// What the search gave.
    pub(super) fn searched(value: i32) -> Self {
        let certainty = if value.abs() > PROVEN { Certainty::Result } else { Certainty::None };
        Self { value, certainty }
    }

    /// A value whose sign is known to be right.
    pub(super) fn of_sure_sign(value: i32) -> Self {
        Self { value, certainty: Certainty::Result }
    }

    pub(super) fn of_margin(stones: i32) -> Self {
        Self { value: UNIT * stones, certainty: Certainty::Margin }
    }

    /// A score as it was written down.
    pub(crate) fn new(value: i32, is_proven: bool) -> Self {
        let value = value.clamp(-WIN, WIN);
        if is_proven { Self::of_sure_sign(value) } else { Self { value, ..Self::default() } }
    }

    /// A score that another program gives. Nothing that it says counts as proven.
    pub(crate) fn claimed(value: i32, is_decisive: bool) -> Self {
        let estimate = value.clamp(1 - DECISIVE, DECISIVE - 1);
        Self::new(if is_decisive { value.signum() * LIKELY_WIN } else { estimate }, false)
    }

    /// What a finished game is worth to a side.
    pub(crate) fn of_outcome(outcome: Outcome, side: Side) -> Self {
        Self::of_sure_sign(match outcome.winner {
            Some(winner) if winner == side => WIN,
            Some(_) => -WIN,
            None => 0,
        })
    }

    /// What a game that is over is worth to the side to move: its margin, where the rules count one.
    pub(crate) fn of_end(game: &History) -> Option<Self> {
        let outcome = game.outcome()?;
        let position = game.position();
        let score = Self::of_outcome(outcome, position.turn());
        Some(match position.final_count() {
            Some(count) if matches!(outcome.reason, Reason::DiscCount | Reason::StoneCount) => {
                Self::of_margin(score.value.signum() * i32::from(count.0[0].abs_diff(count.0[1])))
            }
            _ => score,
        })
    }

    /// The same score, seen from one ply earlier.
    pub(crate) fn earlier(self) -> Self {
        Self { value: farther(self.value, 1), ..self }
    }

    /// The most plies that a proven win or loss takes, if the proof has counted them.
    pub(crate) fn plies_to_the_end(self) -> Option<usize> {
        let plies = WIN - self.value.abs();
        (self.proof().is_some() && plies < MOST_COUNTED_PLIES).then_some(plies as usize)
    }

    /// Hundredths of a stone, a disc or a man; Gobang has a scale of its own. Wins are beyond 20,000,
    /// but for those in which stones or discs are counted.
    pub fn value(self) -> i32 {
        self.value
    }

    /// The result, if it is certain.
    pub fn proof(self) -> Option<Proof> {
        (self.certainty != Certainty::None).then_some(match self.value {
            1.. => Proof::Win,
            0 => Proof::Draw,
            _ => Proof::Loss,
        })
    }

    /// The final difference in stones or discs under perfect play, if the rules count one and it is certain.
    pub fn margin(self) -> Option<i32> {
        (self.certainty == Certainty::Margin).then_some(self.value / UNIT)
    }

    /// Whether the search sees a win for one side, proven or not.
    pub(crate) fn is_decisive(self) -> bool {
        self.value.abs() >= DECISIVE
    }

    /// Whether it stands for a result, seen or proven, rather than an estimate.
    pub(crate) fn is_settled(self) -> bool {
        self.is_decisive() || self.proof().is_some()
    }

    pub(crate) fn is_winning(self) -> bool {
        self.is_settled() && self.value > 0
    }
}

impl std::ops::Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score { value: -self.value, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn a_game_that_ends_by_a_count_of_stones_is_worth_its_margin() {
        let start = Variant::KalahStandard.position(Default::default(), "0,0,0,1,0/0,0,2,0,10 1");
        let game = History::read(&start.unwrap(), ["4"]).unwrap();
        let sign = if game.position().turn() == Side::First { -1 } else { 1 };
        assert_eq!(Score::of_end(&game).unwrap().margin(), Some(11 * sign));
    }
}
