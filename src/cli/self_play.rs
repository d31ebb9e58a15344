//! `parlour mine` and `parlour calibrate`: the coach's puzzles and curves.

use std::io::Write;

use anyhow::{Context, Result, ensure};

use super::args::{Calibrate, Mine};
use super::progress_bar;
use crate::coach::{self, Calibration, Grade, Puzzle};

pub fn mine(args: &Mine, out: &mut dyn Write) -> Result<()> {
    let start = args.start.position()?;
    let seed = args.seed.unwrap_or_else(rand::random);
    ensure!(start.outcome().is_none(), "bad --position: the game is already over");
    let wanted = if args.course {
        coach::course_size(&start)
    } else {
        args.each.get().saturating_mul(Grade::MINED.len())
    };
    let bar = progress_bar(wanted as u64);
    let mut found = 0;
    let puzzles: Box<dyn Iterator<Item = Puzzle>> = match args.course {
        true => {
            Box::new(coach::mine_course(&start, args.games.get(), seed, || bar.inc(1)).into_iter())
        }
        false => Box::new(
            coach::mine(&start, args.each.get(), seed)
                .take(args.games.get())
                .flatten()
                .inspect(|_| bar.inc(1)),
        ),
    };
    for puzzle in puzzles {
        bar.suspend(|| writeln!(out, "{puzzle}"))?;
        found += 1;
    }
    ensure!(found == wanted, "{} games gave only {found} of {wanted} puzzles", args.games);
    Ok(())
}

pub fn calibrate(args: &Calibrate, out: &mut dyn Write) -> Result<()> {
    let start = args.start.position()?;
    let seed = args.seed.unwrap_or_else(rand::random);
    let bar = progress_bar(args.games.get() as u64);
    let fitted = Calibration::fit(&start, args.games.get(), seed, || bar.inc(1));
    drop(bar);
    let Calibration { scale, positions, error } =
        fitted.context("the games had no position that was not decided")?;
    Ok(writeln!(out, "scale {scale:.0}, from {positions} positions; off by {error:.1} points")?)
}
