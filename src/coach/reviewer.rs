//! Going through a game: forwards for a verdict on each move, then backwards with the proofs.

use std::collections::BTreeSet;

use super::{Assessment, Judge, Mark, Review, Verdict};
use crate::engine::{Proof, can_be_solved};
use crate::rules::History;

/// Shared among the positions for a first look, so that a short game is searched more deeply.
const EFFORT_A_GAME: f32 = 2000.0;
const LEAST_EFFORT: f32 = 8.0;
const MOST_EFFORT: f32 = 60.0;
/// A move that seems to lose this many points gets a second look, so many times as long.
const SUSPECT: f32 = 4.0;
const SECOND_LOOK: f32 = 2.5;
/// Late in Kalah an estimate can be far out, so a blunder is solved before it is blamed: with at
/// most this effort for a position, and this for a game.
const TO_SOLVE: f32 = 1500.0;
const FUND_TO_SOLVE: f32 = 2400.0;

/// How hard a position has been searched.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Look {
    First,
    Second,
    ToSolve,
}

struct Reviewer<'a> {
    judge: Judge<'a>,
    game: &'a History,
    effort: f32,
    fund: f32,
    /// For each position so far.
    found: Vec<(Assessment, Look)>,
}

impl Review {
    /// Tells each verdict with the index of its move: all of them in order, and then any that it
    /// has revised. `None` if the judge is cancelled.
    pub fn of(judge: Judge, game: &History, tell: impl FnMut(usize, &Verdict)) -> Option<Self> {
        let effort = (EFFORT_A_GAME / game.moves().len() as f32).clamp(LEAST_EFFORT, MOST_EFFORT);
        Self::with_effort(judge, game, effort, tell)
    }

    /// `effort` is for the first look at each position.
    pub fn with_effort(
        judge: Judge,
        game: &History,
        effort: f32,
        mut tell: impl FnMut(usize, &Verdict),
    ) -> Option<Self> {
        let mut reviewer = Reviewer {
            judge,
            game,
            effort,
            fund: FUND_TO_SOLVE * (effort / LEAST_EFFORT).min(1.0),
            found: Vec::new(),
        };
        let mut verdicts = Vec::new();
        for ply in 0..=game.moves().len() {
            reviewer.found.push((judge.taking(effort).assess(&standing(game, ply))?, Look::First));
            if let Some(ply) = ply.checked_sub(1) {
                verdicts.push(reviewer.verdict(ply)?);
                tell(ply, &verdicts[ply]);
            }
        }
        // From the end, where proofs are cheapest. Each bears on the moves before and after it.
        let (mut due, mut stale) = (BTreeSet::from_iter(0..verdicts.len()), BTreeSet::new());
        while let Some(ply) = due.pop_last() {
            if let Some(proven) = reviewer.prove_around(ply, verdicts[ply].mark())? {
                let near = (proven.saturating_sub(1)..=proven).filter(|&ply| ply < verdicts.len());
                due.extend(near.clone());
                stale.extend(near);
            } else if stale.remove(&ply) {
                verdicts[ply] = reviewer.verdict(ply)?;
                tell(ply, &verdicts[ply]);
            }
        }
        Some(Self { verdicts })
    }
}

impl Reviewer<'_> {
    fn is_proven(&self, ply: usize) -> bool {
        self.found[ply].0.score.proof().is_some()
    }

    /// What the searches so far say of a move.
    fn as_found(&self, ply: usize) -> Verdict {
        let (positions, mv) = (self.game.positions(), &self.game.moves()[ply]);
        let played = self.found[ply + 1]
            .0
            .clone()
            .after(mv, positions[ply + 1].turn() == positions[ply].turn());
        Verdict { position: positions[ply].clone(), best: self.found[ply].0.clone(), played }
    }

    fn look_again(&mut self, ply: usize) -> Option<()> {
        if !self.is_proven(ply) && self.found[ply].1 < Look::Second {
            let deep = self.judge.taking(SECOND_LOOK * self.effort);
            self.found[ply] = (deep.assess(&standing(self.game, ply))?, Look::Second);
        }
        Some(())
    }

    fn verdict(&mut self, ply: usize) -> Option<Verdict> {
        let (deep, before) =
            (self.judge.taking(SECOND_LOOK * self.effort), standing(self.game, ply));
        let mut verdict = self.as_found(ply);
        if verdict.loss() >= SUSPECT && !verdict.is_forced() {
            // If the best move has turned out badly, there may be a better one yet.
            if verdict.is_best() {
                self.look_again(ply)?;
            }
            self.look_again(ply + 1)?;
            verdict = self.as_found(ply);
            if !verdict.is_best() && !self.is_proven(ply) {
                verdict.best = deep.weigh(&before, &verdict.best.line[0])?;
            }
        }
        let mut verdict = verdict.settled();
        if verdict.mark().is_some() {
            verdict.best = deep.play_out(&before, verdict.best)?;
            verdict.played = deep.play_out(&before, verdict.played)?;
        }
        Some(verdict)
    }

    /// Tries for a proof of the position before a move or after it, and says which has got one.
    fn prove_around(&mut self, ply: usize, mark: Option<Mark>) -> Option<Option<usize>> {
        let verdict = self.as_found(ply);
        let settles_it = verdict.played.score.proof() == Some(Proof::Win)
            || self.is_proven(ply + 1) && verdict.is_forced();
        if settles_it && !self.is_proven(ply) {
            self.found[ply].0 = verdict.played;
            return Some(Some(ply));
        }
        // A steep fall is somebody's blunder, even where the move seemed the best.
        let is_steep = mark.max(verdict.mark()) == Some(Mark::Blunder);
        for at in [ply + 1, ply].into_iter().filter(|_| is_steep) {
            if self.solve(at)? {
                return Some(Some(at));
            }
        }
        Some(None)
    }

    /// Whether it has found a new proof.
    fn solve(&mut self, ply: usize) -> Option<bool> {
        let game = standing(self.game, ply);
        if self.is_proven(ply)
            || self.found[ply].1 == Look::ToSolve
            || self.fund <= 0.0
            || !can_be_solved(game.position())
        {
            return Some(false);
        }
        let (found, spent) = self.judge.taking(TO_SOLVE.min(self.fund)).search(&game, true)?;
        self.fund -= spent;
        self.found[ply].1 = Look::ToSolve;
        if found.score.proof().is_some() {
            self.found[ply].0 = found;
        }
        Some(self.is_proven(ply))
    }
}

/// The game after so many moves. Where an imported game went on past a draw that nobody claimed,
/// the counts start again.
pub(super) fn standing(game: &History, plies: usize) -> History {
    let so_far = game.up_to(plies);
    match so_far.outcome() {
        Some(_) if plies < game.moves().len() => History::new(so_far.position().afresh()),
        _ => so_far,
    }
}
