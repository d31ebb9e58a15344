//! Something for the player to find, and whether they have found it.

use super::reviewer::standing;
use super::{Analyser, Assessment, Chance, Chapter, Goal, Mark, Puzzle, Verdict};
use crate::rules::{History, Move};

/// A move that is not the expected one is searched this long: well beyond a review's second look,
/// and short enough for a rush.
const EFFORT: f32 = 300.0;
/// A shallow search answers with the plainest punishment.
const TO_ANSWER_A_BEGINNER: f32 = 10.0;
/// In plies, with the wrong move.
const QUICK_LOSS: usize = 4;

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
    /// With the moves that answer it.
    Wrong(Vec<Move>),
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
            Self::Puzzle(Puzzle { goal: Goal::Chapter(chapter), .. }) => {
                keeps_to_the_aim(analyser, game, chapter, mv)
            }
            Self::Puzzle(puzzle) => {
                wins_as_well(analyser, game, puzzle.goal, analyser.weigh(game, mv)?)
            }
            Self::Retry(_, verdict) if position.are_one_move(&verdict.played.line[0], mv) => {
                refute(analyser, game, verdict.played.clone())
            }
            Self::Retry(_, verdict) => {
                let tried = chance(mv)?;
                Some(if Mark::for_loss(chance(&verdict.best.line[0])? - tried).is_none() {
                    Ruling::Right(Vec::new())
                } else if Mark::for_loss(tried - chance(&verdict.played.line[0])?).is_some() {
                    Ruling::Better
                } else {
                    refute(analyser, game, analyser.weigh(game, mv)?)?
                })
            }
        }
    }
}

/// The other side's turn after a wrong move, and the captures that must follow. A quick loss is
/// shown to its end.
fn refute(analyser: Analyser, game: &History, wrong: Assessment) -> Option<Ruling> {
    let solver = game.position().turn();
    let line = History::of_line(game.position(), &analyser.play_captures(game, wrong)?.line);
    let is_answered = |ply: &usize| {
        let [before, position] = [ply - 1, *ply].map(|ply| &line.positions()[ply]);
        before.turn() != solver && position.turn() == solver && !position.must_capture()
    };
    let is_quick_loss = line.moves().len() <= QUICK_LOSS
        && line.outcome().is_some_and(|outcome| outcome.winner == Some(!solver));
    let answered = (1..=line.moves().len()).find(is_answered);
    let end = if is_quick_loss { None } else { answered }.unwrap_or(line.moves().len());
    Some(Ruling::Wrong(line.moves().iter().take(end).skip(1).cloned().collect()))
}

fn keeps_to_the_aim(
    analyser: Analyser,
    game: &History,
    chapter: &Chapter,
    mv: &Move,
) -> Option<Ruling> {
    let mut line = game.clone();
    line.try_play(mv.clone()).ok()?;
    if let Some(solution) = chapter.solution(&line) {
        return Some(Ruling::Right(solution.moves()[line.moves().len()..].to_vec()));
    }
    // After an extra turn the other side has nothing to answer with.
    if !chapter.is_refuted || line.position().turn() == game.position().turn() {
        return Some(Ruling::Wrong(Vec::new()));
    }
    let best = analyser.taking(TO_ANSWER_A_BEGINNER).assess(&line)?.line;
    Some(Ruling::Wrong(Vec::from_iter(chapter.defence(&line, best.first()))))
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
        return refute(analyser, game, found);
    }
    let other = Puzzle::of_line(game.position(), &analyser.play_out(game, found)?);
    let rest = other.filter(|other| (other.goal == Goal::Win) == (goal == Goal::Win));
    Some(Ruling::Right(rest.map(|other| other.solution.moves()[1..].to_vec()).unwrap_or_default()))
}
