//! The commands that answer questions about a position.

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use super::BadUsage;
use super::args::{Best, Global, Perft, Start};
use crate::engine::{Request, Thought};
use crate::play::Seat;
use crate::rules::{History, Variant};
use crate::ui::Words;

pub fn variants(global: &Global, out: &mut dyn Write) -> Result<()> {
    let words = Words::new(global.lang.clone());
    let width = Variant::ALL.iter().map(|variant| variant.id().len()).max().unwrap_or(0);
    for &variant in Variant::ALL {
        writeln!(out, "{:width$}  {}", variant.id(), words.get(&format!("about-{variant}")))?;
    }
    Ok(())
}

pub fn moves(args: &Start, out: &mut dyn Write) -> Result<()> {
    let position = args.position()?;
    for mv in position.moves() {
        writeln!(out, "{}", position.move_text(&mv))?;
    }
    Ok(())
}

pub fn perft(args: &Perft, out: &mut dyn Write) -> Result<()> {
    Ok(writeln!(out, "{}", args.start.position()?.perft(args.depth))?)
}

pub fn best(args: &Best, out: &mut dyn Write) -> Result<()> {
    let (position, seed) = (args.start.position()?, args.seed.unwrap_or_else(rand::random));
    let mut game = History::new(position.clone());
    let thought = match args.level {
        Seat::Human => {
            return Err(BadUsage("--level needs a level from 1 to 8, or random".into()).into());
        }
        Seat::Random => {
            position.moves().choose(&mut ChaCha8Rng::seed_from_u64(seed)).map(|mv| Thought {
                best: mv.clone(),
                line: vec![mv.clone()],
                score: Default::default(),
                depth: 0,
                nodes: 0,
                time: Duration::ZERO,
            })
        }
        Seat::Computer(level) => {
            let request = Request::new(game.clone(), level);
            Request {
                time: args.time.map(|ms| Duration::from_millis(ms.into())).or(request.time),
                seed,
                ..request
            }
            .think()
        }
    };
    let thought = thought.context("there is no move: the game is over")?;
    let best = position.move_text(&thought.best);
    if !args.output.json {
        return Ok(writeln!(out, "{best}")?);
    }
    thought.line.into_iter().try_for_each(|mv| game.try_play(mv))?;
    let report = json!({
        "move": best,
        "score": thought.score.value(),
        "depth": thought.depth,
        "nodes": thought.nodes,
        "ms": thought.time.as_millis() as u64,
        "pv": game.move_texts(),
        "proven": thought.score.proof().map(<&str>::from),
    });
    Ok(writeln!(out, "{report}")?)
}
