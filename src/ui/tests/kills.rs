//! The program is killed at random moments. It is this test binary again, playing and saving as
//! fast as its disk allows, and saying what it has finished before it begins the next thing.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::Duration;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::rig::{HUMANS, Rig, header};
use crate::play::Record;
use crate::replay::{Flaw, Replay};
use crate::rules::Variant;
use crate::storage::People;
use crate::storage::{DiskWriter, Folder, Library, Positions, Scores};
use crate::ui::route::Route;
use crate::ui::screens::GameScreen;
use crate::ui::{Key, StartScreen};

const VICTIM: &str = "PARLOUR_VICTIM";
const TEST: &str = "ui::tests::kills::a_kill_loses_at_most_what_is_being_written";
const MOVES: usize = 0;
const SCORES: usize = 1;
const SETTINGS: usize = 2;
const POSITIONS: usize = 3;

/// How often each kind of thing has been done.
type Tally = [usize; 4];

fn open(home: &Path) -> Rig {
    Rig::open_in(
        Folder::new(&home.join("data")),
        StartScreen::Hall,
        Rc::new(tempfile::tempdir_in(home).unwrap()),
    )
}

fn stored(rig: &Rig) -> Tally {
    let context = &rig.app.context;
    let files = rig.files("replays");
    let replays = files
        .iter()
        .filter(|path| path.metadata().unwrap().len() > 0)
        .map(|path| Replay::open(path).unwrap());
    let moves = replays
        .inspect(|replay| assert!(!matches!(replay.flaw, Some(Flaw::Damaged { .. }))))
        .map(|replay| replay.record.plies());
    let scores = Scores::load(context.folder());
    assert!(scores.unreadable == 0 && !format!("{:?}", rig.files("")).contains("damaged"));
    let games = scores
        .standings(&People::default())
        .values()
        .map(|it| it.wins + it.draws + it.losses)
        .sum::<u32>()
        / 2;
    [
        moves.sum(),
        games as usize,
        context.person().name.parse().unwrap_or(0),
        context.stored::<Positions>().all().len(),
    ]
}

fn play_until_killed(home: &Path) -> ! {
    let mut rig = open(home);
    let mut tally = stored(&rig);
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
        let kind = *[MOVES, MOVES, MOVES, SETTINGS, POSITIONS].choose(&mut rng).unwrap();
        tally[kind] += 1;
        let count = tally[kind];
        match kind {
            MOVES => {
                let mv = rig.live().random_move(rng.random()).unwrap();
                rig.keys(&rig.record().position().move_text(&mv));
                tally[SCORES] += usize::from(rig.record().outcome().is_some());
            }
            SETTINGS => rig.app.context.change_person(|person| person.name = count.to_string()),
            _ => {
                let position =
                    format!("1,{},{},{},0/1,1,1,1,0 1", count % 30, count / 30 % 30, count / 900);
                let position = Variant::Kalah.position(Default::default(), &position).unwrap();
                rig.app
                    .context
                    .change(|positions: &mut Positions| positions.add(&position, String::new()));
            }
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
        let found = stored(&open(home.path()));
        let survives =
            |(finished, found): (usize, usize)| (finished..=finished + 1).contains(&found);
        assert!(
            finished.into_iter().zip(found).all(survives),
            "{finished:?} were done, and {found:?} are kept"
        );
    }
    assert!(stored(&open(home.path())).iter().all(|&count| count > 0));
}

#[test]
fn a_kill_loses_at_most_what_is_being_written() {
    match std::env::var_os(VICTIM) {
        Some(home) => play_until_killed(home.as_ref()),
        None => kill(20),
    }
}

#[test]
#[ignore = "takes a quarter of a minute"]
fn two_hundred_kills() {
    kill(200);
}
