//! Collections, searching, exporting and the explorer, in the window.

use super::rig::Rig;
use crate::replay::Games;
use crate::ui::route::Route;
use crate::ui::{Device, Edit, Input, Key, Motion};

const CLUB: &str = r#"
[Event "Frühjahr"] [Date "2021.03.09"] [White "Jürgen Müller"] [Black "Алёна Иванова"] [GameType "25"] 1. c3-d4 f6-g5 1-0
[Event "Frühjahr"] [Date "2021.03.10"] [White "Ben"] [Black "Jürgen Müller"] [GameType "25"] 1. c3-d4 b6-a5 1-0
[Event "Autumn"] [Date "2020.??.??"] [White "Ben"] [Black "Łukasz"] [GameType "20"] 1. 32-28 19-23 1-1
[GameType "25"] 1. c3-c5 *
[Event "Autumn"] [White "Ben"] [Black "Łukasz"] [Variant "renju"] h8 i9 *
"#;

impl Rig {
    fn search(&mut self, text: &str) {
        self.send(Input::from(Edit::SelectAll), Device::Keyboard);
        self.send(Input::Text(text.into()), Device::Keyboard);
    }

    fn open_club_file(&mut self) {
        let path = self.home.path().join("club.pdn");
        std::fs::write(&path, CLUB).unwrap();
        self.app.context.open(Route::file(path));
        self.wait(0);
        self.await_coach(|_| false);
    }

    fn press_and_wait(&mut self, key: Key) {
        self.key(key);
        self.await_coach(|_| false);
    }
}

/// In the library, at the collection.
fn imported() -> Rig {
    let mut rig = Rig::hall();
    rig.open_club_file();
    rig.click("Keep all");
    rig.await_coach(|_| false);
    rig.expect("4 games were added. 1 could not be read.");
    rig.click("Show the games");
    rig
}

#[test]
fn both_lists_are_searched_whatever_the_case_accents_or_alphabet() {
    let mut import = Rig::hall();
    import.open_club_file();
    for mut rig in [import, imported()] {
        for (text, count) in [
            ("MULLER", "2 games"),
            ("mu\u{308}l jurg", "2 games"),
            ("алена", "1 game "),
            ("ivanova", "1 game "),
            ("lukasz autumn", "2 games"),
            ("fruhjahr ben", "1 game "),
            ("2021.03", "2 games"),
            ("3.2021", "2 games"),
            ("ben 10 Mar 2021", "1 game "),
            ("10.03.2021 x", "0 games"),
            ("25.03.2021", "0 games"),
            ("2021-03-10", "1 game "),
            ("2020", "1 game "),
            ("1-0", "2 games"),
            ("1/2-1/2", "1 game "),
            ("international", "1 game "),
            ("ben renju", "1 game "),
        ] {
            rig.search(text);
            assert!(rig.says(count), "{text}: {:?}", rig.texts());
        }
        rig.key(Key::Escape);
        rig.send(Input::from(Edit::Move(Motion::End)), Device::Keyboard);
        rig.key(Key::Enter);
        assert_eq!(rig.study().record().position().variant().id(), "renju");
    }
}

#[test]
fn won_is_for_the_player_who_is_searched_for() {
    let mut rig = imported();
    rig.search("müller n");
    rig.click("Any result");
    rig.expect("1 game ");
    rig.expect("Алёна");
}

#[test]
fn a_game_is_never_added_twice_and_an_edit_from_the_import_list_goes_to_the_librarys_copy() {
    let mut rig = imported();
    rig.open_club_file();
    rig.press_and_wait(Key::Ctrl('k'));
    rig.expect("0 games were added. 4 were there already.");
    rig.key(Key::Escape);
    rig.key(Key::Enter);
    rig.comment("Seen");
    assert!(rig.recordings().is_empty() && rig.files("collections/club.pdn").len() == 2);
    rig.key(Key::Escape);
    rig.key(Key::Escape);
    rig.expect("4 games");
    rig.expect("annotated");
}

#[test]
fn a_game_opened_from_its_file_shows_what_the_library_has_of_it() {
    let mut rig = imported();
    rig.open_club_file();
    rig.key(Key::Enter);
    rig.comment("Seen");
    rig.key(Key::Escape);
    rig.press_and_wait(Key::Enter);
    rig.expect("Seen");
}

#[test]
fn a_search_or_a_selection_is_exported_with_its_annotations() {
    let mut rig = imported();
    rig.search("jurgen");
    rig.key(Key::Enter);
    rig.key(Key::Home);
    rig.try_moves("a3-b4");
    rig.comment("Flank");
    rig.key(Key::Escape);
    rig.key(Key::Ctrl('e'));
    rig.press_and_wait(Key::Enter);
    rig.click("Done");
    let read = |rig: &Rig, index: usize| {
        let games = Games::open(&rig.files("Documents")[index], None).unwrap();
        games.map(|game| game.unwrap().record.tree().comment_count()).collect::<Vec<_>>()
    };
    assert_eq!(read(&rig, 0), [1, 0]);
    rig.key(Key::Escape);
    for key in [Key::End, Key::Ctrl('t'), Key::Home, Key::Ctrl('t'), Key::Ctrl('e')] {
        rig.key(key);
    }
    rig.press_and_wait(Key::Enter);
    let extensions =
        rig.files("Documents").into_iter().map(|path| path.extension().unwrap().to_owned());
    assert_eq!(extensions.collect::<Vec<_>>(), ["pdn", "pdn", "sgf"]);
    assert_eq!([read(&rig, 1), read(&rig, 2)], [[1], [0]]);
}

#[test]
fn the_explorer_counts_the_games_and_opens_them_at_the_position() {
    let mut rig = imported();
    rig.key(Key::Enter);
    rig.key(Key::Home);
    rig.press_and_wait(Key::Char('o'));
    rig.expect("List 2 games c3-d4 2 100% 100%");
    rig.press_and_wait(Key::Char('b'));
    rig.keys("w");
    rig.type_in("ivanova");
    rig.await_coach(|_| false);
    rig.expect("f6-g5 1 100%");
    rig.press_and_wait(Key::Char('g'));
    rig.expect("1 game ");
    rig.key(Key::Enter);
    assert_eq!(rig.study().record().players().0[1].name, "Алёна Иванова");
    assert_eq!(rig.study().widget().animator.ply(), 1);
}

#[test]
fn a_collection_and_its_games_are_deleted_and_restored_and_the_hall_lists_none_of_them() {
    let mut rig = imported();
    rig.key(Key::Delete);
    rig.expect("3 games");
    rig.key(Key::Ctrl('d'));
    rig.expect("5 games");
    assert!(rig.files("collections").is_empty());
    rig.key(Key::Ctrl('z'));
    rig.expect("8 games");
    rig.key(Key::Ctrl('z'));
    rig.expect("9 games");
    rig.key(Key::Escape);
    assert_eq!(rig.app.recordings_listed(), 5);
    assert_eq!(rig.after_a_crash().app.recordings_listed(), 5);
}

/// `tests/data/folder-5` has a collection with an edited and a deleted game, and an analysis.
#[test]
fn a_stored_collection_opens_whole() {
    let mut rig = Rig::with_folder("folder-5");
    rig.keys("r");
    rig.expect("9 games");
    rig.search("ivanova");
    rig.key(Key::Enter);
    rig.expect("a3-b4! Flank");
    rig.key(Key::Escape);
    rig.search("analysis");
    rig.key(Key::Enter);
    rig.expect("ANALYSIS");
}
