//! What the library knows of a game without opening it.

use serde::{Deserialize, Serialize};

use super::Summary;
use super::search::fold;
use crate::play::{Origin, Record};
use crate::replay::{Flaw, tags};

/// The index stores it, so a change here needs a new version there.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contents {
    pub summary: Summary,
    pub series: u64,
    /// Its place in the series, from 0.
    pub number: u32,
    pub can_continue: bool,
    pub is_played_here: bool,
    pub is_arcade: bool,
    pub is_analysis: bool,
    pub is_annotated: bool,
    pub is_torn: bool,
    pub is_damaged: bool,
    pub event: String,
    /// Of a game whose day is not known.
    pub year: Option<u16>,
    /// Its players, event, site and date, folded for a search.
    pub text: String,
}

impl Contents {
    pub fn of(record: &Record, flaw: Option<&Flaw>) -> Self {
        let header = record.header();
        let tree = record.annotations();
        let is_damaged = matches!(flaw, Some(Flaw::Damaged { .. }));
        let event = tree.map_or("", tags::event);
        let site = tree.map_or("", |tree| tags::get(tree, "Site"));
        let has_day = header.date().is_some();
        let year = if has_day { None } else { tree.and_then(tags::year) };
        let date = match year {
            _ if has_day => header.started.date_naive().to_string(),
            year => year.map(|year| year.to_string()).unwrap_or_default(),
        };
        let [first, second] = record.players().0.each_ref().map(|player| &player.name);
        Self {
            summary: Summary::of(record),
            series: header.series.id,
            number: header.series.played(),
            can_continue: record.can_continue() && !is_damaged,
            is_played_here: header.origin.is_played_here(),
            is_arcade: header.origin == Origin::Arcade,
            is_analysis: header.origin == Origin::Analysis,
            is_annotated: tree.is_some_and(|tree| {
                tree.variation_count() > 0 || tree.notes().any(|note| note.prose().is_some())
            }),
            is_torn: matches!(flaw, Some(Flaw::Torn { .. })),
            is_damaged,
            event: event.into(),
            year,
            text: fold(&format!("{first} {second} {event} {site} {date}")),
        }
    }
}
