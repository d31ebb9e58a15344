//! The coach's marks on 30 master games, beside those of level 8 with far more time.
//! `docs/measurements.md` has the method and the figures.

mod reference;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use parlour::replay::Games;
use parlour::rules::{History, Variant};
use serde::Deserialize;

/// Files of the PDN standard's test suite, and the numbers of the games in them.
const GAMES: [(&str, Variant, &[usize]); 6] = [
    ("ussr1947", Variant::Russian, &[22, 2, 5, 10, 12, 20, 1, 9, 19, 21, 23, 27, 35, 36, 37]),
    ("nk2003-amsterdam", Variant::International, &[16, 30, 23, 1, 2, 29]),
    ("nk_ronde_01", Variant::International, &[6, 5]),
    ("090417ronde12", Variant::International, &[6, 1, 3, 4]),
    ("DUTCH96H", Variant::International, &[12]),
    ("candidate95", Variant::International, &[3, 5]),
];
/// The judge's time for a position.
const JUDGE_MS: u64 = 5000;
/// The points of winning chances that a move loses to be marked, and to be a blunder.
const MARK: f32 = 5.0;
const BLUNDER: f32 = 15.0;
const LEAST_STANDING: f32 = 0.95;
const LEAST_CAUGHT: f32 = 0.90;

struct Sample {
    name: String,
    path: PathBuf,
    number: usize,
    game: History,
}

#[derive(Deserialize)]
struct Review {
    moves: Vec<Verdict>,
}

#[derive(Deserialize)]
struct Verdict {
    r#move: String,
    judgement: Option<String>,
    loss: f32,
}

#[derive(Default)]
struct Tally {
    marks: usize,
    standing: usize,
    blunders: usize,
    caught: usize,
    slowest: Duration,
}

fn main() -> Result<()> {
    let corpus = std::env::var_os("PARLOUR_CORPUS").context("PARLOUR_CORPUS is not set")?;
    let cache = std::env::var_os("PARLOUR_JUDGE_CACHE")
        .map_or_else(|| Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge"), PathBuf::from);
    std::fs::create_dir_all(&cache)?;
    let millis = std::env::var("PARLOUR_JUDGE_MS").map_or(Ok(JUDGE_MS), |text| text.parse())?;
    let samples = samples(&Path::new(&corpus).join("draughts/pdn/succeed"))?;
    let losses = |sample: &Sample| {
        let opinions = cache.join(format!("{}-{millis}.json", sample.name));
        reference::losses(&sample.game, Duration::from_millis(millis), &opinions)
            .with_context(|| sample.name.clone())
    };

    // The judge takes every core first, so that the reviews are timed on a quiet machine.
    let queue = Mutex::new(samples.iter());
    let next = || queue.lock().ok()?.next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| std::iter::from_fn(next).for_each(|sample| drop(losses(sample))));
        }
    });

    let mut tally = Tally::default();
    for sample in &samples {
        tally.add(sample, &losses(sample)?)?;
    }
    tally.report()
}

fn samples(folder: &Path) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for (file, variant, numbers) in GAMES {
        let path = folder.join(file).with_extension("pdn");
        for &number in numbers {
            let name = format!("{file}-{number}");
            let game =
                Games::open(&path, Some(variant))?.nth(number - 1).context(name.clone())??;
            let game = game.record.history().clone();
            samples.push(Sample { name, path: path.clone(), number, game });
        }
    }
    Ok(samples)
}

fn review(sample: &Sample) -> Result<Review> {
    // A new data folder, or the review would come from the last run.
    let data = tempfile::tempdir()?;
    let output = Command::new(env!("CARGO_BIN_EXE_parlour"))
        .args(["review", "--json", "--game", &sample.number.to_string()])
        .args(["--variant", sample.game.start().variant().id()])
        .arg("--data-dir")
        .args([data.path(), &sample.path])
        .output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
}

impl Tally {
    fn add(&mut self, sample: &Sample, losses: &[f32]) -> Result<()> {
        let began = Instant::now();
        let review = review(sample)?;
        self.slowest = self.slowest.max(began.elapsed());
        ensure!(review.moves.len() == losses.len(), "{} was cut short", sample.name);
        for (ply, (verdict, &loss)) in review.moves.iter().zip(losses).enumerate() {
            let is_marked = verdict.judgement.is_some();
            self.marks += usize::from(is_marked);
            self.standing += usize::from(is_marked && loss >= MARK);
            self.blunders += usize::from(loss >= BLUNDER);
            self.caught += usize::from(is_marked && loss >= BLUNDER);
            if is_marked && loss < MARK || !is_marked && loss >= BLUNDER {
                println!(
                    "{}, ply {}, {}: loses {:.1} by the coach and {loss:.1} by the judge",
                    sample.name,
                    ply + 1,
                    verdict.r#move,
                    verdict.loss
                );
            }
        }
        Ok(())
    }

    fn report(&self) -> Result<()> {
        let standing = self.standing as f32 / self.marks as f32;
        let caught = self.caught as f32 / self.blunders as f32;
        println!("{} of {} marks stand: {:.1}%", self.standing, self.marks, 100.0 * standing);
        println!(
            "{} of {} blunders are marked: {:.1}%",
            self.caught,
            self.blunders,
            100.0 * caught
        );
        println!("the slowest review took {:.1} s", self.slowest.as_secs_f32());
        ensure!(standing >= LEAST_STANDING && caught >= LEAST_CAUGHT, "short of the target");
        Ok(())
    }
}
