//! The moves of a reviewed game that are worth showing first.

use super::{Review, Status, Verdict};
use crate::rules::Side;

/// Each move goes by its index.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlights {
    /// Of the player's best moves, the one that made the most of the move before it.
    pub best: Option<usize>,
    /// The marked move that lost most, by either side.
    pub turning_point: Option<usize>,
    /// Those two, then the player's other mistakes, and then the other side's.
    pub tour: Vec<usize>,
}

impl Highlights {
    /// `player` is the side that the review is for, if it is for one.
    pub fn of(review: &Review, player: Option<Side>) -> Self {
        let verdicts = &review.verdicts;
        let is_own = |verdict: &Verdict| Some(verdict.position.turn()) == player;
        let most = |plies: &mut dyn Iterator<Item = usize>, measure: &dyn Fn(usize) -> f32| {
            plies.max_by(|&one, &other| measure(one).total_cmp(&measure(other)))
        };
        let marked = || (0..verdicts.len()).filter(|&ply| verdicts[ply].mark().is_some());
        let turning_point = most(&mut marked(), &|ply| verdicts[ply].loss());

        let chosen = (0..verdicts.len()).filter(|&ply| {
            let verdict = &verdicts[ply];
            is_own(verdict)
                && verdict.status != Status::Opening
                && !verdict.is_forced()
                && verdict.mark().is_none()
        });
        let merit = |ply: usize| {
            let verdict = &verdicts[ply];
            let on_offer =
                verdicts[..ply].last().filter(|last| !is_own(last)).map_or(0.0, Verdict::loss);
            // A move that was the coach's own choice goes before any that was not.
            if verdict.is_best() { on_offer } else { -1.0 - verdict.loss() }
        };
        let best = most(&mut chosen.into_iter(), &merit);

        let mut mistakes: Vec<_> = marked().filter(|&ply| Some(ply) != turning_point).collect();
        mistakes.sort_by_key(|&ply| !is_own(&verdicts[ply]));
        let first = player.map(|_| best.into_iter().chain(turning_point));
        let tour =
            first.map_or_else(|| marked().collect(), |first| first.chain(mistakes).collect());
        Self { best, turning_point, tour }
    }
}
