//! What the screens that show a tournament share: its entrants' names and faces, and its recordings.

use std::collections::HashMap;

use super::context::Context;
use super::kit::{Pen, Rect, Style};
use crate::locale::{Localizer, say};
use crate::storage::{Card, Library};
use crate::tournament::{Entrant, Tournament};

impl Localizer {
    pub fn entrant(&self, entrant: &Entrant) -> String {
        self.short_name(&entrant.player())
    }

    /// The names of its games.
    pub fn games_of(&self, tournament: &Tournament) -> String {
        self.list(tournament.terms().starts.iter().map(|start| self.variant(start.0.variant())))
    }

    /// How far it has come.
    pub fn progress_of(&self, tournament: &Tournament) -> String {
        match tournament.round() {
            0 => self.get("not-begun"),
            _ if tournament.is_over() => self.get("tournament-over"),
            round => say!(self, "round-of", number = round, length = tournament.rounds()),
        }
    }

    pub fn system_of(&self, tournament: &Tournament) -> String {
        self.get(&format!("system-{}", tournament.terms().system))
    }
}

impl Pen<'_> {
    pub fn entrant_face(&mut self, rect: Rect, entrant: &Entrant, context: &Context) {
        let person = entrant.person.and_then(|id| context.people().get(id));
        self.occupant(rect, entrant.seat, person);
    }

    /// A face and a name in a row. The name of one who has withdrawn is struck out.
    pub fn entrant(&mut self, mut row: Rect, entrant: &Entrant, style: Style, context: &Context) {
        let face = row.cut_left(row.h, row.h * 0.2);
        self.entrant_face(face, entrant, context);
        let width = self.text(row, &self.words.entrant(entrant), style);
        if entrant.withdrawn {
            self.fill(Rect { w: width, ..row.middle(row.w, 2.0) }, 0.0, self.theme.hot);
        }
    }
}

/// The recording of each pairing that has one, by its id. A finished one goes before any other.
pub fn recordings<'a>(tournament: &Tournament, library: &'a Library) -> HashMap<u64, &'a Card> {
    let mut found: HashMap<_, Option<&Card>> =
        tournament.pairings().iter().map(|pairing| (pairing.id, None)).collect();
    for card in library.cards().iter().filter(|card| !card.is_deleted) {
        if let Ok(contents) = &card.contents
            && let Some(best) = found.get_mut(&contents.series)
            && (card.has_result() || best.is_none())
        {
            *best = Some(card);
        }
    }
    found.into_iter().filter_map(|(id, card)| Some((id, card?))).collect()
}
