//! The library with very many recordings, and seeking in the longest game.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::catalogue::longest_game;
use super::{FRAME, SIZES, Screen, millis, percentile};
use crate::replay::{self, Replay};
use crate::storage::SHOWCASE;
use crate::ui::{Device, Input, Key, StartScreen};

const RECORDINGS: usize = 10_000;

#[derive(Default, Serialize)]
pub struct Theatre {
    pub recordings: usize,
    pub hall_ms: f64,
    pub first_page_ms: f64,
    pub scroll_p99_ms: f64,
    pub seek_max_ms: f64,
}

/// Starts with no index, which is the slower case.
pub fn measure() -> Result<Theatre> {
    let scratch = tempfile::tempdir()?;
    std::fs::create_dir(scratch.path().join("replays"))?;
    for (number, (_, bytes)) in (0..RECORDINGS).zip(SHOWCASE.iter().cycle()) {
        std::fs::write(
            scratch.path().join(format!("replays/{number}.{}", replay::EXTENSION)),
            bytes,
        )?;
    }

    let began = Instant::now();
    let mut screen = Screen::new(scratch.path(), StartScreen::Hall, SIZES[0]);
    screen.frame(Duration::ZERO);
    let hall = began.elapsed();

    let began = Instant::now();
    let mut now = Duration::from_secs(1);
    screen.app.input(Input::Key(Key::Char('r')), Device::Keyboard, Duration::ZERO);
    while screen.app.recordings_listed() <= SHOWCASE.len() {
        screen.frame(now);
    }
    screen.frame(now);
    let first_page = began.elapsed();

    while screen.app.recordings_listed() < RECORDINGS {
        screen.frame(now);
        std::thread::sleep(FRAME);
    }
    let scroll = |_| {
        now += FRAME;
        screen.app.input(Input::Scroll(0.3), Device::Mouse, now);
        screen.frame(now)
    };
    let scroll_p99 = percentile(&mut (0..600).map(scroll).collect::<Vec<_>>(), 0.99);

    let replay = Replay { record: longest_game()?, flaw: None };
    let mut screen = Screen::new(scratch.path(), StartScreen::Replay(replay.into()), SIZES[0]);
    screen.frame(Duration::ZERO);
    let seek = |key| {
        let began = Instant::now();
        screen.app.input(Input::Key(key), Device::Keyboard, Duration::ZERO);
        screen.frame(Duration::ZERO);
        began.elapsed()
    };
    let seek_max = percentile(
        &mut [Key::End, Key::Home].repeat(10).into_iter().map(seek).collect::<Vec<_>>(),
        1.0,
    );
    Ok(Theatre {
        recordings: RECORDINGS,
        hall_ms: millis(hall),
        first_page_ms: millis(first_page),
        scroll_p99_ms: scroll_p99,
        seek_max_ms: seek_max,
    })
}
