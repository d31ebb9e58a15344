//! `parlour tune`: adjusts the search's constants by games of level 8 against itself.

use std::io::Write;

use anyhow::{Context, Result};

use crate::cli::args::Tune;
use crate::cli::progress_bar;
use crate::engine::{Level, Openings, Spsa, Trial};
use crate::play::{Header, Player, Record, Seat};
use crate::rules::{BySide, Side};
use crate::tournament::{Arena, Effort};

/// The values so far are printed this often in a run, so that one that is stopped is not lost.
const REPORTS: u32 = 10;

pub fn run(args: &Tune, out: &mut dyn Write) -> Result<()> {
    let start = args.start.playable()?;
    let trial = args.trial.get(&start)?;
    let seed = args.seed.unwrap_or_else(rand::random);
    let mut arena = Arena::new(Vec::new(), Effort { nodes: Some(args.nodes), ..Effort::default() });
    let mut spsa = Spsa::new(trial.pruning, seed);
    let players = BySide::from_fn(|_| Player::unnamed(Seat::Computer(Level::HIGHEST)));
    let pairs = args.games.get().div_ceil(2);
    let bar = progress_bar(pairs.into());
    for (pair, opening) in (1..=pairs).zip(Openings::new(start.clone(), seed)) {
        spsa.step(f64::from(pair) / f64::from(pairs), |[first, second]| {
            let mut lead = 0;
            for first_plays in Side::BOTH {
                arena.trials = BySide::from_fn(|side| {
                    let pruning = if side == first_plays { first } else { second };
                    Some(Trial { pruning, ..trial.clone() })
                });
                let record =
                    Record::new(Header::new(start.clone(), players.clone(), Default::default()));
                let record = record.with_drawn_opening(opening.moves());
                let played = arena.play(record, seed ^ u64::from(pair), || false)?;
                let winner = played.record.outcome().context("a game did not end")?.winner;
                lead += winner.map_or(0, |side| if side == first_plays { 1 } else { -1 });
            }
            anyhow::Ok(lead)
        })?;
        bar.inc(1);
        if pair % pairs.div_ceil(REPORTS) == 0 || pair == pairs {
            let values: Vec<_> =
                spsa.values().map(|(name, value)| format!("{name}={value}")).collect();
            bar.suspend(|| writeln!(out, "{} games: {}", 2 * u64::from(pair), values.join(",")))?;
        }
    }
    Ok(())
}
