//! A game's course, and its easiest puzzles.

use std::sync::OnceLock;

use super::{Chapter, Goal, Grade, Puzzle, games};
use crate::rules::Family;

pub struct Course {
    pub chapters: &'static [Chapter],
    /// Chapter by chapter.
    pub tasks: Vec<CourseTask>,
    /// One-move puzzles on the ideas of the chapters, in positions of their own.
    pub starters: Vec<Puzzle>,
}

pub struct CourseTask {
    /// Such as `gobang-five-2`. Stars are stored under it.
    pub id: String,
    pub puzzle: Puzzle,
}

impl Course {
    pub const TASKS_A_CHAPTER: usize = 5;
    pub const STARTERS: usize = 24;

    pub fn of(family: Family) -> &'static Self {
        const GAMES: usize = Family::ALL.len();
        static ALL: [OnceLock<Course>; GAMES] = [const { OnceLock::new() }; GAMES];
        ALL[family as usize].get_or_init(|| Self::read(family))
    }

    fn read(family: Family) -> Self {
        let rules = games::of(family.usual()).course();
        let puzzles = rules.shipped.lines().filter_map(|line| line.parse::<Puzzle>().ok());
        let (starters, others): (Vec<_>, Vec<_>) =
            puzzles.partition(|puzzle| puzzle.grade == Grade::Starter);
        let tasks = rules.chapters.iter().flat_map(|chapter| {
            let own = others.iter().filter(move |puzzle| puzzle.goal == Goal::Chapter(chapter));
            own.cloned().zip(1..).map(move |(puzzle, number)| CourseTask {
                id: format!("{}-{}-{number}", family.id(), chapter.name),
                puzzle,
            })
        });
        Self { chapters: rules.chapters, tasks: tasks.collect(), starters }
    }
}
