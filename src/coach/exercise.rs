//! Something for the player to find, and whether they have found it.

use super::reviewer::standing;
use super::{Analyser, Assessment, Chance, Goal, Mark, Puzzle, Verdict};
use crate::rules::{History, Move};

/// A move that is not the expected one is searched this long: well beyond a review's second look,
/// and short enough for a rush.
const EFFORT: f32 = 300.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    Puzzle(Puzzle),
    /// A better move than the one that was played next in this game.
    Retry(History, Box<Verdict>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// With the moves that are still to come, if any are.
    Right(Vec<Move>),
    /// Clearly better than the game's move, and clearly short of the best.
    Better,
    Wrong,
}

impl Exercise {
    /// Goes back to just before a move of a game.
    pub fn retry(game: &History, ply: usize, verdict: &Verdict) -> Self {
        Self::Retry(standing(game, ply), verdict.clone().into())
    }

    /// The game up to the first move that is to be found.
    pub fn setting(&self) -> History {
        match self {
            Self::Puzzle(puzzle) => puzzle.solution.up_to(0),
            Self::Retry(game, _) => game.clone(),
        }
    }

    pub fn solution(&self) -> &[Move] {
        match self {
            Self::Puzzle(puzzle) => puzzle.solution.moves(),
            Self::Retry(_, verdict) => &verdict.best.line[..1],
        }
    }

    /// Rules on a legal move in `game`, from where `expected` would have solved it.
    pub fn rule(
        &self,
        analyser: Analyser,
        game: &History,
        expected: &[Move],
        mv: &Move,
    ) -> Option<Ruling> {
        let position = game.position();
        let analyser = analyser.taking(EFFORT);
        if let Some((_, rest)) =
            expected.split_first().filter(|(next, _)| position.are_one_move(next, mv))
        {
            return Some(Ruling::Right(rest.to_vec()));
        }
        let chance = |mv| Some(Chance::of(analyser.weigh(game, mv)?.score, position.variant()));
        match self {
            Self::Puzzle(puzzle) => {
                wins_as_well(analyser, game, puzzle.goal, analyser.weigh(game, mv)?)
            }
            Self::Retry(_, verdict) if position.are_one_move(&verdict.played.line[0], mv) => {
                Some(Ruling::Wrong)
            }
            Self::Retry(_, verdict) => {
                let tried = chance(mv)?;
                Some(if Mark::for_loss(chance(&verdict.best.line[0])? - tried).is_none() {
                    Ruling::Right(Vec::new())
                } else if Mark::for_loss(tried - chance(&verdict.played.line[0])?).is_some() {
                    Ruling::Better
                } else {
                    Ruling::Wrong
                })
            }
        }
    }
}

/// If the other way to win is a puzzle too, the solver goes on with that.
fn wins_as_well(
    analyser: Analyser,
    game: &History,
    goal: Goal,
    found: Assessment,
) -> Option<Ruling> {
    let score = found.score;
    let wins = match goal {
        Goal::Win => score.is_winning(),
        _ => Chance::of(score, game.position().variant()) >= Chance::WINNING,
    };
    if !wins {
        return Some(Ruling::Wrong);
    }
    let other = Puzzle::of_line(game.position(), &analyser.play_out(game, found)?);
    let rest = other.filter(|other| (other.goal == Goal::Win) == (goal == Goal::Win));
    Some(Ruling::Right(rest.map(|other| other.solution.moves()[1..].to_vec()).unwrap_or_default()))
}
