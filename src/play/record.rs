use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use super::{Clock, Entry, Event, Header, Origin, Phase, Player, Seat, Series, Swap2, TimeControl};
use crate::rules::{Board, BySide, Fouls, History, Outcome, Position, Reason, Refusal, Side};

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
    /// A choice where none is due, or a move where one is.
    #[error("that is not what Swap2 calls for")]
    OutOfTurn,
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
    /// Whether the players sit the other way round from the header.
    swapped: bool,
    swap2: Option<Phase>,
    /// The moves of a Swap2 opening, which cannot be taken back.
    opening_plies: usize,
    /// Whether Swap2 traded the colours.
    traded: bool,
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
            swap2: None,
            opening_plies: 0,
            traded: false,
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
                let fits = match (outcome.reason, outcome.winner) {
                    _ if self.outcome == Some(*outcome) => true,
                    _ if !self.takes_moves() => false,
                    (Reason::Time, Some(winner)) => {
                        entry.clocks[!winner].left.is_none_or(|left| left.is_zero())
                    }
                    (Reason::Resignation | Reason::Forfeit, Some(_))
                    | (Reason::Agreement | Reason::DoubleForfeit, None)
                    | (Reason::Recorded, _) => true,
                    _ => false,
                };
                if !fits {
                    return Err(BadEvent::WrongResult);
                }
                self.outcome = Some(*outcome);
            }
            Event::Abandon | Event::Comment(_) => {}
            event
                if self.outcome.is_some()
                    && !(matches!(event, Event::Move(_)) && self.takes_moves()) =>
            {
                return Err(Refusal::GameOver.into());
            }
            Event::Move(_) if matches!(self.swap2, Some(Phase::Choosing { .. })) => {
                return Err(BadEvent::OutOfTurn);
            }
            Event::Swap2(choice) => self.apply_swap2(*choice, entry.clocks)?,
            Event::Move(mv) => {
                self.history.play_on(mv.clone(), Fouls::Lose)?;
                self.arrivals.push(entry.clocks);
                self.outcome = self.history.outcome();
                self.swap2 = self.swap2.map(|phase| phase.after(self.plies()));
            }
            Event::Undo(plies) => {
                let kept =
                    self.plies().checked_sub(*plies).filter(|&kept| self.can_go_back_to(kept));
                let kept = kept.ok_or(BadEvent::NothingToUndo)?;
                self.history.truncate(kept);
                self.arrivals.truncate(kept + 1);
            }
            Event::Seat(side, player) => self.players[*side] = player.clone(),
            Event::Swap => self.swap_players(),
            Event::Pause | Event::Resume | Event::Hint | Event::DrawOffer(_) | Event::Clocks => {}
        }
        self.entries.push(entry);
        Ok(())
    }

    /// Elsewhere a draw by rule must be claimed, so an imported game may go on past one.
    pub(crate) fn takes_moves(&self) -> bool {
        use Reason::{EndingLimit, KingMoves, OneEach, Repetition};
        let last_deed = || {
            let mut events = self.entries.iter().map(|entry| &entry.event);
            events.rfind(|event| matches!(event, Event::Move(_) | Event::Result(_)))
        };
        self.outcome.is_none_or(|outcome| {
            self.header.origin == Origin::Imported
                && matches!(outcome.reason, Repetition | KingMoves | EndingLimit | OneEach)
                && matches!(last_deed(), Some(Event::Move(_)) | None)
        })
    }

    fn apply_swap2(&mut self, choice: Swap2, clocks: BySide<Clock>) -> Result<(), BadEvent> {
        let is_fresh = self.entries.is_empty()
            && matches!(self.position().board(), Board::Gobang(game) if game.stones().is_empty());
        let phase = self.swap2.filter(|phase| phase.choices().contains(&choice));
        self.swap2 = match (choice, phase) {
            (Swap2::Begin, _) if is_fresh => Some(Phase::Placing { by: Side::First, until: 3 }),
            (_, None) => return Err(BadEvent::OutOfTurn),
            (Swap2::PlaceTwo, Some(phase)) => Some(Phase::Placing { by: phase.actor(), until: 5 }),
            (_, Some(phase)) => {
                (self.traded, self.opening_plies) = (phase.is_traded_by(choice), self.plies());
                if self.traded {
                    self.swap_players();
                }
                self.arrivals[self.opening_plies] = clocks;
                None
            }
        };
        Ok(())
    }

    fn swap_players(&mut self) {
        self.players.swap();
        self.swapped = !self.swapped;
    }

    fn can_go_back_to(&self, plies: usize) -> bool {
        self.swap2.is_none() && plies >= self.opening_plies
    }

    /// The game opened with Swap2, if it is one of five in a row in which nothing has happened.
    pub fn with_swap2(mut self) -> Self {
        let _ = self.apply(Entry { event: Event::Swap2(Swap2::Begin), clocks: self.clocks() });
        self
    }

    pub(crate) fn has_swap2(&self) -> bool {
        self.has(|event| *event == Event::Swap2(Swap2::Begin))
    }

    /// The stones that were placed under Swap2, before the colours were settled.
    pub(crate) fn opening_plies(&self) -> usize {
        if self.swap2.is_some() { self.plies() } else { self.opening_plies }
    }

    pub(crate) fn swap2(&self) -> Option<Phase> {
        self.swap2
    }

    /// The side whose player is to act. Only during Swap2 is that not the side to move.
    pub fn actor(&self) -> Side {
        self.swap2.map_or(self.position().turn(), Phase::actor)
    }

    /// The time control of the clock that is now at a side.
    pub fn control(&self, side: Side) -> TimeControl {
        self.header.controls[if self.traded { !side } else { side }]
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

    /// Whether a move was hinted, taken back, or made for a player by another seat.
    pub fn is_assisted(&self) -> bool {
        let mut moved = false;
        self.entries.iter().any(|entry| {
            moved |= matches!(entry.event, Event::Move(_));
            entry.event == Event::Hint
                || moved && matches!(entry.event, Event::Undo(_) | Event::Swap | Event::Seat(..))
        })
    }

    /// Whether there is a move or a result to keep.
    pub(crate) fn is_worth_keeping(&self) -> bool {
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
    pub(crate) fn lone_human(&self) -> Option<Side> {
        lone_human(&self.players)
    }

    pub(crate) fn seat_to_move(&self) -> Seat {
        self.players[self.actor()].seat
    }

    /// The next game between these players. They change sides if this one has a result.
    pub fn next_game(&self, started: DateTime<FixedOffset>) -> Header {
        let mut next = Header::new(self.header.start.clone(), self.players.clone(), started);
        let series = self.series();
        next.series = if series.is_over() { Series::new(series.length) } else { series };
        next.controls = self.header.controls;
        // After Swap2 it is the opening that goes to the other player, whatever the colours were.
        let changes_sides = self.outcome.is_some() != self.traded;
        // Time odds belong to a player, whichever side they ended on.
        if self.swapped != changes_sides {
            next.controls.swap();
        }
        if changes_sides {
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
            players: self.players.clone(),
            series: self.series_before(),
            started,
            ..self.header.clone()
        };
        self.branch(plies, header)
    }

    /// Makes a reopened game count as the original did, but as assisted.
    pub(crate) fn in_place_of(mut self, original: &Record) -> Record {
        self.header.origin = original.header.origin;
        // What was taken back is the result, and no move.
        self.entries.push(Entry { event: Event::Undo(0), clocks: self.clocks() });
        self
    }

    /// The moves that stand after an undo: back to the lone human's last turn, or else by one.
    /// `None` if there is nothing to take back.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        // A flag or a resignation is itself the thing to take back.
        let ended_off_the_board = self.outcome.is_some() && self.history.outcome().is_none();
        let before = &self.history.positions()[..self.plies() + usize::from(ended_off_the_board)];
        let target = before
            .iter()
            .rposition(|position| self.lone_human().is_none_or(|side| position.turn() == side));
        target.filter(|&plies| self.can_go_back_to(plies))
    }
}

/// Whether no person plays.
pub(crate) fn is_demo(players: &BySide<Player>) -> bool {
    players.0.iter().all(|player| !player.seat.is_human())
}

pub(crate) fn lone_human(players: &BySide<Player>) -> Option<Side> {
    let human = |side: Side| players[side].seat.is_human();
    Side::BOTH.into_iter().find(|&side| human(side) && !human(!side))
}
