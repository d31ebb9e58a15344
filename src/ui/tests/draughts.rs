use super::rig::{HUMANS, Rig, header};
use crate::rules::Variant;
use crate::ui::{Device, Input, Key};

/// Two ways to g7 that take different men, and a circle back to e1.
const FORK: &str = "W:We1:Bd2,d4,f2,f4,Kf6,Kh8";

fn at(fen: &str) -> Rig {
    Rig::game(header(Variant::Russian, fen, HUMANS, "none"))
}

#[test]
fn the_last_square_is_enough_where_one_move_ends_there() {
    let mut rig = at("W:Wa1:Bb2,d4,h8");
    rig.click_squares("a1 e5");
    assert_eq!(rig.moves(), "a1:e5");
}

#[test]
fn between_different_routes_the_player_chooses_and_can_step_back() {
    let mut rig = at(FORK);
    rig.click_squares("e1 g7");
    rig.expect("Several captures end there");
    rig.click_squares("c3");
    rig.key(Key::Backspace);
    rig.click_squares("g3 g7");
    assert_eq!(rig.moves(), "e1:g3:e5:g7");
}

#[test]
fn a_capture_can_end_where_it_began() {
    let mut rig = at(FORK);
    rig.click_squares("e1 e1");
    assert_eq!(rig.moves(), "");
    rig.click_squares("e1 g3 e5 c3 e1");
    assert_eq!(rig.record().position().to_string(), "B:We1:BKf6,Kh8");
}

#[test]
fn a_man_crowned_on_the_way_goes_on_as_a_king() {
    let mut rig = at("W:Wb6:Bc7,f6,a3");
    rig.click_squares("b6 d8 h4");
    rig.wait(400);
    rig.expect("KING!");
    assert_eq!(rig.record().position().to_string(), "B:WKh4:Ba3");
}

#[test]
fn a_drag_moves_unless_the_focus_is_lost() {
    for (loses_focus, moves) in [(false, "c3-d4"), (true, "")] {
        let mut rig = at("start");
        rig.pointer(Input::Press, rig.square("c3"));
        rig.pointer(Input::PointAt, rig.square("d4"));
        if loses_focus {
            rig.send(Input::FocusLost, Device::Mouse);
        }
        rig.pointer(Input::Release, rig.square("d4"));
        assert_eq!(rig.moves(), moves);
    }
}
