//! The commands that open a window.

use anyhow::{Context, Result};
use chrono::Local;

use super::args::{GameFile, Global, Play, Terms};
use super::{files, warn};
use crate::platform::Platform;
use crate::play::{Header, Player, Seat, Series};
use crate::profile::Setup;
use crate::replay::Games;
use crate::rules::{BySide, Position};
use crate::ui::{App, Opening, Options};

pub fn hall(global: &Global) -> Result<()> {
    open(Opening::Hall, None, global)
}

pub fn play(args: &Play, global: &Global) -> Result<()> {
    let usual = Setup::default();
    let seats =
        [args.terms.first.unwrap_or(usual.first), args.terms.second.unwrap_or(usual.second)];
    args.start.admit(&seats)?;
    let start = args.start.position()?;
    anyhow::ensure!(start.outcome().is_none(), "bad --position: the game is already over");
    open(Opening::Game(header(start, seats, &args.terms).into()), args.terms.seed, global)
}

pub fn watch(args: &GameFile, global: &Global) -> Result<()> {
    let mut games =
        Games::open(&args.file, args.variant).with_context(|| args.file.display().to_string())?;
    let opening = match args.game.is_none() && games.next().is_some() && games.has_more() {
        true => Opening::File(args.file.clone(), args.variant),
        false => Opening::Replay(files::read(args)?.into()),
    };
    open(opening, None, global)
}

/// The first game of a match. The first seat takes the side to move.
pub fn header(start: Position, seats: [Seat; 2], terms: &Terms) -> Header {
    let players = BySide::from_fn(|side| Player::unnamed(seats[usize::from(side != start.turn())]));
    let mut header = Header::new(start, players, Local::now().fixed_offset());
    header.controls = BySide::both(terms.clock);
    header.series = Series::new(terms.games);
    header
}

fn open(opening: Opening, seed: Option<u64>, global: &Global) -> Result<()> {
    let platform = Platform::connect()?;
    let options = Options {
        folder: global.folder()?,
        language: global.lang.clone(),
        fullscreen: (global.fullscreen || global.window.is_some()).then_some(global.fullscreen),
        mute: global.mute,
        seed,
    };
    platform.run(App::new(options, opening), global.window, warn)
}
