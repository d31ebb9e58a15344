//! `parlour bench`: frame times and engine speed. `docs/measurements.md` has the method.

mod catalogue;
mod library;
mod pacing;
mod review;
mod theatre;

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::Serialize;

use crate::cli::args::{Bench, Global, usual_variants};
use crate::cli::progress_bar;
use crate::engine::{EngineThread, Level, Openings, Request};
use crate::net::Venue;
use crate::play::{Header, Player, Record, Seat};
use crate::render::Painter;
use crate::rules::{BySide, History, Variant};
use crate::storage::Folder;
use crate::ui::{App, Effect, Options, StartScreen, sound::Sound};

const SIZES: [(i32, i32); 2] = [(1920, 1080), (3840, 2160)];
const FRAME: Duration = Duration::from_micros(16_667);
/// Long enough for the confetti after a win.
const AFTER_THE_RESULT: Duration = Duration::from_secs(3);
const SEARCH_TIME: Duration = Duration::from_secs(1);

#[derive(Serialize)]
struct FrameTimes {
    variant: &'static str,
    width: i32,
    height: i32,
    frames: usize,
    median_ms: f64,
    p99_ms: f64,
    max_ms: f64,
}

#[derive(Serialize)]
struct EngineSpeed {
    variant: &'static str,
    depth: u8,
    nodes_per_second: u64,
}

#[derive(Default, Serialize)]
struct Report {
    frames: Vec<FrameTimes>,
    engine: Vec<EngineSpeed>,
    review: Vec<review::ReviewTimes>,
    theatre: theatre::Theatre,
}

pub fn run(args: &Bench, global: &Global, out: &mut dyn Write) -> Result<()> {
    if args.library {
        return library::run(args.output.json, out);
    }
    if args.pacing {
        return pacing::run(args.output.json, global, out);
    }
    let mut report = Report::default();
    let bar = progress_bar(usual_variants().count() as u64);
    for variant in usual_variants() {
        for size in SIZES {
            report.frames.push(frame_times(variant, size)?);
        }
        report.engine.push(engine_speed(variant)?);
        report.review.push(review::measure(variant)?);
        bar.inc(1);
    }
    report.theatre = theatre::measure()?;
    drop(bar);
    if args.output.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
    }
    writeln!(
        out,
        "Animated frames, while level 8 thinks\n{:10}{:>11}{:>8}{:>11}{:>8}{:>10}",
        "", "size", "frames", "median ms", "99% ms", "worst ms"
    )?;
    for FrameTimes { variant, width, height, frames, median_ms, p99_ms, max_ms } in report.frames {
        writeln!(
            out,
            "{variant:10}{:>11}{frames:8}{median_ms:11.2}{p99_ms:8.2}{max_ms:10.2}",
            format!("{width}x{height}")
        )?;
    }
    writeln!(
        out,
        "\nLevel 8, for one second from an opening\n{:10}{:>11}{:>12}",
        "", "depth", "nodes/s"
    )?;
    for EngineSpeed { variant, depth, nodes_per_second } in report.engine {
        writeln!(out, "{variant:10}{depth:11}{nodes_per_second:12}")?;
    }
    writeln!(
        out,
        "\nThe review of a long game, at 1920x1080\n{:10}{:>11}{:>12}{:>12}{:>16}",
        "", "plies", "first ms", "all ms", "worst frame ms"
    )?;
    for review::ReviewTimes { variant, plies, first_ms, total_ms, max_frame_ms } in report.review {
        writeln!(out, "{variant:10}{plies:11}{first_ms:12.0}{total_ms:12.0}{max_frame_ms:16.2}")?;
    }
    let theatre::Theatre { recordings, hall_ms, first_page_ms, scroll_p99_ms, seek_max_ms } =
        report.theatre;
    writeln!(out, "\nWith {recordings} recordings and no index, at 1920x1080, in ms")?;
    for (what, time) in [
        ("hall", hall_ms),
        ("library's first page", first_page_ms),
        ("99% of scrolling frames", scroll_p99_ms),
        ("worst seek in 400 moves", seek_max_ms),
    ] {
        writeln!(out, "{what:25}{time:8.2}")?;
    }
    Ok(())
}

fn options(folder: &Path) -> Options {
    Options {
        pictures: Default::default(),
        documents: Default::default(),
        folder: Folder::new(folder),
        language: None,
        fullscreen: None,
        mute: false,
        programs: Vec::new(),
        venue: Venue::USUAL,
        seed: Some(1),
    }
}

fn timed_demo(variant: Variant) -> Result<StartScreen> {
    let players = BySide([4, 2])
        .map(|level| Player::unnamed(Level::new(level).map_or(Seat::Random, Seat::Computer)));
    let mut header = Header::new(variant.start(), players, Default::default());
    header.controls = BySide::both("5+3".parse()?);
    Ok(StartScreen::Game(Record::new(header).into()))
}

/// The arcade, with memory in place of a window.
struct Screen {
    app: App,
    painter: Painter,
    window: Vec<u32>,
}

impl Screen {
    fn new(folder: &Path, opening: StartScreen, (width, height): (i32, i32)) -> Self {
        let mut app = App::new(options(folder), opening);
        app.resize(width, height);
        Self { app, painter: Painter::default(), window: vec![0; (width * height) as usize] }
    }

    /// Does all that a real frame does short of the window system, and says how long that took.
    fn frame(&mut self, now: Duration) -> Duration {
        let began = Instant::now();
        self.app.update(now);
        for area in self.painter.paint(self.app.scene(), self.app.typesetter()) {
            let canvas = self.painter.canvas();
            for y in area.top..area.bottom {
                let row = canvas.row(y, area.left..area.right);
                self.window[(y * canvas.width + area.left) as usize..][..row.len()]
                    .copy_from_slice(row);
            }
        }
        std::hint::black_box(&mut self.window);
        began.elapsed()
    }
}

fn millis(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

fn percentile(times: &mut [Duration], share: f64) -> f64 {
    times.sort_unstable();
    millis(times[((times.len() - 1) as f64 * share).ceil() as usize])
}

/// From an opening with a choice of moves. An only move takes no search.
fn search(variant: Variant, time: Option<Duration>) -> Request {
    let has_choice = |game: &History| game.position().moves().len() > 3;
    let game =
        Openings::new(variant.start(), 1).find(has_choice).unwrap_or(History::new(variant.start()));
    Request { time, ..Request::new(game, Level::HIGHEST) }
}

/// Plays a timed demo to its end on the real screen, at 60 frames to each second of its time.
fn frame_times(variant: Variant, (width, height): (i32, i32)) -> Result<FrameTimes> {
    let scratch = tempfile::tempdir().context("cannot make a scratch folder")?;
    let mut screen = Screen::new(scratch.path(), timed_demo(variant)?, (width, height));
    let load = EngineThread::new(None);
    load.ask(search(variant, None));

    let mut times = Vec::new();
    let mut now = Duration::ZERO;
    let mut end = Duration::MAX;
    while now < end {
        let time = screen.frame(now);
        match screen.app.wake() {
            Some(wake) if wake <= now => times.push(time),
            // Between moves, the players' own short searches get real time to finish in.
            _ => std::thread::sleep(Duration::from_micros(300)),
        }
        if screen
            .app
            .take_effects()
            .iter()
            .any(|effect| matches!(effect, Effect::Play(Sound::Win | Sound::Draw, _)))
        {
            end = now + AFTER_THE_RESULT;
        }
        now += FRAME;
    }
    let frames = times.len();
    let mut at = |share| percentile(&mut times, share);
    Ok(FrameTimes {
        variant: variant.id(),
        width,
        height,
        frames,
        median_ms: at(0.5),
        p99_ms: at(0.99),
        max_ms: at(1.0),
    })
}

fn engine_speed(variant: Variant) -> Result<EngineSpeed> {
    let result = search(variant, Some(SEARCH_TIME)).think().context("the start has no move")?;
    let nodes_per_second = (result.nodes as f64 / result.time.as_secs_f64()) as u64;
    Ok(EngineSpeed { variant: variant.id(), depth: result.depth, nodes_per_second })
}
