//! The flags that several commands share.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::board::{BoardArgs, classics, position_help};
use crate::cli::BadUsage;
use crate::play::Seat;
use crate::protocol::Protocol;
use crate::rules::{Position, Variant};
use crate::tournament::Effort;

#[derive(Args)]
pub struct Start {
    /// The rules, as listed by `parlour variants`
    #[arg(value_parser = variant())]
    variant: Variant,
    // An empty square can be written as a hyphen.
    #[arg(long, value_name = "TEXT", default_value = "start", help = position_help(), allow_hyphen_values = true)]
    position: String,
    #[command(flatten)]
    board: BoardArgs,
}

impl Start {
    pub fn position(&self) -> Result<Position> {
        self.read("start").map_err(|why| BadUsage(why.to_string()))?;
        self.read(&self.position).context("bad --position")
    }

    /// The position, if a game can begin there.
    pub fn playable(&self) -> Result<Position> {
        let start = self.position()?;
        ensure!(start.outcome().is_none(), "bad --position: the game is already over");
        Ok(start)
    }

    /// Refuses a classic or an engine that belongs to another game.
    pub fn admit(&self, seats: &[Seat]) -> Result<()> {
        let variant = self.variant;
        let family = self.variant.family();
        let Some(stranger) = seats.iter().find(|seat| !seat.plays(family)) else {
            return Ok(());
        };
        let game = family.name();
        let message = match (stranger, Protocol::of(family)) {
            (Seat::Guest(_), Some(protocol)) => {
                format!("an engine for {variant} is {protocol}:COMMAND")
            }
            (Seat::Guest(_), None) => format!("no engine protocol carries {game}"),
            _ => {
                let own = classics(family).unwrap_or_else(|| "no classic".into());
                format!("the seat {stranger} does not play {variant}: {game} has {own}")
            }
        };
        Err(BadUsage(message).into())
    }

    /// Any position on the chosen board.
    pub fn read(&self, text: &str) -> Result<Position> {
        Ok(self.variant.position(self.board.0, text)?)
    }
}

pub fn variant() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.iter().map(|variant| variant.id()))
        .try_map(|id| id.parse::<Variant>())
}

#[derive(Args)]
pub struct Json {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Clone, Copy)]
pub struct EffortArgs {
    /// The most time for a move
    #[arg(long, value_name = "MS")]
    time: Option<u32>,
    /// The most positions searched for a move. It replaces level 8's usual time
    #[arg(long, value_name = "N")]
    nodes: Option<NonZeroU64>,
    /// The most threads for level 8 to search on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
}

impl EffortArgs {
    /// A search of so many nodes has none, so that it repeats on every machine.
    pub fn tablebases(self, usual: Option<PathBuf>) -> Option<PathBuf> {
        if self.nodes.is_none() { usual } else { None }
    }

    pub fn get(self) -> Effort {
        Effort {
            time: self.time.map(|ms| Duration::from_millis(ms.into())),
            nodes: self.nodes,
            threads: self.threads,
        }
    }
}
