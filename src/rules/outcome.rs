use super::Side;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw, and for a game that both have lost.
    pub winner: Option<Side>,
    /// Why.
    pub reason: Reason,
}

impl Outcome {
    /// A loss for both sides, which files write as `0-0`.
    pub const DOUBLE_FORFEIT: Self = Self { winner: None, reason: Reason::DoubleForfeit };

    /// A win for `side`.
    pub fn win(side: Side, reason: Reason) -> Self {
        let winner = Some(side);
        Self { winner, reason }
    }

    /// A draw.
    pub fn draw(reason: Reason) -> Self {
        let winner = None;
        Self { winner, reason }
    }

    /// Whether the sides share the points.
    pub fn is_draw(self) -> bool {
        self.winner.is_none() && self != Self::DOUBLE_FORFEIT
    }

    /// Whether both give the same points, whatever their reasons.
    pub fn scores_as(self, other: Self) -> bool {
        self.winner == other.winner && self.is_draw() == other.is_draw()
    }
}

/// Why a game ended.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// A kalah holds more than half of the stones.
    Majority,
    /// The side to move has no stones to sow.
    EmptyPits,
    /// One side's pits are empty, and each player counts their own side's stones.
    StoneCount,
    /// Neither side can place a disc, and the discs are counted.
    DiscCount,
    /// The loser's biy was taken.
    BiyTaken,
    /// Nothing was taken or promoted for too long.
    NoProgress,
    /// Five in a row.
    Five,
    /// Black played on a forbidden point.
    Foul,
    /// No point is left to play on.
    FullBoard,
    /// A side has no pieces. In giveaway that side has won.
    NoPieces,
    /// The side to move has pieces, but none can move.
    Blocked,
    /// The same position stood too often.
    Repetition,
    /// Only kings moved, without a capture, for too long.
    KingMoves,
    /// An ending was not won in the moves that the rules allow for it.
    EndingLimit,
    /// Each side has one piece left.
    OneEach,
    /// The loser's flag fell.
    Time,
    /// The loser resigned.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// The loser did not play, or was ruled to have lost.
    Forfeit,
    /// Both sides forfeited.
    DoubleForfeit,
    /// A file gives the result, and no reason.
    Recorded,
}

impl Reason {
    /// The name in replay files and in JSON, such as `time`. It never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
