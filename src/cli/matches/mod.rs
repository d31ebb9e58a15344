//! `parlour match`: computer against computer, with no pauses.

use std::io::Write;
use std::num::NonZeroU32;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::args::{Match, Start};
use super::{BadUsage, arcade, progress_bar};
use crate::engine::{Level, Request};
use crate::play::{Header, LiveGame, Record, Series};
use crate::profile::decode_text;
use crate::replay::LogFile;
use crate::rules::{BySide, Position, Reason, scramble};

/// From the usual start, this many first moves are made by a level that varies its play without
/// giving anything away. Each such opening is played with both colours.
const OPENING_PLIES: usize = 4;
const OPENING_LEVEL: u8 = 2;

pub fn run(args: &Match, out: &mut dyn Write) -> Result<()> {
    let seats = match [args.terms.first, args.terms.second] {
        [Some(first), Some(second)] if !first.is_human() && !second.is_human() => [first, second],
        _ => {
            return Err(BadUsage(
                "a match needs --first and --second, each a level, a classic or random".into(),
            )
            .into());
        }
    };
    args.start.admit(&seats)?;
    let start = args.start.position()?;
    ensure!(start.outcome().is_none(), "bad --position: the game is already over");
    let varies = args.openings.is_none() && start == args.start.read("start")?;
    let openings = args
        .openings
        .as_deref()
        .map_or(Ok(vec![start]), |path| read_openings(path, &args.start))?;
    let (games, seed) =
        (args.terms.games.unwrap_or(NonZeroU32::MIN), args.terms.seed.unwrap_or_else(rand::random));
    if let Some(folder) = &args.out {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot write to {}", folder.display()))?;
    }

    let (mut wins, mut draws, mut time_losses) = ([0u32; 2], 0u32, 0u32);
    let (bar, series) = (progress_bar(games.get().into()), Series::new(args.terms.games));
    for number in 0..games.get() as usize {
        let (start, mover) = (&openings[number / 2 % openings.len()], number % 2);
        let mut header =
            arcade::header(start.clone(), [seats[mover], seats[1 - mover]], &args.terms);
        let seat_at = |side| mover ^ usize::from(side != start.turn());
        header.series =
            Series { wins: BySide::from_fn(|side| wins[seat_at(side)]), draws, ..series };
        let opening_seed = varies.then(|| scramble(scramble(seed) ^ (number / 2) as u64));
        let record = play(header, opening_seed, scramble(seed).wrapping_add(number as u64))?;
        let outcome = record.outcome().context("a game did not end")?;
        match outcome.winner {
            Some(side) => wins[seat_at(side)] += 1,
            None => draws += 1,
        }
        time_losses += u32::from(outcome.reason == Reason::Time);
        if let Some(folder) = &args.out {
            LogFile::new(folder, &record)
                .append(&[])
                .with_context(|| format!("cannot write to {}", folder.display()))?;
        }
        bar.set_message(format!("+{} ={draws} -{}", wins[0], wins[1]));
        bar.inc(1);
    }
    drop(bar);

    let [first_wins, second_wins] = wins;
    if args.output.json {
        let report = json!({ "first_wins": first_wins, "second_wins": second_wins, "draws": draws, "time_losses": time_losses });
        return Ok(writeln!(out, "{report}")?);
    }
    let [first, second] = seats;
    Ok(writeln!(
        out,
        "first ({first}) won {first_wins}, second ({second}) won {second_wins}, drawn {draws}, lost on time {time_losses}"
    )?)
}

fn play(header: Header, opening_seed: Option<u64>, seed: u64) -> Result<Record> {
    let (mut game, started) = (LiveGame::new(header), Instant::now());
    while game.record().outcome().is_none() {
        let opening = opening_seed
            .zip(Level::new(OPENING_LEVEL))
            .filter(|_| game.record().plies() < OPENING_PLIES);
        let request = match opening {
            Some((seed, level)) => {
                Some(Request { seed, ..Request::new(game.record().history().clone(), level) })
            }
            None => {
                game.start_clock(started.elapsed());
                game.request(seed, started.elapsed())
            }
        };
        let mv =
            request.map_or_else(|| game.instant_move(seed), |request| Some(request.think()?.best));
        let played = game.try_play(mv.context("the engine found no move")?, started.elapsed());
        // A move is also refused when the flag fell first.
        if game.record().outcome().is_none() {
            played.context("the engine chose an illegal move")?;
        }
    }
    Ok(game.record().clone())
}

/// One position a line. Empty lines, and those that start with `#`, are passed over.
fn read_openings(path: &Path, start: &Start) -> Result<Vec<Position>> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    let text = decode_text(&bytes)
        .with_context(|| format!("{}: not UTF-8 or UTF-16 text", path.display()))?;
    let lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let read = |line| {
        let position = start.read(line)?;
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
