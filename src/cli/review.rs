//! `parlour review`: what the viewer's review shows, as text or JSON.

use std::io::Write;

use anyhow::{Context, Result};
use serde_json::json;

use super::args::{Global, Info};
use super::files::SIDES;
use super::reading::Reading;
use super::{progress_bar, warn};
use crate::coach::{Analyser, Mark, Review, Verdict};
use crate::locale::Localizer;
use crate::rules::{History, Side};
use crate::storage::ReviewFile;

/// Of a better line, in text.
const MOST_PLIES: usize = 8;

pub fn run(args: &Info, global: &Global, out: &mut dyn Write) -> Result<()> {
    let mut reading = Reading::open(&args.input)?;
    let words = Localizer::new(global.lang.clone());
    let folder = global.folder()?;
    while let Some(game) = reading.next() {
        let file = ReviewFile::new(&folder, &game.record);
        let game = game.record.history();
        let bar = progress_bar(game.moves().len() as u64);
        let reviewed = file.review(Analyser::new(&|| false), |ply, _| {
            bar.set_position(bar.position().max(ply as u64))
        });
        drop(bar);
        let (review, kept) = reviewed.context("the engine found no move")?;
        if let Err(cause) = kept {
            warn(&format!("the review is not kept in {}: {cause}", folder.path().display()));
        }
        if args.output.json {
            writeln!(out, "{}", as_json(&review, reading.number(), &words))?;
        } else if reading.is_of_many() {
            writeln!(out, "game {}", reading.number())?;
            describe(&review, game, &words, out)?;
            writeln!(out)?;
        } else {
            describe(&review, game, &words, out)?;
        }
    }
    reading.finish()
}

fn tenths(number: f32) -> f64 {
    (10.0 * f64::from(number)).round() / 10.0
}

fn better_line(verdict: &Verdict) -> Vec<String> {
    History::of_line(&verdict.position, &verdict.best.line).move_texts()
}

fn as_json(review: &Review, number: usize, words: &Localizer) -> serde_json::Value {
    let moves = review.verdicts.iter().map(|verdict| {
        let position = &verdict.position;
        json!({
            "side": SIDES[position.turn()],
            "move": position.move_text(&verdict.played.line[0]),
            "best": position.move_text(&verdict.best.line[0]),
            "judgement": verdict.mark().map(<&str>::from),
            "forced": verdict.is_forced(),
            "loss": tenths(verdict.loss()),
            "chance": tenths(verdict.chances()[1].points()),
            "why": verdict.why().map(|why| words.why(why, position)),
            "line": better_line(verdict),
        })
    });
    json!({
        "game": number,
        "accuracy": Side::BOTH.map(|side| tenths(review.accuracy(side))),
        "moves": moves.collect::<Vec<_>>(),
    })
}

fn describe(
    review: &Review,
    game: &History,
    words: &Localizer,
    out: &mut dyn Write,
) -> std::io::Result<()> {
    writeln!(out, "move  side    played        first's chances")?;
    for (number, verdict) in game.move_numbers().zip(&review.verdicts) {
        let position = &verdict.position;
        let chance = verdict.chances()[1].points();
        let played =
            position.move_text(&verdict.played.line[0]) + verdict.mark().map_or("", Mark::sign);
        write!(out, "{number:4}  {:6}  {played:12}  {chance:3.0}%", SIDES[position.turn()])?;
        if let Some((mark, why)) = verdict.mark().zip(verdict.why()) {
            let line = better_line(verdict);
            let mark = <&str>::from(mark);
            let line = line[..line.len().min(MOST_PLIES)].join(" ");
            write!(out, "  {mark}: {} Better: {line}", words.why(why, position))?;
        }
        writeln!(out)?;
    }
    for side in Side::BOTH {
        let [inaccuracies, mistakes, blunders] =
            [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder].map(|mark| review.count(side, mark));
        writeln!(
            out,
            "{:6}  accuracy {:.0}%, inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}",
            SIDES[side],
            review.accuracy(side)
        )?;
    }
    Ok(())
}
