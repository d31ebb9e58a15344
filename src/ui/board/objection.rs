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
    PickPiece,
    /// Captures with different results end on the square.
    PickRoute,
    /// The route is complete, but a longer one ends on the same square.
    PickConfirm,
    OtherPad,
    NothingToUndo,
    TryAgain,
}

impl Objection {
    /// Whether a rule was broken, rather than a choice left open.
    pub fn is_refusal(self) -> bool {
        !matches!(self, Self::PickPiece | Self::PickRoute | Self::PickConfirm)
    }
}
