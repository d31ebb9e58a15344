//! `parlour bench --pacing`: frames in a real window, in real time.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::{millis, options, percentile, search, timed_demo};
use crate::cli::args::{Global, usual_variants};
use crate::cli::gui::arcade::WARNINGS;
use crate::engine::EngineThread;
use crate::platform::{FrameTiming, Platform};
use crate::rules::Variant;
use crate::ui::{App, Options};

/// Of each game.
const LENGTH: Duration = Duration::from_secs(20);
/// How far an interval may be from the display's period, and count as on time.
const TOLERANCE: Duration = Duration::from_millis(1);

#[derive(Serialize)]
struct Pacing {
    variant: &'static str,
    frames: usize,
    period_ms: f64,
    median_interval_ms: f64,
    on_time_percent: f64,
    median_drawing_ms: f64,
    p99_drawing_ms: f64,
}

pub fn run(is_json: bool, global: &Global, out: &mut dyn Write) -> Result<()> {
    let mut rows = Vec::new();
    let mut all = Vec::new();
    for variant in usual_variants() {
        let frames = watch(variant, global)?;
        rows.push(Pacing::of(variant.id(), &frames)?);
        all.extend(frames);
    }
    rows.push(Pacing::of("all", &all)?);
    if is_json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&rows)?)?);
    }
    writeln!(out, "Animated frames in a window, while level 8 thinks, in ms")?;
    writeln!(out, "            frames  period  interval  within 1 ms  drawing     99%")?;
    for row in rows {
        writeln!(
            out,
            "{:10}{:8}{:8.2}{:10.2}{:12.1}%{:9.2}{:8.2}",
            row.variant,
            row.frames,
            row.period_ms,
            row.median_interval_ms,
            row.on_time_percent,
            row.median_drawing_ms,
            row.p99_drawing_ms
        )?;
    }
    Ok(())
}

/// The frames that the one before asked for at once, each with the time since that one.
fn watch(variant: Variant, global: &Global) -> Result<Vec<(Duration, FrameTiming)>> {
    // A connection of its own, or it would hear of the last window's closing.
    let platform = Platform::connect()?;
    let scratch = tempfile::tempdir()?;
    let fullscreen = Some(global.window.is_none());
    let options = Options { fullscreen, mute: global.mute, ..options(scratch.path()) };
    let load = EngineThread::new(None);
    load.ask(search(variant, None));
    let mut frames = Vec::new();
    platform.run(App::new(options, timed_demo(variant)?), global.window, WARNINGS, |frame| {
        frames.push(frame);
        if frame.shown_at < LENGTH { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    ensure!(frames.last().is_some_and(|last| last.shown_at >= LENGTH), "the window was closed");
    let animated = frames.windows(2).filter(|pair| pair[0].is_animated);
    Ok(animated.map(|pair| (pair[1].shown_at - pair[0].shown_at, pair[1])).collect())
}

impl Pacing {
    fn of(variant: &'static str, frames: &[(Duration, FrameTiming)]) -> Result<Self> {
        ensure!(!frames.is_empty(), "nothing moved in the window");
        let on_time =
            frames.iter().filter(|(interval, frame)| interval.abs_diff(frame.period) <= TOLERANCE);
        let (mut intervals, mut drawing): (Vec<_>, Vec<_>) =
            frames.iter().map(|&(interval, frame)| (interval, frame.drawing)).unzip();
        Ok(Self {
            variant,
            frames: frames.len(),
            period_ms: millis(frames[0].1.period),
            median_interval_ms: percentile(&mut intervals, 0.5),
            on_time_percent: 100.0 * on_time.count() as f64 / frames.len() as f64,
            median_drawing_ms: percentile(&mut drawing, 0.5),
            p99_drawing_ms: percentile(&mut drawing, 0.99),
        })
    }
}
