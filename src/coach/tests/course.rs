//! The courses, and the easiest puzzles.

use super::*;

fn all(family: Family) -> impl Iterator<Item = &'static Puzzle> {
    let course = Course::of(family);
    course.tasks.iter().map(|task| &task.puzzle).chain(&course.starters)
}

#[test]
fn each_game_has_five_chapters_of_five_tasks_and_its_one_move_puzzles() {
    for &family in Family::ALL {
        let course = Course::of(family);
        assert!(course.chapters.len() >= 5);
        assert_eq!(course.tasks.len(), course.chapters.len() * Course::TASKS_A_CHAPTER);
        assert_eq!(course.starters.len(), Course::STARTERS);
        assert!(course.starters.iter().all(|puzzle| puzzle.solution.moves().len() == 1));
        assert_eq!(all(family).map(Puzzle::id).collect::<HashSet<_>>().len(), all(family).count());
        let rules = games::of(family.usual()).course();
        for puzzle in all(family) {
            let Goal::Chapter(chapter) = puzzle.goal else { panic!("{puzzle}") };
            let is_sound = (chapter.is_reached)(&puzzle.solution)
                && (chapter.is_typical)(&puzzle.solution)
                && chapter.is_forced(&puzzle.solution.up_to(1), chapter.moves);
            assert!(is_sound && (rules.is_simple)(puzzle.position()), "{puzzle}");
        }
    }
}

/// Each has its position, a right move, a wrong one, and the answer to that.
#[test]
fn a_wrong_move_is_answered_by_what_it_allows() {
    for (line, right, wrong, answer) in [
        ("gobang\t9\ta1 c5 b5 d5 a3 e5 a7 f5\tchapter block\teasy\tg5", "g5", "h8", "g5"),
        ("russian\t8\tW:Wa1,d4,h2:Bc5,b6,h8\tchapter safe\teasy\td4-e5", "d4-e5", "a1-b2", "c5:e3"),
        ("kalah\t6\t0,0,0,0,5,1,3/1,0,0,0,0,2,4 1\tchapter safe\teasy\t5", "5", "6", ""),
    ] {
        let exercise = Exercise::Puzzle(line.parse().unwrap());
        assert_eq!(rule(&exercise, right), Ruling::Right(Vec::new()));
        let Ruling::Wrong(moves) = rule(&exercise, wrong) else { panic!("{line}") };
        let position = exercise.setting().position().clone();
        let after = position.try_play(&position.parse_move(wrong).unwrap()).unwrap();
        assert_eq!(History::of_line(&after, &moves).move_texts().join(" "), answer);
    }
}

#[test]
fn either_end_of_a_three_makes_the_open_four() {
    let line = "gobang\t9\td5 a1 e5 a3 f5 a9\tchapter open-four\teasy\tg5";
    let exercise = Exercise::Puzzle(line.parse().unwrap());
    assert_eq!(rule(&exercise, "c5"), Ruling::Right(Vec::new()));
    assert!(matches!(rule(&exercise, "h5"), Ruling::Wrong(_)));
}
