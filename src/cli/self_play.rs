//! `parlour mine` and `parlour calibrate`: puzzles, openings and the coach's curves.

use std::io::Write;

use anyhow::{Context, Result, ensure};

use super::args::{Calibrate, Mine};
use super::{BadUsage, progress_bar};
use crate::coach::{self, Calibration, Grade, Puzzle};
use crate::engine::{BOOK_POSITIONS, ballot_candidates, is_fit_for_a_ballot, mine_book};
use crate::rules::Position;

pub fn mine(args: &Mine, out: &mut dyn Write) -> Result<()> {
    let start = args.start.playable()?;
    if args.ballot {
        return ballot(&start, out);
    }
    if args.book {
        return book(&start, out);
    }
    let seed = args.seed.unwrap_or_else(rand::random);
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

fn ballot(start: &Position, out: &mut dyn Write) -> Result<()> {
    let candidates = ballot_candidates(start);
    let bar = progress_bar(candidates.len() as u64);
    for line in bar.wrap_iter(candidates.into_iter()).filter(is_fit_for_a_ballot) {
        bar.suspend(|| writeln!(out, "{}", line.move_texts().join(" ")))?;
    }
    Ok(())
}

fn book(start: &Position, out: &mut dyn Write) -> Result<()> {
    if *start != start.variant().start() {
        return Err(BadUsage("a book is only for a variant's usual board and start".into()).into());
    }
    let bar = progress_bar(BOOK_POSITIONS as u64);
    for line in bar.wrap_iter(mine_book(start)).flatten() {
        bar.suspend(|| writeln!(out, "{line}"))?;
    }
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
