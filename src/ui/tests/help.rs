//! What makes a game easier to follow: the guide, confirming, the course, calm screens, large text.

use super::rig::{HUMANS, Rig, header};
use crate::coach::Course;
use crate::play::Record;
use crate::rules::{Family, Variant};
use crate::ui::route::Route;
use crate::ui::screens::Practice;
use crate::ui::{Button, Effect, Key};

const FOUR: &str = "a1 c5 b5 d5 a3 e5 a7 f5";

fn against_pip(variant: Variant, position: &str) -> Rig {
    let mut rig = Rig::hall();
    let game = rig.own_game(variant, position);
    rig.app.context.open(Route::game(Record::new(game)));
    rig.wait(400);
    rig
}

#[test]
fn the_guide_marks_a_threat_asks_before_a_losing_move_and_counts_as_help() {
    let mut rig = against_pip(Variant::Gobang, FOUR);
    assert!(!rig.says("Watch out"));
    rig.keys("g");
    rig.expect("one more stone makes five");
    rig.click_squares("h8");
    rig.expect("ARE YOU SURE?");
    rig.key(Key::Enter);
    assert_eq!(rig.record().plies(), 0);
    rig.play("g5");
    assert!(rig.record().plies() == 2 && rig.recordings()[0].is_assisted());

    let mut rig = against_pip(Variant::Gobang, FOUR);
    rig.keys("g");
    rig.click_squares("h8");
    rig.click("Play it");
    assert!(rig.moves().starts_with("h8") && rig.record().is_assisted());
}

#[test]
fn a_move_that_has_to_be_confirmed_is_played_at_the_second_choice() {
    let mut rig = against_pip(Variant::Gobang, "start");
    rig.app.context.change_person(|person| person.confirm_to_place = true);
    rig.click_squares("h8 i9");
    rig.expect("Choose it again");
    rig.pad([Button::B]);
    rig.click_squares("i9");
    assert_eq!(rig.record().plies(), 0);
    rig.click_squares("i9");
    assert!(rig.moves().starts_with("i9") && !rig.record().is_assisted());
}

#[test]
fn a_game_shows_its_moves_only_when_asked_and_remembers_that() {
    let mut rig = against_pip(Variant::Russian, "start");
    rig.play("c3-d4");
    assert!(!rig.says("c3-d4") && !rig.says("COMPUTER THINKS") && !rig.says("Move 2"));
    rig.pad([Button::RT]);
    let mut rig = rig.after_a_crash();
    rig.click("Continue");
    rig.keys("p");
    rig.expect("c3-d4");

    let mut demo = Rig::game(header(Variant::Russian, "start", ["2", "2"], "none"));
    demo.wait(3000);
    assert!(demo.says("MOVES") && demo.says("COMPUTER THINKS"));
}

#[test]
fn an_opponent_talks_beside_the_board_unless_that_is_turned_off() {
    let occasions = ["hello", "again", "takes", "suffers", "wins", "loses", "draw"];
    let remark = |rig: &mut Rig| {
        let words = &rig.app.context.words;
        let lines = occasions.map(|occasion| words.get(&format!("say-chick-{occasion}")));
        let wood = rig.table().widget.bounds();
        let said = rig.labels().into_iter().find_map(|label| {
            Some((lines.iter().position(|line| label.text.contains(line))?, label.rect))
        });
        said.inspect(|(_, place)| assert!(!place.overlaps(wood))).map(|(index, _)| occasions[index])
    };
    for is_quiet in [false, true] {
        let mut rig = against_pip(Variant::Russian, "W:Wc3,a1:Bd4,f6,b8,a7");
        rig.app.context.change_person(|person| person.quiet_opponents = is_quiet);
        let greeting = remark(&mut rig).map(|_| "greeting");
        rig.wait(6000);
        assert_eq!(remark(&mut rig), None);
        rig.play("c3:g7");
        let capture = remark(&mut rig);
        rig.win_by_resignation();
        let expected =
            if is_quiet { [None; 3] } else { ["greeting", "suffers", "loses"].map(Some) };
        assert_eq!([greeting, capture, remark(&mut rig)], expected);
    }
}

#[test]
fn a_task_brings_three_stars_two_after_its_refutation_and_one_after_a_hint() {
    let mut rig = Rig::hall();
    let blocks = Course::TASKS_A_CHAPTER;
    rig.app.context.open(Route::CourseTask(Family::Gobang, blocks));
    rig.wait(400);
    let next = |rig: &mut Rig| {
        rig.solve();
        rig.wait(500);
        rig.key(Key::Enter);
    };
    next(&mut rig);
    rig.slip();
    rig.wait_until(|rig| {
        rig.find::<Practice>().unwrap().attempt().widget.animator.settled().outcome().is_some()
    });
    rig.expect("watch what happens");
    next(&mut rig);
    rig.keys("h");
    next(&mut rig);
    rig.keys("s");
    next(&mut rig);
    let rig = rig.after_a_crash();
    let tasks = &Course::of(Family::Gobang).tasks[blocks..];
    assert_eq!(
        [0, 1, 2, 3].map(|task| rig.app.context.person().stars_at(&tasks[task].id)),
        [3, 2, 1, 0]
    );
}

#[test]
fn every_task_of_every_course_can_be_solved_on_its_board() {
    let mut rig = Rig::hall();
    for &family in Family::ALL {
        rig.app.context.open(Route::CourseTask(family, 0));
        rig.wait(400);
        for _ in &Course::of(family).tasks {
            rig.solve();
            rig.wait(500);
            rig.key(Key::Enter);
        }
        assert!(
            Course::of(family)
                .tasks
                .iter()
                .all(|task| rig.app.context.person().stars_at(&task.id) == 3)
        );
    }
    assert!(rig.app.context.person().medals.contains_key("scholar"));
}

#[test]
fn a_review_opens_on_the_best_move_and_leads_on_to_the_turning_point() {
    let mut rig = Rig::hall();
    let mut game = header(Variant::Gobang, "j10 j11 k10 k11 l10 l11", HUMANS, "none");
    game.people.0[0] = Some(rig.app.context.person_id());
    rig.app.context.open(Route::game(Record::new(game)));
    rig.wait(400);
    rig.play("a1 a3 m10 a5 n10");
    rig.wait(2000);
    rig.click("Review");
    rig.await_coach(|_| false);
    rig.expect("YOUR BEST MOVE");
    assert_eq!(rig.viewer_ply(), 3);
    rig.click("Where it turned");
    rig.expect("The game turned here.");
}

#[test]
fn an_export_goes_to_the_pictures_and_its_folder_can_be_opened() {
    let mut rig = against_pip(Variant::Kalah, "start");
    rig.play("2");
    rig.win_by_resignation();
    rig.keys("we");
    rig.click("PNG");
    rig.await_coach(|_| false);
    rig.click("Open the folder");
    let pictures = rig.home.path().join("Pictures");
    assert!(rig.effects.contains(&Effect::Open(pictures.clone())));
    assert_eq!(pictures.read_dir().unwrap().count(), 1);
}
