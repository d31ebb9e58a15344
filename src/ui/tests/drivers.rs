//! A player who will not wait, while the rules page is open on top of the game.

use std::any::Any;
use std::time::Duration;

use super::rig::{Rig, header};
use crate::play::{Cue, Player, ScriptedDriver, Seat};
use crate::rules::{Move, Outcome, Pit, Reason, Side, Variant};
use crate::ui::Key;
use crate::ui::screen::Host;
use crate::ui::screens::GameScreen;

/// Kalah at a minute each. The person has moved, and reads the rules.
fn reading_the_rules(cues: Vec<Cue>, can_pause: bool) -> Rig {
    let mut rig = Rig::game(header(Variant::Kalah, "start", ["human", "random"], "1+0"));
    let mut driver = ScriptedDriver::new(cues);
    driver.can_pause = can_pause;
    let top: &mut dyn Any = rig.app.screens.last_mut().unwrap().as_mut();
    let runner = &mut top.downcast_mut::<Host<GameScreen>>().unwrap().screen.runner;
    runner.seat(Side::Second, Player::unnamed(Seat::Random), Box::new(driver), rig.now).unwrap();
    rig.wait(0);
    rig.keys("2i");
    rig.expect("RULES");
    rig
}

fn after(seconds: u64, pit: Option<u8>) -> Vec<Cue> {
    vec![Cue { delay: Duration::from_secs(seconds), mv: pit.map(|pit| Move::Sow(Pit(pit))) }]
}

/// Updates only when the program asks to be woken, as the window does.
fn sleep_for(rig: &mut Rig, seconds: u64) {
    let end = rig.now + Duration::from_secs(seconds);
    while let Some(wake) = rig.app.wake()
        && wake <= end
    {
        rig.now = wake.max(rig.now + Duration::from_millis(16));
        rig.wait(0);
    }
    rig.now = rig.now.max(end);
}

#[test]
fn a_late_answer_is_played_under_the_page_and_the_readers_clock_runs() {
    let mut rig = reading_the_rules(after(20, Some(1)), false);
    sleep_for(&mut rig, 30);
    assert_eq!(rig.moves(), "2 2");
    let used = rig.live().clocks(rig.now).map(|clock| clock.used.as_secs_f32().round());
    assert_eq!(used.0, [10.0, 20.0]);
    rig.expect("RULES");
    rig.key(Key::Escape);
    rig.expect("Your move");
}

#[test]
fn a_failure_or_silence_ends_the_game_under_the_page() {
    for (cues, reason) in [(after(5, None), Reason::Forfeit), (vec![], Reason::Time)] {
        let mut rig = reading_the_rules(cues, false);
        sleep_for(&mut rig, 61);
        let won = Some(Outcome::win(Side::First, reason));
        assert_eq!(rig.record().outcome(), won);
        assert_eq!(rig.recordings()[0].outcome(), won);
        rig.key(Key::Escape);
        rig.expect("YOU WIN");
    }
}

#[test]
fn a_game_between_players_who_can_wait_stands_under_the_page() {
    let mut rig = reading_the_rules(vec![], true);
    sleep_for(&mut rig, 120);
    rig.wait(0);
    assert!(rig.live().is_paused() && rig.record().outcome().is_none());
}
