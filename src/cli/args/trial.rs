//! The flags that try other constants and weights in the engine.

use std::io::Read;
use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;

use super::common::Start;
use crate::engine::{Param, Trial, built_in_pruning, trial_weights};
use crate::rules::Position;

/// Five times the largest that any game has.
const MOST_WEIGHTS_BYTES: u64 = 16 << 20;

#[derive(Args)]
pub struct TrialArgs {
    /// Other values for the search's constants; in a match, for the first seat
    #[arg(long, value_name = "NAME=N,...", value_delimiter = ',', value_parser = setting)]
    set: Vec<(&'static Param, i32)>,
    /// Other weights, from `train`; in a match, for the first seat
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl TrialArgs {
    pub fn is_given(&self) -> bool {
        !self.set.is_empty() || self.weights.is_some()
    }

    pub fn get(&self, start: &Position) -> Result<Trial> {
        let mut pruning = built_in_pruning(start);
        self.set.iter().for_each(|&(param, value)| param.set(&mut pruning, value));
        let read = |path: &PathBuf| {
            trial_weights(start, &read_weights(path)?).with_context(|| path.display().to_string())
        };
        Ok(Trial { pruning, weights: self.weights.as_ref().map(read).transpose()? })
    }
}

/// A file that is too long is cut short, and is then no game's weights.
pub fn read_weights(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MOST_WEIGHTS_BYTES).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

fn setting(text: &str) -> Result<(&'static Param, i32), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=N")?;
    let param = Param::named(name.trim()).ok_or_else(|| {
        let names: Vec<_> = Param::ALL.iter().map(Param::name).collect();
        format!("the constants are {}", names.join(", "))
    })?;
    let range = &param.range;
    let value = value.trim().parse().ok().filter(|value| range.contains(value));
    let value = value.ok_or(format!("{name} is from {} to {}", range.start(), range.end()))?;
    Ok((param, value))
}

#[derive(Args)]
pub struct Tune {
    #[command(flatten)]
    pub start: Start,
    /// The games to play, in pairs that share an opening
    #[arg(long, value_name = "N", default_value = "4000")]
    pub games: NonZeroU32,
    /// The positions searched for a move
    #[arg(long, value_name = "N", default_value = "10000")]
    pub nodes: NonZeroU64,
    #[command(flatten)]
    pub trial: TrialArgs,
    /// Repeats the games
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}
