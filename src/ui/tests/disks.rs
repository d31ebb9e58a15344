//! Data folders that refuse, vanish, or are shared with another running copy.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use super::rig::{HUMANS, Rig, header};
use crate::profile::{Folder, Scores, ThemeName, write_whole};
use crate::rules::Variant;
use crate::ui::arcade::Go;
use crate::ui::{Effect, Key, Opening};

const BLACK_WINS: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5";

fn gobang() -> Opening {
    Opening::Game(header(Variant::Gobang, "start", HUMANS, "none").into())
}

/// At the board, with a file where the data folder's parent should be: that refuses even root.
fn blocked() -> (Rig, PathBuf) {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let obstacle = home.path().join("Мои игры");
    fs::write(&obstacle, "").unwrap();
    (Rig::open_in(Folder::new(&obstacle.join("партии и счёт")), gobang(), home), obstacle)
}

fn make_something_of_every_kind(rig: &mut Rig) {
    rig.play(BLACK_WINS);
    rig.app.arcade.change_settings(|settings| settings.theme = ThemeName::Day);
    rig.app
        .arcade
        .change_positions(|positions| positions.add(&Variant::Kalah.start(), "Старт".into()));
    rig.app.arcade.scribe.flush();
    rig.wait(0);
}

#[track_caller]
fn expect_something_of_every_kind(rig: &Rig) {
    let arcade = &rig.app.arcade;
    let games: Vec<_> =
        rig.recordings().iter().map(|game| game.history().move_texts().join(" ")).collect();
    assert_eq!(games, [BLACK_WINS]);
    assert_eq!(
        Scores::load(&arcade.options.folder).standings().values().map(|it| it.wins).sum::<u32>(),
        1
    );
    assert_eq!((arcade.settings().theme, arcade.positions().all().len()), (ThemeName::Day, 1));
}

fn warnings(effects: &[Effect]) -> Vec<&str> {
    effects
        .iter()
        .filter_map(|effect| if let Effect::Warn(text) = effect { Some(&text[..]) } else { None })
        .collect()
}

#[test]
fn what_a_folder_refused_is_saved_once_it_gives_way() {
    let (mut rig, obstacle) = blocked();
    make_something_of_every_kind(&mut rig);
    assert!(matches!(warnings(&rig.effects)[..], [only] if only.contains("Cannot write")));
    fs::remove_file(obstacle).unwrap();
    rig.app.arcade.scribe.flush();
    rig.wait(0);
    rig.expect("Everything is saved now.");
    expect_something_of_every_kind(&rig.after_a_crash());
}

#[test]
fn what_a_folder_refuses_to_the_end_is_saved_elsewhere() {
    let (mut rig, _) = blocked();
    make_something_of_every_kind(&mut rig);
    let effects = rig.app.close();
    let (_, rest) = warnings(&effects)[0].split_once("is in ").unwrap();
    let refuge = PathBuf::from(rest.split_once(". Copy").unwrap().0);
    let rig = Rig::open_in(Folder::new(&refuge), Opening::Hall, rig.home);
    assert_eq!(
        (
            rig.recordings()[0].plies(),
            Scores::load(&rig.app.arcade.options.folder).standings().len()
        ),
        (9, 2)
    );
    // None has the name of a real file, which it would replace when it is copied back.
    let kept = |name: &str| {
        rig.files("").into_iter().find(|path| path.to_str().unwrap().contains(name)).unwrap()
    };
    assert!(fs::read_to_string(kept("settings-unsaved-")).unwrap().contains("day"));
    assert!(fs::read_to_string(kept("positions-unsaved-")).unwrap().contains("Старт"));
    assert!(!refuge.join("scores.jsonl").exists() && !refuge.join("settings.toml").exists());
    drop(rig);
    fs::remove_dir_all(refuge).unwrap();
}

#[test]
fn a_game_whose_folder_vanishes_is_written_again_whole() {
    let mut rig = Rig::open(gobang(), Rc::new(tempfile::tempdir().unwrap()));
    rig.play("a1 b1 a2");
    rig.app.arcade.scribe.flush();
    fs::remove_dir_all(rig.home.path()).unwrap();
    rig.play("b2");
    assert_eq!(rig.recordings(), [rig.record().clone()]);
}

#[test]
fn a_game_goes_on_in_a_copy_that_has_replaced_its_file() {
    let mut rig = Rig::open(gobang(), Rc::new(tempfile::tempdir().unwrap()));
    rig.play("a1 b1");
    let path = rig.files("replays").remove(0);
    let backup = fs::read(&path).unwrap();
    rig.play("a2");
    write_whole(&rig.files("replays")[0], &backup, true).unwrap();
    rig.play("b2");
    assert_eq!(rig.recordings(), [rig.record().clone()]);
}

#[test]
fn a_game_that_another_copy_is_playing_is_not_deleted() {
    let mut playing = Rig::open(gobang(), Rc::new(tempfile::tempdir().unwrap()));
    playing.play("a1");
    playing.app.arcade.scribe.flush();
    let mut other = Rig::open(Opening::Hall, Rc::clone(&playing.home));
    other.keys("r");
    other.key(Key::Delete);
    other.expect("in use by another Parlour");
    assert_eq!((playing.recordings().len(), other.files("deleted").len()), (1, 0));
}

#[cfg(unix)]
#[test]
fn linked_settings_stay_linked() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let [real, link] = ["dotfile", "settings.toml"].map(|name| home.path().join(name));
    fs::write(&real, "").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    Rig::open(Opening::Hall, Rc::clone(&home)).keys("m");
    assert!(link.is_symlink() && fs::read_to_string(real).unwrap().contains("mute = true"));
}

/// Both games have the same date and time, as after the clock has been set back.
#[test]
fn two_copies_in_one_second_keep_each_others_games_scores_settings_and_stars() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let mut copies = [(); 2].map(|()| Rig::open(gobang(), Rc::clone(&home)));
    for mv in BLACK_WINS.split(' ') {
        copies.iter_mut().for_each(|rig| rig.play(mv));
    }
    copies.iter().for_each(|rig| rig.app.arcade.scribe.flush());
    for (slot, rig) in copies.iter_mut().enumerate() {
        rig.app.arcade.change_settings(|settings| settings.names[slot] = format!("Name {slot}"));
        rig.app.arcade.go(Go::Hall);
        rig.wait(0);
        rig.keys("r");
    }
    let source = copies[0].app.arcade.library.cards()[0].source.clone();
    for (is_first, rig) in [true, false].into_iter().zip(&mut copies) {
        let arcade = &mut rig.app.arcade;
        arcade.library.annotate(&source, &arcade.scribe, |notes| {
            if is_first { notes.starred = true } else { notes.title = "Ours".into() }
        });
    }
    drop(copies);

    let rig = Rig::open(Opening::Hall, home);
    let arcade = &rig.app.arcade;
    assert_eq!(rig.recordings().iter().map(|game| game.plies()).collect::<Vec<_>>(), [9, 9]);
    assert_eq!(
        Scores::load(&arcade.options.folder).standings().values().map(|it| it.wins).sum::<u32>(),
        2
    );
    assert_eq!(arcade.settings().names, ["Name 0", "Name 1"]);
    let notes = &arcade.library.cards().iter().find(|card| card.source == source).unwrap().notes;
    assert_eq!((notes.starred, notes.title.as_str()), (true, "Ours"));
}

#[test]
fn a_damaged_side_file_is_kept_aside_by_the_next_star() {
    let mut rig = Rig::with_folder("folder-1");
    let side_file = rig.files("replays").pop().unwrap();
    fs::write(&side_file, "title = 'half").unwrap();
    rig.keys("rs");
    rig.key(Key::Escape);
    let texts: Vec<_> = rig.files("replays").iter().flat_map(fs::read_to_string).collect();
    assert!(
        texts.contains(&"title = 'half".into())
            && texts.iter().any(|text| text.contains("starred = true")),
        "{texts:?}"
    );
}
