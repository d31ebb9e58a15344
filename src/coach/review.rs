//! Going through a game: what each move lost, and why.

use std::cmp::Reverse;

use super::{Assessment, Chance, Feat, Judge};
use crate::rules::{History, Position, Side};

/// Shared among the positions for a first look, so that a short game is searched more deeply.
const EFFORT_A_GAME: f32 = 2000.0;
const LEAST_EFFORT: f32 = 8.0;
const MOST_EFFORT: f32 = 60.0;
/// A move that seems to lose this many points gets a second look, so many times as long.
const SUSPECT: f32 = 4.0;
const SECOND_LOOK: f32 = 2.5;
/// Late in Kalah an estimate can be far out, so a blunder is solved before it is blamed: with at
/// most this effort for a move, and this for a game.
const TO_SOLVE: f32 = 1500.0;
const FUND_TO_SOLVE: f32 = 2400.0;
/// A move that loses this many points is half as accurate as the best.
const HALF_ACCURACY: f32 = 15.0;
/// Keeps one lost game from a single move from making all the others count for nothing.
const LEAST_ACCURACY: f32 = 10.0;
/// A missed win this short is the whole story, whatever else the move allows.
const SHORT_WIN: usize = 5;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    /// For so many points of winning chances lost, as on lichess.
    pub(super) fn for_loss(points: f32) -> Option<Self> {
        match points {
            15.0.. => Some(Self::Blunder),
            10.0.. => Some(Self::Mistake),
            5.0.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    /// The mover has this in the better line, and not after the move.
    Missed(Feat),
    /// The other side has this after the move, and not in the better line.
    Allowed(Feat),
    /// Nothing happens that has a name.
    Drift { from: Chance, to: Chance },
}

impl Why {
    /// The plainest reason is the one to give.
    fn plainness(self) -> (u8, usize, Reverse<usize>) {
        let (Why::Missed(feat) | Why::Allowed(feat)) = self else { return Default::default() };
        let rank = match (feat, self) {
            (Feat::Five, _) => 8,
            (Feat::Win { moves: Some(..=SHORT_WIN) }, Why::Missed(_)) => 7,
            (Feat::OpenFour, _) => 6,
            (Feat::Shot(_) | Feat::Capture { .. }, _) => 5,
            (Feat::Win { .. }, _) => 4,
            (Feat::King | Feat::Haul { .. }, _) => 3,
            (Feat::ExtraTurns(_), _) => 2,
            (Feat::OpenThree, _) => 1,
        };
        (rank, feat.size(), Reverse(if let Feat::Shot(trade) = feat { trade.plies } else { 0 }))
    }
}

/// A move beside the best one. Both are assessed for the mover, and each line begins with its move.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub position: Position,
    pub best: Assessment,
    pub played: Assessment,
}

impl Verdict {
    fn chance(&self, assessment: &Assessment) -> Chance {
        Chance::of(assessment.score, self.position.variant())
    }

    pub fn loss(&self) -> f32 {
        (self.chance(&self.best) - self.chance(&self.played)).max(0.0)
    }

    pub fn mark(&self) -> Option<Mark> {
        Mark::for_loss(self.loss())
    }

    pub fn is_best(&self) -> bool {
        self.position.are_one_move(&self.best.line[0], &self.played.line[0])
    }

    /// Whether the rules left no other move.
    pub fn is_forced(&self) -> bool {
        self.is_best() && self.position.moves().len() == 1
    }

    /// The first side's chances before the move, and after it.
    pub fn chances(&self) -> [Chance; 2] {
        let chances = [&self.best, &self.played].map(|assessment| self.chance(assessment));
        chances.map(|chance| if self.position.turn() == Side::First { chance } else { !chance })
    }

    /// `None` for a move without a mark.
    pub fn why(&self) -> Option<Why> {
        self.mark()?;
        let mover = self.position.turn();
        let feats = |assessment: &Assessment, side| {
            let score = if side == mover { assessment.score } else { -assessment.score };
            Feat::all(&History::of_line(&self.position, &assessment.line), side, score)
        };
        let only_in = |one, other, side| {
            let others = feats(other, side);
            feats(one, side).into_iter().filter(move |feat| feat.outdoes(&others))
        };
        let missed = only_in(&self.best, &self.played, mover).map(Why::Missed);
        let allowed = only_in(&self.played, &self.best, !mover).map(Why::Allowed);
        let drift = Why::Drift { from: self.chance(&self.best), to: self.chance(&self.played) };
        missed.chain(allowed).chain([drift]).max_by_key(|why| why.plainness())
    }

    /// Makes the move its own best, unless another is known to be better.
    fn settled(self) -> Self {
        let is_as_good = self.is_best()
            || self.loss() == 0.0 && self.played.score.value() >= self.best.score.value();
        if is_as_good { Self { best: self.played.clone(), ..self } } else { self }
    }
}

/// The verdicts on a game's moves, as far as they go.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub verdicts: Vec<Verdict>,
}

impl Review {
    /// Judges move after move. It ends early if the judge is cancelled.
    pub fn go_through(judge: Judge, game: &History) -> impl Iterator<Item = Verdict> {
        let effort = (EFFORT_A_GAME / game.moves().len() as f32).clamp(LEAST_EFFORT, MOST_EFFORT);
        Self::with_effort(judge, game, effort)
    }

    /// `effort` is for the first look at each position.
    pub fn with_effort(judge: Judge, game: &History, effort: f32) -> impl Iterator<Item = Verdict> {
        let (quick, deep) = (judge.taking(effort), judge.taking(SECOND_LOOK * effort));
        let (solver, mut fund, mut known) = (judge.taking(TO_SOLVE), FUND_TO_SOLVE, None);
        game.plies().enumerate().map_while(move |(ply, (position, mv))| {
            let (before, after) = (standing(game, ply), standing(game, ply + 1));
            let moves_again = after.position().turn() == position.turn();
            let best = known.take().or_else(|| quick.assess(&before))?;
            let mut next = quick.assess(&after)?;
            let played = next.clone().after(mv, moves_again);
            let mut verdict = Verdict { position: position.clone(), best, played };
            if verdict.loss() >= SUSPECT && !verdict.is_forced() {
                // If the best move has turned out badly, there may be a better one yet.
                let rival =
                    if verdict.is_best() { deep.assess(&before)? } else { verdict.best.clone() };
                next = deep.assess(&after)?;
                verdict.played = next.clone().after(mv, moves_again);
                if !position.are_one_move(&rival.line[0], mv) {
                    verdict.best = deep.weigh(&before, &rival.line[0])?;
                }
            }
            known = Some(next);
            if verdict.mark() == Some(Mark::Blunder) {
                verdict.played = solver.solve(&before, verdict.played, &mut fund)?;
            }
            if verdict.mark() == Some(Mark::Blunder) && !verdict.is_best() {
                verdict.best = solver.solve(&before, verdict.best, &mut fund)?;
            }
            let mut verdict = verdict.settled();
            if verdict.mark().is_some() {
                verdict.best = deep.play_out(&before, verdict.best)?;
                verdict.played = deep.play_out(&before, verdict.played)?;
            }
            Some(verdict)
        })
    }

    fn moves_of(&self, side: Side) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(move |verdict| verdict.position.turn() == side)
    }

    pub fn count(&self, side: Side, mark: Mark) -> usize {
        self.moves_of(side).filter(|verdict| verdict.mark() == Some(mark)).count()
    }

    /// From 0 to 100, over the moves that were a choice. It lies midway between their plain mean
    /// and their harmonic mean, so that a blunder is not lost among many easy moves.
    pub fn accuracy(&self, side: Side) -> f32 {
        let chosen = self.moves_of(side).filter(|verdict| !verdict.is_forced());
        let each: Vec<_> =
            chosen.map(|verdict| 100.0 * (-verdict.loss() / HALF_ACCURACY).exp2()).collect();
        if each.is_empty() {
            return 100.0;
        }
        let reciprocals: f32 =
            each.iter().map(|accuracy| accuracy.max(LEAST_ACCURACY).recip()).sum();
        let count = each.len() as f32;
        ((each.iter().sum::<f32>() / count + count / reciprocals) / 2.0).min(100.0)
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
