//! `parlour tournament`: computers among themselves, with no pauses.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use chrono::Local;
use serde_json::json;

use super::args::{Global, TournamentArgs};
use super::{BadUsage, printable, progress_bar, terms, warn};
use crate::disk::{paths_in, write_whole};
use crate::play::Record;
use crate::replay::{Format, Replay};
use crate::rules::splitmix64;
use crate::tournament::{Arena, Entrant, Standing, Start, Terms, Tournament};

pub fn run(args: &TournamentArgs, global: &Global, out: &mut dyn Write) -> Result<()> {
    let arena = Arena::new(terms::programs(&args.players, &args.start)?, args.effort.get())
        .with_cache(args.effort.tablebases(global.tablebases()));
    let mut tournament = begin(args)?;
    if let Some(path) = &args.csv {
        ensure!(!path.exists(), "{} exists already", path.display());
    }
    terms::prepare(args.out.as_deref())?;
    let mut recorded = args.out.as_deref().map(finished_games).unwrap_or_default();
    let mut resumed = 0;
    let seed = args.conditions.seed.unwrap_or_else(rand::random);
    let needs_ballot = tournament.terms().opening.is_none() && tournament.start_of(1).is_a_start();
    let bar = progress_bar(tournament.rounds().into());
    while !tournament.is_over() {
        tournament.pair_next_round();
        bar.set_position(u64::from(tournament.round()) - 1);
        let Some(pairing) = tournament.pending().next() else { continue };
        let record = if let Some(record) = recorded.remove(&pairing.id) {
            resumed += 1;
            record
        } else {
            let mut record = tournament.new_game(pairing, Local::now().fixed_offset());
            if needs_ballot {
                record = record.with_ballot(tournament.opening_seed(pairing) ^ seed);
            }
            let [first, second] = &record.players().0;
            bar.set_message(printable(&format!("{first} - {second}")));
            terms::play(&arena, record, splitmix64(seed ^ pairing.id), args.out.as_deref())?
        };
        tournament.count(&record);
    }
    drop(bar);
    if resumed > 0 {
        warn(&format!("{resumed} of the games were in --out already, and were not played again"));
    }
    writeln!(
        out,
        "{}",
        if args.output.json { as_json(&tournament, args) } else { as_text(&tournament, args) }
    )?;
    if let Some(path) = &args.csv {
        let names: Vec<_> =
            tournament.entrants().iter().map(|entrant| entrant.player().to_string()).collect();
        let table = tournament.to_csv(&names)?;
        write_whole(path, &table, false)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// Its id follows from the command, so that the same command knows its own recordings.
fn begin(args: &TournamentArgs) -> Result<Tournament> {
    if args.players.iter().any(|seat| seat.player.seat.is_human()) {
        bail!(BadUsage(
            "people play their tournaments in the window; a --player is a computer".into()
        ));
    }
    if args.rounds.is_some() && !args.system.takes_rounds() {
        bail!(BadUsage(format!(
            "the rounds of a {} follow from its players; leave --rounds out",
            args.system
        )));
    }
    let start = args.start.playable()?;
    let terms = Terms {
        name: format!("Parlour {}", args.system),
        system: args.system,
        rounds: args.rounds,
        clock: args.conditions.clock,
        opening: args.conditions.opening(&start)?,
        starts: vec![Start(start)],
        serious: false,
    };
    let effort = args.effort.get();
    let seats: Vec<_> = args.players.iter().map(ToString::to_string).collect();
    let mut command =
        serde_json::to_vec(&(&terms, seats, effort.time, effort.threads, args.conditions.seed))?;
    command.extend(effort.nodes.iter().flat_map(|nodes| nodes.get().to_le_bytes()));
    let mut tournament = Tournament::new(splitmix64(crc32fast::hash(&command).into()), terms);
    let mut entrants = args.players.iter().map(|seat| Entrant::new(seat.player.clone(), None));
    let entered = entrants.try_for_each(|entrant| tournament.enter(entrant));
    entered.and_then(|()| tournament.begin()).map_err(|obstacle| BadUsage(obstacle.to_string()))?;
    Ok(tournament)
}

/// By their series.
fn finished_games(folder: &Path) -> HashMap<u64, Record> {
    let replays = paths_in(folder).filter(|path| Format::of(path) == Some(Format::Parlour));
    let records = replays.filter_map(|path| Some(Replay::open(&path).ok()?.record));
    records
        .filter(|record| record.outcome().is_some())
        .map(|record| (record.header().series.id, record))
        .collect()
}

fn points(standing: &Standing) -> f64 {
    f64::from(standing.half_points) / 2.0
}

fn as_json(tournament: &Tournament, args: &TournamentArgs) -> String {
    let row = |standing: &Standing| {
        let mut row = json!({
            "place": standing.place,
            "player": args.players[standing.player].to_string(),
            "points": points(standing),
            "games": standing.games,
        });
        for (&tie_break, &quarters) in args.system.tie_breaks().iter().zip(&standing.tie_breaks) {
            row[<&str>::from(tie_break).replace('-', "_")] = json!(f64::from(quarters) / 4.0);
        }
        row
    };
    json!({ "standings": tournament.standings().iter().map(row).collect::<Vec<_>>() }).to_string()
}

/// The player comes last, since a command can be of any length.
fn as_text(tournament: &Tournament, args: &TournamentArgs) -> String {
    let tie_breaks = args.system.tie_breaks().iter().map(|tie_break| tie_break.name());
    let titles: Vec<_> = ["Place", "Points", "Games"].into_iter().chain(tie_breaks).collect();
    let row = |standing: &Standing| {
        let tie_breaks = standing.tie_breaks.iter().map(|&quarters| f64::from(quarters) / 4.0);
        let numbers = [standing.place as f64, points(standing), standing.games as f64]
            .into_iter()
            .chain(tie_breaks);
        let cells: String = numbers
            .zip(&titles)
            .map(|(number, title)| format!("{number:>width$}  ", width = title.len()))
            .collect();
        cells + &printable(&args.players[standing.player].to_string())
    };
    let rows: Vec<_> = tournament.standings().iter().map(row).collect();
    format!("{}  Player\n{}", titles.join("  "), rows.join("\n"))
}
