//! The library with very many recordings, and seeking in the longest game.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::{FRAME, SIZES, Screen, millis, percentile};
use crate::play::{Header, LiveGame, Player, Record, Seat};
use crate::profile::SHOWCASE;
use crate::replay::{self, Replay};
use crate::rules::{BySide, Move, Square, Variant};
use crate::ui::{Device, Input, Key, Opening};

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
    let mut screen = Screen::new(scratch.path(), Opening::Hall, SIZES[0]);
    screen.frame(Duration::ZERO);
    let hall = began.elapsed();

    let (began, mut now) = (Instant::now(), Duration::from_secs(1));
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
    let mut screen = Screen::new(scratch.path(), Opening::Replay(replay.into()), SIZES[0]);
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

/// All 400 points of the largest board. Pairs that shift with each rank never line up five.
fn longest_game() -> Result<Record> {
    let start = Variant::Gobang.position(Variant::Gobang.sized(20), "start")?;
    let mut game = LiveGame::new(Header::new(
        start,
        BySide::both(Player::unnamed(Seat::Random)),
        Default::default(),
    ));
    let (black, white): (Vec<_>, Vec<_>) =
        Square::all(20).partition(|at| (at.file / 2 + at.rank).is_multiple_of(2));
    for point in black.into_iter().zip(white).flat_map(<[Square; 2]>::from) {
        game.try_play(Move::Place(point), Duration::ZERO)?;
    }
    Ok(game.record().clone())
}
