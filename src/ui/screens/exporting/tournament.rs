//! A tournament's games in one file, and its table.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use super::games::{self, Written};
use crate::disk::{unused_path, write_whole};
use crate::play::Record;
use crate::replay::{self, Format};
use crate::storage::{Source, Tournaments};
use crate::tournament::Tournament;
use crate::ui::context::Context;
use crate::ui::tournaments::recordings;

pub struct TournamentExport {
    tournament: Tournament,
    /// The entrants', in the player's language.
    names: Vec<String>,
    /// By the ids of their pairings.
    recordings: HashMap<u64, Source>,
}

impl TournamentExport {
    pub fn new(id: u64, context: &Context) -> Option<Self> {
        let tournament = context.stored::<Tournaments>().get(id)?.clone();
        let cards = recordings(&tournament, context.get()).into_iter();
        Some(Self {
            names: tournament
                .entrants()
                .iter()
                .map(|entrant| context.words.entrant(entrant))
                .collect(),
            recordings: cards.map(|(id, card)| (id, card.source.clone())).collect(),
            tournament,
        })
    }

    /// Those with a result.
    pub fn count(&self) -> usize {
        self.tournament.pairings().len() - self.tournament.pending().count()
    }

    /// For a file: only letters and digits are kept of the name.
    pub fn stem(&self) -> String {
        let words: Vec<_> = self
            .tournament
            .terms()
            .name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        words.join("-").chars().take(48).collect()
    }

    /// Those that hold all its games in one file. `None` is PDN's layout, which holds any game.
    pub fn formats(&self) -> Vec<Option<Format>> {
        let mut families =
            self.tournament.terms().starts.iter().map(|start| start.0.variant().family());
        let first = self.tournament.start_of(1).variant().family();
        let own = games::formats(first, 2).filter(|&format| format != Format::Text).map(Some);
        let own: Vec<_> = own.collect();
        if own.is_empty() || families.any(|family| family != first) { vec![None] } else { own }
    }

    fn games(&self) -> impl Iterator<Item = Record> {
        self.tournament.pairings().iter().filter_map(|pairing| {
            let replay = self.recordings.get(&pairing.id).and_then(|source| source.open().ok());
            self.tournament.as_scored(pairing, replay.map(|replay| replay.record))
        })
    }

    pub fn write_games(&self, format: Option<Format>, stem: &Path) -> io::Result<Written> {
        if format.is_some() {
            return games::write(self.games().map(Some), format, stem, || false);
        }
        let texts: Vec<_> = self.games().map(|record| replay::to_tagged_text(&record)).collect();
        write_new(&stem.with_extension(Format::Text.extension()), texts.join("\n").as_bytes())
    }

    pub fn write_table(&self, stem: &Path) -> io::Result<Written> {
        write_new(&stem.with_extension("csv"), &self.tournament.to_csv(&self.names)?)
    }
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<Written> {
    let path = unused_path(path);
    write_whole(&path, bytes, false)?;
    Ok(Written { paths: vec![path], ..Written::default() })
}
