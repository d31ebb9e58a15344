//! Gomocup's protocol, from the manager's side.

use std::time::Duration;

use super::board::Board;
use crate::engine::Score;
use crate::play::Misconduct;
use crate::protocol::client::{Client, SearchInfo, legal, quoted, read_line};
use crate::protocol::connection::{Connection, StopCommands};
use crate::protocol::limits::Limits;
use crate::protocol::lines::first_word;
use crate::rules::{BySide, History, Move, Position, Side, Square, Variant};

#[derive(Default)]
pub struct GomocupClient {
    /// The stones that the program has on its board, in the order of play.
    known: Vec<(Square, Side)>,
}

/// Those of the start, taking turns, and then those that were played.
fn stones(game: &History) -> Vec<(Square, Side)> {
    let start = game.start();
    let mut set_up = BySide::both(0);
    let mut stones: Vec<_> = Square::all(start.size())
        .filter_map(|point| Some((point, start.piece_at(point)?.side)))
        .collect();
    stones.sort_by_cached_key(|&(_, side)| {
        set_up[side] += 1;
        (set_up[side], side as u8)
    });
    stones.extend(game.plies().filter_map(|(position, mv)| match *mv {
        Move::Place(point) => Some((point, position.turn())),
        _ => None,
    }));
    stones
}

/// The next line that is no error.
fn receive(from: &mut Connection) -> Result<String, Misconduct> {
    let line = from.receive()?;
    let (word, rest) = first_word(&line);
    if word.eq_ignore_ascii_case("ERROR") { Err(Misconduct::Error(quoted(rest))) } else { Ok(line) }
}

/// The protocol leaves messages free. Most engines write them as names and values.
fn read_message(text: &str, board: &Board, position: &Position) -> Option<SearchInfo> {
    let text = text.to_ascii_lowercase();
    let words: Vec<_> =
        text.split([' ', '\t', '=', ':', '|']).filter(|word| !word.is_empty()).collect();
    let after = |names: &[&str]| {
        words.iter().position(|word| names.contains(word)).map_or(&[][..], |at| &words[at + 1..])
    };
    let score = after(&["score", "eval", "ev"]).first()?;
    let point = |_: &Position, text: &str| board.read_point(text).ok().map(Move::Place);
    Some(SearchInfo {
        score: Some(Score::claimed(score.replace('m', "").parse().ok()?, score.contains('m'))),
        line: read_line(position, after(&["pv"]).iter().copied(), point),
        depth: after(&["depth"])
            .first()
            .and_then(|depth| depth.split(['-', '/']).next()?.parse().ok())
            .unwrap_or(0),
        nodes: after(&["nodes"]).first().and_then(|nodes| nodes.parse().ok()).unwrap_or(0),
    })
}

fn send_limits(to: &Connection, limits: Limits) {
    let turn = limits.move_time.into_iter().chain(limits.time_left).min().unwrap_or_default();
    to.send(format!("INFO timeout_turn {}", turn.as_millis()));
    // For the match, 0 stands for no limit.
    to.send(format!(
        "INFO timeout_match {}",
        limits.time_left.map_or(0, |left| left.as_millis().max(1))
    ));
    let left = limits.time_left.map_or(i32::MAX as u128, |left| left.as_millis());
    to.send(format!("INFO time_left {left}"));
}

impl Client for GomocupClient {
    fn stop_commands(&self) -> StopCommands {
        StopCommands { stop: Some("YXSTOP"), quit: "END" }
    }

    fn greet(&mut self, to: &mut Connection, start: &Position) -> Result<(), Misconduct> {
        to.send(format!("START {}", start.size()));
        while !receive(to)?.eq_ignore_ascii_case("OK") {}
        let rule = match start.variant() {
            Variant::Gomoku => 1,
            Variant::Renju => 4,
            _ => 0,
        };
        to.send(format!("INFO rule {rule}"));
        Ok(())
    }

    /// Rapfi can drop a command that comes right after its move, and Embryo hangs.
    fn rest(&self) -> Duration {
        Duration::from_millis(15)
    }

    fn think(
        &mut self,
        to: &mut Connection,
        game: &History,
        limits: Limits,
        report: &mut dyn FnMut(&SearchInfo),
    ) -> Result<Move, Misconduct> {
        let position = game.position();
        let board = Board::empty(position.size());
        let stones = stones(game);
        send_limits(to, limits);
        // `BOARD` makes some engines forget what they have searched.
        match stones.strip_prefix(&self.known[..]) {
            Some([]) if stones.is_empty() => to.send("BEGIN"),
            Some(&[(point, side)]) if side != position.turn() && !limits.is_analysis => {
                to.send(format!("TURN {}", board.write_points([point])));
            }
            _ => {
                to.send("BOARD");
                for &(point, side) in &stones {
                    let owner = if side == position.turn() { 1 } else { 2 };
                    to.send(format!("{},{owner}", board.write_points([point])));
                }
                to.send("DONE");
            }
        }
        loop {
            let line = receive(to)?;
            if line.starts_with(|first: char| first.is_ascii_digit() || first == '-')
                && line.contains(',')
            {
                let point = board.read_point(&line).ok();
                self.known =
                    stones.into_iter().chain(point.map(|point| (point, position.turn()))).collect();
                return legal(point.map(Move::Place), &line, position);
            }
            read_message(&line, &board, position).inspect(|info| report(info));
        }
    }
}
