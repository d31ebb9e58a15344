//! `parlour train`: learns an evaluation from the engine's own games.

use std::io::Write;

use anyhow::{Context, Result};

use super::args::Train;
use super::{BadUsage, progress_bar};
use crate::disk::write_whole;
use crate::engine::{Round, Training, TrainingError, train};

pub fn run(args: &Train, out: &mut dyn Write) -> Result<()> {
    let read = |path: &_| std::fs::read(path).with_context(|| format!("cannot read {path:?}"));
    let training = Training {
        rounds: args.rounds.get(),
        games_a_round: args.games.get(),
        nodes_a_move: args.nodes.get().into(),
        most_samples: args.samples.get(),
        seed: args.seed.unwrap_or_else(rand::random),
        start: args.from.as_ref().map(read).transpose()?.unwrap_or_default(),
    };
    let position = args.start.position()?;
    let path = &args.out;
    if path.exists() && !args.force {
        return Err(BadUsage(format!("{} exists; --force replaces it", path.display())).into());
    }
    let bar = progress_bar(training.rounds.into());
    let mut report = |Round { number, samples, error, weights }| {
        // After every round, so that a long run can be stopped at any time.
        write_whole(path, &weights, args.force || number > 1)?;
        bar.inc(1);
        bar.suspend(|| writeln!(out, "round {number}: {samples} samples, error {error:.5}"))
    };
    train(&training, &position, &mut report).map_err(|error| match error {
        TrainingError::NothingToLearn => BadUsage(error.to_string()).into(),
        TrainingError::WrongWeights => anyhow::Error::new(error).context("bad --from"),
        TrainingError::Report(error) => {
            anyhow::Error::new(error).context(format!("cannot write {}", path.display()))
        }
    })
}
