//! What the arcade asks of the machine while nobody touches it.

use super::rig::{HUMANS, Rig, header};
use crate::rules::Variant;
use crate::ui::{Device, Direction, Input, Key};

const MINUTE: u64 = 60_000;

fn nudge(rig: &mut Rig, device: Device) {
    rig.send(Input::Key(Key::Arrow(Direction::Right)), device);
}

#[test]
fn the_screen_stays_on_in_a_game_played_by_pad_until_the_pad_is_put_down() {
    let mut rig = Rig::game(header(Variant::Kalah, "start", HUMANS, "none"));
    nudge(&mut rig, Device::Keyboard);
    assert!(!rig.app.keeps_screen_on());
    nudge(&mut rig, Device::Pad(0));
    rig.wait(20 * MINUTE);
    assert!(rig.app.keeps_screen_on());
    rig.wait(20 * MINUTE);
    assert!(!rig.app.keeps_screen_on());
}

#[test]
fn the_screen_stays_on_just_while_a_demo_or_a_replay_plays() {
    let mut rig = Rig::game(header(Variant::Kalah, "start", ["1", "1"], "none"));
    assert!(rig.app.keeps_screen_on());
    rig.wait_for_turn();
    rig.wait(6000);
    assert!(!rig.app.keeps_screen_on());
    rig.keys("w");
    assert!(rig.app.keeps_screen_on());
    rig.keys("p");
    assert!(!rig.app.keeps_screen_on());
}

#[test]
fn the_screen_may_blank_in_the_idle_hall_even_after_a_pad() {
    let mut rig = Rig::hall();
    nudge(&mut rig, Device::Pad(0));
    assert!(rig.app.keeps_screen_on());
    rig.wait(MINUTE);
    assert!(!rig.app.keeps_screen_on());
}

#[test]
fn the_halls_boards_move_but_mostly_stand_still() {
    let mut rig = Rig::hall();
    let is_moving = |_: &u32| {
        rig.wait(100);
        rig.app.wake().unwrap() <= rig.now
    };
    let moving = (0..250).filter(is_moving).count();
    assert!((25..100).contains(&moving), "{moving}");
}
