//! The review of a long game, on the real screen and in real time.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::Serialize;

use super::{FRAME, SIZES, Screen, millis, percentile};
use crate::coach::{Analyser, Review};
use crate::engine::Level;
use crate::play::{Header, LiveGame, Player, Record, Seat};
use crate::replay::Replay;
use crate::rules::{BySide, Variant};
use crate::ui::{Device, Input, Key, StartScreen};

/// Sixty moves by each side.
const PLIES: usize = 120;
/// Few Kalah games are that long, so the longest of so many has to do.
const GAMES: u64 = 400;
/// They make many mistakes, and each takes a second look.
const LEVELS: [u8; 2] = [3, 4];

#[derive(Serialize)]
pub struct ReviewTimes {
    pub variant: &'static str,
    pub plies: usize,
    pub first_ms: f64,
    pub total_ms: f64,
    pub max_frame_ms: f64,
}

fn game(variant: Variant, seed: u64) -> Record {
    let player = Player::unnamed(
        Level::new(LEVELS[seed as usize % LEVELS.len()]).map_or(Seat::Random, Seat::Computer),
    );
    let mut game =
        LiveGame::new(Header::new(variant.start(), BySide::both(player), Default::default()));
    while let Some(result) = game.request(seed, Duration::ZERO).and_then(|request| request.think())
        && game.record().plies() < PLIES
        && game.try_play(result.best, Duration::ZERO).is_ok()
    {}
    game.record().clone()
}

pub fn measure(variant: Variant) -> Result<ReviewTimes> {
    let record = (0..GAMES)
        .map(|seed| game(variant, seed))
        .max_by_key(Record::plies)
        .context("there is no game")?;
    let plies = record.plies();
    let began = Instant::now();
    let first = OnceCell::new();
    Review::of(Analyser::new(&|| first.get().is_some()), record.history(), |_, _| {
        _ = first.set(began.elapsed())
    });
    let first = first.into_inner().context("the game has no move")?;

    let scratch = tempfile::tempdir()?;
    let mut screen = Screen::new(
        scratch.path(),
        StartScreen::Replay(Replay { record, flaw: None }.into()),
        SIZES[0],
    );
    screen.frame(Duration::ZERO);
    let began = Instant::now();
    let mut frames = Vec::new();
    screen.app.input(Input::Key(Key::Char('r')), Device::Keyboard, Duration::ZERO);
    while frames.is_empty() || screen.app.is_waiting() {
        let time = screen.frame(began.elapsed());
        frames.push(time);
        std::thread::sleep(FRAME.saturating_sub(time));
    }
    Ok(ReviewTimes {
        variant: variant.id(),
        plies,
        first_ms: millis(first),
        total_ms: millis(began.elapsed()),
        max_frame_ms: percentile(&mut frames, 1.0),
    })
}
