//! The library with many games: importing, searching, exploring and starting.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use chrono::{DateTime, TimeDelta};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::catalogue::LIBRARY_VARIANT;
use super::{FRAME, SIZES, Screen, millis, percentile};
use crate::cli::progress_bar;
use crate::play::{Player, Record, Seat};
use crate::replay::{Format, tags};
use crate::rules::{BySide, History, Position};
use crate::storage::{Explorer, Folder};
use crate::ui::{Device, Edit, Input, Key, Motion, StartScreen};

const COUNTS: [usize; 3] = [0, 10_000, 100_000];

const MOST_PLIES: usize = 110;
const PLAYERS: u32 = 5000;
const SEARCHES: [&str; 6] =
    ["player 4711", "Pláyer 12 open", "1997.03", "open 7 2-0", "international 2001", "nobody"];
const POSITIONS: usize = 1000;
const STARTS: usize = 21;
/// By then the hall has listed its games.
const SETTLING: Duration = Duration::from_secs(2);

#[derive(Default, Serialize)]
struct Figures {
    games: usize,
    info_ms: f64,
    import_ms: f64,
    list_ms: f64,
    search_p99_ms: f64,
    explorer_p99_ms: f64,
    start_ms: f64,
    /// `None` where the system does not tell.
    hall_kib: Option<u64>,
}

pub fn run(as_json: bool, out: &mut dyn Write) -> Result<()> {
    let bar = progress_bar(COUNTS.len() as u64);
    let scratch = tempfile::tempdir()?;
    let folders = COUNTS.map(|games| scratch.path().join(games.to_string()));
    let each = bar.wrap_iter(COUNTS.into_iter().zip(&folders));
    let mut all: Vec<_> = each.map(|(games, data)| measure(games, data)).collect::<Result<_>>()?;
    // In turns, so that other load on the machine falls on all alike.
    let starts: Vec<_> = (0..STARTS).map(|_| folders.each_ref().map(|data| start(data))).collect();
    for (index, figures) in all.iter_mut().enumerate() {
        figures.start_ms =
            percentile(&mut starts.iter().map(|turn| turn[index]).collect::<Vec<_>>(), 0.5);
    }
    if as_json {
        return Ok(writeln!(out, "{}", serde_json::json!({ "library": all }))?);
    }
    writeln!(
        out,
        "   games   info ms  import ms  list ms  search 99%  explorer 99%  start ms  hall KiB"
    )?;
    for Figures {
        games,
        info_ms,
        import_ms,
        list_ms,
        search_p99_ms,
        explorer_p99_ms,
        start_ms,
        hall_kib,
    } in all
    {
        let memory = hall_kib.map_or("-".into(), |kib| kib.to_string());
        writeln!(
            out,
            "{games:8}{info_ms:10.0}{import_ms:11.0}{list_ms:9.0}{search_p99_ms:12.1}{explorer_p99_ms:14.1}{start_ms:10.1}{memory:>10}"
        )?;
    }
    Ok(())
}

fn measure(games: usize, data: &Path) -> Result<Figures> {
    let mut figures = Figures { games, ..Figures::default() };
    if games > 0 {
        let file = data.with_extension("pdn");
        let positions = write_games(&file, games)?;
        figures.info_ms = millis(time(parlour(data)?.arg("info").arg(&file))?);
        figures.import_ms = millis(time(parlour(data)?.arg("import").arg(&file))?);
        figures.explorer_p99_ms = explore(data, &positions)?;
        [figures.list_ms, figures.search_p99_ms] = search(data, games)?;
    }

    figures.hall_kib = hall_memory(data)?;
    Ok(figures)
}

/// Games of random moves. Gives positions from some of them, most from their openings.
fn write_games(path: &Path, count: usize) -> Result<Vec<Position>> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut file = BufWriter::new(File::create(path)?);
    let start = LIBRARY_VARIANT.start();
    let mut positions = Vec::new();
    for number in 0..count {
        let mut game = History::new(start.clone());
        while game.moves().len() < MOST_PLIES
            && let Some(mv) = game.position().moves().choose(&mut random)
            && game.try_play(mv.clone()).is_ok()
        {}
        if number < POSITIONS {
            positions.push(game.up_to(number % 20).position().clone());
        }
        let players = BySide::from_fn(|_| {
            Player::named(Seat::Human, format!("Player {}", random.random_range(0..PLAYERS)))
        });
        let day = DateTime::UNIX_EPOCH + TimeDelta::days(random.random_range(7000..20_000));
        let record = Record::analysis_of(&game, players, day.fixed_offset());
        let mut tree = record.tree();
        tags::set(&mut tree, "Event", &format!("Open {}", number / 200));
        file.write_all(&Format::Pdn.write(&record.with_tree(tree)?)?)?;
    }
    file.flush()?;
    Ok(positions)
}

fn parlour(data: &Path) -> Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg("--data-dir").arg(data).stdout(Stdio::null());
    Ok(command)
}

fn time(command: &mut Command) -> Result<Duration> {
    let began = Instant::now();
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(began.elapsed())
}

/// Every other question is about another player.
fn explore(data: &Path, positions: &[Position]) -> Result<f64> {
    let mut explorer = Explorer::open(&Folder::new(data))?;
    let mut times = Vec::new();
    for (number, position) in positions.iter().enumerate() {
        for player in [String::new(), format!("Player {number}")] {
            let began = Instant::now();
            let moves = explorer.moves(position, &player)?;
            times.push(began.elapsed());
            ensure!(!moves.is_empty() || !player.is_empty(), "the explorer has lost a game");
        }
    }
    Ok(percentile(&mut times, 0.99))
}

/// The time until the whole library is listed, and that from a key to its painted frame.
fn search(data: &Path, games: usize) -> Result<[f64; 2]> {
    let mut screen = Screen::new(data, StartScreen::Hall, SIZES[0]);
    let began = Instant::now();
    let now = Duration::from_secs(1);
    screen.app.input(Input::Key(Key::Char('r')), Device::Keyboard, Duration::ZERO);
    while screen.app.is_waiting() {
        std::thread::sleep(FRAME);
        screen.frame(now);
    }
    let listed = began.elapsed();
    ensure!(screen.app.recordings_listed() >= games, "the library has lost a game");
    let keys = SEARCHES.iter().flat_map(|text| {
        let erasures = text.chars().map(|_| Input::from(Edit::Delete(Motion::Back)));
        text.chars().map(|letter| Input::Text(letter.into())).chain(erasures)
    });
    let press = |input| {
        let began = Instant::now();
        screen.app.input(input, Device::Keyboard, now);
        screen.frame(now);
        began.elapsed()
    };
    Ok([millis(listed), percentile(&mut keys.map(press).collect::<Vec<_>>(), 0.99)])
}

/// Until the hall is painted, and knows what there is to continue.
fn start(data: &Path) -> Duration {
    let began = Instant::now();
    let mut screen = Screen::new(data, StartScreen::Hall, SIZES[0]);
    screen.frame(Duration::ZERO);
    while screen.app.is_waiting() {
        screen.app.update(Duration::ZERO);
    }
    began.elapsed()
}

/// The resident memory of the whole program, in a window that is not shown.
fn hall_memory(data: &Path) -> Result<Option<u64>> {
    let drivers = [("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")];
    let mut hall = parlour(data)?.args(["--window", "1920x1080"]).envs(drivers).spawn()?;
    std::thread::sleep(SETTLING);
    let status = std::fs::read_to_string(format!("/proc/{}/status", hall.id())).unwrap_or_default();
    hall.kill()?;
    hall.wait()?;
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    Ok(resident.and_then(|kib| kib.split_whitespace().next()?.parse().ok()))
}
