//! Hub, from the manager's side.

use super::arguments::Arguments;
use super::notation::{Notation, variant_names};
use crate::engine::Score;
use crate::play::Misconduct;
use crate::protocol::client::{Client, SearchInfo, legal, quoted, read_line};
use crate::protocol::connection::{Connection, StopCommands};
use crate::protocol::limits::Limits;
use crate::protocol::lines::first_word;
use crate::rules::{History, Move, Position, Variant};

/// In men. Engines write a win as a score beyond this.
const WON: f64 = 70.0;

pub struct HubClient {
    notation: Notation,
}

impl HubClient {
    pub fn new(variant: Variant) -> Self {
        Self { notation: Notation::new(variant) }
    }

    fn read_info(&self, info: &Arguments, position: &Position) -> Option<SearchInfo> {
        let men = info.get("score").and_then(|score| score.parse::<f64>().ok());
        let texts = info.get("pv")?.split_whitespace();
        Some(SearchInfo {
            score: men.map(|men| Score::claimed((men * 100.0).round() as i32, men.abs() > WON)),
            line: read_line(position, texts, |position, text| {
                self.notation.read_move(position, text).ok()
            }),
            depth: info.count("depth").ok().flatten().unwrap_or(0),
            nodes: info.count("nodes").ok().flatten().unwrap_or(0),
        })
    }
}

/// The next line that is no error.
fn receive(from: &mut Connection) -> Result<String, Misconduct> {
    let line = from.receive()?;
    let ("error", rest) = first_word(&line) else { return Ok(line) };
    let message = Arguments::parse(rest).ok().and_then(|arguments| arguments.get("message"));
    Err(Misconduct::Error(quoted(message.unwrap_or(rest))))
}

fn level(limits: Limits) -> String {
    match limits {
        Limits { move_time: None, time_left: Some(left), increment, moves_to_go, .. } => {
            let moves = moves_to_go.map(|count| format!("moves={count} ")).unwrap_or_default();
            // Hub adds the increment before the move, and Parlour after it.
            let increment = increment.min(left / 2);
            format!(
                "level {moves}time={:.3} inc={:.3}",
                (left - increment).as_secs_f64(),
                increment.as_secs_f64()
            )
        }
        _ => format!("level move-time={:.3}", limits.move_time().as_secs_f64()),
    }
}

impl Client for HubClient {
    fn stop_commands(&self) -> StopCommands {
        StopCommands { stop: Some("stop"), quit: "quit" }
    }

    fn greet(&mut self, to: &mut Connection, start: &Position) -> Result<(), Misconduct> {
        let mut offered = String::new();
        to.send("hub");
        loop {
            let line = receive(to)?;
            let (command, rest) = first_word(&line);
            let get = |key| Arguments::parse(rest).ok()?.get(key);
            match command {
                "param" if get("name") == Some("variant") => {
                    offered = get("values").unwrap_or("").into()
                }
                "wait" => break,
                _ => {}
            }
        }
        let is_offered = |name: &str| offered.split_whitespace().any(|value| value == name);
        match variant_names()
            .find(|&(name, variant)| variant == start.variant() && is_offered(name))
        {
            Some((name, _)) => to.send(format!("set-param name=variant value={name}")),
            None if start.variant() == Variant::International => {}
            None => return Err(Misconduct::OtherVariant),
        }
        to.send("init");
        while first_word(&receive(to)?).0 != "ready" {}
        to.send("new-game");
        Ok(())
    }

    fn think(
        &mut self,
        to: &mut Connection,
        game: &History,
        limits: Limits,
        report: &mut dyn FnMut(&SearchInfo),
    ) -> Result<Move, Misconduct> {
        let position = game.position();
        let start = self.notation.write_position(game.start());
        to.send(match self.notation.write_line(game.start(), game.moves()).join(" ") {
            moves if moves.is_empty() => format!("pos pos={start}"),
            moves => format!(r#"pos pos={start} moves="{moves}""#),
        });
        to.send(level(limits));
        to.send(if limits.is_analysis { "go analyze" } else { "go think" });
        loop {
            let line = receive(to)?;
            let (command, rest) = first_word(&line);
            let arguments = Arguments::parse(rest).ok();
            if command == "done" {
                let text = arguments.and_then(|arguments| arguments.get("move")).unwrap_or(&line);
                return legal(self.notation.read_move(position, text).ok(), text, position);
            }
            if command == "info"
                && let Some(info) = arguments.and_then(|info| self.read_info(&info, position))
            {
                report(&info);
            }
        }
    }
}
