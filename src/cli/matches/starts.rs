//! Where a match's games begin.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::cli::args::{Match, Start};
use crate::disk::text;
use crate::engine::Openings;
use crate::protocol::from_offsets;
use crate::rules::{History, Position};

/// An opening for each pair of games, without end: those of `--openings`, that of `--position`,
/// or else a new one each time.
pub fn openings(args: &Match, seed: u64) -> Result<Box<dyn Iterator<Item = History>>> {
    let start = args.start.position()?;
    ensure!(start.outcome().is_none(), "bad --position: the game is already over");
    let given = match &args.openings {
        Some(path) => read_openings(path, &args.start)?,
        None if start != args.start.read("start")? => vec![start],
        None => return Ok(Box::new(Openings::new(start, seed))),
    };
    Ok(Box::new(given.into_iter().map(History::new).cycle()))
}

/// One position a line. Empty lines, and those that start with `#`, are passed over.
fn read_openings(path: &Path, start: &Start) -> Result<Vec<Position>> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    let text = text::decode(&bytes, None);
    let lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let read = |line| {
        let position = match from_offsets(line, &start.read("start")?)? {
            Some(points) => start.read(&points)?,
            None => start.read(line)?,
        };
        ensure!(position.outcome().is_none(), "the game is already over");
        Ok(position)
    };
    let openings: Vec<_> = lines
        .map(|(number, line)| {
            read(line).with_context(|| format!("{}, line {number}", path.display()))
        })
        .collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "{}: there are no openings in it", path.display());
    Ok(openings)
}
