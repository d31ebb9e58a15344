//! The program is killed at random moments. It is this test binary again, playing and saving as
//! fast as its disk allows, and saying what it has finished before it begins the next thing.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::Duration;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::rig::{HUMANS, Rig, header};
use crate::play::{Header, LiveGame, Origin, Record};
use crate::replay::{EXTENSION, Flaw, Replay};
use crate::rules::{Tag, Variant};
use crate::storage::{
    DiskWriter, Folder, Importer, Library, People, Positions, Scores, Source, StudyFile,
    Tournaments,
};
use crate::tournament::System;
use crate::ui::route::{Go, Route};
use crate::ui::screens::GameScreen;
use crate::ui::{Key, StartScreen};

const VICTIM: &str = "PARLOUR_VICTIM";
const TEST: &str = "ui::tests::kills::a_kill_loses_at_most_what_is_being_written";
const MOVES: usize = 0;
const SCORES: usize = 1;
const SETTINGS: usize = 2;
const POSITIONS: usize = 3;
const EDITS: usize = 4;
const IMPORTS: usize = 5;
const TOURNAMENTS: usize = 6;
/// An import keeps all of its games or none.
const GAMES_AN_IMPORT: usize = 3;

/// How often each kind of thing has been done.
type Tally = [usize; 7];

fn open(home: &Path) -> Rig {
    Rig::open_in(
        Folder::new(&home.join("data")),
        StartScreen::Hall,
        Rc::new(tempfile::tempdir_in(home).unwrap()),
    )
}

/// The library's own files, with their games. None may be damaged.
fn recordings(rig: &Rig) -> Vec<(Source, Record)> {
    let is_recording = |path: &PathBuf| {
        path.extension() == Some(EXTENSION.as_ref()) && path.metadata().unwrap().len() > 0
    };
    let read = |path: PathBuf| {
        let Replay { record, flaw } = Replay::open(&path).unwrap();
        assert!(!matches!(flaw, Some(Flaw::Damaged { .. })));
        (Source::File(path.into()), record)
    };
    rig.files("replays").into_iter().filter(is_recording).map(read).collect()
}

/// The one game that is edited. Its only tag counts the edits.
fn studied(recordings: Vec<(Source, Record)>) -> Option<(Source, Record)> {
    recordings.into_iter().find(|(_, record)| record.header().origin == Origin::Analysis)
}

fn imported_games(rig: &mut Rig) -> usize {
    rig.app.context.open(Route::Library);
    rig.wait(0);
    let cards = rig.app.context.get::<Library>().cards().iter();
    let imported = cards.filter(|card| card.source.collection().is_some());
    let count = imported.inspect(|card| assert!(card.contents.is_ok())).count();
    rig.app.context.go(Go::Back);
    rig.wait(0);
    count
}

fn stored(rig: &mut Rig) -> Tally {
    let imported = imported_games(rig);
    assert!(imported.is_multiple_of(GAMES_AN_IMPORT));
    let context = &rig.app.context;
    let recordings = recordings(rig);
    let moves = recordings.iter().map(|(_, record)| record.plies()).sum();
    let edits =
        studied(recordings).map(|(_, record)| record.tree().tags()[0].value.parse().unwrap());
    let scores = Scores::load(context.folder());
    assert!(scores.unreadable == 0 && !format!("{:?}", rig.files("")).contains("damaged"));
    let games = scores
        .standings(&People::default())
        .values()
        .map(|it| it.wins + it.draws + it.losses)
        .sum::<u32>()
        / 2;
    [
        moves,
        games as usize,
        context.person().name.parse().unwrap_or(0),
        context.stored::<Positions>().all().len(),
        edits.unwrap_or(0),
        imported / GAMES_AN_IMPORT,
        context.stored::<Tournaments>().all().len(),
    ]
}

/// Each number has its own.
fn position_text(number: usize) -> String {
    format!("1,{},{},{},0/1,1,1,1,0 1", number % 30, number / 30 % 30, number / 900)
}

fn edit(rig: &Rig, count: usize) {
    let header = header(Variant::Russian, "start", HUMANS, "none");
    let fresh = Record::new(Header { origin: Origin::Analysis, ..header });
    let (source, record) = studied(recordings(rig)).unzip();
    let record = record.unwrap_or(fresh);
    let mut tree = record.tree();
    tree.tags = vec![Tag::new("Round", count.to_string())];
    StudyFile::new(source, &record).save(record.with_tree(tree).unwrap(), rig.app.context.get());
}

fn import(rig: &Rig, count: usize) {
    let game = |index| {
        let position = position_text(count * GAMES_AN_IMPORT + index);
        let mut game = LiveGame::new(header(Variant::Kalah, &position, HUMANS, "none"));
        game.try_play(game.random_move(1).unwrap(), Duration::ZERO).unwrap();
        game.record().clone()
    };
    let mut importer = Importer::new(rig.app.context.folder()).unwrap();
    importer.add_collection("club.pdn".as_ref(), (0..GAMES_AN_IMPORT).map(game), || false).unwrap();
}

fn play_until_killed(home: &Path) -> ! {
    let mut rig = open(home);
    let mut tally = stored(&mut rig);
    let mut rng = ChaCha8Rng::seed_from_u64(tally[MOVES] as u64);
    if rig.app.context.get::<Library>().to_continue(|_| true).is_some() {
        rig.keys("c");
        rig.key(Key::Enter);
    }
    loop {
        rig.app.context.get::<DiskWriter>().flush();
        println!("{VICTIM} {}", serde_json::to_string(&tally).unwrap());
        if rig.find::<GameScreen>().is_none_or(|table| table.record().outcome().is_some()) {
            let mut game = header(Variant::Kalah, "2,2,2,2,0/2,2,2,2,0 1", HUMANS, "none");
            game.players.0[0].name = "Anna".into();
            rig.app.context.open(Route::game(Record::new(game)));
            rig.wait(0);
        }
        let kind = if rng.random() { MOVES } else { rng.random_range(SETTINGS..=TOURNAMENTS) };
        tally[kind] += 1;
        let count = tally[kind];
        match kind {
            MOVES => {
                let mv = rig.live().random_move(rng.random()).unwrap();
                rig.keys(&rig.record().position().move_text(&mv));
                tally[SCORES] += usize::from(rig.record().outcome().is_some());
            }
            SETTINGS => rig.app.context.change_person(|person| person.name = count.to_string()),
            EDITS => edit(&rig, count),
            IMPORTS => import(&rig, count),
            TOURNAMENTS => {
                rig.add_tournament(System::RoundRobin, &[Variant::Kalah], &["Anna", "Ben", "1"]);
            }
            POSITIONS => {
                let position =
                    Variant::Kalah.position(Default::default(), &position_text(count)).unwrap();
                rig.app
                    .context
                    .change(|positions: &mut Positions| positions.add(&position, String::new()));
            }
            _ => unreachable!(),
        }
    }
}

fn kill(times: usize) {
    let home = tempfile::tempdir().unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..times {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim
            .args(["--exact", TEST, "--nocapture"])
            .env(VICTIM, home.path())
            .stdout(Stdio::piped());
        let mut victim = victim.spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut told =
            lines.filter_map(|line| serde_json::from_str::<Tally>(line.split_once(VICTIM)?.1).ok());
        let before = told.nth(rng.random_range(0..12)).expect("the victim died by itself");
        std::thread::sleep(Duration::from_micros(rng.random_range(0..5000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let finished = told.last().unwrap_or(before);
        let found = stored(&mut open(home.path()));
        let survives =
            |(finished, found): (usize, usize)| (finished..=finished + 1).contains(&found);
        assert!(
            finished.into_iter().zip(found).all(survives),
            "{finished:?} were done, and {found:?} are kept"
        );
    }
    assert!(stored(&mut open(home.path())).iter().all(|&count| count > 0));
}

#[test]
fn a_kill_loses_at_most_what_is_being_written() {
    match std::env::var_os(VICTIM) {
        Some(home) => play_until_killed(home.as_ref()),
        None => kill(20),
    }
}

#[test]
#[ignore = "takes some minutes"]
fn a_thousand_kills() {
    kill(1000);
}
