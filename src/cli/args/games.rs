//! The flags of the commands that play games.

use std::fmt;
use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use super::board::seat_help;
use super::common::{EffortArgs, Json, Start};
use super::trial::TrialArgs;
use crate::cli::BadUsage;
use crate::net::{Address, Code};
use crate::play::{Player, Seat, TimeControl};
use crate::protocol::Program;
use crate::rules::{OpeningRule, Position};
use crate::tournament::{System, Tournament};

/// A seat as it was typed. It displays so.
#[derive(Clone)]
pub struct SeatArg {
    text: String,
    pub player: Player,
    pub program: Option<Program>,
}

impl FromStr for SeatArg {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((protocol, command)) = text.split_once(':')
            && let Ok(protocol) = protocol.parse()
        {
            let program = Program::of_command(command, protocol)
                .ok_or("the command is empty, or has a quote that is not closed")?;
            return Ok(Self {
                text: text.into(),
                player: program.player(),
                program: Some(program),
            });
        }
        match text.parse() {
            Ok(Seat::Guest(_) | Seat::Remote) | Err(_) => {
                Err("a seat is human, a level from 1 to 8, classic, classic1 to classic5, random, \
                or a command after hub:, gomocup: or nboard:")
            }
            Ok(seat) => Ok(seat.into()),
        }
    }
}

impl From<Seat> for SeatArg {
    fn from(seat: Seat) -> Self {
        Self { text: seat.to_string(), player: Player::unnamed(seat), program: None }
    }
}

impl fmt::Display for SeatArg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// What holds for every game of a match or a tournament.
#[derive(Args)]
pub struct Conditions {
    /// none, 5+3 (minutes and increment), 5d3 (delay), 10s/move or 80/40,20+30 (two periods)
    #[arg(long, default_value = "none")]
    pub clock: TimeControl,
    /// The opening rule
    #[arg(long, value_name = "RULE", value_parser = PossibleValuesParser::new(OpeningRule::VARIANTS).try_map(|name| name.parse::<OpeningRule>()))]
    opening: Option<OpeningRule>,
    /// Repeats the computer's choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Conditions {
    /// Refuses a rule that does not apply to this start.
    pub fn opening(&self, start: &Position) -> Result<Option<OpeningRule>> {
        let variant = start.variant();
        let own = variant.opening_rules();
        match self.opening {
            Some(rule) if !own.contains(&rule) => {
                let own: Vec<_> = own.iter().map(ToString::to_string).collect();
                let own = if own.is_empty() { "none".into() } else { own.join(", ") };
                bail!(BadUsage(format!(
                    "{variant} does not open with {rule}; its opening rules: {own}"
                )))
            }
            Some(_) if !start.is_a_start() => {
                bail!(BadUsage("--opening needs the usual start, and no --position".into()))
            }
            rule => Ok(rule),
        }
    }
}

#[derive(Args)]
pub struct Terms {
    #[arg(long, value_name = "SEAT", help = seat_help("Who moves first in game 1: human, hub:COMMAND, gomocup:COMMAND, nboard:COMMAND, a"))]
    pub first: Option<SeatArg>,
    /// The other player
    #[arg(long, value_name = "SEAT")]
    pub second: Option<SeatArg>,
    /// The games in the match; the players change sides after each
    #[arg(long, value_name = "N")]
    pub games: Option<NonZeroU32>,
    #[command(flatten)]
    pub conditions: Conditions,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub start: Start,
    #[command(flatten)]
    pub terms: Terms,
    /// Allow no help, and no take-back that is not agreed
    #[arg(long)]
    pub serious: bool,
}

#[derive(Args)]
pub struct Match {
    #[command(flatten)]
    pub start: Start,
    #[command(flatten)]
    pub terms: Terms,
    #[command(flatten)]
    pub effort: EffortArgs,
    #[command(flatten)]
    pub trial: TrialArgs,
    /// Positions or move lists, one a line, or a game file; each is played with both colours
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "opening"])]
    pub openings: Option<PathBuf>,
    /// Take only so many moves of each line or game in --openings
    #[arg(long, value_name = "N", requires = "openings")]
    pub plies: Option<NonZeroUsize>,
    /// Stop once it is clear whether the first seat leads by the lower or by the higher Elo
    #[arg(long, value_name = "LOW,HIGH", num_args = 0..=1, default_missing_value = "0,10", require_equals = true, value_parser = elo_bounds)]
    pub sprt: Option<[f64; 2]>,
    /// Write each game's replay into this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub output: Json,
}

#[derive(Args)]
pub struct TournamentArgs {
    #[command(flatten)]
    pub start: Start,
    #[arg(long = "player", value_name = "SEAT", required = true, help = seat_help("Once for each player, the top seed first: hub:COMMAND, gomocup:COMMAND, nboard:COMMAND, a"))]
    pub players: Vec<SeatArg>,
    /// How the players are paired
    #[arg(long, default_value = "round-robin", value_parser = system())]
    pub system: System,
    /// The rounds of a Swiss, or the games of winner-stays-on
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Tournament::MOST_ROUNDS)))]
    pub rounds: Option<u32>,
    #[command(flatten)]
    pub conditions: Conditions,
    #[command(flatten)]
    pub effort: EffortArgs,
    /// Write each game's replay into this folder. The same command goes on from what is there
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Write the table into this new file
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    #[command(flatten)]
    pub output: Json,
}

#[derive(Args)]
pub struct Host {
    #[command(flatten)]
    pub start: Start,
    /// Who plays here, and moves first in game 1. A computer needs no window
    #[arg(long, value_name = "SEAT", default_value = "human")]
    pub seat: SeatArg,
    /// The games in the match; the players change sides after each
    #[arg(long, value_name = "N")]
    pub games: Option<NonZeroU32>,
    #[command(flatten)]
    pub conditions: Conditions,
    /// Listen only here, and make no announcement
    #[arg(long, value_name = "ADDRESS:PORT")]
    pub listen: Option<SocketAddr>,
    /// Six digits, in place of random ones
    #[arg(long)]
    pub code: Option<Code>,
}

#[derive(Args)]
pub struct Join {
    #[arg(value_name = "ADDRESS:PORT")]
    pub address: Address,
    /// The six digits that the host shows
    #[arg(long)]
    pub code: Code,
    /// Who plays here. A computer needs no window
    #[arg(long, value_name = "SEAT", default_value = "human")]
    pub seat: SeatArg,
}

fn system() -> impl TypedValueParser<Value = System> {
    PossibleValuesParser::new(System::VARIANTS).try_map(|name| name.parse::<System>())
}

fn elo_bounds(text: &str) -> Result<[f64; 2], &'static str> {
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
    let bounds = text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high)));
    bounds
        .filter(|(low, high)| low < high)
        .map(Into::into)
        .ok_or("expected two rising numbers within ±1000, such as 0,10")
}
