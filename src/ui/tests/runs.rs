//! The arcade run: its rules, and that no way of leaving it loses or spares anything.

use std::rc::Rc;
use std::time::Duration;

use super::rig::Rig;
use crate::engine::{Level, Request};
use crate::play::PersonId;
use crate::play::{LiveGame, Origin, Seat};
use crate::rules::{Family, Side, Variant};
use crate::storage::runs::{Progress, Runs, Verdict};
use crate::storage::{DiskWriter, Library, Recorder};
use crate::ui::route::{Go, Route};
use crate::ui::screens::GameScreen;
use crate::ui::{Button, Device, Input, Key, StartScreen};

impl Rig {
    pub fn show_run(&mut self, family: Family) {
        self.app.context.open(Route::Run { family, is_counting: false });
        self.wait(400);
    }

    /// Records the game that is due but tells the run nothing, as if the program died with the
    /// result. Each move takes ten seconds.
    pub fn record_run_game(&mut self, family: Family, moves: &str, verdict: Verdict) {
        let context = &mut self.app.context;
        let header = context
            .stored::<Runs>()
            .of(context.run_slot(family))
            .unwrap()
            .next_game("", context.date())
            .unwrap();
        let mut recorder = Recorder::new(context.folder(), &header);
        let mut game = LiveGame::new(header);
        let mut now = Duration::ZERO;
        for text in moves.split_whitespace() {
            game.start_clock(now);
            now += Duration::from_secs(10);
            game.try_play(game.record().position().parse_move(text).unwrap(), now).unwrap();
        }
        match verdict {
            Verdict::Won => game.resign(Side::Second, now).unwrap(),
            Verdict::Drawn => game.agree_draw(now).unwrap(),
            Verdict::Lost => game.resign(Side::First, now).unwrap(),
        }
        recorder.catch_up(game.record(), context.get::<DiskWriter>());
        context.get_mut::<Library>().refresh();
        self.show_run(family);
    }

    fn progress(&self, family: Family) -> (u8, u8, u32) {
        let Progress { levels_beaten, lives, score, .. } = self
            .app
            .context
            .stored::<Runs>()
            .of(self.app.context.run_slot(family))
            .unwrap()
            .progress();
        (levels_beaten, lives, score)
    }
}

fn begun(variant: Variant) -> Rig {
    let mut rig = Rig::hall();
    rig.app.context.change(|runs: &mut Runs| runs.begin(PersonId::FIRST, variant));
    rig.show_run(variant.family());
    rig
}

/// At the player's first turn in a run of draughts.
fn at_the_board() -> Rig {
    let mut rig = Rig::hall();
    rig.click("Arcade run");
    rig.click("Start the run");
    rig.wait_for_turn();
    rig
}

#[test]
fn a_win_on_the_board_is_tallied_and_leads_to_the_next_level() {
    let mut rig = Rig::hall();
    rig.keys("a");
    for button in [Button::LB, Button::A] {
        rig.send(Input::Key(Key::Pad(button)), Device::Pad(0));
    }
    rig.wait_for_turn();
    while rig.record().outcome().is_none() {
        let request = Request::new(rig.record().history().clone(), Level::new(6).unwrap());
        rig.play(&rig.record().position().move_text(&request.think().unwrap().best));
    }
    rig.expect("One step up!");
    assert_eq!(rig.recordings()[0].header().origin, Origin::Arcade);
    let (beaten, lives, score) = rig.progress(Family::Kalah);
    assert!((beaten, lives) == (1, 3) && (1500..=2200).contains(&score), "{score}");

    rig.wait(1000);
    rig.key(Key::Enter);
    rig.wait(3000);
    rig.expect("YOU BEAT PIP");
    rig.expect(&format!("+{} This game", rig.app.context.words.grouped(score)));
    rig.key(Key::Enter);
    assert_eq!(rig.record().players()[Side::Second].seat, Seat::Computer(Level::new(2).unwrap()));
}

#[test]
fn points_are_for_the_win_its_speed_and_the_captures_times_the_level() {
    for (variant, moves, seconds, captures) in [
        (Variant::Russian, "c3-d4 f6-e5 d4:f6 g7:e5", 20, 50),
        // Here it is Black's capture that counts.
        (Variant::RussianGiveaway, "c3-d4 f6-e5 d4:f6", 20, 0),
        (Variant::RussianGiveaway, "c3-d4 f6-e5 d4:f6 g7:e5", 20, 50),
        // A four counts when it is made, and not again while it stands.
        (Variant::Gobang, "a1 a3 b1 b3 c1 c3 d1 s19 j10", 50, 100),
        (Variant::Kalah, "1 2", 20, 0),
    ] {
        let mut rig = begun(variant);
        let family = variant.family();
        let win = 1000 + 2 * (300 - seconds) + captures;
        rig.record_run_game(family, moves, Verdict::Won);
        rig.record_run_game(family, moves, Verdict::Won);
        assert_eq!(rig.progress(family), (2, 3, 3 * win), "{variant}");
        rig.record_run_game(family, moves, Verdict::Drawn);
        assert_eq!(rig.progress(family), (2, 3, 3 * win), "{variant}");
        rig.expect("A DRAW: NO POINTS");
        rig.record_run_game(family, moves, Verdict::Lost);
        assert_eq!(rig.progress(family), (2, 2, 3 * win + 3 * captures), "{variant}");
    }
}

#[test]
fn there_is_no_undo_swap_change_of_level_or_new_game() {
    let mut rig = at_the_board();
    rig.play("c3-d4");
    let moves = rig.moves();
    let players = rig.record().players().clone();
    for key in ["u", "s", "n"] {
        rig.keys(key);
        rig.expect("Not in an arcade run");
    }
    assert!(!rig.says("Undo") && !rig.says("COMPUTER THINKS"));
    rig.key(Key::Escape);
    for button in ["Pip (Level 1)", "Swap sides", "Resign"] {
        rig.click(button);
    }
    rig.agree();
    rig.keys("un");
    assert_eq!((rig.moves(), rig.record().players()), (moves, &players));
    assert_eq!((rig.recordings().len(), rig.progress(Family::Draughts).1), (1, 2));
}

#[test]
fn a_game_goes_on_after_a_crash_another_game_and_the_deletion_of_its_replay() {
    let mut rig = at_the_board();
    rig.wait(20_000);
    rig.play("c3-d4");
    let moves = rig.moves();
    let left = rig.record().clocks()[Side::First].left;
    let goes_on = |rig: &mut Rig| {
        rig.show_run(Family::Draughts);
        assert!(!rig.says("End run"));
        rig.click("Continue");
        assert_eq!((&rig.moves(), rig.live().clocks(rig.now)[Side::First].left), (&moves, left));
        rig.app.context.go(Go::Hall);
        rig.wait(400);
    };
    let mut rig = rig.after_a_crash();
    goes_on(&mut rig);
    goes_on(&mut rig);
    rig.click("KALAH");
    rig.play("3");
    goes_on(&mut rig);

    let mut rig = rig.after_a_crash();
    let context = &mut rig.app.context;
    let card = context
        .get::<Library>()
        .cards()
        .iter()
        .find(|card| card.contents.as_ref().unwrap().is_arcade);
    let source = card.unwrap().source.clone();
    context.get_mut::<Library>().delete_or_restore(&source);
    goes_on(&mut rig);

    rig.keys("c");
    rig.keys("p");
    rig.wait(300_000);
    assert_eq!(rig.after_a_crash().progress(Family::Draughts), (0, 2, 0));
}

#[test]
fn a_game_with_a_damaged_recording_goes_on_from_its_good_part() {
    let mut rig = at_the_board();
    rig.play("c3-d4");
    rig.keys("p");
    let moves = rig.moves();
    let path = rig.files("replays").remove(0);
    let mut bytes = std::fs::read(&path).unwrap();
    let in_the_last_record = bytes.len() - 6;
    bytes[in_the_last_record] ^= 1;
    bytes.extend([1; 40]);
    std::fs::write(&path, &bytes).unwrap();
    let mut rig = rig.after_a_crash();
    rig.keys("a");
    rig.key(Key::Enter);
    assert_eq!((rig.moves(), std::fs::read(&path).unwrap()), (moves, bytes));
}

#[test]
fn the_last_life_ends_a_run_and_only_points_earn_a_place() {
    let mut rig = begun(Variant::Russian);
    (0..3).for_each(|_| rig.record_run_game(Family::Draughts, "", Verdict::Lost));
    rig.expect("THE RUN IS OVER No high score");
    rig.click("New run");
    assert!(rig.find::<GameScreen>().is_some());
    assert_eq!(rig.progress(Family::Draughts), (0, 3, 0));
}

#[test]
fn the_top_brings_a_bonus_and_the_table_keeps_names_in_order() {
    let sign = |rig: &mut Rig, name: &str| {
        rig.click("Enter your name");

        rig.send(Input::Text(name.into()), Device::Keyboard);
        rig.key(Key::Enter);
    };
    let mut rig = begun(Variant::Gobang);
    rig.record_run_game(Family::Gobang, "", Verdict::Won);
    rig.click("End run");
    rig.agree();
    sign(&mut rig, "Ben");

    rig.app.context.change(|runs: &mut Runs| {
        [Variant::Gobang, Variant::Kalah]
            .into_iter()
            .for_each(|game| runs.begin(PersonId::FIRST, game))
    });
    rig.record_run_game(Family::Gobang, "", Verdict::Lost);
    Level::all().for_each(|_| rig.record_run_game(Family::Gobang, "", Verdict::Won));
    let mut rig = rig.after_a_crash();
    rig.keys("a");
    rig.expect("Kalah, 5 + 3");
    rig.click("Gobang");
    rig.expect("CHAMPION! +10,000 for the lives left A new record!");
    sign(&mut rig, "Зоя");
    let mut rig = rig.after_a_crash();
    rig.show_run(Family::Gobang);
    rig.expect("1 67,600 Зоя 2 1,600 Ben 3 4");
    rig.click("Kalah");
    assert!(!rig.says("Ben") && rig.says("End run"));
}

#[test]
fn a_newer_file_is_left_alone_and_a_damaged_one_is_kept_aside() {
    for (text, notice, kept_as) in [
        (r#"{"version": 3, "ladders": []}"#, "newer Parlour", "runs.json"),
        (r#"{"version": 1, "runs": [{"var"#, "cannot be read: line 1", "runs-damaged.json"),
        (
            r#"{"version": 1, "runs": 7, "high_scores": []}"#,
            "cannot be read: runs",
            "runs-damaged.json",
        ),
    ] {
        let home = Rc::new(tempfile::tempdir().unwrap());
        std::fs::write(home.path().join("runs.json"), text).unwrap();
        let mut rig = Rig::open(StartScreen::Hall, home);
        rig.expect(notice);
        rig.key(Key::Enter);
        rig.keys("a");
        rig.key(Key::Enter);
        rig.record_run_game(Family::Draughts, "", Verdict::Won);
        assert_eq!(rig.progress(Family::Draughts).0, 1);
        let rig = rig.after_a_crash();
        assert_eq!(std::fs::read_to_string(rig.home.path().join(kept_as)).unwrap(), text);
    }
}

/// `tests/data/folder-2` is a data folder in the middle of a run, with version 1 of `runs.json`.
#[test]
fn a_stored_run_opens_whole() {
    let mut rig = Rig::with_folder("folder-2");
    let file = std::fs::read(rig.home.path().join("runs.json")).unwrap();
    let mut file: serde_json::Value = serde_json::from_slice(&file).unwrap();
    file["version"] = 2.into();
    file["runs"].as_array_mut().unwrap().iter_mut().for_each(|run| run["person"] = "0".into());
    file["high_scores"][0]["person"] = serde_json::Value::Null;
    assert_eq!(serde_json::to_value(rig.app.context.stored::<Runs>()).unwrap(), file);
    assert_eq!(rig.progress(Family::Kalah), (1, 2, 2050));
    rig.show_run(Family::Kalah);
    rig.expect("1 2,002 Anna");
    rig.click("Continue");
    assert!(rig.moves().starts_with('3') && rig.says("2,050"), "{}", rig.moves());
}
