//! The commands that answer questions about a position.

use std::cell::RefCell;
use std::fmt;
use std::io::Write;
use std::time::Instant;

use anyhow::{Context, Result};
use serde::Serialize;

use super::BadUsage;
use super::args::{Best, Global, Perft, Start};
use crate::coach::{Analyser, Analysis, Assessment};
use crate::engine::{Engine, Grounds, Level, Request};
use crate::locale::Localizer;
use crate::play::Seat;
use crate::rules::{History, Variant};

pub fn variants(global: &Global, out: &mut dyn Write) -> Result<()> {
    let words = Localizer::new(global.lang.clone());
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

pub fn best(args: &Best, global: &Global, out: &mut dyn Write) -> Result<()> {
    args.start.admit(&[args.level])?;
    let game = History::new(args.start.position()?);
    let seed = args.seed.unwrap_or_else(rand::random);
    let answer = match args.level {
        Seat::Human | Seat::Guest(_) | Seat::Remote => {
            return Err(BadUsage("--level needs a level, a classic or random".into()).into());
        }
        Seat::Computer(level) => match args.lines {
            Some(count) => analysed(&game, level, count.get(), args),
            None => searched(game, level, seed, args, global),
        },
        _ if args.lines.is_some() => {
            return Err(BadUsage("--lines needs a level from 1 to 8".into()).into());
        }
        seat => picked(&game, seat, seed),
    };
    let answer = answer.context("there is no move: the game is over")?;
    let text = match &answer.lines[..] {
        _ if args.output.json => serde_json::to_string(&answer)?,
        [] => answer.best,
        lines => lines.iter().map(Line::to_string).collect::<Vec<_>>().join("\n"),
    };
    Ok(writeln!(out, "{text}")?)
}

/// What `best --json` prints.
#[derive(Default, Serialize)]
struct Answer {
    #[serde(rename = "move")]
    best: String,
    score: i64,
    /// 0 if nothing was searched.
    depth: u8,
    nodes: u64,
    ms: u128,
    pv: Vec<String>,
    proven: Option<&'static str>,
    /// The final difference in stones, if it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<i32>,
    /// The moves among which it chose at random.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    shortlist: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<Line>,
}

/// One of `best --lines`.
#[derive(Serialize)]
struct Line {
    #[serde(rename = "move")]
    first: String,
    score: i32,
    pv: Vec<String>,
    proven: Option<&'static str>,
    #[serde(skip)]
    is_decisive: bool,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = match self.score {
            0 if self.proven.is_some() => "draw".into(),
            1.. if self.is_decisive => "win".into(),
            _ if self.is_decisive => "loss".into(),
            score => format!("{:+.2}", f64::from(score) / 100.0),
        };
        write!(f, "{:10} {score:>7}  {}", self.first, self.pv.join(" "))
    }
}

/// Runs the study's analysis for the time, or else for as many nodes as the level searches.
fn analysed(game: &History, level: Level, count: usize, args: &Best) -> Option<Answer> {
    let started = Instant::now();
    let request = args.effort.get().limit(Request::new(game.clone(), level), None);
    let most_nodes = if level == Level::HIGHEST {
        request.nodes.unwrap_or(u64::MAX)
    } else {
        request.think()?.nodes.saturating_mul(count as u64)
    };
    let latest = RefCell::new(None::<Analysis>);
    let is_enough = || {
        let is_late = request.time.is_some_and(|time| started.elapsed() >= time);
        latest.borrow().as_ref().is_some_and(|so_far| is_late || so_far.nodes >= most_nodes)
    };
    Analysis::run(Analyser::new(&is_enough), &RefCell::default(), game, count, |found| {
        _ = latest.replace(Some(found))
    });
    let Analysis { lines, depth, nodes, .. } = latest.take()?;
    let line = |Assessment { score, line }: &Assessment| {
        let pv = History::of_line(game.position(), line).move_texts();
        Line {
            first: pv[0].clone(),
            score: score.value(),
            pv,
            proven: score.proof().map(Into::into),
            is_decisive: score.is_decisive(),
        }
    };
    let best = line(lines.first()?);
    Some(Answer {
        best: best.first,
        score: best.score.into(),
        depth,
        nodes,
        ms: started.elapsed().as_millis(),
        pv: best.pv,
        proven: best.proven,
        margin: lines[0].score.margin(),
        lines: lines.iter().map(line).collect(),
        ..Answer::default()
    })
}

fn searched(
    mut game: History,
    level: Level,
    seed: u64,
    args: &Best,
    global: &Global,
) -> Option<Answer> {
    let request =
        args.effort.get().limit(Request { seed, ..Request::new(game.clone(), level) }, None);
    let mut engine = Engine::with_cache(args.effort.tablebases(global.tablebases()));
    let result = match args.effort.get().time {
        Some(_) => request.analyse(&mut engine)?,
        None => engine.think(&request)?,
    };
    let best = game.position().move_text(&result.best);
    result.line.into_iter().try_for_each(|mv| game.try_play(mv)).ok()?;
    Some(Answer {
        best,
        score: result.score.value().into(),
        depth: result.depth,
        nodes: result.nodes,
        ms: result.time.as_millis(),
        pv: game.move_texts(),
        proven: result.score.proof().map(Into::into),
        margin: result.score.margin(),
        ..Answer::default()
    })
}

fn picked(game: &History, seat: Seat, seed: u64) -> Option<Answer> {
    let position = game.position();
    let started = Instant::now();
    let shortlist = seat.shortlist(position)?;
    let best = position.move_text(&shortlist.pick(game, seed)?);
    let answer = Answer {
        pv: vec![best.clone()],
        best,
        ms: started.elapsed().as_millis(),
        shortlist: shortlist.moves.iter().map(|mv| position.move_text(mv)).collect(),
        ..Answer::default()
    };
    Some(match shortlist.grounds {
        Grounds::Chance => answer,
        Grounds::Rule { name, .. } => Answer { rule: Some(name), ..answer },
        Grounds::Value(value) => Answer { score: value.into(), ..answer },
    })
}
