mod annotations;
mod openings;
mod sequel;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use openings::OPENING_TAGS;

use super::seating::Seating;
use super::{
    BadEvent, Choice, Clock, Entry, Event, Header, Opening, Origin, PersonId, Player, Seat,
    TimeControl, lone_human,
};
use crate::rules::{
    BySide, GameTree, History, Outcome, Position, Reason, Refusal, Side, Strictness,
};

/// A game as far as its events have taken it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    header: Header,
    entries: Vec<Entry>,
    history: History,
    /// The clocks as each position of the history was reached.
    arrivals: Vec<BySide<Clock>>,
    seating: Seating,
    opening: Opening,
    outcome: Option<Outcome>,
    /// Its main line begins the game, and may stop short of the end.
    annotations: Option<Arc<GameTree>>,
}

impl Record {
    /// A game in which nothing has happened.
    pub fn new(header: Header) -> Self {
        Self {
            entries: Vec::new(),
            history: History::new(header.start.clone()),
            arrivals: vec![header.controls.map(Clock::new)],
            seating: Seating::new(header.players.clone()),
            opening: Opening::FREE,
            outcome: header.start.outcome(),
            annotations: None,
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
            Event::Annotate(tree) => {
                self.check_annotations(tree)?;
                self.annotations = Some(Arc::clone(tree));
            }
            event
                if self.outcome.is_some()
                    && !(matches!(event, Event::Move(_)) && self.takes_moves()) =>
            {
                return Err(Refusal::GameOver.into());
            }
            Event::OpeningDrawn if self.opening.rule().is_some() => {
                return Err(BadEvent::OutOfTurn);
            }
            Event::OpeningDrawn => self.opening = Opening::drawn(self.plies()),
            Event::Choice(choice) => self.apply_choice(*choice, entry.clocks)?,
            Event::Move(mv) => {
                let opening = self.opening.after_move(mv, &self.history)?;
                self.history.play_on(mv.clone(), Strictness::Recorded)?;
                self.arrivals.push(entry.clocks);
                self.outcome = self.history.outcome();
                self.opening = opening;
            }
            Event::Undo(plies) => {
                let kept = self
                    .plies()
                    .checked_sub(*plies)
                    .filter(|&kept| self.opening.can_go_back_to(kept));
                let kept = kept.ok_or(BadEvent::NothingToUndo)?;
                if let Some(tree) = &mut self.annotations {
                    Arc::make_mut(tree).cut_main_line(kept);
                }
                self.history.truncate(kept);
                self.arrivals.truncate(kept + 1);
            }
            Event::Seat(side, player) => self.seating.players[*side] = player.clone(),
            Event::Swap => self.seating.swap(),
            Event::Pause
            | Event::Resume
            | Event::Hint
            | Event::Guide
            | Event::Serious
            | Event::DrawOffer(_)
            | Event::Clocks => {}
        }
        self.entries.push(entry);
        Ok(())
    }

    /// Elsewhere a draw by rule must be claimed, so an imported game may go on past one.
    pub(crate) fn takes_moves(&self) -> bool {
        use Reason::{EndingLimit, KingMoves, NoProgress, OneEach, Repetition};
        let last_change = || {
            let mut events = self.entries.iter().map(|entry| &entry.event);
            events.rfind(|event| matches!(event, Event::Move(_) | Event::Result(_)))
        };
        self.outcome.is_none_or(|outcome| {
            self.header.origin == Origin::Imported
                && matches!(
                    outcome.reason,
                    Repetition | KingMoves | NoProgress | EndingLimit | OneEach
                )
                && matches!(last_change(), Some(Event::Move(_)) | None)
        })
    }

    fn apply_choice(&mut self, choice: Choice, clocks: BySide<Clock>) -> Result<(), BadEvent> {
        let opening = self.opening.after_choice(choice, &self.history)?;
        if opening.is_traded() != self.opening.is_traded() {
            self.seating.swap();
        }
        if let Some(plies) = opening.plies() {
            self.arrivals[plies] = clocks;
        }
        self.opening = opening;
        Ok(())
    }

    /// An event that takes no time.
    fn add(&mut self, event: Event) -> Result<(), BadEvent> {
        self.apply(Entry { event, clocks: self.clocks() })
    }

    /// The game as a serious one, or else as it is.
    pub(crate) fn serious_if(mut self, is_serious: bool) -> Self {
        if is_serious {
            // It is refused only in a game that is over.
            let _ = self.add(Event::Serious);
        }
        self
    }

    pub(crate) fn is_serious(&self) -> bool {
        self.has(|event| *event == Event::Serious)
    }

    /// Whether hints and evaluations would be cheating, for as long as the game goes on.
    pub(crate) fn forbids_help(&self) -> bool {
        self.outcome.is_none() && (self.header.origin == Origin::Arcade || self.is_serious())
    }

    pub(crate) fn opening(&self) -> &Opening {
        &self.opening
    }

    /// Whether the players sit the other way round from the header.
    pub(crate) fn is_swapped(&self) -> bool {
        self.seating.is_swapped()
    }

    /// The side whose player is to act. Only under an opening rule is that not the side to move.
    pub fn actor(&self) -> Side {
        self.opening.actor().unwrap_or(self.position().turn())
    }

    /// The time control of the clock that is now at a side.
    pub fn control(&self, side: Side) -> TimeControl {
        self.header.controls[if self.opening.is_traded() { !side } else { side }]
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
        &self.seating.players
    }

    /// Which person of the household sits at each side now, if any.
    pub(crate) fn people(&self) -> BySide<Option<PersonId>> {
        BySide::from_fn(|side| {
            let began_at = if self.is_swapped() { !side } else { side };
            let is_seated_here = |&at: &Side| self.header.players[at] == self.players()[side];
            [began_at, !began_at]
                .into_iter()
                .find(is_seated_here)
                .and_then(|at| self.header.people[at])
        })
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
        let used = |plies| self.clocks_after(plies).time_used();
        used(plies.saturating_add(1)).saturating_sub(used(plies))
    }

    /// Most imported games have none.
    pub(crate) fn has_times(&self) -> bool {
        self.clocks().0.iter().any(|clock| !clock.used.is_zero())
    }

    pub(crate) fn has(&self, wanted: impl Fn(&Event) -> bool) -> bool {
        self.entries.iter().any(|entry| wanted(&entry.event))
    }

    /// Whether a move was hinted, guided, taken back, or made for a player by another seat.
    pub fn is_assisted(&self) -> bool {
        let mut moved = false;
        self.entries.iter().any(|entry| {
            moved |= matches!(entry.event, Event::Move(_));
            matches!(entry.event, Event::Hint | Event::Guide)
                || moved && matches!(entry.event, Event::Undo(_) | Event::Swap | Event::Seat(..))
        })
    }

    /// Whether a player has moved, or there is a result.
    pub(crate) fn has_begun(&self) -> bool {
        let own = self.entries.iter().rev().take_while(|entry| entry.event != Event::OpeningDrawn);
        own.map(|entry| &entry.event)
            .any(|event| matches!(event, Event::Move(_) | Event::Result(_)))
    }

    /// A game with another machine is kept from its start, since that machine waits for it to go on.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.has_begun() || self.has_remote_player()
    }

    pub(crate) fn has_remote_player(&self) -> bool {
        self.players().0.iter().any(|player| player.seat == Seat::Remote)
    }

    /// The side of the only person playing, if there is just one.
    pub(crate) fn lone_human(&self) -> Option<Side> {
        lone_human(self.players())
    }

    pub(crate) fn seat_to_move(&self) -> Seat {
        self.players()[self.actor()].seat
    }

    /// The moves that stand after an undo: back to the lone human's last turn, or else by one.
    /// A forced pass is no turn. `None` if there is nothing to take back.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        self.last_turn_of(self.lone_human())
    }

    /// The moves before the last turn of a side, or else of either, if the game can go back there.
    pub(crate) fn last_turn_of(&self, side: Option<Side>) -> Option<usize> {
        // A flag or a resignation is itself the thing to take back.
        let ended_off_the_board = self.outcome.is_some() && self.history.outcome().is_none();
        let before = &self.history.positions()[..self.plies() + usize::from(ended_off_the_board)];
        let target = before.iter().rposition(|position| {
            !position.must_pass() && side.is_none_or(|side| position.turn() == side)
        });
        target.filter(|&plies| self.opening.can_go_back_to(plies))
    }
}
