//! The commands that open a window.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::cli::args::{GameFile, Global, Play};
use crate::cli::reading::Reading;
use crate::cli::{BadUsage, alert, terms, warn};
use crate::net::{Session, Venue};
use crate::platform::{Platform, Warnings};
use crate::play::Record;
use crate::protocol::Program;
use crate::storage::Setup;
use crate::ui::{App, Options, StartScreen, is_offered};

pub(super) const WARNINGS: Warnings = Warnings { on_the_way: warn, at_the_end: alert };

pub fn hall(global: &Global) -> Result<()> {
    open(StartScreen::Hall, global)
}

pub fn play(args: &Play, global: &Global) -> Result<()> {
    let usual = Setup::default();
    let first = args.terms.first.clone().unwrap_or(usual.first.into());
    let second = args.terms.second.clone().unwrap_or(usual.second.into());
    let seats = [&first, &second];
    let programs = terms::programs(seats, &args.start)?;
    let start = args.start.playable()?;
    let conditions = &args.terms.conditions;
    let rule = conditions.opening(&start)?;
    let mut record = Record::new(terms::header(start, seats, &args.terms)).serious_if(args.serious);
    if let Some(rule) = rule {
        record = record.with_opening_rule(rule, conditions.seed.unwrap_or_else(rand::random));
    }
    run(Platform::connect()?, StartScreen::Game(record.into()), conditions.seed, programs, global)
}

pub fn watch(args: &GameFile, global: &Global) -> Result<()> {
    let mut reading = Reading::open(args)?;
    let first = reading.first();
    let opening = if args.game.is_some() || !reading.has_more() {
        StartScreen::Replay(Box::new(first?.into()))
    } else if args.file.is_file() && !args.is_standard_input() {
        StartScreen::File(args.file.clone(), args.options())
    } else {
        // The list reads its file again for each game.
        bail!(BadUsage("a pipe can be read only once; choose a game with --game".into()));
    };
    open(opening, global)
}

/// No socket is opened unless there is a display.
pub fn network(global: &Global, session: impl FnOnce() -> Result<Session>) -> Result<()> {
    let platform = Platform::connect()?;
    run(platform, StartScreen::Lobby(session()?.into()), None, Vec::new(), global)
}

fn open(opening: StartScreen, global: &Global) -> Result<()> {
    run(Platform::connect()?, opening, None, Vec::new(), global)
}

fn run(
    platform: Platform,
    opening: StartScreen,
    seed: Option<u64>,
    programs: Vec<Program>,
    global: &Global,
) -> Result<()> {
    let folder = global.folder()?;
    if let Some(language) = &global.lang
        && !is_offered(language)
    {
        warn(&format!("the system has no font for the language {language}"));
    }
    let exports = |usual: Option<PathBuf>, name| {
        let usual = usual.or_else(|| Some(dirs::home_dir()?.join(name)));
        usual.unwrap_or_else(|| folder.path().into()).join("Parlour")
    };
    let options = Options {
        pictures: exports(dirs::picture_dir(), "Pictures"),
        documents: exports(dirs::document_dir(), "Documents"),
        folder,
        language: global.lang.clone(),
        fullscreen: (global.fullscreen || global.window.is_some()).then_some(global.fullscreen),
        mute: global.mute,
        seed,
        programs,
        venue: Venue::USUAL,
    };
    platform.run(App::new(options, opening), global.window, WARNINGS, |_| ControlFlow::Continue(()))
}
