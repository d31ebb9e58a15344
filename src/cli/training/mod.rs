//! `parlour train`: learns an evaluation from the engine's own games.

mod saved_games;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::Result;
use saved_games::SavedGames;

use super::args::{Train, read_weights};
use super::{BadUsage, progress_bar};
use crate::disk::write_whole;
use crate::engine::{Progress, Round, Training, TrainingError, built_in_pruning, train};

pub fn run(args: &Train, out: &mut dyn Write) -> Result<()> {
    let position = args.start.position()?;
    let path = args.out.as_path();
    let saved = SavedGames::beside(path, &position);
    if let Some(taken) = [path, saved.folder()].into_iter().find(|path| path.exists())
        && !(args.force || args.resume)
    {
        let advice = "--resume goes on from it, and --force replaces it";
        return Err(BadUsage(format!("{} exists; {advice}", taken.display())).into());
    }
    if path.is_dir() {
        return Err(BadUsage(format!("{} is a folder; --out needs a file", path.display())).into());
    }
    if args.resume && path.exists() && !saved.folder().exists() {
        let advice = "--from with --force trains it further";
        return Err(BadUsage(format!("{} has no run to resume; {advice}", path.display())).into());
    }
    let rounds_done = if args.resume { saved.rounds_done()? } else { 0 };
    let from = if rounds_done > 0 { Some(path) } else { args.from.as_deref() };
    let weights = from.map(read_weights).transpose()?;
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let training = Training {
        rounds: args.rounds.get(),
        games_a_round: args.games.get() as usize,
        nodes_a_move: args.nodes.get().into(),
        most_samples: args.samples.get(),
        passes: args.passes.get(),
        threads: args.threads.map_or(cores, |threads| threads.min(cores)),
        pruning: built_in_pruning(&position),
        seed: args.seed.unwrap_or_else(rand::random),
        rounds_done,
        games: if args.resume { saved.read()? } else { Vec::new() },
    };

    let bar = progress_bar(u64::from(args.rounds.get()) * u64::from(args.games.get()));
    let mut may_replace = args.force || args.resume;
    let mut report = |progress: Progress| match progress {
        Progress::Games(before, games) => {
            bar.set_position((before + games.len()) as u64);
            saved.add(before, games)
        }
        Progress::Round(round) => {
            write_whole(path, &round.weights, std::mem::replace(&mut may_replace, true))?;
            saved.finish_round(round.number)?;
            bar.suspend(|| writeln!(out, "{}", summary(&round)))
        }
    };
    train(training, &position, weights.as_deref(), &mut report)
        .map_err(|error| explained(error, from, path))
}

fn summary(Round { number, samples, errors, .. }: &Round) -> String {
    let value = errors.value.get().map(|error| format!(", error {error:.5}"));
    let policy = errors.policy.get().map(|error| format!(", move error {error:.4}"));
    let [value, policy] = [value, policy].map(Option::unwrap_or_default);
    format!("round {number}: {samples} samples{value}{policy}")
}

fn explained(error: TrainingError, from: Option<&Path>, out: &Path) -> anyhow::Error {
    let context = match error {
        TrainingError::NothingToLearn => return BadUsage(error.to_string()).into(),
        TrainingError::WrongWeights => from.unwrap_or(out).display().to_string(),
        TrainingError::WrongGames => "cannot resume".into(),
        TrainingError::Report(_) => format!("cannot write {} or its games", out.display()),
    };
    anyhow::Error::new(error).context(context)
}
