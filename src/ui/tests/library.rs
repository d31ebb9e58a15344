use super::rig::{HUMANS, Rig, header};
use crate::rules::Variant;
use crate::storage::Library;
use crate::ui::context::Notice;
use crate::ui::screens::Study;
use crate::ui::{Device, Direction, Edit, Effect, Input, Key, Motion};

/// The library, with one unfinished game of Gobang above the five of the showcase.
fn library() -> Rig {
    let mut rig = Rig::game(header(Variant::Gobang, "start", HUMANS, "none"));
    rig.play("a1 b1");
    let mut rig = rig.after_a_crash();
    rig.keys("r");
    rig
}

#[test]
fn it_is_never_empty_and_a_showcase_game_opens() {
    let mut rig = Rig::hall();
    rig.click("Replays");
    rig.expect("5 games");
    rig.key(Key::Arrow(Direction::Down));
    rig.key(Key::Enter);
    assert!(rig.find::<Study>().is_some());
    assert!(rig.files("").is_empty());
}

#[test]
fn filters_narrow_the_list() {
    for (clicks, count) in [
        (&["Any game"][..], "1 game "),
        (&["Any game", "Kalah"], "2 games"),
        (&["Any player"], "1 game "),
        (&["Any result"], "5 games"),
        (&["Any player", "Any result"], "0 games"),
        (&["All replays"], "0 games"),
    ] {
        let mut rig = library();
        clicks.iter().for_each(|text| rig.click(text));
        rig.expect(count);
    }
}

#[test]
fn stars_and_titles_last_and_leave_the_recording_alone() {
    let mut rig = library();
    let recording = std::fs::read(&rig.files("replays")[0]).unwrap();
    rig.key(Key::Ctrl('s'));
    rig.key(Key::Ctrl('r'));
    rig.send(Input::Text("../a \"good\" one".into()), Device::Keyboard);
    rig.key(Key::Enter);
    let mut rig = rig.after_a_crash();
    rig.keys("r");
    rig.click("All replays");
    rig.expect("1 game ");
    rig.expect("../a \"good\" one");
    assert_eq!(std::fs::read(&rig.files("replays")[0]).unwrap(), recording);
}

#[test]
fn a_deletion_can_be_taken_back_at_once_or_later() {
    let mut rig = library();
    let before = rig.recordings();
    rig.key(Key::Delete);
    rig.expect("5 games");
    rig.key(Key::Ctrl('z'));
    assert_eq!(rig.recordings(), before);

    rig.key(Key::Delete);
    let mut rig = rig.after_a_crash();
    assert!(
        rig.recordings().is_empty()
            && rig.app.context.get::<Library>().to_continue(|_| true).is_none()
    );
    rig.keys("r");
    rig.click("All replays");
    rig.click("Starred");
    rig.key(Key::Delete);
    assert_eq!(rig.recordings(), before);
}

#[test]
fn a_held_delete_erases_the_search_and_then_no_game() {
    let mut rig = library();
    let delete = |rig: &mut Rig, is_repeat| {
        rig.send(Input::Edit { edit: Edit::Delete(Motion::Forward), is_repeat }, Device::Keyboard);
    };
    rig.send(Input::Text("zzz".into()), Device::Keyboard);
    rig.send(Edit::Move(Motion::WordBack).into(), Device::Keyboard);
    rig.expect("0 games");
    [false, true, true, true, true].into_iter().for_each(|is_repeat| delete(&mut rig, is_repeat));
    rig.expect("6 games");
    delete(&mut rig, false);
    rig.expect("5 games");
}

#[test]
fn no_key_is_offered_that_the_search_would_take() {
    let mut rig = library();
    rig.send(Input::Text("gobang".into()), Device::Keyboard);
    assert!(!rig.says("Delete"));
    rig.key(Key::Arrow(Direction::Up));
    rig.expect("Delete");
    rig.key(Key::F1);
    rig.expect("Full screen");
    assert!(!rig.says("Sound on or off"));
}

#[test]
fn what_is_cut_from_the_search_is_on_the_clipboard() {
    let mut rig = library();
    rig.send(Input::Text("zzz".into()), Device::Keyboard);
    rig.send(Edit::SelectAll.into(), Device::Keyboard);
    rig.send(Edit::Cut.into(), Device::Keyboard);
    assert_eq!(rig.effects.last(), Some(&Effect::Copy("zzz".into())));
    rig.expect("6 games");
}

#[test]
fn a_bad_file_is_listed_with_its_reason_and_a_bad_index_is_rebuilt() {
    let rig = library();
    std::fs::write(rig.home.path().join("replays/notes.parlour"), "hello").unwrap();
    std::fs::write(rig.home.path().join("index.sqlite"), "nonsense".repeat(100)).unwrap();
    let mut rig = rig.after_a_crash();
    rig.keys("r");
    rig.expect("notes.parlour It is not a Parlour replay");
    rig.expect("Gobang · Unfinished");
}

/// `tests/data/folder-1` is a data folder as the first release wrote it.
#[test]
fn a_first_release_data_folder_opens_whole() {
    let mut rig = Rig::with_folder("folder-1");

    let setup = rig.app.context.setup(Variant::Gobang);
    assert!(
        rig.app.context.get::<Option<Notice>>().is_none()
            && rig.app.context.person().name == "Anna"
            && setup.games == 1
            && setup.first_clock.base().is_some()
    );
    rig.click("My page");
    rig.expect("ANNA 0 wins, 0 draws, 1 loss");
    rig.click("Scores");
    rig.expect("0 0 1 Anna – Pip (Level 1) · Gobang");
    rig.key(Key::Escape);
    rig.key(Key::Escape);
    rig.click("Replays");
    rig.click("All replays");
    rig.expect("First try Gobang · Anna – Pip (Level 1) · Pip wins");
}

#[test]
fn a_dropped_file_opens_or_says_why_not() {
    let mut rig = library();
    rig.send(Input::Dropped(rig.home.path().join("nothing")), Device::Mouse);
    rig.expect("nothing cannot be opened");
    rig.send(Input::Dropped(rig.files("replays").remove(0)), Device::Mouse);
    assert_eq!(rig.find::<Study>().unwrap().widget().animator.history().moves().len(), 2);
}
