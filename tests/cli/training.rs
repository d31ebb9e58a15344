//! `train`, `tune` and `tablebase`, and matches that try what they make.

use std::path::Path;

use super::{folder, json, run_in, succeed};

fn assert_refused(folder: &Path, line: &str, status: i32, cause: &str) {
    let run = run_in(folder, line);
    assert!(run.status == status && run.errors.contains(cause), "{line}: {}", run.errors);
}

fn batches(folder: &Path, weights: &str) -> Vec<Vec<u8>> {
    let files = folder.join(format!("{weights}.games")).read_dir().unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some());
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

#[test]
fn training_repeats_with_its_seed_on_any_threads_and_keeps_an_old_file() {
    let folder = folder();
    let path = folder.path();
    let train =
        |rest: &str| format!("train gobang --size 9 --rounds 2 --games 8 --nodes 50 {rest}");
    let read = |name| std::fs::read(path.join(name)).unwrap();
    let out = succeed(path, &train("--seed 1 --out a.bin"));
    assert!(out.starts_with("round 1: ") && out.lines().count() == 2, "{out}");
    succeed(path, &train("--seed 1 --out b.bin --threads 1"));
    assert_eq!((read("a.bin"), batches(path, "a.bin")), (read("b.bin"), batches(path, "b.bin")));
    assert_eq!(read("a.bin").len(), include_bytes!("../../assets/weights/gobang.bin").len());

    succeed(path, &train("--seed 1 --from a.bin --out b.bin --force"));
    assert_ne!(read("a.bin"), read("b.bin"));
    assert_eq!(batches(path, "b.bin").len(), 2);
    assert_refused(path, &train("--out game.parlour"), 2, "--force");
    assert_refused(path, &train("--from game.parlour --out c.bin"), 1, "not for this board");
    assert_refused(path, &train("--out . --force"), 2, "is a folder");
    assert_refused(path, &train("--out new/"), 2, "is a folder");
    assert_refused(path, &train("--out c.bin --resume"), 2, "no run to resume");
    assert_refused(path, "train kalah --out c.bin", 2, "no learned evaluation");
    assert_refused(path, &train("--out game.parlour --resume"), 2, "no run to resume");
    std::fs::write(path.join("empty.bin"), "").unwrap();
    assert_refused(path, &train("--out game.parlour --force --from empty.bin"), 1, "not for this");
    assert_eq!(read("game.parlour"), include_bytes!("../data/version-1.parlour"));
    assert!(!path.join("c.bin").exists() && !path.join("c.bin.games").exists());
}

#[test]
fn a_stopped_run_goes_on_with_the_games_that_it_has() {
    let folder = folder();
    let path = folder.path();
    let train = |rest: &str| format!("train shatra --nodes 30 --seed 1 --out a.bin {rest}");
    succeed(path, &train("--rounds 1 --games 6"));
    let first = batches(path, "a.bin");
    // As if it had been stopped in the middle of its first round.
    std::fs::remove_file(path.join("a.bin")).unwrap();
    std::fs::write(path.join("a.bin.games/rounds"), "0 0\n").unwrap();
    assert_refused(path, &train("--rounds 2 --games 10"), 2, "--resume");
    assert_eq!(succeed(path, &train("--rounds 2 --games 10 --resume")).lines().count(), 2);
    let all = batches(path, "a.bin");
    assert_eq!((all.len(), &all[0]), (3, &first[0]));
    let out = succeed(path, &train("--rounds 3 --games 10 --resume"));
    assert!(out.starts_with("round 3: ") && out.lines().count() == 1, "{out}");
    assert_refused(path, &train("--rounds 3 --games 10 --resume"), 0, "has done 3 rounds");
    succeed(path, &train("--rounds 4 --games 2 --resume"));
    assert!(path.join("a.bin.games/000000000030.batch").exists());

    let other = "train reversi --out a.bin --resume";
    assert_refused(path, other, 1, "not training games of this variant");
    let batch = path.join("a.bin.games/000000000000.batch");
    std::fs::write(&batch, &first[0][..first[0].len() - 1]).unwrap();
    assert_refused(path, &train("--resume"), 1, "000000000000.batch: it is damaged");
    std::fs::remove_file(&batch).unwrap();
    assert_refused(path, &train("--resume"), 1, "a batch before it is missing");
}

#[test]
fn a_run_that_was_stopped_in_its_first_round_goes_on_from_its_first_weights() {
    let folder = folder();
    let path = folder.path();
    let train = "train shatra --rounds 1 --games 4 --nodes 30 --seed 1 --out a.bin";
    let out = path.join("a.bin");
    let first_weights = include_bytes!("../../assets/weights/shatra.bin");
    std::fs::write(&out, first_weights).unwrap();
    succeed(path, &format!("{train} --from a.bin --force"));
    let unbroken = std::fs::read(&out).unwrap();

    std::fs::write(&out, first_weights).unwrap();
    std::fs::write(path.join("a.bin.games/rounds"), "0 0\n").unwrap();
    succeed(path, &format!("{train} --resume"));
    assert!(std::fs::read(&out).unwrap() == unbroken);
}

#[test]
fn a_little_training_beats_none() {
    let folder = folder();
    let path = folder.path();
    let game = "reversi --size 6";
    succeed(path, &format!("train {game} --rounds 1 --games 600 --nodes 30 --seed 1 --out a.bin"));
    let length = path.join("a.bin").metadata().unwrap().len() as usize;
    std::fs::write(path.join("zero.bin"), vec![0; length]).unwrap();
    let score = |weights| {
        let seats = format!("--first 8 --second 2 --nodes 30 --weights {weights}");
        let report = json(path, &format!("match {game} {seats} --games 120 --seed 1 --json"));
        report["score_percent"].as_f64().unwrap()
    };
    let [trained, untrained] = ["a.bin", "zero.bin"].map(score);
    assert!(trained > untrained + 15.0, "{trained} and {untrained}");
}

#[test]
fn a_match_by_nodes_repeats_and_tries_constants_and_weights_for_the_first_seat_only() {
    let folder = folder();
    let path = folder.path();
    let line = |rest: &str| {
        format!(
            "match gobang --size 11 --first 8 --second 8 --nodes 1000 --games 20 --seed 1 {rest}"
        )
    };
    let plain = succeed(path, &line(""));
    assert_eq!(plain, succeed(path, &line("")));
    assert_ne!(plain, succeed(path, &line("--set reduction=0,breadth=0,order-margin=0")));
    let length = include_bytes!("../../assets/weights/gobang.bin").len();
    std::fs::write(path.join("zero.bin"), vec![0; length]).unwrap();
    let blind = json(path, &line("--json --weights zero.bin"));
    assert!(blind["score_percent"].as_f64().unwrap() < 25.0, "{blind}");

    assert_refused(path, &line("--set speed=1"), 2, "the constants are aspiration, ");
    assert_refused(path, &line("--set breadth=-1"), 2, "breadth is from 0 to 1000");
    assert_refused(path, &line("--weights game.parlour"), 1, "not for this board");
    assert_refused(path, "match kalah --first classic --second 1 --set breadth=1", 2, "a level");
}

#[test]
fn tuning_prints_constants_that_a_match_takes() {
    let folder = folder();
    let out = succeed(
        folder.path(),
        "tune reversi --size 6 --games 4 --nodes 50 --seed 1 --set safe-lead=0",
    );
    let values = out.lines().last().unwrap().strip_prefix("4 games: ").unwrap();
    assert!(values.contains("reduction=") && values.contains("safe-lead=0,"), "{values}");
    let line = format!("match reversi --size 6 --first 8 --second 1 --nodes 50 --set {values}");
    succeed(folder.path(), &line);
}

#[test]
fn nodes_take_the_place_of_level_eights_time() {
    let folder = folder();
    let nodes = |rest| json(folder.path(), &format!("best shatra --json {rest}"))["nodes"].as_u64();
    assert_eq!(nodes("--nodes 3000"), Some(3000));
    assert!(nodes("--nodes 3000 --lines 2").is_some_and(|nodes| nodes >= 3000));
}

#[test]
fn tablebases_are_refused_where_there_are_none_or_no_folder_for_them() {
    let folder = folder();
    assert_refused(folder.path(), "tablebase turkish --data-dir data", 2, "no endings");
    assert_refused(folder.path(), "tablebase russian --data-dir game.parlour", 1, "cannot write");
}
