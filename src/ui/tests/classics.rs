//! The opponents of the original programs, at the table.

use super::rig::{Rig, header};
use crate::rules::{Side, Variant};
use crate::ui::Key;

#[test]
fn gobang_shows_its_point_and_value_and_repeats_itself_after_an_undo() {
    let mut rig = Rig::game(header(Variant::Gobang, "start", ["human", "classic5"], "none"));
    rig.keys("t");
    rig.play("j10");
    let moves = rig.moves();
    let texts = rig.texts();
    let point = moves.split(' ').nth(1).unwrap();
    assert!(texts.windows(3).any(|said| said == [point, "8", "value"]), "{texts:?}");
    for _ in 0..3 {
        rig.keys("u");
        rig.wait_for_turn();
        rig.play("j10");
        assert_eq!(rig.moves(), moves);
    }
}

#[test]
fn kalah_opens_as_in_the_book_and_is_recorded_and_scored() {
    let mut rig = Rig::game(header(Variant::Kalah, "start", ["classic", "human"], "none"));
    rig.wait_for_turn();
    assert_eq!(rig.moves(), "1 2");
    rig.keys("r");
    rig.agree();
    assert_eq!(rig.recordings()[0].players()[Side::First].seat.to_string(), "classic");
    let mut rig = rig.after_a_crash();
    rig.click("My page");
    rig.click("Scores");
    rig.expect("Classic");
}

#[test]
fn one_that_a_file_seats_at_another_game_stops_it_and_can_be_replaced() {
    let mut rig = Rig::game(header(Variant::Russian, "start", ["classic", "human"], "none"));
    rig.expect("could not find a move");
    rig.key(Key::Escape);
    rig.click("Folio (Classic)");
    rig.click_message("do-resume");
    rig.wait_for_turn();
    assert_eq!(rig.record().plies(), 1);
}
