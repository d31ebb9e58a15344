//! The moves of a reviewed game that are worth showing first.

use super::{Chance, Review, Status, Verdict};
use crate::rules::Side;

/// Each move goes by its index.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlights {
    /// Of the player's best moves before the game was lost, the one that made the most of the move before it.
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
        let marked = || (0..verdicts.len()).filter(|&ply| verdicts[ply].mark().is_some());
        let turning_point =
            marked().max_by(|&one, &other| verdicts[one].loss().total_cmp(&verdicts[other].loss()));

        let chosen = (0..verdicts.len()).filter(|&ply| {
            let verdict = &verdicts[ply];
            is_own(verdict)
                && verdict.status != Status::Opening
                && !verdict.is_forced()
                && verdict.mark().is_none()
        });
        let merit = |&ply: &usize| {
            let verdict = &verdicts[ply];
            let on_offer =
                verdicts[..ply].last().filter(|last| !is_own(last)).map_or(0.0, Verdict::loss);
            let chance = verdict.chance(&verdict.played);
            // In a lost game every move is as good as the next.
            (
                !chance < Chance::WINNING,
                verdict.is_best(),
                (on_offer - verdict.loss()).round() as i32,
                chance.points() as i32,
            )
        };
        let best = chosen.max_by_key(merit);

        let mut mistakes: Vec<_> = marked().filter(|&ply| Some(ply) != turning_point).collect();
        mistakes.sort_by_key(|&ply| !is_own(&verdicts[ply]));
        let first = player.map(|_| best.into_iter().chain(turning_point));
        let tour =
            first.map_or_else(|| marked().collect(), |first| first.chain(mistakes).collect());
        Self { best, turning_point, tour }
    }
}
