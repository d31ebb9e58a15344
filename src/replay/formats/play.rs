//! Playing a sheet's main line out under one variant.

use super::ambiguity::MoveReader;
use super::error::excerpt;
use super::games::conventions;
use super::sheet::{PASS, Sheet};
use super::{Fault, Game, Syntax, Warning};
use crate::play::{BadEvent, Clock, Entry, Event, Header, Origin, Player, Record, Seat};
use crate::rules::{BySide, Move, Outcome, Refusal, Side, Variant};

/// Where a variant fails a sheet.
pub(super) struct Stop {
    /// 0 if at the start position, and one more for each move that was read.
    pub reach: usize,
    pub line: usize,
    pub fault: Fault,
}

pub(super) fn play(sheet: &Sheet, variant: Variant) -> Result<Game, Stop> {
    let conventions = conventions(variant.family());
    let mut warnings = sheet.warnings.clone();
    let start = conventions.start(sheet, variant, &mut warnings).map_err(|error| Stop {
        reach: 0,
        line: sheet.setup.as_ref().map_or(sheet.line, |setup| setup.line),
        fault: Fault::Position(error),
    })?;
    let players = BySide::from_fn(|side| Player::named(Seat::Human, sheet.name(side, variant)));
    let stated = conventions.stated_result(sheet, &start);
    let header = Header { origin: Origin::Imported, ..Header::new(start, players, sheet.started) };
    let mut playout =
        Playout { sheet, record: Record::new(header), warnings, reader: MoveReader::new() };
    let closing_passes = sheet.moves.iter().rev().take_while(|word| word.text == PASS).count();
    for (index, word) in sheet.moves.iter().enumerate() {
        if sheet.movers.get(index).is_some_and(|&side| playout.is_out_of_turn(side, &word.text)) {
            let reach = playout.record.plies() + 1;
            return Err(Stop { reach, line: word.line, fault: Syntax::OutOfTurn.into() });
        }
        let mut texts = word.moves(conventions.joins_moves());
        let played =
            texts.try_for_each(|text| playout.play(text, index).map_err(|refusal| (text, refusal)));
        // Some programs end every game with passes, also one that is over.
        if played.is_err() && index >= sheet.moves.len() - closing_passes {
            break;
        }
        played.map_err(|(text, refusal)| Stop {
            reach: playout.record.plies() + 1,
            line: word.line,
            fault: Fault::IllegalMove { text: excerpt(text), refusal },
        })?;
    }
    playout.finish(stated);
    let Playout { record, mut warnings, .. } = playout;
    // The next line cannot be the rest of a game that is over.
    if record.history().outcome().is_some() {
        warnings.retain(|warning| !matches!(warning, Warning::Split(_)));
    }
    Ok(Game { record, flaw: None, warnings, event: sheet.event.clone() })
}

struct Playout<'a> {
    sheet: &'a Sheet,
    record: Record,
    warnings: Vec<Warning>,
    reader: MoveReader,
}

impl Playout<'_> {
    fn is_out_of_turn(&self, side: Side, text: &str) -> bool {
        let position = self.record.position();
        let skips_a_pass = text != PASS && position.must_pass();
        self.record.takes_moves() && (side == position.turn()) == skips_a_pass
    }

    /// Plays a move of the sheet's word at `index`.
    fn play(&mut self, text: &str, index: usize) -> Result<(), Refusal> {
        if !self.record.takes_moves() {
            return Err(Refusal::GameOver);
        }
        // Most formats leave a forced pass out.
        if text != PASS && self.record.position().must_pass() {
            self.apply(Move::Pass, self.record.clocks())?;
        }
        let position = self.record.position();
        let mut clocks = self.record.clocks();
        clocks[position.turn()].used += self.sheet.times.get(index).copied().unwrap_or_default();
        let words = &self.sheet.moves;
        let later = words[index + 1..].iter();
        let mv = self.reader.read(position, text, words[index].line, later, &mut self.warnings)?;
        self.apply(mv, clocks)
    }

    fn apply(&mut self, mv: Move, clocks: BySide<Clock>) -> Result<(), Refusal> {
        self.record.apply(Entry { event: Event::Move(mv), clocks }).map_err(|why| match why {
            BadEvent::Refused(refusal) => refusal,
            _ => Refusal::NoSuchMove,
        })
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
        let entry = Entry { event: Event::Result(result), clocks: self.record.clocks() };
        // The board's result is in the record already, so a refusal loses nothing.
        let _ = self.record.apply(entry);
    }
}
