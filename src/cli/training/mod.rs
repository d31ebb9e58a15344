//! `parlour train`: learns an evaluation from the engine's own games.

mod saved_games;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::Result;
use saved_games::SavedGames;

use super::args::{Train, read_weights};
use super::{BadUsage, progress_bar, warn};
use crate::disk::write_whole;
use crate::engine::{
    Checkpoint, Progress, Round, Training, TrainingError, built_in_pruning, train,
};

pub fn run(args: &Train, out: &mut dyn Write) -> Result<()> {
    let position = args.start.position()?;
    let path = args.out.as_path();
    let saved = SavedGames::beside(path, &position);
    check_out(args, &saved)?;
    let done = if args.resume { saved.checkpoint()? } else { Checkpoint::default() };
    let first_weights = saved.first_weights();
    let from = match done.rounds {
        _ if !args.resume => args.from.as_deref(),
        0 => first_weights.exists().then_some(first_weights.as_path()),
        _ => Some(path),
    };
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
        done,
        games: if args.resume { saved.read()? } else { Vec::new() },
    };
    if done.rounds >= training.rounds {
        warn(&format!("the run has done {} rounds; a higher --rounds goes on", done.rounds));
    }

    let bar = progress_bar(u64::from(args.rounds.get()) * u64::from(args.games.get()));
    let mut may_replace = args.force || args.resume;
    let mut report = |progress: Progress| match progress {
        Progress::Games(before, games) => {
            bar.set_position((before + games.len()) as u64);
            if before == 0 {
                saved.begin(weights.as_deref())?;
            }
            saved.add(before, games)
        }
        Progress::Round(round) => {
            write_whole(path, &round.weights, std::mem::replace(&mut may_replace, true))?;
            saved.finish_round(round.done)?;
            bar.suspend(|| writeln!(out, "{}", summary(&round)))
        }
    };
    train(training, &position, weights.as_deref(), &mut report)
        .map_err(|error| explained(error, from, path))
}

/// Refuses an `--out` that cannot be written, resumed, or replaced without being asked.
fn check_out(args: &Train, saved: &SavedGames) -> Result<(), BadUsage> {
    let path = args.out.as_path();
    let refuse = |path: &Path, why| Err(BadUsage(format!("{} {why}", path.display())));
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return refuse(path, "is a folder; --out needs a file");
    }
    if args.resume && !saved.has_begun() {
        return refuse(path, "has no run to resume; --from takes weights to begin one");
    }
    if !(args.force || args.resume)
        && let Some(taken) = [path, saved.folder()].into_iter().find(|path| path.exists())
    {
        return refuse(taken, "exists; --resume goes on with its run, and --force replaces it");
    }
    Ok(())
}

fn summary(Round { done, samples, errors, .. }: &Round) -> String {
    let value = errors.value.get().map(|error| format!(", error {error:.5}"));
    let policy = errors.policy.get().map(|error| format!(", move error {error:.4}"));
    let [value, policy] = [value, policy].map(Option::unwrap_or_default);
    format!("round {}: {samples} samples{value}{policy}", done.rounds)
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
