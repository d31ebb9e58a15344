use crate::rules::{Foul, Refusal};

/// Why an input made no move. Each converts to its key in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case", prefix = "objection-")]
pub enum Objection {
    EmptyPit,
    NotYourPit,
    PointTaken,
    NoSuchMove,
    MustCapture,
    /// The piece in hand can capture, but not by going there.
    MustJump,
    MustGoOn,
    Blocked,
    CannotGoThere,
    NotYours,
    MustTakeMost,
    MustTakeWithKing,
    MustTakeMostKings,
    MustTakeKingsFirst,
    ManCannotTakeKing,
    OwnColourFirst,
    Overline,
    DoubleFour,
    DoubleThree,
    GameOver,
    PickPiece,
    /// Captures with different results end on the square.
    PickRoute,
    /// The route is complete, but a longer one ends on the same square.
    PickConfirm,
    /// The capture has been begun, and goes on.
    PickNext,
    OtherPad,
    NothingToUndo,
    NoHintNow,
    NotInARun,
    TryAgain,
}

impl From<Refusal> for Objection {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::GameOver => Self::GameOver,
            Refusal::NoSuchMove => Self::NoSuchMove,
            Refusal::EmptyPit => Self::EmptyPit,
            Refusal::PointTaken => Self::PointTaken,
            Refusal::NotYours => Self::NotYours,
            Refusal::MustCapture => Self::MustCapture,
            Refusal::MustGoOn => Self::MustGoOn,
            Refusal::CannotGoThere => Self::CannotGoThere,
            Refusal::MustTakeMost => Self::MustTakeMost,
            Refusal::MustTakeWithKing => Self::MustTakeWithKing,
            Refusal::MustTakeMostKings => Self::MustTakeMostKings,
            Refusal::MustTakeKingsFirst => Self::MustTakeKingsFirst,
            Refusal::ManCannotTakeKing => Self::ManCannotTakeKing,
            Refusal::OwnColourFirst => Self::OwnColourFirst,
            Refusal::Foul(Foul::Overline) => Self::Overline,
            Refusal::Foul(Foul::DoubleFour) => Self::DoubleFour,
            Refusal::Foul(Foul::DoubleThree) => Self::DoubleThree,
            Refusal::Ambiguous => Self::PickRoute,
        }
    }
}

impl Objection {
    /// Whether a rule was broken, rather than a choice left open.
    pub fn is_refusal(self) -> bool {
        !matches!(self, Self::PickPiece | Self::PickRoute | Self::PickConfirm | Self::PickNext)
    }
}
