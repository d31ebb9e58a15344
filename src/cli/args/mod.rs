//! The command line. Scripts rely on every name here.

mod board;
mod common;
mod games;
mod trial;
pub use trial::{Tune, read_weights};

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use anyhow::{Context, Result};
use board::seat_help;
#[cfg(feature = "gui")]
pub use board::usual_variants;
use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand};
pub use common::Start;
use common::{EffortArgs, Json, variant};
use encoding_rs::Encoding;
pub use games::{Host, Join, Match, Play, SeatArg, Terms, TournamentArgs};

use crate::play::Seat;
use crate::protocol::Protocol;
use crate::replay::ReadOptions;
use crate::rules::Variant;
use crate::storage::Folder;

const EPILOGUE: &str = "Games, settings and scores are kept in ~/.local/share/parlour, or in \
    $XDG_DATA_HOME/parlour; on Windows in %APPDATA%\\parlour. In the window, F1 lists the keys.\n\n\
    The exit status is 0 on success, 1 for bad data and 2 for bad usage.";

/// A full-screen arcade of Kalah, Gobang, draughts, Reversi and Shatra. With no command, it opens
/// the hall.
#[derive(Parser)]
#[command(name = "parlour", version, after_long_help = EPILOGUE)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub global: Global,
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Global {
    /// The folder for replays, settings and scores
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Fill the screen
    #[arg(long, global = true, overrides_with = "window")]
    pub fullscreen: bool,
    /// Open a window of this size, such as 1280x720
    #[arg(long, global = true, value_name = "WxH", value_parser = window_size, overrides_with = "fullscreen")]
    pub window: Option<(u32, u32)>,
    /// The language on screen
    #[arg(long, global = true, value_parser = PossibleValuesParser::new(crate::locale::languages()))]
    pub lang: Option<String>,
    /// Make no sound
    #[arg(long, global = true)]
    pub mute: bool,
}

impl Global {
    pub fn folder(&self) -> Result<Folder> {
        let folder = self.data_dir.as_deref().map(Folder::new).or_else(Folder::usual);
        folder.context("there is no home folder to keep games in; name one with --data-dir")
    }

    /// With no data folder, level 8 does without its larger endings.
    pub fn tablebases(&self) -> Option<PathBuf> {
        self.folder().ok().map(|folder| folder.tablebases())
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight to the board
    Play(Play),
    /// Wait for a player at another machine
    Host(Host),
    /// Play a host at another machine
    Join(Join),
    /// Watch a game from a file
    Watch(GameFile),
    /// List the variants
    Variants,
    /// List the legal moves
    Moves(Start),
    /// Count the move sequences of a given length
    Perft(Perft),
    /// Ask the engine for a move
    Best(Best),
    /// Play computer against computer, with no window
    Match(Match),
    /// Run a tournament of computers, with no window
    Tournament(TournamentArgs),
    /// Check a game file and describe its games
    Info(Info),
    /// Turn a game file into another format, a picture or a film
    Convert(Convert),
    /// Keep the games of files in the library, each only once
    Import(Import),
    /// List the moves that the library's games played from a position
    Explore(Explore),
    /// Mark the mistakes in a game, and say why they are mistakes
    Review(Info),
    /// Speak an engine protocol on standard input and output
    Engine(Engine),
    /// Build level 8's larger draughts endings, and keep them in the data folder
    Tablebase(Tablebase),
    /// Learn an evaluation from the engine's games against itself
    Train(Train),
    /// Adjust the search's constants by the engine's games against itself
    Tune(Tune),
    /// Find puzzles in the engine's games against itself
    Mine(Mine),
    /// Fit the curve from score to winning chances on the engine's games against itself
    Calibrate(Calibrate),
    /// Measure frame times and engine speed
    Bench(Bench),
    /// Write the desktop entry, icons, file type, manual and shell completions, for a package
    DesktopFiles(DesktopFiles),
}

#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    pub start: Start,
    /// The length, in plies
    pub depth: u8,
}

#[derive(Args)]
pub struct Best {
    #[command(flatten)]
    pub start: Start,
    #[arg(long, value_name = "SEAT", default_value = "8", help = seat_help("A"))]
    pub level: Seat,
    #[command(flatten)]
    pub effort: EffortArgs,
    /// Analyse the N best moves, each with its score and its line
    #[arg(long, value_name = "N")]
    pub lines: Option<NonZeroUsize>,
    /// Repeats the choice
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub output: Json,
}

#[derive(Args)]
pub struct Tablebase {
    /// The rules, as listed by `parlour variants`
    #[arg(value_parser = variant(), hide_possible_values = true)]
    pub variant: Variant,
}

#[derive(Args)]
pub struct Train {
    #[command(flatten)]
    pub start: Start,
    /// The file for the weights, written after each round. The games are kept in FILE.games
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Weights to go on from, instead of none
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// How often to play and then learn
    #[arg(long, value_name = "N", default_value = "10")]
    pub rounds: NonZeroU32,
    /// The games in a round
    #[arg(long, value_name = "N", default_value = "5000")]
    pub games: NonZeroU32,
    /// The positions searched for a move
    #[arg(long, value_name = "N", default_value = "300")]
    pub nodes: NonZeroU32,
    /// Learn from only so many of the latest positions
    #[arg(long = "lessons", value_name = "N", default_value = "4000000")]
    pub samples: NonZeroUsize,
    /// How often a round goes through those
    #[arg(long, value_name = "N", default_value = "2")]
    pub passes: NonZeroU32,
    /// Play on only so many cores, instead of all
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Repeats the games
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Replace the file and its games if they exist
    #[arg(long)]
    pub force: bool,
    /// Go on from the file and its games
    #[arg(long, conflicts_with = "force")]
    pub resume: bool,
}

#[derive(Args)]
pub struct Mine {
    #[command(flatten)]
    pub start: Start,
    /// The puzzles of each of the three grades
    #[arg(long, value_name = "N", default_value = "40")]
    pub each: NonZeroUsize,
    /// Mine the tasks of the course and the one-move puzzles instead
    #[arg(long, conflicts_with = "each")]
    pub course: bool,
    /// List the three-move openings that a long search finds level instead
    #[arg(long, conflicts_with_all = ["each", "course"])]
    pub ballot: bool,
    /// Make an opening book instead
    #[arg(long, conflicts_with_all = ["each", "course", "ballot", "games", "seed"])]
    pub book: bool,
    /// The most games to play
    #[arg(long, value_name = "N", default_value = "20000")]
    pub games: NonZeroUsize,
    /// Repeats the games
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Calibrate {
    #[command(flatten)]
    pub start: Start,
    /// The games to play
    #[arg(long, value_name = "N", default_value = "300")]
    pub games: NonZeroUsize,
    /// Repeats the games
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct GameFile {
    /// A replay, or games in PDN, PGN, SGF, GGF, PSQ, WTHOR or text; - is the standard input
    pub file: PathBuf,
    /// Which of its games, from 1
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroU32>,
    #[command(flatten)]
    reading: Overrides,
}

#[derive(Args, Clone, Copy)]
struct Overrides {
    /// The rules of its games, if the file does not name them or is wrong
    #[arg(long, value_name = "V", value_parser = variant(), hide_possible_values = true)]
    variant: Option<Variant>,
    /// Its encoding, such as windows-1251, if the guess is wrong
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

impl GameFile {
    pub fn options(&self) -> ReadOptions {
        ReadOptions { variant: self.reading.variant, encoding: self.reading.encoding }
    }

    pub fn is_standard_input(&self) -> bool {
        self.file.as_os_str() == "-"
    }
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a name such as utf-8, windows-1251, koi8-r or gbk")
}

#[derive(Args)]
pub struct Info {
    #[command(flatten)]
    pub input: GameFile,
    #[command(flatten)]
    pub output: Json,
}

#[derive(Args)]
pub struct Import {
    /// Replays, or games in PDN, PGN, SGF, GGF, PSQ, WTHOR or text; - is the standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Overrides,
    #[command(flatten)]
    pub output: Json,
}

impl Import {
    pub fn files(&self) -> impl Iterator<Item = GameFile> {
        self.files.iter().map(|file| GameFile {
            file: file.clone(),
            game: None,
            reading: self.reading,
        })
    }
}

#[derive(Args)]
pub struct Explore {
    #[command(flatten)]
    pub start: Start,
    /// Only the games of players who have all these words in their name
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    #[command(flatten)]
    pub output: Json,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub input: GameFile,
    /// Its extension chooses the format: .parlour, .pdn, .sgf, .psq, .pgn, .ggf, .txt, .gif or .png
    pub out: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Bench {
    /// Measure the library instead, with 10,000 and 100,000 games
    #[arg(long)]
    pub library: bool,
    /// Measure frames in a real window instead, of the size of --window or else the whole screen
    #[arg(long, conflicts_with = "library")]
    pub pacing: bool,
    #[command(flatten)]
    pub output: Json,
}

#[derive(Args)]
pub struct DesktopFiles {
    /// The folder to write them under, such as /usr/local/share
    pub share: PathBuf,
    /// How the desktop is to start Parlour
    #[arg(long, value_name = "PATH", default_value = "parlour")]
    pub program: String,
}

#[derive(Args)]
pub struct Engine {
    pub protocol: Protocol,
}

fn window_size(text: &str) -> Result<(u32, u32), &'static str> {
    let side = |side: &str| side.parse().ok().filter(|side| (320..=8192).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or("a size is like 1280x720, with each side from 320 to 8192")
}
