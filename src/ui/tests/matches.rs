use std::num::NonZeroU32;

use super::rig::{HUMANS, Rig, header};
use crate::play::{Header, PersonId, Player, Seat, Series};
use crate::rules::{BySide, Reason, Side, Variant};
use crate::storage::People;
use crate::storage::{Library, Scores};
use crate::ui::{Device, Input, Key};

const BLACK_WINS: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5";

fn anna_and_ben(games: u32, clock: &str) -> Header {
    let players = BySide(["Anna", "Ben"]).map(|name| Player::named(Seat::Human, name));
    Header {
        players,
        people: BySide([Some(PersonId::FIRST), None]),
        series: Series::new(NonZeroU32::new(games)),
        ..header(Variant::Gobang, "start", HUMANS, clock)
    }
}

#[test]
fn a_match_alternates_sides_survives_crashes_and_has_a_winner() {
    let mut start = anna_and_ben(3, "5+0");
    start.controls[Side::Second] = "1d2".parse().unwrap();
    let mut rig = Rig::game(start);
    rig.play(BLACK_WINS);
    rig.expect("ANNA WINS");

    let mut rig = rig.after_a_crash();
    rig.click("Continue");
    rig.wait(2000);
    rig.click("Next game");
    rig.wait_for_turn();
    assert_eq!(rig.record().players()[Side::First].name, "Ben");
    assert_eq!(rig.record().header().controls.0.map(|control| control.to_string()), ["1d2", "5+0"]);
    rig.play("j10");

    let mut rig = rig.after_a_crash();
    rig.keys("c");
    rig.expect("Game 2 of 3");
    rig.expect("Anna leads the match by 1 to 0");
    rig.keys("pd");
    rig.click("Accept");
    rig.keys("n");
    rig.wait_for_turn();
    rig.play(BLACK_WINS);
    rig.expect("Points: 2½ to ½");
    rig.expect("ANNA WINS THE MATCH");
    assert!(rig.after_a_crash().app.context.get::<Library>().to_continue(|_| true).is_none());
}

#[test]
fn the_computer_answers_a_draw_offer_by_its_evaluation() {
    for (fen, reason) in
        [("W:Wa1,c1,e1,g1:Bb8", Some(Reason::Agreement)), ("W:Wa1:Bb8,d8,f8,h8", None)]
    {
        let mut rig = Rig::game(header(Variant::Russian, fen, ["human", "4"], "none"));
        rig.keys("d");
        assert_eq!(rig.record().outcome().map(|outcome| outcome.reason), reason);
        assert_eq!((rig.says("declines"), rig.record().plies()), (reason.is_none(), 0));
    }
}

#[test]
fn the_set_up_is_remembered_and_a_name_is_kept_whole() {
    const NAME: &str = "Зоя \"Z\" \\ 李\n../x";
    let mut rig = Rig::hall();
    rig.key(Key::Tab);
    for text in [
        "Puddle",
        "3 minutes",
        "Other…",
        "The same time for both",
        "Increment",
        "Done",
        "Any number of games",
    ] {
        rig.click(text);
    }
    rig.key(Key::Escape);
    rig.click("Guest");
    rig.click("Give the guest a name");
    rig.send(Input::Text(NAME.into()), Device::Keyboard);
    rig.key(Key::Enter);

    let mut rig = rig.after_a_crash();
    rig.click("DRAUGHTS");
    rig.wait_for_turn();
    rig.play("c3-d4");
    let header = rig.recordings()[0].header().clone();
    assert_eq!(
        header.players,
        BySide([
            Player::named(Seat::Human, NAME.replace('\n', " ")),
            Player::unnamed("2".parse().unwrap())
        ])
    );
    assert_eq!(header.controls.0.map(|control| control.to_string()), ["3d2", "3+2"]);
    assert_eq!(header.series.length, NonZeroU32::new(1));
}

#[test]
fn scores_count_streaks_and_assisted_games_and_outlive_their_replays() {
    let mut rig = Rig::game(anna_and_ben(0, "none"));
    rig.wait(7000);
    rig.play(BLACK_WINS);
    rig.keys("nr");
    rig.agree();
    rig.keys("n");
    rig.play("s1");
    rig.keys("u");
    rig.wait_for_turn();
    rig.play(BLACK_WINS);
    // The game counts once, however often it ends.
    rig.keys("u");
    rig.agree();
    rig.play("a5");
    rig.files("replays").into_iter().for_each(|path| std::fs::remove_file(path).unwrap());

    let mut rig = rig.after_a_crash();
    let standings = Scores::load(rig.app.context.folder()).standings(&People::default());
    let figures: Vec<_> = standings
        .iter()
        .map(|((player, ..), s)| {
            (player.name.as_str(), s.wins, s.losses, s.assisted, s.streak, s.best_streak)
        })
        .collect();
    assert_eq!(figures, [("Anna", 3, 0, 1, 0, 2), ("Ben", 0, 3, 1, 0, 0)]);
    rig.click("My page");
    rig.click("Scores");
    rig.click("Head to head");
    rig.expect("fastest win 0:07");
}

#[test]
fn demos_and_games_from_a_position_do_not_count() {
    let mut demo = Rig::game(header(Variant::Gobang, "start", ["4", "random"], "none"));
    demo.wait_for_turn();
    let mut given = Rig::game(header(Variant::Gobang, "a1 b1 a2 b2 a3 b3 a4 b4", HUMANS, "none"));
    given.play("a5");
    for rig in [demo, given] {
        assert!(rig.recordings()[0].outcome().is_some());
        assert!(Scores::load(rig.app.context.folder()).standings(&People::default()).is_empty());
    }
}

#[test]
fn undoing_a_result_reopens_that_game_within_its_match() {
    let mut rig = Rig::game(anna_and_ben(3, "1+0"));
    rig.play(BLACK_WINS);
    rig.keys("n");
    rig.wait_for_turn();
    rig.play("j10 k11");
    rig.wait(62_000);
    rig.keys("u");
    rig.agree();
    rig.expect("Game 2 of 3");
    assert_eq!((rig.moves().as_str(), rig.record().series().wins), ("j10 k11", BySide([0, 1])));
    let rig = rig.after_a_crash();
    assert!(
        rig.app.context.get::<Library>().cards().iter().filter(|card| card.can_continue).count()
            == 1
    );
}
