//! The levels' measured strength.

use super::Level;
use super::game::EngineGame;
use crate::rules::{Family, with_game};

/// The difference in Elo at which the stronger side scores this share.
pub(crate) fn elo_of_score(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

/// How far each level is above level 1, in a game's usual variant.
pub(crate) fn elo_of_levels(family: Family) -> impl Iterator<Item = (Level, f64)> {
    let ladder = with_game!(family.usual().start().any_game(), game => game.ladder());
    let above = ladder.into_iter().scan(0.0, |sum, percent| {
        *sum += elo_of_score(percent / 100.0);
        Some(*sum)
    });
    Level::all().zip([0.0].into_iter().chain(above))
}
