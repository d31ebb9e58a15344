//! The games that come of a record: the next of its series, and those that branch from it.

use chrono::{DateTime, FixedOffset};

use super::Record;
use crate::play::{Clock, Entry, Event, Header, Origin, Series};
use crate::rules::{BySide, OpeningRule};

impl Record {
    /// The match, with this game counted if it has a result.
    pub fn series(&self) -> Series {
        self.outcome.into_iter().fold(self.series_before(), Series::with)
    }

    /// The match without this game, by who sits where now.
    pub(crate) fn series_before(&self) -> Series {
        let mut series = self.header.series;
        if self.is_swapped() {
            series.wins.swap();
        }
        series
    }

    /// Whether the game, or the match after it, is still to be finished.
    pub fn can_continue(&self) -> bool {
        let match_goes_on = self.series().length.is_some() && !self.series().is_over();
        self.header.origin.is_played_here()
            && (self.outcome.is_none() || match_goes_on)
            && !self.has(|event| *event == Event::Abandon)
    }

    /// The next game between these players. They change sides if this one has a result, and no odds.
    pub fn next_game(&self, started: DateTime<FixedOffset>) -> Header {
        let mut next = Header::new(self.header.start.clone(), self.players().clone(), started);
        let series = self.series();
        next.series = if series.is_over() { Series::new(series.length) } else { series };
        next.controls = self.header.controls;
        next.people = self.people();
        next.odds = self.header.odds;
        // Under an opening rule it is the opening that goes to the other player, whatever the colours were.
        let changes_sides =
            self.outcome.is_some() != self.opening.is_traded() && next.odds.is_none();
        // Time odds belong to a player, whichever side they ended on.
        if self.is_swapped() != changes_sides {
            next.controls.swap();
        }
        if changes_sides {
            next.players.swap();
            next.people.swap();
            next.series.wins.swap();
        }
        next
    }

    /// A new game under `header`, which begins with the first `plies` moves of this one and their
    /// clocks. If it is untimed, they keep only the time used.
    pub(crate) fn branch(&self, plies: usize, header: Header) -> Record {
        let is_timed = header.is_timed();
        let start = self.header.start.clone();
        let odds = self.header.odds;
        let mut branch = Record::new(Header { origin: Origin::Branched, start, odds, ..header });
        for (mv, &clocks) in self.history.moves().iter().zip(&self.arrivals[1..]).take(plies) {
            let clocks = clocks.map(|clock| {
                if is_timed { clock } else { Clock { used: clock.used, ..Clock::default() } }
            });
            let entry = Entry { event: Event::Move(mv.clone()), clocks };
            // A game of our own ends at a draw that an imported one went past.
            if branch.apply(entry).is_err() {
                break;
            }
        }
        branch
    }

    /// A finished game, to be played on from an earlier move. It has this one's place in the match.
    pub(crate) fn reopened(&self, plies: usize, started: DateTime<FixedOffset>) -> Record {
        let header = Header {
            controls: BySide::from_fn(|side| self.control(side)),
            players: self.players().clone(),
            people: self.people(),
            series: self.series_before(),
            started,
            ..self.header.clone()
        };
        self.branch(plies, header).serious_if(self.is_serious())
    }

    /// Makes a reopened game count as the original did, but as assisted.
    pub(crate) fn in_place_of(mut self, original: &Record) -> Record {
        self.header.origin = original.header.origin;
        // What was taken back is the result, and no move.
        self.entries.push(Entry { event: Event::Undo(0), clocks: self.clocks() });
        self
    }

    /// The [next game](Self::next_game), under the same opening rule.
    pub(crate) fn rematch(&self, started: DateTime<FixedOffset>) -> Record {
        self.opened_alike(self.next_game(started))
    }

    /// A new game under `header`, with this one's opening rule, and as serious.
    pub(crate) fn opened_alike(&self, header: Header) -> Record {
        let next = Record::new(header).serious_if(self.is_serious());
        match self.opening.rule() {
            None => next,
            // Each ballot is played with both colours.
            Some(OpeningRule::Ballot) if next.header.series.played() % 2 == 1 => {
                next.with_drawn_opening(&self.history.moves()[..self.opening_plies()])
            }
            Some(rule) => next.with_opening_rule(rule, rand::random()),
        }
    }
}
