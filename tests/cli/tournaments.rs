//! `tournament`, and `match` with guests, opening rules and a sequential test.

use std::process::Stdio;

use parlour::replay::Replay;
use serde_json::Value;

use super::{command, json, run_in, succeed};

fn records(folder: &std::path::Path) -> Vec<parlour::play::Record> {
    let paths = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter_map(|path| Some(Replay::open(&path).ok()?.record)).collect()
}

#[test]
fn each_system_ranks_the_strongest_first() {
    let folder = tempfile::tempdir().unwrap();
    for (system, games) in
        [("round-robin", 3), ("double-round-robin", 6), ("swiss --rounds 2", 2), ("knockout", 2)]
    {
        let line = format!(
            "tournament gobang --player random --player 4 --player 1 --player random --seed 1 --json --system {system}"
        );
        let standings = json(folder.path(), &line)["standings"].take();
        let best = ["player", "points", "games"].map(|key| standings[0][key].clone());
        assert_eq!(best, [json!("4"), json!(f64::from(games)), json!(games)], "{system}");
    }
    for (players, cause) in
        [("1 --player 2", "at least 3"), ("1 --player 2 --player human", "in the window")]
    {
        let run = run_in(folder.path(), &format!("tournament kalah --player {players}"));
        assert!(run.status == 2 && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn games_at_other_nodes_are_not_taken_for_a_tournaments_own() {
    let folder = tempfile::tempdir().unwrap();
    for nodes in [100, 200] {
        let players = "--player 1 --player 2 --player 3";
        succeed(
            folder.path(),
            &format!("tournament kalah {players} --seed 1 --nodes {nodes} --out games"),
        );
    }
    assert_eq!(records(&folder.path().join("games")).len(), 6);
}

#[test]
fn a_tournament_that_is_killed_goes_on_to_the_same_table() {
    let folder = tempfile::tempdir().unwrap();
    let line =
        format!("tournament russian {} --seed 1 --json --out", "--player 1 --player 3 ".repeat(4));
    let whole = json(folder.path(), &format!("{line} whole"));
    let line = format!("{line} killed");
    let killed = folder.path().join("killed");
    for games in [1, 9, 20] {
        let mut child = command(folder.path(), &line)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while killed.read_dir().map_or(0, Iterator::count) < games
            && child.try_wait().unwrap().is_none()
        {}
        child.kill().unwrap();
        child.wait().unwrap();
    }
    let run = run_in(folder.path(), &line);
    assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap(), whole);
    assert_eq!(records(&killed).iter().filter(|record| record.outcome().is_some()).count(), 28);
}

#[test]
fn parlour_plays_whole_games_as_its_own_guest_by_each_protocol() {
    let folder = tempfile::tempdir().unwrap();
    for (game, protocol) in [
        ("international", "hub"),
        ("russian", "hub"),
        ("renju --opening soosorv-8", "gomocup"),
        ("reversi", "nboard"),
    ] {
        let guest = format!("{protocol}:'{}' engine {protocol}", env!("CARGO_BIN_EXE_parlour"));
        let mut run = command(
            folder.path(),
            &format!("match {game} --second random --games 2 --time 20 --seed 1 --json"),
        );
        let output = run.args(["--first", &guest]).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!([&report["first_wins"], &report["forfeits"]], [2, 0], "{game}");
    }
}

#[test]
fn a_sequential_test_stops_once_it_is_clear() {
    let folder = tempfile::tempdir().unwrap();
    for (seats, accepted) in [("3 --second random", "high"), ("random --second 3", "low")] {
        let report = json(
            folder.path(),
            &format!("match kalah --first {seats} --sprt=0,50 --games 400 --seed 1 --json"),
        );
        let games: u64 = ["first_wins", "second_wins", "draws"]
            .map(|key| report[key].as_u64().unwrap())
            .iter()
            .sum();
        assert!(report["sprt"]["accepted"] == accepted && games < 60, "{report}");
    }
}

#[test]
fn openings_come_from_move_lists_and_game_files_and_are_played_with_both_colours() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, flags) in [
        ("list.txt", "# Two\r\n1. c3-d4 f6-g5\r\n\r\ne3-f4 b6-a5\r\n", ""),
        (
            "games.pdn",
            "[GameType \"25\"]\n1. c3-d4 f6-g5 2. b2-c3 1-0\n\n[GameType \"25\"]\n1. e3-f4 b6-a5 *\n",
            "--plies 2",
        ),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
        let out = format!("{name}-games");
        succeed(
            folder.path(),
            &format!(
                "match russian --first 1 --second 2 --games 4 --openings {name} {flags} --out {out}"
            ),
        );
        let begun = |record: &parlour::play::Record| {
            format!(
                "{} {}",
                record.history().move_texts()[..2].join(" "),
                record.players().0[0].seat
            )
        };
        let mut games: Vec<_> = records(&folder.path().join(out)).iter().map(begun).collect();
        games.sort();
        assert_eq!(games, ["c3-d4 f6-g5 1", "c3-d4 f6-g5 2", "e3-f4 b6-a5 1", "e3-f4 b6-a5 2"]);
    }
}

#[test]
fn a_bad_opening_is_refused_by_its_line() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.txt"), "h8 h9\nh8 h8\n").unwrap();
    let run = run_in(folder.path(), "match gobang --first 1 --second 1 --openings list.txt");
    assert!(run.status == 1 && run.errors.contains("line 2: move 2"), "{}", run.errors);
}
