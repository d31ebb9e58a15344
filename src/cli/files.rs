//! The commands that read a game file.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;

use super::args::{Convert, GameFile, Global, Info};
use super::{BadUsage, printable, progress_bar, warn};
use crate::play::Record;
use crate::profile::{ThemeName, write_whole};
use crate::replay::{self, Flaw, Replay};
use crate::rules::{BySide, Side};
use crate::ui::export::Export;

const SIDES: BySide<&str> = BySide(["first", "second"]);

pub fn read(args: &GameFile) -> Result<Replay> {
    let name = args.file.display();
    let replay = Replay::open(&args.file).with_context(|| name.to_string())?;
    let variant = replay.record.position().variant();
    if let Some(wanted) = args.variant.filter(|&wanted| wanted != variant) {
        bail!("{name}: its game is {variant}, not {wanted}");
    }
    ensure!(args.game.is_none_or(|number| number.get() == 1), "{name}: it holds only one game");
    Ok(replay)
}

/// Says what was left unread. A torn tail is what a crash leaves, so only damage is an error.
fn report_flaw(args: &GameFile, replay: &Replay) -> Result<()> {
    let Some(flaw) = &replay.flaw else {
        return Ok(());
    };
    let text =
        format!("{}: {flaw}; read up to move {}", args.file.display(), replay.record.plies());
    ensure!(matches!(flaw, Flaw::Torn { .. }), text);
    warn(&text);
    Ok(())
}

pub fn info(args: &Info, out: &mut dyn Write) -> Result<()> {
    let replay = read(&args.input)?;
    if args.output.json {
        writeln!(out, "{}", as_json(&replay.record))
    } else {
        describe(&replay.record, out)
    }?;
    report_flaw(&args.input, &replay)
}

fn result(record: &Record) -> Option<&'static str> {
    record.outcome().map(|outcome| outcome.winner.map_or("draw", |side| SIDES[side]))
}

fn as_json(record: &Record) -> serde_json::Value {
    json!({
        "variant": record.position().variant().id(),
        "players": record.players().0.each_ref().map(ToString::to_string),
        "moves": record.history().move_texts(),
        "position": record.position().to_string(),
        "result": result(record),
        "reason": record.outcome().map(|outcome| outcome.reason.id()),
        "used_ms": record.clocks().0.map(|clock| clock.used.as_millis() as u64),
        "size": record.position().size(),
        "start": record.header().start.to_string(),
        "started": record.header().started.to_rfc3339(),
        "clocks": record.header().controls.0.map(|control| control.to_string()),
        "assisted": record.is_assisted(),
    })
}

fn describe(record: &Record, out: &mut dyn Write) -> std::io::Result<()> {
    let header = record.header();
    writeln!(out, "variant   {}", header.start.variant())?;
    writeln!(out, "started   {}", header.started.format("%Y-%m-%d %H:%M:%S %:z"))?;
    for side in Side::BOTH {
        let (name, used) =
            (printable(&record.players()[side].to_string()), record.clocks()[side].used);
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

pub fn convert(args: &Convert, global: &Global) -> Result<()> {
    let (name, extension) =
        (args.out.display(), args.out.extension().unwrap_or_default().to_ascii_lowercase());
    let write: fn(Export) -> std::io::Result<Vec<u8>> = match extension.to_str() {
        Some("gif") => film,
        Some("png") => |export| export.png(export.record.plies()),
        Some("txt") => |export| Ok(replay::to_text(&export.record).into()),
        Some(replay::EXTENSION) => |export| Ok(replay::encode(&export.record)),
        _ => {
            return Err(BadUsage(format!(
                "{name}: the output must end in .gif, .png, .txt or .parlour"
            ))
            .into());
        }
    };
    let replay = read(&args.input)?;
    ensure!(args.force || !args.out.exists(), "{name} exists; --force replaces it");
    let is_the_input = args.out.canonicalize().ok() == args.input.file.canonicalize().ok();
    ensure!(!is_the_input, "{name} is the input file");
    let bytes = write(Export::new(
        replay.record.clone(),
        global.lang.iter().cloned().collect(),
        ThemeName::Night,
    ))?;
    write_whole(&args.out, &bytes, args.force).with_context(|| format!("cannot write {name}"))?;
    report_flaw(&args.input, &replay)
}

/// Nothing is written before it is complete, so Ctrl+C cancels it cleanly.
fn film(export: Export) -> std::io::Result<Vec<u8>> {
    let bar = progress_bar(export.record.plies() as u64);
    let progress = |done| {
        bar.set_position(done as u64);
        ControlFlow::Continue(())
    };
    Ok(export.gif(progress)?.unwrap_or_default())
}
