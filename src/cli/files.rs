//! The commands that read a game file.

use std::io::{BufWriter, Write};

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;
use serde_json::json;

use super::args::{Convert, GameFile, Global, Info};
use super::reading::Reading;
use super::{BadUsage, gui, printable, warn};
use crate::disk::write_whole;
use crate::play::Record;
use crate::replay::{Format, Omission};
use crate::rules::{BySide, GameTree, Side};

pub const SIDES: BySide<&str> = BySide(["first", "second"]);

pub fn info(args: &Info, out: &mut dyn Write) -> Result<()> {
    let mut reading = Reading::open(&args.input)?;
    let mut out = BufWriter::new(out);
    while let Some(game) = reading.next() {
        if args.output.json {
            let line = serde_json::to_string(&as_json(&game.record, reading.number()))?;
            writeln!(out, "{line}")?;
        } else if reading.is_of_many() {
            writeln!(out, "game      {}", reading.number())?;
            describe(&game.record, &mut out)?;
            writeln!(out)?;
        } else {
            describe(&game.record, &mut out)?;
        }
    }
    out.flush()?;
    reading.finish()
}

fn result(record: &Record) -> Option<&'static str> {
    record.outcome().map(|outcome| match outcome.winner {
        Some(side) => SIDES[side],
        None if outcome.is_draw() => "draw",
        None => "neither",
    })
}

fn as_json(record: &Record, number: usize) -> serde_json::Value {
    let tree = record.annotations();
    let comments = tree.map_or(0, GameTree::comment_count) + record.logged_comments().len();
    let mut game = json!({
        "game": number,
        "variant": record.position().variant().id(),
        "players": record.players().0.each_ref().map(ToString::to_string),
        "position": record.position().to_string(),
        "result": result(record),
        "reason": record.outcome().map(|outcome| outcome.reason.id()),
        "used_ms": record.clocks().0.map(|clock| clock.used.as_millis() as u64),
        "size": record.position().size(),
        "start": record.header().start.to_string(),
        "started": record.header().date().map(|date| date.to_rfc3339()),
        "clocks": record.header().controls.0.map(|control| control.to_string()),
        "assisted": record.is_assisted(),
        "comments": comments,
        "variations": tree.map_or(0, GameTree::variation_count),
    });
    // Of two tags with one name the first counts, so it is inserted last.
    let tags = tree.into_iter().flat_map(|tree| tree.tags().iter().rev());
    game["tags"] = tags.map(|tag| (tag.name.as_str(), tag.value.as_str())).collect();
    // The macro would copy them, and they are most of the output.
    game["moves"] = record.history().move_texts().into();
    game
}

fn describe(record: &Record, out: &mut dyn Write) -> std::io::Result<()> {
    let header = record.header();
    writeln!(out, "variant   {}", header.start.variant())?;
    if let Some(started) = record.header().date() {
        writeln!(out, "started   {}", started.format("%Y-%m-%d %H:%M:%S %:z"))?;
    }
    for side in Side::BOTH {
        let name = printable(&record.players()[side].to_string());
        let used = record.clocks()[side].used;
        writeln!(
            out,
            "{:9} {name} (clock {}, used {:.1} s)",
            SIDES[side],
            header.controls[side],
            used.as_secs_f64()
        )?;
    }
    match record.outcome().zip(result(record)) {
        Some((outcome, result)) => writeln!(out, "result    {result} ({})", outcome.reason),
        None => writeln!(out, "result    unfinished"),
    }?;
    writeln!(out, "moves     {}", record.history().move_texts().join(" "))?;
    writeln!(out, "position  {}", record.position())
}

enum Target {
    Games(Format),
    Film,
    Picture,
}

pub fn convert(args: &Convert, global: &Global) -> Result<()> {
    let name = args.out.display();
    let extension = args.out.extension().unwrap_or_default().to_ascii_lowercase();
    let target = match (Format::of(&args.out), extension.to_str()) {
        (Some(format), _) => Target::Games(format),
        (_, Some("gif")) => Target::Film,
        (_, Some("png")) => Target::Picture,
        _ => bail!(BadUsage(format!(
            "{name}: the output must end in .parlour, .pdn, .sgf, .psq, .pgn, .ggf, .txt, .gif or .png"
        ))),
    };
    let mut reading = Reading::open(&args.input)?;
    ensure!(!is_input(&args.out, &args.input), "{name} is the input file");
    ensure!(args.force || !args.out.exists(), "{name} exists; --force replaces it");
    let mut bytes = Vec::new();
    let mut omissions = Vec::new();
    while let Some(game) = reading.next() {
        let record = &game.record;
        let family = record.position().variant().family();
        if let Target::Games(format) = target
            && let lost @ [_, ..] = &format.omissions(record)[..]
        {
            let lost: Vec<_> = lost.iter().map(Omission::to_string).collect();
            let game = if reading.is_of_many() {
                format!("game {}: ", reading.number())
            } else {
                String::new()
            };
            omissions.push(format!(
                "{name}: {game}left out what {format} cannot hold: {}",
                lost.join(", ")
            ));
        }
        let written = match target {
            Target::Games(format) if !format.fits(family) || format.separator(family).is_some() => {
                format.write(record).with_context(|| name.to_string())?
            }
            _ if reading.is_of_many() => bail!(BadUsage(format!(
                "{name} can hold one game, and {} has several; choose one with --game",
                args.input.file.display()
            ))),
            Target::Games(format) => format.write(record)?,
            Target::Film => gui::film(game.record, global)?,
            Target::Picture => gui::picture(game.record, global)?,
        };
        if let Target::Games(format) = target
            && !bytes.is_empty()
        {
            bytes.extend(format.separator(family).unwrap_or_default().bytes());
        }
        bytes.extend(written);
    }
    if !bytes.is_empty() {
        write_whole(&args.out, &bytes, args.force)
            .with_context(|| format!("cannot write {name}"))?;
    }
    omissions.iter().for_each(|omission| warn(omission));
    reading.finish()
}

fn is_input(path: &Path, input: &GameFile) -> bool {
    // Opening a named pipe would wait for its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = if input.is_standard_input() { Handle::stdin().ok() } else { open(&input.file) };
    input.is_some() && input == open(path)
}
