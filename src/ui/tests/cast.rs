//! The computer's characters, wherever they are chosen or named.

use super::rig::{Rig, header};
use crate::render::{Art, Face, Shape};
use crate::rules::{Side, Variant};
use crate::ui::{Direction, Key};

fn faces(rig: &mut Rig) -> Vec<Face> {
    let faces = rig.app.compose().scene.items.into_iter().filter_map(|item| match item.shape {
        Shape::Sprite { art: Art::Face(face, _), .. } => Some(face),
        _ => None,
    });
    faces.collect()
}

#[test]
fn an_opponent_is_chosen_by_face_and_keeps_it_from_the_table_to_the_scores() {
    let mut rig = Rig::hall();
    rig.key(Key::Tab);
    rig.click("PIP");
    assert!(!rig.says("Classic"), "draughts has none");
    rig.key(Key::Arrow(Direction::Right));
    rig.expect("Leaps first");
    rig.key(Key::Enter);
    rig.keys("s");
    rig.wait(400);
    assert_eq!(rig.record().players()[Side::Second].seat.to_string(), "2");
    rig.expect("PUDDLE Level 2");
    rig.keys("r");
    rig.agree();
    rig.expect("PUDDLE WINS");
    assert_eq!(faces(&mut rig), [Face::Frog]);
    for screen in ["scores", "replays"] {
        rig = rig.after_a_crash();
        if screen == "scores" {
            rig.click("My page");
        }
        rig.click_message(screen);
        rig.wait(400);
        rig.expect("You – Puddle (Level 2)");
        assert_eq!(faces(&mut rig)[0], Face::Frog);
    }
}

#[test]
fn the_card_tells_of_a_proof_and_only_of_a_proof() {
    let open_three = "j10 a1 k10 a3 l10";
    let mut rig = Rig::game(header(Variant::Gobang, open_three, ["5", "human"], "none"));
    rig.keys("t");
    assert!(!rig.says("Proven"));
    rig.play("s19");
    rig.expect("Proven: it wins");
    rig.keys("u");
    assert!(!rig.says("Proven"));

    let mut rig = Rig::game(header(Variant::Gobang, "start", ["5", "human"], "none"));
    rig.wait_for_turn();
    assert!(!rig.says("depth"));
    rig.keys("t");
    assert!(rig.says("depth") && !rig.says("Proven"));
}
