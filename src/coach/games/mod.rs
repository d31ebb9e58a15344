//! The coach's catalogue.

mod draughts;
mod gobang;
mod kalah;
mod reversi;
mod shatra;

use super::CaptureKind;
use super::game::CoachGame;
use crate::rules::{Family, History, Side, Variant};

pub(super) fn of(variant: Variant) -> &'static dyn CoachGame {
    match variant.family() {
        Family::Kalah => &kalah::KalahCoach,
        Family::Draughts => &draughts::DraughtsCoach,
        Family::Gobang => &gobang::GobangCoach,
        Family::Reversi => &reversi::ReversiCoach,
        Family::Shatra => &shatra::ShatraCoach,
    }
}

pub fn capture_kind(variant: Variant) -> CaptureKind {
    of(variant).capture_kind(variant)
}

/// The captures in a game that count for a side.
pub fn count_captures(game: &History, side: Side) -> u32 {
    let variant = game.start().variant();
    let taker = if capture_kind(variant) == CaptureKind::Gifts { !side } else { side };
    let plies = game.plies().zip(&game.positions()[1..]);
    plies
        .filter(|((before, _), _)| before.turn() == taker)
        .map(|((before, mv), after)| of(variant).captures(before, mv, after))
        .sum()
}

/// Whether a game's last move has taken much.
pub fn is_big_capture(game: &History) -> bool {
    let variant = game.start().variant();
    let last = game.plies().last().zip(capture_kind(variant).many());
    last.is_some_and(|((before, mv), many)| {
        of(variant).captures(before, mv, game.position()) >= many
    })
}
