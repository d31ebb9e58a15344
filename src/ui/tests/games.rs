use super::rig::{HUMANS, Rig, header};
use crate::engine::EngineThread;
use crate::play::{Origin, Record};
use crate::rules::{Move, Reason, Side, Square, Variant};
use crate::ui::route::Route;
use crate::ui::screens::{GameScreen, Study};
use crate::ui::sound::Sound;
use crate::ui::{Button, Device, Direction, Effect, Input, Key};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const CABINETS: [(&str, Variant); 3] =
    [("KALAH", Variant::Kalah), ("DRAUGHTS", Variant::Russian), ("GOBANG", Variant::Gobang)];

/// Plays the first legal move each time, until the result is up.
fn play_out(rig: &mut Rig, mut enter: impl FnMut(&mut Rig, Move)) {
    rig.wait_for_turn();
    while rig.record().outcome().is_none() {
        let mv = rig.record().position().moves().remove(0);
        let plies = rig.record().plies();
        enter(rig, mv.clone());
        assert_eq!(rig.record().history().moves().get(plies), Some(&mv));
        rig.wait_for_turn();
    }
    rig.expect("Play again");
    assert_eq!(rig.recordings(), [rig.record().clone()]);
}

#[test]
fn each_game_is_played_by_mouse_from_the_hall_to_its_replay() {
    for (cabinet, variant) in CABINETS {
        let mut rig = Rig::hall();
        rig.click(cabinet);
        assert_eq!(rig.record().position().variant(), variant);
        play_out(&mut rig, |rig, mv| {
            rig.places_of(&mv).into_iter().for_each(|place| rig.click_at(place))
        });
        rig.click("Watch replay");
        rig.wait_until(|rig| rig.find::<Study>().unwrap().widget().animator.is_at_end());
        assert_eq!(
            rig.find::<Study>().unwrap().widget().animator.position(),
            rig.record().position()
        );
    }
}

/// Runs the cursor into the top left corner, and counts its way out from there.
fn enter_by_arrows(rig: &mut Rig, mv: Move, device: Device, choose: Key) {
    let size = rig.record().position().size();
    let spots = match mv {
        Move::Sow(pit) => vec![Square::new(pit.0, size - 1)],
        other => other.squares(rig.record().position().turn()),
    };
    for spot in spots {
        let legs = [
            (Direction::Left, size + 1),
            (Direction::Up, size),
            (Direction::Right, spot.file),
            (Direction::Down, size - 1 - spot.rank),
        ];
        for (direction, times) in legs {
            (0..times).for_each(|_| rig.send(Input::Key(Key::Arrow(direction)), device));
        }
        rig.send(Input::Key(choose), device);
    }
}

#[test]
fn each_game_is_played_from_the_hall_to_its_result_by_pad_alone_and_by_keyboard_alone() {
    for (device, choose, hint) in
        [(Device::Pad(0), Key::Pad(Button::A), "Start"), (Device::Keyboard, Key::Enter, "Esc")]
    {
        for (direction, (_, variant)) in
            [Some(Direction::Left), None, Some(Direction::Right)].into_iter().zip(CABINETS)
        {
            let mut rig = Rig::hall();
            direction.into_iter().for_each(|way| rig.send(Input::Key(Key::Arrow(way)), device));
            rig.send(Input::Key(choose), device);
            assert_eq!(rig.record().position().variant(), variant);
            play_out(&mut rig, |rig, mv| enter_by_arrows(rig, mv, device, choose));
            rig.expect(&format!("{hint} Menu"));
            rig.send(Input::Key(choose), device);
            rig.expect("Play again");
            rig.wait(1000);
            rig.send(Input::Key(choose), device);
            assert_eq!((rig.record().outcome(), rig.recordings().len()), (None, 1));
        }
    }
}

#[test]
fn two_people_keep_to_their_own_pads() {
    let mut rig = Rig::game(header(Variant::Gobang, "start", HUMANS, "none"));
    rig.app.set_pads(2);
    let place = |rig: &mut Rig, pad| {
        let arrow = Key::Arrow(if pad == 1 { Direction::Up } else { Direction::Left });
        for key in [arrow, arrow, Key::Pad(Button::A)] {
            rig.send(Input::Key(key), Device::Pad(pad));
        }
        rig.record().plies()
    };
    assert_eq!([1, 1, 2, 2, 1].map(|pad| place(&mut rig, pad)), [1, 1, 2, 2, 3]);
    rig.app.set_pads(1);
    rig.send(Input::Key(Key::Arrow(Direction::Down)), Device::Pad(1));
    assert_eq!(place(&mut rig, 1), 4);
}

#[test]
fn refusals_say_why() {
    let mut rig =
        Rig::game(header(Variant::Kalah, "0,1,1,1,1,1,0/1,1,1,1,1,1,0 1", HUMANS, "none"));
    rig.keys("1");
    rig.expect("That pit is empty");
    assert_eq!(rig.heard(Sound::Refusal), 1);

    let mut rig = Rig::game(header(Variant::Gobang, "j10", HUMANS, "none"));
    rig.click_squares("j10");
    rig.expect("That point is taken");

    let mut rig = Rig::game(header(Variant::Russian, "W:Wa1,c3:Bd4,h8", HUMANS, "none"));
    rig.click_squares("a1");
    rig.expect("You must capture: use");
    assert_eq!(rig.record().plies(), 0);
}

#[test]
fn kalahs_counts_change_as_stones_land_and_an_extra_turn_is_announced() {
    let mut rig = Rig::game(header(Variant::Kalah, "start", HUMANS, "none"));
    let sevens = |rig: &mut Rig| rig.texts().iter().filter(|&text| text == "7").count();
    rig.keys("1");
    let mut seen = vec![sevens(&mut rig)];
    while rig.live().running().is_none() {
        rig.wait(40);
        seen.push(sevens(&mut rig));
    }
    seen.dedup();
    assert_eq!(seen, [0, 1, 2, 3, 4, 5]);
    rig.expect("EXTRA TURN");
    assert!((0..6).all(|stone| rig.heard(Sound::Stone(stone)) == 1));
}

#[test]
fn input_during_an_animation_finishes_it_and_is_not_lost() {
    let mut rig = Rig::game(header(Variant::Kalah, "start", HUMANS, "none"));
    rig.keys("123");
    assert_eq!(rig.moves(), "1 2 3");
}

#[test]
fn undo_goes_back_to_the_humans_turn_or_by_one_move() {
    let mut rig = Rig::game(header(Variant::Kalah, "start", ["human", "2"], "none"));
    rig.play("1 2");
    rig.keys("u");
    assert_eq!(rig.moves(), "1");

    let mut rig = Rig::game(header(Variant::Gobang, "start", HUMANS, "none"));
    rig.play("a1 b1 c1");
    rig.click("Undo");
    assert_eq!(rig.moves(), "a1 b1");
}

#[test]
fn undo_after_the_result_starts_a_new_recording() {
    let mut rig = Rig::game(header(Variant::Gobang, "a1 b1 a2 b2 a3 b3 a4 b4", HUMANS, "none"));
    rig.play("a5");
    let finished = rig.record().clone();
    rig.keys("u");
    rig.agree();
    rig.play("s1");
    assert_eq!((rig.moves().as_str(), rig.record().header().origin), ("s1", Origin::Played));
    assert!(rig.recordings().contains(&finished));
}

#[test]
fn an_undo_or_a_click_halts_a_demo() {
    let mut rig = Rig::game(header(Variant::Gobang, "start", ["1", "1"], "none"));
    rig.wait_until(|rig| rig.record().plies() == 3);
    rig.keys("u");
    rig.wait(5000);
    assert_eq!(rig.record().plies(), 2);
    rig.click_squares("a1");
    rig.wait_until(|rig| rig.record().plies() == 4);
    rig.click("Gobang");
    rig.wait(5000);
    assert_eq!(rig.record().plies(), 4);
}

#[test]
fn no_stale_move_lands_after_an_undo_a_swap_or_a_new_game() {
    for (keys, confirm, moves) in [("u", false, ""), ("s", false, "j10"), ("n", true, "")] {
        let mut rig = Rig::game(header(Variant::Gobang, "start", ["human", "3"], "none"));
        rig.click_squares("j10");
        assert!(rig.table().runner.has_decided());
        rig.keys(keys);
        if confirm {
            rig.agree();
        }
        rig.wait(5000);
        assert_eq!(rig.moves(), moves, "{keys}");
    }
}

#[test]
fn seats_change_in_mid_game_and_the_lone_human_is_at_the_bottom() {
    let mut rig = Rig::game(header(Variant::Russian, "start", ["human", "1"], "none"));
    let bottom = |rig: &Rig| rig.table().widget.animator.view.bottom;
    rig.keys("s");
    rig.wait_for_turn();
    assert_eq!((rig.record().plies(), bottom(&rig)), (1, Side::Second));
    rig.keys("f");
    assert_eq!(bottom(&rig), Side::First);
    rig.key(Key::Escape);
    rig.click("Pip (Level 1)");
    assert_eq!(rig.recordings()[0].players()[Side::First].seat.to_string(), "2");
}

#[test]
fn resigning_asks_first() {
    let mut rig = Rig::game(header(Variant::Russian, "start", ["human", "1"], "none"));
    rig.keys("r");
    rig.key(Key::Enter);
    assert_eq!(rig.record().outcome(), None);
    rig.keys("r");
    rig.click("Resign");
    assert_eq!(
        rig.recordings()[0].outcome().map(|outcome| (outcome.winner, outcome.reason)),
        Some((Some(Side::Second), Reason::Resignation))
    );
    assert_eq!(rig.heard(Sound::Loss), 1);
}

#[test]
fn the_move_list_is_browsed_and_copied_without_changing_the_game() {
    let mut rig = Rig::game(header(Variant::Russian, "start", HUMANS, "none"));
    rig.play("c3-d4 f6-e5 d4:f6");
    rig.keys("t");
    rig.click("c3-d4");
    assert_eq!((rig.table().widget.animator.ply(), rig.record().plies()), (1, 3));
    rig.keys("lc");
    assert!(rig.table().widget.animator.ply() == 3 && rig.effects.iter().any(|effect| matches!(effect, Effect::Copy(text) if text.ends_with("1. c3-d4 f6-e5 2. d4xf6 *\n"))));
}

#[test]
fn continue_restores_the_position_and_the_clocks_paused() {
    let mut rig = Rig::game(header(Variant::Russian, "start", ["human", "1"], "5+3"));
    rig.wait(1500);
    rig.play("c3-d4");
    rig.wait(9000);
    let position = rig.record().position().clone();
    let clocks = rig.live().clocks(rig.now);

    let mut rig = rig.after_a_crash();
    rig.click("Continue");
    rig.wait(60_000);
    let restored = rig.live().clocks(rig.now);
    assert!(rig.live().is_paused() && *rig.record().position() == position);
    assert_eq!(restored[Side::Second], clocks[Side::Second]);
    assert!((clocks[Side::First].used - restored[Side::First].used).as_millis() <= 2000);
    rig.click("Resume");
    rig.wait(100);
    assert_eq!((rig.live().running(), rig.recordings().len()), (Some(Side::First), 1));
}

#[test]
fn an_unwritable_folder_warns_once_and_the_game_goes_on() {
    let mut rig = Rig::game(header(Variant::Gobang, "start", HUMANS, "none"));
    std::fs::write(rig.home.path().join("replays"), "in the way").unwrap();
    rig.play("a1 b1");
    rig.key(Key::Escape);
    rig.click("Back to the hall");
    assert!(rig.find::<GameScreen>().is_none());
    rig.keys("c");
    rig.play("c1");
    assert_eq!(rig.effects.iter().filter(|effect| matches!(effect, Effect::Warn(_))).count(), 1);

    std::fs::remove_file(rig.home.path().join("replays")).unwrap();
    rig.play("d1");
    assert_eq!(rig.recordings()[0].history().move_texts(), ["a1", "b1", "c1", "d1"]);
}

#[test]
fn a_panic_in_the_engine_is_a_message_and_the_game_is_kept() {
    static HAS_PANICKED: AtomicBool = AtomicBool::new(false);
    let mut rig = Rig::hall();
    *rig.app.context.get_mut::<Rc<EngineThread>>() =
        Rc::new(EngineThread::with(|engine, request, _, _| {
            assert!(HAS_PANICKED.swap(true, Relaxed), "on purpose");
            engine.think(request)
        }));
    rig.app.context.open(Route::game(Record::new(header(
        Variant::Gobang,
        "start",
        ["human", "1"],
        "none",
    ))));
    rig.wait(0);
    rig.click_squares("j10");
    rig.expect("Your game is safe");

    rig.click("Resume");
    rig.wait_for_turn();
    assert_eq!(rig.record().plies(), 2);
}

#[test]
fn the_menu_over_a_result_opens_on_the_way_back() {
    let mut rig = Rig::game(header(Variant::Kalah, "start", ["human", "1"], "none"));
    rig.play("3");
    rig.win_by_resignation();
    rig.key(Key::Escape);
    rig.key(Key::Enter);
    assert!(rig.record().outcome().is_some());
}

#[test]
fn the_computer_is_not_said_to_think_while_its_move_is_shown() {
    let mut rig = Rig::game(header(Variant::Kalah, "start", ["1", "human"], "none"));
    rig.wait_until(|rig| rig.table().runner.is_showing_move());
    rig.expect("Pip moves");
}
