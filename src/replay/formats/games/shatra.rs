use crate::replay::formats::Format;
use crate::replay::formats::conventions::{Conventions, Fit, Layout};
use crate::replay::formats::sheet::Notation;
use crate::rules::Variant;

pub(super) struct Shatra;

impl Conventions for Shatra {
    fn formats(&self) -> &'static [Format] {
        &[]
    }

    fn text_layout(&self) -> Layout {
        Layout::Pdn
    }

    /// Its positions have slashes, as those with pits do.
    fn fit(&self, notation: Notation, _: Variant) -> Fit {
        if matches!(notation, Notation::Numbers | Notation::Pits) {
            Fit::Possible
        } else {
            Fit::Never
        }
    }
}
