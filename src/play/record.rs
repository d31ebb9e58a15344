use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use super::{Clock, Entry, Event, Header, Origin, Player, Seat, Series};
use crate::rules::{BySide, Fouls, History, Outcome, Position, Reason, Refusal, Side};

/// An event that cannot happen where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadEvent {
    /// The rules refuse it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// An undo goes back past the start.
    #[error("there are not that many moves to undo")]
    NothingToUndo,
    /// A result disagrees with the board.
    #[error("the result does not fit the position")]
    WrongResult,
}

/// A game as far as its events have taken it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    header: Header,
    entries: Vec<Entry>,
    history: History,
    /// The clocks as each position of the history was reached.
    arrivals: Vec<BySide<Clock>>,
    players: BySide<Player>,
    outcome: Option<Outcome>,
    swapped: bool,
}

impl Record {
    /// A game in which nothing has happened.
    pub fn new(header: Header) -> Self {
        Self {
            entries: Vec::new(),
            history: History::new(header.start.clone()),
            arrivals: vec![header.controls.map(Clock::new)],
            players: header.players.clone(),
            outcome: header.start.outcome(),
            swapped: false,
            header,
        }
    }

    /// The one road by which a game changes, live or from a file.
    ///
    /// # Errors
    /// If the event cannot happen now. The record is then unchanged.
    pub fn apply(&mut self, entry: Entry) -> Result<(), BadEvent> {
        match &entry.event {
            Event::Result(outcome) => {
                let fits = match (self.outcome, outcome.reason, outcome.winner) {
                    (Some(known), ..) => known == *outcome,
                    (None, Reason::Time, Some(winner)) => {
                        entry.clocks[!winner].left.is_none_or(|left| left.is_zero())
                    }
                    (None, Reason::Resignation, Some(_))
                    | (None, Reason::Agreement, None)
                    | (None, Reason::Recorded, _) => true,
                    _ => false,
                };
                if !fits {
                    return Err(BadEvent::WrongResult);
                }
                self.outcome = Some(*outcome);
            }
            Event::Abandon | Event::Comment(_) => {}
            _ if self.outcome.is_some() => return Err(Refusal::GameOver.into()),
            Event::Move(mv) => {
                self.history.play(mv.clone(), Fouls::Lose)?;
                self.arrivals.push(entry.clocks);
                self.outcome = self.history.outcome();
            }
            Event::Undo(plies) => {
                let kept = self.plies().checked_sub(*plies).ok_or(BadEvent::NothingToUndo)?;
                self.history.truncate(kept);
                self.arrivals.truncate(kept + 1);
            }
            Event::Seat(side, player) => self.players[*side] = player.clone(),
            Event::Swap => {
                self.players.swap();
                self.swapped = !self.swapped;
            }
            Event::Pause | Event::Resume | Event::DrawOffer(_) | Event::Clocks => {}
        }
        self.entries.push(entry);
        Ok(())
    }

    /// How the game began.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// All that has happened, undone moves included.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The moves that stand.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The number of moves that stand.
    pub fn plies(&self) -> usize {
        self.history.moves().len()
    }

    /// Who sits at each side now.
    pub fn players(&self) -> &BySide<Player> {
        &self.players
    }

    /// The result, on the board or off it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The clocks at the last event.
    pub fn clocks(&self) -> BySide<Clock> {
        self.entries.last().map_or(self.arrivals[0], |entry| entry.clocks)
    }

    /// The clocks just after the first `plies` moves; the last readings if there are fewer.
    pub fn clocks_after(&self, plies: usize) -> BySide<Clock> {
        self.arrivals.get(plies).copied().unwrap_or_else(|| self.clocks())
    }

    /// How long the move after the first `plies` took, or has taken so far.
    pub fn time_spent(&self, plies: usize) -> Duration {
        let used =
            |plies| self.clocks_after(plies).0.iter().map(|clock| clock.used).sum::<Duration>();
        used(plies.saturating_add(1)).saturating_sub(used(plies))
    }

    /// The comments on the position after `plies` moves, in order.
    pub fn comments(&self, plies: usize) -> Vec<&str> {
        let (mut at, mut comments) = (0, Vec::new());
        for entry in &self.entries {
            match &entry.event {
                Event::Move(_) => at += 1,
                Event::Undo(undone) => at -= undone,
                Event::Comment(text) if at == plies => comments.push(text.as_str()),
                _ => {}
            }
            if at < plies {
                comments.clear();
            }
        }
        comments
    }

    /// The match, with this game counted if it has a result.
    pub fn series(&self) -> Series {
        self.outcome.into_iter().fold(self.series_before(), Series::with)
    }

    /// The match without this game, by who sits where now.
    pub(crate) fn series_before(&self) -> Series {
        let mut series = self.header.series;
        if self.swapped {
            series.wins.swap();
        }
        series
    }

    fn has(&self, wanted: impl Fn(&Event) -> bool) -> bool {
        self.entries.iter().any(|entry| wanted(&entry.event))
    }

    /// Whether a move was taken back, or made for a player by another seat.
    pub fn is_assisted(&self) -> bool {
        let mut moved = false;
        self.entries.iter().any(|entry| {
            moved |= matches!(entry.event, Event::Move(_));
            moved && matches!(entry.event, Event::Undo(_) | Event::Swap | Event::Seat(..))
        })
    }

    /// Whether there is a move or a result to keep.
    pub fn is_worth_keeping(&self) -> bool {
        self.has(|event| matches!(event, Event::Move(_) | Event::Result(_)))
    }

    /// Whether the game, or the match after it, is still to be finished.
    pub fn can_continue(&self) -> bool {
        let match_goes_on = self.series().length.is_some() && !self.series().is_over();
        self.header.origin != Origin::Imported
            && (self.outcome.is_none() || match_goes_on)
            && !self.has(|event| *event == Event::Abandon)
    }

    /// The side of the only person playing, if there is just one.
    pub fn lone_human(&self) -> Option<Side> {
        lone_human(&self.players)
    }

    pub(crate) fn seat_to_move(&self) -> Seat {
        self.players[self.position().turn()].seat
    }

    /// The next game between these players. They change sides if this one has a result.
    pub fn next_game(&self, started: DateTime<FixedOffset>) -> Header {
        let mut next = Header::new(self.header.start.clone(), self.players.clone(), started);
        let series = self.series();
        next.series = if series.is_over() { Series::new(series.length) } else { series };
        next.controls = self.header.controls;
        // Time odds belong to a player, whichever side they ended on.
        if self.swapped != self.outcome.is_some() {
            next.controls.swap();
        }
        if self.outcome.is_some() {
            next.players.swap();
            next.series.wins.swap();
        }
        next
    }

    /// A new game under `header`, which begins with the first `plies` moves of this one and their
    /// clocks. If it is untimed, they keep only the time used.
    pub(crate) fn branch(&self, plies: usize, header: Header) -> Record {
        let (is_timed, start) = (header.is_timed(), self.header.start.clone());
        let mut branch = Record::new(Header { origin: Origin::Branched, start, ..header });
        for (mv, &clocks) in self.history.moves().iter().zip(&self.arrivals[1..]).take(plies) {
            let clocks = clocks.map(|clock| {
                if is_timed { clock } else { Clock { used: clock.used, ..Clock::default() } }
            });
            let entry = Entry { event: Event::Move(mv.clone()), clocks };
            branch.apply(entry).expect("these moves were legal from this start");
        }
        branch
    }

    /// The moves that stand after an undo: back to the lone human's last turn, or else by one.
    /// `None` if there is nothing to take back.
    pub fn undo_target(&self) -> Option<usize> {
        // A flag or a resignation is itself the thing to take back.
        let ended_off_the_board = self.outcome.is_some() && self.history.outcome().is_none();
        let before = &self.history.positions()[..self.plies() + usize::from(ended_off_the_board)];
        before
            .iter()
            .rposition(|position| self.lone_human().is_none_or(|side| position.turn() == side))
    }
}

pub(crate) fn lone_human(players: &BySide<Player>) -> Option<Side> {
    let human = |side: Side| players[side].seat.is_human();
    Side::BOTH.into_iter().find(|&side| human(side) && !human(!side))
}
