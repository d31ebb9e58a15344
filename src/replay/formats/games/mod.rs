//! The catalogue of each game's conventions.

mod draughts;
pub(super) mod gobang;
mod kalah;
mod reversi;
mod shatra;

use super::conventions::Conventions;
use crate::rules::{Family, Variant};

/// Of several variants that fit an untagged game, these are taken first.
pub(super) const COMMONEST: [Variant; 5] =
    [Variant::Russian, Variant::International, Variant::English, Variant::Gobang, Variant::Kalah];

pub(super) fn conventions(family: Family) -> &'static dyn Conventions {
    match family {
        Family::Kalah => &kalah::Kalah,
        Family::Draughts => &draughts::Draughts,
        Family::Gobang => &gobang::Gobang,
        Family::Reversi => &reversi::Reversi,
        Family::Shatra => &shatra::Shatra,
    }
}
