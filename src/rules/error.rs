use super::{BySide, Outcome, Side};

/// Why a move may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[non_exhaustive]
pub enum Refusal {
    /// The game has its result.
    #[error("the game is over")]
    GameOver,
    /// It is not a move of this game or this board.
    #[error("there is no such move on this board")]
    NoSuchMove,
    /// The pit has no stones.
    #[error("the pit is empty")]
    EmptyPit,
    /// The point has a stone on it.
    #[error("the point is taken")]
    PointTaken,
    /// The origin holds no piece of the mover's.
    #[error("the mover has no piece there")]
    NotYours,
    /// The mover has to capture.
    #[error("capturing is compulsory")]
    MustCapture,
    /// The capture stops where the piece can go on.
    #[error("the capture must go on")]
    MustGoOn,
    /// The piece does not move like that, or its way is barred.
    #[error("the piece cannot go there")]
    CannotGoThere,
    /// The text fits captures with different results.
    #[error("it fits several captures, so its landing squares are needed")]
    Ambiguous,
    /// Another capture takes more.
    #[error("the most pieces must be taken")]
    MustTakeMost,
    /// A king can take as many as this man.
    #[error("the king must make the capture")]
    MustTakeWithKing,
    /// Another capture of this length takes more kings.
    #[error("the most kings must be taken")]
    MustTakeMostKings,
    /// Another capture of the same pieces meets a king sooner.
    #[error("kings must be taken as early as possible")]
    MustTakeKingsFirst,
    /// In Italian draughts.
    #[error("a man cannot take a king")]
    ManCannotTakeKing,
    /// In Stavropol draughts.
    #[error("a capture with one's own colour comes first")]
    OwnColourFirst,
    /// In renju.
    #[error("Black may not make {0}")]
    #[cfg_attr(test, strum(disabled))]
    Foul(Foul),
    /// A rule that only this game has.
    #[error(transparent)]
    #[cfg_attr(test, strum(disabled))]
    Rule(#[from] &'static Rule),
}

/// A rule of one game, which a move or a position has broken.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct Rule {
    /// The key of its message in the translations.
    pub(crate) key: &'static str,
    pub(crate) text: &'static str,
}

/// Declares a game's own rules, and `ALL` of them for the test of the translations.
macro_rules! rules {
    ($($name:ident: $key:literal, $text:literal;)*) => {
        $(pub(super) const $name: &$crate::rules::Rule =
            &$crate::rules::Rule { key: $key, text: $text };)*
        #[cfg(test)]
        pub(crate) const ALL: &[&$crate::rules::Rule] = &[$($name),*];
    };
}
pub(super) use rules;

/// What Black may not make in renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    /// Six or more in a row.
    #[error("an overline")]
    Overline,
    /// Two fours at once.
    #[error("a double four")]
    DoubleFour,
    /// Two open threes at once.
    #[error("a double three")]
    DoubleThree,
}

/// Why a position could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text does not have the shape of this game's positions.
    #[error("expected {expected}, found {found:?}")]
    Syntax {
        /// What should stand there.
        expected: &'static str,
        /// What does.
        found: String,
    },
    /// A board option or a count is outside its range.
    #[error("{what} must be {least} to {most}, not {found}")]
    OutOfRange {
        /// What was counted.
        what: &'static str,
        /// The least allowed.
        least: usize,
        /// The most allowed.
        most: usize,
        /// The count.
        found: usize,
    },
    /// The variant has no such board option.
    #[error("{variant} has no {option} to choose")]
    NoSuchOption {
        /// The variant's id.
        variant: &'static str,
        /// The option.
        option: &'static str,
    },
    /// A move in a position that is given as moves is illegal.
    #[error("move {number} ({text:?}): {refusal}")]
    IllegalMove {
        /// Its place in the list, from 1.
        number: usize,
        /// The move as written.
        text: String,
        /// The rule that it breaks.
        refusal: Refusal,
    },
    /// A square is listed twice.
    #[error("{0} holds two pieces")]
    TwoPieces(String),
    /// A man stands on the row where it would be a king.
    #[error("the man on {0} would have been crowned")]
    Uncrowned(String),
    /// No game could have the position.
    #[error(transparent)]
    Impossible(#[from] &'static Rule),
}

impl PositionError {
    pub(super) fn syntax(expected: &'static str, found: &str) -> Self {
        // Enough to find the place by, and still one line.
        let found = found.chars().take(60).collect();
        Self::Syntax { expected, found }
    }

    pub(super) fn check_range(
        what: &'static str,
        found: usize,
        range: std::ops::RangeInclusive<u8>,
    ) -> Result<u8, Self> {
        let fitting = u8::try_from(found).ok().filter(|n| range.contains(n));
        fitting.ok_or(Self::OutOfRange {
            what,
            least: usize::from(*range.start()),
            most: usize::from(*range.end()),
            found,
        })
    }
}

/// Why an arrangement cannot be played from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SetupError {
    /// There are no stones, or no pieces.
    Empty,
    /// A side has nothing to move, so the game was over a move ago.
    NoPieces(Side),
    /// A side has more pieces than it starts with.
    TooManyPieces {
        side: Side,
        most: usize,
    },
    /// The numbers of stones do not fit the side to move.
    OutOfStep {
        stones: BySide<usize>,
    },
    /// No order of moves leads to these stones without a win or a foul on the way.
    Unreachable,
    Over(Outcome),
    Refused(PositionError),
}
