//! The commands. Results go to standard output, and all else to standard error.

mod args;

mod engine;
mod files;
#[cfg_attr(not(feature = "gui"), path = "no_gui.rs")]
mod gui;
mod library;
mod matches;
mod network;
mod positions;
mod reading;
mod review;
mod self_play;
mod tablebase;
mod terms;
mod tournament;
mod training;
#[cfg(windows)]
mod windows;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use args::{Cli, Command};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

use crate::disk::text::steers_display;
use crate::protocol::Protocol;

/// A mistake in the command rather than in its data.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadUsage(String);

/// Runs the command line: 0 on success, 1 for bad data, 2 for bad usage.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    windows::attach_console();
    #[cfg(windows)]
    let _alert = windows::PanicAlert;
    // Windows' shells leave wildcards to the program.
    let done = match Cli::try_parse_from(wild::args_os()) {
        Ok(cli) => dispatch(cli, &mut io::stdout().lock()),
        Err(error) if error.use_stderr() => Err(BadUsage(first_paragraph(&error)).into()),
        Err(help) => help.print().map_err(Into::into),
    };
    let Err(error) = done else {
        return ExitCode::SUCCESS;
    };
    // Whoever read the output has all that they wanted.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    alert(&format!("{error:#}"));
    ExitCode::from(if error.is::<BadUsage>() { 2 } else { 1 })
}

fn dispatch(Cli { command, global }: Cli, out: &mut dyn Write) -> Result<()> {
    match command {
        None if engine::is_named_as_a_brain() => engine::run(Protocol::Gomocup, &global, out),
        None => gui::hall(&global),
        Some(Command::Play(args)) => gui::play(&args, &global),
        Some(Command::Watch(args)) => gui::watch(&args, &global),
        Some(Command::Host(args)) => network::host(&args, &global, out),
        Some(Command::Join(args)) => network::join(&args, &global, out),
        Some(Command::Variants) => positions::variants(&global, out),
        Some(Command::Moves(args)) => positions::moves(&args, out),
        Some(Command::Perft(args)) => positions::perft(&args, out),
        Some(Command::Best(args)) => positions::best(&args, &global, out),
        Some(Command::Match(args)) => matches::run(&args, &global, out),
        Some(Command::Tournament(args)) => tournament::run(&args, &global, out),
        Some(Command::Info(args)) => files::info(&args, out),
        Some(Command::Convert(args)) => files::convert(&args, &global),
        Some(Command::Import(args)) => library::import(&args, &global, out),
        Some(Command::Explore(args)) => library::explore(&args, &global, out),
        Some(Command::Review(args)) => review::run(&args, &global, out),
        Some(Command::Mine(args)) => self_play::mine(&args, out),
        Some(Command::Calibrate(args)) => self_play::calibrate(&args, out),
        Some(Command::Engine(args)) => engine::run(args.protocol, &global, out),
        Some(Command::Tablebase(args)) => tablebase::run(&args, &global, out),
        Some(Command::Tune(args)) => matches::tune(&args, out),
        Some(Command::Train(args)) => training::run(&args, out),
        Some(Command::DesktopFiles(args)) => gui::desktop_files(&args),
        Some(Command::Bench(args)) => gui::bench(&args, &global, out),
    }
}

/// What clap has to say, on one line and without its usage text.
fn first_paragraph(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines().map(str::trim);
    let lines = lines.take_while(|line| {
        !line.starts_with("Usage:") && !line.starts_with("For more information")
    });
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ").replace(" tip:", "; tip:")
}

fn warn(text: &str) {
    // There is nowhere left to report a closed standard error.
    let _ = writeln!(io::stderr(), "parlour: {}", printable(text));
}

/// For the program's last words, which must be seen even if it has no terminal.
fn alert(text: &str) {
    warn(text);
    #[cfg(windows)]
    windows::alert_if_unseen(text);
}

/// Keeps a name or a path from breaking its line, or steering the terminal.
fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if steers_display(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// Shown only on a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {elapsed_precise} {wide_msg}");
    let bar = ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(indicatif::ProgressFinish::AndClear);
    // One step can take minutes, and the bar should not look dead meanwhile.
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
