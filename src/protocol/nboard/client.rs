//! NBoard's protocol, from the manager's side.

use std::time::Instant;

use crate::engine::Score;
use crate::play::{Misconduct, Player, Record, Seat};
use crate::protocol::client::{Client, SearchInfo, legal};
use crate::protocol::connection::{Connection, StopCommands};
use crate::protocol::limits::Limits;
use crate::protocol::lines::first_word;
use crate::replay::Format;
use crate::rules::{BySide, History, Move, Position};

const DEEPEST: u8 = 60;
/// It takes no time, and gives a move to fall back on.
const SHALLOWEST: u8 = 2;
/// It stops a search. No `pong` of this number is ever waited for.
const INTERRUPT: &str = "ping 0";

#[derive(Default)]
pub struct NBoardClient {
    pings: u64,
    /// About the depth that it has time for.
    reach: u8,
}

impl NBoardClient {
    /// Waits until the program has dealt with all that it was sent.
    fn catch_up(&mut self, to: &mut Connection) -> Result<(), Misconduct> {
        self.pings += 1;
        to.send(format!("ping {}", self.pings));
        while first_word(&to.receive()?) != ("pong", &self.pings.to_string()) {}
        Ok(())
    }
}

/// Such as `F5/1.50/0.2`: a move, and perhaps its score and its time.
fn read_answer(text: &str, position: &Position) -> Result<(Move, Option<Score>), Misconduct> {
    let mut parts = text.split(['/', ' ']);
    let square = parts.next().unwrap_or_default();
    let mv = legal(position.parse_move(square).ok(), square, position)?;
    let discs = parts.next().and_then(|discs| discs.parse::<f64>().ok());
    Ok((mv, discs.map(|discs| Score::claimed((discs * 100.0).round() as i32, false))))
}

impl Client for NBoardClient {
    fn stop_commands(&self) -> StopCommands {
        StopCommands { stop: Some(INTERRUPT), quit: "quit" }
    }

    fn greet(&mut self, to: &mut Connection, _: &Position) -> Result<(), Misconduct> {
        to.send("nboard 2");
        self.catch_up(to)
    }

    /// Engines go by a depth and not by time, so this deepens until the time is up.
    fn think(
        &mut self,
        to: &mut Connection,
        game: &History,
        limits: Limits,
        report: &mut dyn FnMut(&SearchInfo),
    ) -> Result<Move, Misconduct> {
        let deadline = Instant::now() + limits.move_time();
        let position = game.position();
        if position.must_pass() {
            return Ok(Move::Pass);
        }
        let nobody = BySide::both(Player::unnamed(Seat::Human));
        let text = Format::Ggf.write(&Record::analysis_of(game, nobody, Default::default()));
        let text = text.map_err(|_| Misconduct::OtherVariant)?;
        self.catch_up(to)?;
        to.send(format!("set game {}", String::from_utf8_lossy(&text).trim()));
        let mut best = None;
        // Each change of depth costs NTest 13 ms, so the depths between are left out.
        let deeper = (self.reach.saturating_sub(2).max(SHALLOWEST + 2)..=DEEPEST).step_by(2);
        self.reach /= 2;
        for depth in [SHALLOWEST].into_iter().chain(deeper) {
            to.send(format!("set depth {depth}"));
            to.send("go");
            let answer = loop {
                let line =
                    if best.is_some() { to.receive_before(deadline)? } else { Some(to.receive()?) };
                match line {
                    Some(line) if !line.starts_with("===") => {}
                    answer => break answer,
                }
            };
            let Some(answer) = answer else {
                to.send(INTERRUPT);
                break;
            };
            let (mv, score) = read_answer(first_word(&answer).1, position)?;
            report(&SearchInfo { score, line: vec![mv.clone()], depth, nodes: 0 });
            best = Some(mv);
            self.reach = self.reach.max(depth);
            if Instant::now() >= deadline || !to.is_wanted() {
                break;
            }
        }
        best.ok_or(Misconduct::Silence)
    }
}
