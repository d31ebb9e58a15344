//! Finding a course's tasks in games between beginners.

use std::collections::HashSet;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::game::CourseRules;
use super::self_play::play_games;
use super::{Analyser, Chance, Chapter, Course, Goal, Grade, Mark, Puzzle, games};
use crate::rules::{Draft, History, Position};

/// It leaves plenty lying about.
const LEVEL: u8 = 2;
/// With more answers, a guess would do.
const MOST_ANSWERS: usize = 2;
const CHECK: f32 = 30.0;

/// The puzzles that a course needs: each chapter's tasks, and then the starters.
pub fn course_size(start: &Position) -> usize {
    games::of(start.variant()).course().chapters.len() * Course::TASKS_A_CHAPTER + Course::STARTERS
}

/// Looks through at most so many games, and takes one puzzle from each at most. They come in the
/// order of the course's file, the simplest of each chapter first.
pub fn mine_course(
    start: &Position,
    most_games: usize,
    seed: u64,
    mut after_each: impl FnMut(),
) -> Vec<Puzzle> {
    let rules = games::of(start.variant()).course();
    let tasks =
        rules.chapters.iter().flat_map(|chapter| [(chapter, Grade::Easy); Course::TASKS_A_CHAPTER]);
    let one_movers = rules.chapters.iter().filter(|chapter| chapter.moves == 1);
    let starters =
        one_movers.cycle().take(Course::STARTERS).map(|chapter| (chapter, Grade::Starter));
    let mut places: Vec<_> = tasks.chain(starters).map(|wanted| (wanted, None)).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut seen = HashSet::new();
    for game in play_games(start, LEVEL, seed).take(most_games) {
        let mut open: Vec<_> = places.iter_mut().filter(|(_, found)| found.is_none()).collect();
        open.dedup_by_key(|(wanted, _)| *wanted);
        if open.is_empty() {
            break;
        }
        open.shuffle(&mut rng);
        let simple =
            game.positions().iter().filter_map(|position| simplified(position, &rules, &mut rng));
        let mut positions: Vec<_> = simple.filter(|position| seen.insert(position.key())).collect();
        positions.shuffle(&mut rng);
        for ((chapter, grade), found) in open {
            if let Some(solution) = positions.iter().find_map(|position| task_in(position, chapter))
            {
                *found = Some(Puzzle { solution, goal: Goal::Chapter(chapter), grade: *grade });
                after_each();
                break;
            }
        }
    }
    let mut puzzles: Vec<Puzzle> = places.into_iter().filter_map(|(_, found)| found).collect();
    for chapter in
        puzzles.chunk_by_mut(|one, other| (one.goal, one.grade) == (other.goal, other.grade))
    {
        chapter.sort_by_key(|puzzle| puzzle.position().arrangement().cells().count());
    }
    puzzles
}

/// The position with pieces taken off at random, where the game allows that, until it is simple.
fn simplified(position: &Position, rules: &CourseRules, rng: &mut ChaCha8Rng) -> Option<Position> {
    let mut position = position.afresh();
    let mut squares: Vec<_> = position.arrangement().cells().map(|(square, _)| square).collect();
    squares.shuffle(rng);
    while !(rules.is_simple)(&position) {
        let square = rules.can_lose_pieces.then(|| squares.pop())??;
        let mut draft = Draft::of(&position);
        draft.take(square);
        position = draft.finish().unwrap_or(position);
    }
    position.outcome().is_none().then_some(position)
}

fn task_in(position: &Position, chapter: &Chapter) -> Option<History> {
    let start = History::new(position.clone());
    let solution = chapter.solution(&start)?;
    let is_task = (chapter.is_reached)(&solution)
        && (chapter.is_typical)(&solution)
        && !chapter.is_forced(&start, chapter.moves - 1)
        && chapter.answers(&start).count() <= MOST_ANSWERS;
    if !is_task {
        return None;
    }
    // A course must not teach a move that the review would mark, or set a game that is lost.
    let analyser = Analyser::new(&|| false).taking(CHECK);
    let best = Chance::of(analyser.assess(&start)?.score, position.variant());
    let taught =
        Chance::of(analyser.weigh(&start, &solution.moves()[0])?.score, position.variant());
    (Mark::for_loss(best - taught).is_none() && !taught < Chance::WINNING).then_some(solution)
}
