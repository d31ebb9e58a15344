//! Playing a sheet out under one variant.

use std::collections::HashSet;

use super::error::excerpt;
use super::sheet::{Sheet, Word};
use super::{Fault, Game, Warning, start};
use crate::play::{BadEvent, Entry, Event, Header, Origin, Player, Record, Seat};
use crate::rules::{BySide, Family, Move, Outcome, Position, Refusal, Side, Strictness, Variant};

/// The moves that a game may try in deciding its short captures. A real one needs a few hundred.
const MOST_TRIALS: usize = 20_000;

/// Where a variant fails a sheet.
pub(super) struct Stop {
    /// 0 if at the start position, and one more for each move that was read.
    pub reach: usize,
    pub line: usize,
    pub fault: Fault,
}

pub(super) fn play(sheet: &Sheet, variant: Variant) -> Result<Game, Stop> {
    let mut warnings = sheet.warnings.clone();
    let start = start::read(sheet, variant, &mut warnings).map_err(|error| Stop {
        reach: 0,
        line: sheet.setup.as_ref().map_or(sheet.line, |setup| setup.line),
        fault: Fault::Position(error),
    })?;
    let white = if variant.family() == Family::Kalah { Side::First } else { variant.white() };
    let players = BySide::from_fn(|side| {
        let name = if side == white { &sheet.white } else { &sheet.black };
        let name = if name.is_empty() { &sheet.names_by_turn[side] } else { name };
        Player::named(Seat::Human, if ["", "?"].contains(&name.trim()) { "" } else { name })
    });
    let stated = sheet.result.map(|result| match start::is_opened_by_second(sheet, &start) {
        true => Outcome { winner: result.winner.map(|side| !side), ..result },
        false => result,
    });
    let header = Header { origin: Origin::Imported, ..Header::new(start, players, sheet.started) };
    let mut table = Table { record: Record::new(header), warnings, trials: MOST_TRIALS };
    let mut comments = sheet.comments.iter().peekable();
    for index in 0..=sheet.moves.len() {
        while let Some((_, text)) = comments.next_if(|(after, _)| *after <= index) {
            table.note(Event::Comment(text.clone()));
        }
        if index < sheet.moves.len() {
            table.play_word(sheet, index)?;
        }
    }
    table.finish(stated);
    let Table { record, warnings, .. } = table;
    Ok(Game { record, flaw: None, warnings, event: sheet.event.clone() })
}

struct Table {
    record: Record,
    warnings: Vec<Warning>,
    trials: usize,
}

impl Table {
    /// Adds a comment or a result, which the record has no ground to refuse.
    fn note(&mut self, event: Event) {
        let _ = self.record.apply(Entry { event, clocks: self.record.clocks() });
    }

    /// The board overrules the file's result, unless it shows a draw that had to be claimed.
    fn finish(&mut self, stated: Option<Outcome>) {
        let result = match (self.record.outcome(), stated) {
            (Some(shown), Some(stated)) if !shown.scores_as(stated) => {
                if self.record.takes_moves() {
                    stated
                } else {
                    self.warnings.push(Warning::ResultDiffers);
                    shown
                }
            }
            (Some(only), _) | (None, Some(only)) => only,
            (None, None) => return,
        };
        self.note(Event::Result(result));
    }

    fn play_word(&mut self, sheet: &Sheet, index: usize) -> Result<(), Stop> {
        let word = &sheet.moves[index];
        let is_points = self.record.position().variant().family() == Family::Gobang;
        let mut play = |text: &str| {
            self.play_move(text, sheet, index).map_err(|refusal| Stop {
                reach: self.record.plies() + 1,
                line: word.line,
                fault: Fault::IllegalMove { text: excerpt(text), refusal },
            })
        };
        if is_points { word.points().try_for_each(play) } else { play(&word.text) }
    }

    fn play_move(&mut self, text: &str, sheet: &Sheet, index: usize) -> Result<(), Refusal> {
        if !self.record.takes_moves() {
            return Err(Refusal::GameOver);
        }
        let position = self.record.position();
        let mut clocks = self.record.clocks();
        clocks[position.turn()].used += sheet.times.get(index).copied().unwrap_or_default();
        let mut readings = position.read_on(text)?;
        let mv = match readings.len() {
            0 => return Err(Refusal::NoSuchMove),
            1 => readings.swap_remove(0),
            _ => self.decide(readings, &sheet.moves[index], &sheet.moves[index + 1..]),
        };
        self.record.apply(Entry { event: Event::Move(mv), clocks }).map_err(|why| match why {
            BadEvent::Refused(refusal) => refusal,
            _ => Refusal::NoSuchMove,
        })
    }

    /// The reading of a short capture under which the game goes on longest.
    fn decide(&mut self, mut readings: Vec<Move>, word: &Word, later: &[Word]) -> Move {
        let position = self.record.position();
        let reaches: Vec<_> = readings
            .iter()
            .map(|mv| {
                position
                    .play_on(mv, Strictness::Recorded)
                    .map_or(0, |next| reach(next, later, &mut self.trials))
            })
            .collect();
        let best = reaches.iter().copied().max();
        let mut kept = reaches.iter().map(|&reach| Some(reach) == best);
        readings.retain(|_| kept.next().unwrap_or(false));
        if readings.len() > 1 {
            let chosen = position.move_text(&readings[0]);
            let Word { text, line } = word.clone();
            self.warnings.push(Warning::AmbiguousCapture { line, text, chosen });
        }
        readings.swap_remove(0)
    }
}

/// How many of the words can be played from a position, by the best choice of their readings.
fn reach(start: Position, words: &[Word], trials: &mut usize) -> usize {
    let mut positions = vec![start];
    for (played, word) in words.iter().enumerate() {
        if *trials < positions.len() {
            // What could not be ruled out stays possible, and is warned of.
            return words.len();
        }
        *trials -= positions.len();
        let mut seen = HashSet::new();
        positions = positions
            .iter()
            .flat_map(|at| {
                at.read_on(&word.text)
                    .into_iter()
                    .flatten()
                    .filter_map(|mv| at.play_on(&mv, Strictness::Recorded).ok())
            })
            .filter(|next| seen.insert(next.key()))
            .collect();
        if positions.is_empty() {
            return played;
        }
    }
    words.len()
}
