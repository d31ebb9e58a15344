//! Several people at one data folder, and the folders from before there were people.

use std::rc::Rc;

use super::rig::Rig;
use crate::coach::{Grade, Puzzle};
use crate::engine::Level;
use crate::play::{PersonId, Seat};
use crate::rules::{BySide, Family, Odds, Side, Variant};
use crate::storage::runs::Runs;
use crate::storage::{Avatar, Medal, Puzzles, Shelf};
use crate::ui::route::Go;
use crate::ui::{Button, Device, Direction, Input, Key, StartScreen};

impl Rig {
    pub fn go_to_hall(&mut self) {
        self.app.context.go(Go::Hall);
        self.wait(800);
    }

    /// `button` is the one that leads to the name, on the screen of who is playing.
    fn name_person(&mut self, button: &str, name: &str) {
        self.keys("w");
        self.click(button);
        self.type_in(name);
        self.click("Done");
        self.wait(800);
    }

    fn names(&self) -> Vec<String> {
        self.app.context.people().all().into_iter().map(|(_, person)| person.name.clone()).collect()
    }

    fn stars(&self, level: u8) -> [bool; 3] {
        self.app.context.career().stars(Family::Draughts, Level::new(level).unwrap()).0
    }

    fn opponent(&self) -> String {
        self.record().players()[!self.record().lone_human().unwrap()].seat.to_string()
    }
}

fn anna_and_ben() -> Rig {
    let mut rig = Rig::hall();
    rig.name_person("Give the guest a name", "Anna");
    rig.name_person("New person", "Ben");
    rig
}

#[test]
fn a_first_launch_is_one_press_from_a_game_and_the_guest_keeps_it_when_named() {
    let mut rig = Rig::hall();
    rig.pad([Button::A]);
    assert_eq!((rig.opponent().as_str(), rig.record().header().is_timed()), ("1", false));
    rig.play("c3-d4");
    rig.win_by_resignation();
    rig.click("Hall");
    rig.name_person("Give the guest a name", "Mia");
    let mut rig = rig.after_a_crash();
    rig.click("My page");
    rig.expect("MIA 1 win, 0 draws, 0 losses");
    assert!(rig.app.context.person().medals.contains_key("first-win"));
}

#[test]
fn a_pad_alone_names_the_guest_and_picks_a_face() {
    use Direction::{Down, Left, Right, Up};
    let mut rig = Rig::hall();
    let choose = |rig: &mut Rig, ways: &[Direction]| {
        ways.iter().for_each(|&way| rig.send(Input::Key(Key::Arrow(way)), Device::Pad(0)));
        rig.pad([Button::A]);
        rig.wait(500);
    };
    for ways in [&[Up][..], &[Down], &[Up; 5], &[Down, Right]] {
        choose(&mut rig, ways);
    }
    rig.pad([Button::Start]);
    rig.wait(500);
    choose(&mut rig, &[Left]);
    let person = rig.app.context.person();
    assert_eq!((person.name.as_str(), person.face), ("Bo", Avatar::Rabbit));
}

#[test]
fn each_of_several_people_is_two_presses_from_a_game() {
    let mut rig = anna_and_ben().after_a_crash();
    rig.expect("WHO IS PLAYING?");
    rig.pad([Button::A, Button::A]);
    assert_eq!(rig.record().players()[Side::First].name, "Ben");
    let mut rig = rig.after_a_crash();
    rig.click("Anna");
    rig.click("GOBANG");
    assert_eq!(
        (rig.record().players()[Side::First].name.as_str(), rig.record().position().size()),
        ("Anna", 15)
    );
}

#[test]
fn a_second_person_inherits_nothing() {
    let mut rig = Rig::hall();
    rig.name_person("Give the guest a name", "Anna");
    let puzzle = &Puzzle::shipped(Variant::Kalah)[0];
    let date = rig.app.context.date();
    rig.app.context.change(|puzzles: &mut Puzzles| {
        puzzles.note_try(puzzle, true);
        puzzles.note_rush(Family::Kalah, 9, date);
    });
    rig.app.context.change(|runs: &mut Runs| runs.begin(PersonId::FIRST, Variant::Kalah));
    rig.app.context.change_person(|person| {
        person.large_text = true;
        person.guide = true;
    });
    rig.key(Key::Tab);
    rig.click("Ember");
    rig.click("Start");
    rig.play("c3-d4");
    rig.go_to_hall();
    let belongings = |rig: &mut Rig| {
        let has_a_game = rig.says("Continue against Ember");
        let context = &rig.app.context;
        [
            has_a_game,
            context.stored::<Puzzles>().tally(Shelf::Shipped(Variant::Kalah, puzzle.grade)).0 > 0,
            context.stored::<Puzzles>().best_rush(Family::Kalah) > 0,
            context.stored::<Runs>().of(context.run_slot(Family::Kalah)).is_some(),
            context.setup(Variant::Russian).second != Seat::Computer(Level::LOWEST),
            context.person().large_text,
            context.person().guide,
        ]
    };
    assert_eq!(belongings(&mut rig), [true; 7]);
    rig.name_person("New person", "Ben");
    assert_eq!(belongings(&mut rig), [false; 7]);
    rig.app.context.change(|puzzles: &mut Puzzles| {
        puzzles.note_try(&Puzzle::shipped(Variant::Gobang)[0], true)
    });

    let mut rig = rig.after_a_crash();
    rig.click("Ben");
    assert_eq!(
        (belongings(&mut rig), rig.app.context.stored::<Puzzles>().count_solved()),
        ([false; 7], 1)
    );
    rig.pad([Button::RB]);
    assert_eq!(belongings(&mut rig), [true; 7]);
}

#[test]
fn the_ladder_gives_three_stars_and_a_win_leads_to_the_next_opponent() {
    let mut rig = Rig::hall();
    rig.keys("l");
    rig.key(Key::Enter);
    rig.play("c3-d4");
    rig.keys("u");
    rig.win_by_resignation();
    rig.expect("Not rated");
    assert_eq!(rig.stars(1), [true, false, false]);
    rig.click("Play again");
    rig.win_by_resignation();
    rig.expect("Rating about");
    assert_eq!(
        (rig.stars(1), rig.app.context.even_match(Family::Draughts).to_string()),
        ([true; 3], "2".into())
    );
    rig.expect("Next: Puddle");
    rig.pad([Button::A]);
    assert_eq!(rig.opponent(), "2");

    let mut rig = rig.after_a_crash();
    rig.files("replays").into_iter().for_each(|path| std::fs::remove_file(path).unwrap());
    rig.click("DRAUGHTS");
    assert_eq!((rig.stars(1), rig.opponent().as_str()), ([true; 3], "2"));
}

#[test]
fn two_people_are_rated_against_each_other_and_keep_their_games_through_a_rename_and_a_removal() {
    let mut rig = anna_and_ben();
    rig.keys("2");
    rig.click("Anna");
    rig.play("c3-d4");
    rig.win_by_resignation();
    let ben = rig.app.context.person_id();
    let ratings = [ben, PersonId::FIRST]
        .map(|id| rig.app.context.career_of(id).rating(Family::Draughts).points());
    assert!(ratings[0] > 600 && ratings[0] + ratings[1] == 1200, "{ratings:?}");
    rig.keys("n");
    assert_eq!(rig.record().people(), BySide([Some(PersonId::FIRST), Some(ben)]));
    rig.go_to_hall();

    let recordings = rig.recordings();
    rig.keys("w");
    rig.click("Change Ben…");
    rig.click("Rename");
    (0..3).for_each(|_| rig.key(Key::Backspace));
    rig.type_in("anna");
    rig.expect("Somebody has that name already.");
    rig.type_in("bel");
    rig.go_to_hall();
    rig.pad([Button::RB]);
    rig.click("My page");
    rig.click("Rivals");
    rig.expect("annabel 0 wins, 0 draws, 1 loss");
    rig.click("Change");
    rig.click("Remove");
    rig.agree();

    let mut rig = rig.after_a_crash();
    assert_eq!((rig.names(), rig.recordings()), (vec!["annabel".into()], recordings));
    rig.click("My page");
    rig.click("Rivals");
    rig.expect("Anna 1 win, 0 draws, 0 losses");
}

#[test]
fn odds_are_recorded_stay_with_their_side_and_are_not_rated() {
    let mut rig = Rig::hall();
    rig.key(Key::Tab);
    rig.click("No head start");
    rig.key(Key::Arrow(Direction::Right));
    rig.click("Start");
    rig.expect("You: 2 pieces up");
    rig.play("c3-d4");
    rig.win_by_resignation();
    let odds = Some(Odds { receiver: Side::First, amount: 2 });
    let header = rig.recordings()[0].header().clone();
    assert_eq!((header.odds, header.start.arrangement().piece_counts()), (odds, BySide([12, 10])));
    assert!(
        rig.app.context.career().ratings(Family::Draughts).is_empty()
            && rig.stars(1) == [true, false, false]
    );
    rig.click("Play again");
    assert_eq!((rig.record().lone_human(), rig.record().header().odds), (Some(Side::First), odds));
}

#[test]
fn the_names_scores_and_settings_of_a_folder_with_no_people_move_to_people() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let write = |name: &str, text: &str| std::fs::write(home.path().join(name), text).unwrap();
    let game = |first: [&str; 2], second: [&str; 2]| {
        let players =
            [first, second].map(|[seat, name]| serde_json::json!({"seat": seat, "name": name}));
        let result = serde_json::json!({"winner": 0, "reason": "resignation"});
        serde_json::json!({
            "variant": "russian", "size": 8, "started": "2026-01-01T00:00:00Z", "players": players, "result": result,
            "moves": 1, "used_ms": [0, 0], "assisted": false, "position": "start",
        }).to_string()
    };
    let games = [
        game(["human", ""], ["1", ""]),
        game(["human", "Spieler 1"], ["human", "Spieler 2"]),
        game(["human", "Зоя"], ["3", ""]),
        game(["human", "Ben"], ["human", "Anna"]),
    ];
    write("scores.jsonl", &games.join("\n"));
    write(
        "settings.toml",
        "large-text = true\nnames = ['Anna', 'Ben']\n[variants]\ndraughts = 'pool'\n[setups.pool]\nfirst = 'cat'\nsecond = '5'",
    );
    let mut rig = Rig::open(StartScreen::Hall, home);
    for _ in ["as it is moved", "once it is saved"] {
        let context = &rig.app.context;
        assert_eq!(rig.names(), ["Anna", "Ben", "Зоя"]);
        let tallies =
            context.people().all().into_iter().map(|(id, _)| &context.career_of(id).overall);
        assert_eq!(
            Vec::from_iter(tallies.map(|tally| (tally.wins, tally.losses))),
            [(2, 1), (1, 0), (1, 0)]
        );
        assert!(
            context.person().large_text
                && context.person().variant(Family::Draughts) == Variant::Pool
        );
        assert_eq!(context.setup(Variant::Pool).second.to_string(), "5");
        rig.app.context.change_person(|person| person.guide = true);
        rig = rig.after_a_crash();
        assert!(rig.home.path().join("people.toml").exists());
    }
}

#[test]
fn a_bad_value_in_the_people_costs_only_itself_and_a_newer_file_is_left_alone() {
    let people = "[people.0]\nname = 'Anna'\nface = 'dragon'\nguide = true";
    for (version, notice, name) in [(1, "people.0.face", "Anna"), (2, "newer Parlour", "")] {
        let home = Rc::new(tempfile::tempdir().unwrap());
        let text = format!("version = {version}\n{people}");
        std::fs::write(home.path().join("people.toml"), &text).unwrap();
        let mut rig = Rig::open(StartScreen::Hall, home);
        rig.expect(notice);
        assert_eq!(rig.names(), [name]);
        rig.app.context.change_person(|person| person.large_text = true);
        let kept_as = if version == 1 { "people-damaged.toml" } else { "people.toml" };
        assert_eq!(
            std::fs::read_to_string(rig.after_a_crash().home.path().join(kept_as)).unwrap(),
            text
        );
    }
}

#[test]
fn puzzles_are_one_press_away_and_begin_with_one_move() {
    let mut rig = Rig::hall();
    rig.click("Puzzles");
    rig.solve();
    assert_eq!(
        rig.app
            .context
            .stored::<Puzzles>()
            .tally(Shelf::Shipped(Variant::Russian, Grade::Starter))
            .0,
        1
    );
    rig.open_coach(Family::Kalah);
    rig.click("PUZZLE OF THE DAY");
    rig.solve();
    rig.expect("Streak: 1 day");
}

#[test]
fn the_music_plays_in_the_hall_at_its_own_volume_and_not_at_a_board() {
    let mut rig = Rig::hall();
    let usual = rig.app.music_gain();
    rig.app.context.change_settings(|settings| settings.volume = settings.volume.plus(-100));
    assert!(usual > 0.0 && rig.app.music_gain() == usual);
    rig.key(Key::Enter);
    assert_eq!(rig.app.music_gain(), 0.0);
    rig.go_to_hall();
    rig.keys("m");
    assert_eq!(rig.app.music_gain(), 0.0);
}

/// `tests/data/folder-4` has version 1 of the people, version 2 of the runs, and replays with people, odds
/// and the guide.
#[test]
fn a_stored_household_opens_whole() {
    let mut rig = Rig::with_folder("folder-4");
    let context = &rig.app.context;
    let read = |name| std::fs::read_to_string(rig.home.path().join(name)).unwrap();
    let migrated = read("people.toml").replace("swap2 = false", "serious = false");
    assert_eq!(toml::to_string(context.people()).unwrap(), migrated);
    assert_eq!(
        serde_json::to_string_pretty(context.stored::<Runs>()).unwrap(),
        read("runs.json").trim_end()
    );
    assert_eq!(
        serde_json::to_string_pretty(context.stored::<Puzzles>()).unwrap(),
        read("people/9114b364/puzzles.json").trim_end()
    );
    assert!(context.stored::<Runs>().of(context.run_slot(Family::Draughts)).is_some());
    assert_eq!(context.career_of(PersonId::FIRST).overall.losses, 1);
    let annas = rig.recordings().remove(0);
    assert_eq!(annas.header().odds, Some(Odds { receiver: Side::First, amount: 1 }));
    assert!(annas.is_assisted() && annas.people() == BySide([Some(PersonId::FIRST), None]));
    rig.click("Ben");
    rig.expect("Continue against Player 2");
}

#[test]
fn a_guest_who_takes_the_name_of_a_high_score_gets_it() {
    let mut rig = Rig::with_folder("folder-2");
    let has_it = |rig: &Rig| {
        Medal::HighScore.is_won(&rig.app.context.achievements(PersonId::FIRST).unwrap())
    };
    assert!(!has_it(&rig));
    rig.name_person("Give the guest a name", "Anna");
    assert!(has_it(&rig) && rig.names() == ["Anna"]);
}

#[test]
fn a_pointer_that_lies_over_the_new_window_picks_nobody() {
    let mut rig = anna_and_ben().after_a_crash();
    let anna = rig.place_of("Anna");
    rig.pointer(Input::PointAt, anna);
    rig.pad([Button::A]);
    assert_eq!(rig.app.context.person().name, "Ben");
}

#[test]
fn a_partner_brings_their_large_text_and_hears_of_their_medal() {
    let mut rig = anna_and_ben();
    rig.app
        .context
        .change_people(|people| people.get_mut(PersonId::FIRST).unwrap().large_text = true);
    assert_eq!(rig.app.viewport().zoom, 1.0);
    rig.keys("2");
    rig.key(Key::Enter);
    rig.keys("r");
    rig.agree();
    assert!(rig.app.viewport().zoom > 1.0);
    rig.expect("A new medal for Ben: Good company New medals for Anna: First win, Good company");
}
