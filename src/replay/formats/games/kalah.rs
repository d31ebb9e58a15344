use crate::replay::formats::Format;
use crate::replay::formats::conventions::{Conventions, Fit, Layout};
use crate::replay::formats::sheet::Notation;
use crate::rules::Variant;

pub(super) struct Kalah;

impl Conventions for Kalah {
    fn formats(&self) -> &'static [Format] {
        &[]
    }

    fn text_layout(&self) -> Layout {
        Layout::Pdn
    }

    fn fit(&self, notation: Notation, _: Variant) -> Fit {
        if notation == Notation::Pits { Fit::Usual } else { Fit::Never }
    }
}
