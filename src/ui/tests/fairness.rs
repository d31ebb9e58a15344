//! The table shows what has really happened, and one player cannot undo it unasked.

use super::rig::{HUMANS, Rig, header};
use crate::rules::Variant;
use crate::storage::People;
use crate::storage::{DiskWriter, Scores};
use crate::ui::Key;

fn two_people(variant: Variant, position: &str) -> Rig {
    Rig::game(header(variant, position, HUMANS, "none"))
}

/// All the wins in the scores, and those in the match.
fn wins(rig: &Rig) -> (u32, u32) {
    rig.app.context.get::<DiskWriter>().flush();
    let standings = Scores::load(rig.app.context.folder()).standings(&People::default());
    (standings.values().map(|it| it.wins).sum(), rig.record().series().wins.0.iter().sum())
}

#[test]
fn a_result_is_taken_back_only_when_asked_and_then_everywhere() {
    let mut rig = two_people(Variant::Gobang, "start");
    rig.play("h8 h9");
    rig.keys("r");
    rig.agree();
    rig.keys("u");
    rig.expect("The game goes on, and its result");
    rig.key(Key::Enter);
    assert_eq!(wins(&rig), (1, 1));
    rig.keys("u");
    rig.agree();
    assert_eq!((wins(&rig), rig.record().plies()), ((0, 0), 2));
    rig.keys("r");
    rig.agree();
    assert_eq!((wins(&rig), rig.record().is_assisted()), ((1, 1), true));
}

#[test]
fn sides_are_swapped_in_mid_game_only_when_asked() {
    let mut rig = two_people(Variant::Gobang, "start");
    rig.play("h8");
    rig.keys("s");
    rig.key(Key::Enter);
    assert!(!rig.record().is_assisted());
    rig.keys("s");
    rig.agree();
    assert!(rig.record().is_assisted());
}

#[test]
fn a_capture_that_waits_says_so_for_as_long_as_it_waits() {
    let mut rig = two_people(Variant::Russian, "W:Wa3,Kf8:Bb8,c5,e5,g5,g7");
    rig.click_squares("f8 b4");
    rig.wait(60_000);
    rig.expect("Not played yet");
    rig.click_squares("b4");
    assert_eq!((rig.record().plies(), rig.says("Not played yet")), (1, false));
}

#[test]
fn five_in_a_row_is_counted_in_stones_and_its_banner_leaves_the_five_in_sight() {
    let mut rig = two_people(Variant::Gobang, "start");
    rig.play("h10 a1 i10 a2 j10 a3 k10");
    rig.wait(500);
    rig.keys("t");
    rig.expect("Move 8");
    rig.play("a5 l10");
    rig.wait(1000);
    let free = rig.table().widget.clear_of_the_win();
    assert!(free.h > 108.0 && !free.contains(rig.square("j10")));
}

#[test]
fn large_text_does_not_shrink_the_kalah_board() {
    for (width, height) in [(1920, 1080), (1280, 720), (1366, 768), (1024, 768), (2560, 1080)] {
        let [usual, large] = [false, true].map(|is_large| {
            let mut rig = two_people(Variant::Kalah, "start");
            rig.app.resize(width, height);
            rig.app.context.change_person(|person| person.large_text = is_large);
            rig.texts();
            rig.table().widget.bounds().w * rig.app.viewport().scale
        });
        assert!(large >= usual - 1.0, "{width}x{height}: {large} against {usual}");
    }
}
