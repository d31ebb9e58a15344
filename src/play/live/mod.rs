mod remote;

use std::time::Duration;

use super::{BadEvent, Choice, Clock, Entry, Event, Header, Player, Record, Seat};
use crate::engine::{Request, Shortlist};
use crate::rules::{BySide, Move, Outcome, Reason, Refusal, Side};

/// The most that a crash refunds in a timed game.
const CLOCK_LOG_INTERVAL: Duration = Duration::from_secs(2);

/// A game being played. `now` is the time since any fixed moment, from a monotonic source.
///
/// Only the clock of the side to move can run. Every move and change of turn stops it, and the
/// caller starts it again when the players can see the new position.
///
/// Whatever cannot happen now is refused with a [`BadEvent`]. If the flag has fallen, the game is
/// lost on time; otherwise a refusal changes nothing.
#[derive(Clone, Debug)]
pub struct LiveGame {
    record: Record,
    /// The readings when the clock last started or stopped.
    clocks: BySide<Clock>,
    running_since: Option<Duration>,
    /// Whether the clock that runs is kept at another machine, and is only shown here.
    is_following: bool,
    paused: bool,
}

/// Files keep whole milliseconds, and a replay must read exactly as the game did.
fn whole_millis(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}

impl LiveGame {
    /// A new game, with its clocks stopped.
    pub fn new(header: Header) -> Self {
        Self::resume(Record::new(header))
    }

    /// Takes a game up where its record ends, with its clocks stopped.
    pub fn resume(record: Record) -> Self {
        Self {
            clocks: record.clocks(),
            record,
            running_since: None,
            is_following: false,
            paused: false,
        }
    }

    /// All that has happened so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    fn turn(&self) -> Side {
        self.record.actor()
    }

    /// Both readings.
    pub fn clocks(&self, now: Duration) -> BySide<Clock> {
        let mut clocks = self.clocks;
        if let Some(since) = self.running_since {
            clocks[self.turn()] =
                clocks[self.turn()].after(whole_millis(now).saturating_sub(since));
        }
        clocks
    }

    /// The side whose clock runs.
    pub fn running(&self) -> Option<Side> {
        self.running_since.map(|_| self.turn())
    }

    /// Whether play is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Starts the clock of the side to move, unless it runs or the game is paused or over.
    pub fn start_clock(&mut self, now: Duration) {
        if !self.paused && self.record.outcome().is_none() {
            self.running_since.get_or_insert(whole_millis(now));
        }
    }

    /// Stops the clock. If its time ran out before `now`, the game is lost.
    pub fn stop_clock(&mut self, now: Duration) {
        if std::mem::take(&mut self.is_following) {
            self.running_since = None;
        }
        self.clocks = self.clocks(now);
        if self.running_since.take().is_some() && self.clocks[self.turn()].has_run_out() {
            self.log(Event::Result(Outcome::win(!self.turn(), Reason::Time)));
        }
    }

    /// Lets time pass: a flag falls, and the clocks are logged now and then.
    pub fn tick(&mut self, now: Duration) {
        if self.next_tick().is_some_and(|due| now >= due) {
            // It is refused only if the flag has fallen, which is then logged instead.
            let _ = self.in_passing(Event::Clocks, now);
        }
    }

    /// When [`tick`](Self::tick) next has something to do.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let since = self.running_since?;
        if self.is_following {
            return None;
        }
        Some(
            since
                + match self.clocks[self.turn()].until_flag() {
                    Some(until_flag) => until_flag.min(CLOCK_LOG_INTERVAL),
                    // A board left alone overnight should not fill its file with readings.
                    None => {
                        CLOCK_LOG_INTERVAL.max(self.record.time_spent(self.record.plies()) / 20)
                    }
                },
        )
    }

    /// Plays a move for the side to move.
    ///
    /// # Errors
    /// The rule that it breaks, which leaves the clock running; or that the flag fell first.
    pub fn try_play(&mut self, mv: Move, now: Duration) -> Result<(), BadEvent> {
        let mover = self.turn();
        let position = self.record.position();
        let colour = position.turn();
        let next = position.try_play(&mv)?;
        let opening = self.record.opening().after_move(&mv, self.record.history())?;
        self.stop_in_time(now)?;
        let mut clocks = self.clocks;
        if opening.actor().unwrap_or(next.turn()) != mover {
            clocks[mover] = clocks[mover].pressed(self.record.control(mover));
        }
        if next.turn() != colour {
            let turns = self.record.history().turns_of(colour) + 1;
            clocks[colour] = clocks[colour].after_turn(turns, self.record.control(colour));
        }
        self.record.apply(Entry { event: Event::Move(mv), clocks })?;
        self.clocks = clocks;
        if let Some(outcome) = self.record.outcome() {
            self.log(Event::Result(outcome));
        }
        Ok(())
    }

    /// Goes back to a lone person's last turn, or else by one move, with both clocks as they were then.
    ///
    /// # Errors
    /// If there is nothing to take back, or the game is over.
    pub fn undo(&mut self, now: Duration) -> Result<(), BadEvent> {
        self.undo_to(self.record.undo_target().ok_or(BadEvent::NothingToUndo)?, now)
    }

    /// `kept` is a number of moves that the game can go back to.
    pub(super) fn undo_to(&mut self, kept: usize, now: Duration) -> Result<(), BadEvent> {
        self.stop_in_time(now)?;
        self.clocks = self.record.clocks_after(kept);
        self.log(Event::Undo(self.record.plies() - kept));
        Ok(())
    }

    /// Stops the clocks until [`unpause`](Self::unpause).
    pub fn pause(&mut self, now: Duration) {
        self.stop_clock(now);
        if !std::mem::replace(&mut self.paused, true) {
            self.log(Event::Pause);
        }
    }

    /// Ends a pause. The clock is still to be started.
    pub fn unpause(&mut self) {
        if std::mem::take(&mut self.paused) {
            self.log(Event::Resume);
        }
    }

    /// Gives a side to another player.
    pub(crate) fn seat(
        &mut self,
        side: Side,
        player: Player,
        now: Duration,
    ) -> Result<(), BadEvent> {
        self.in_passing(Event::Seat(side, player), now)
    }

    /// Makes the players change sides.
    ///
    /// # Errors
    /// If the game is over.
    pub fn swap(&mut self, now: Duration) -> Result<(), BadEvent> {
        self.in_passing(Event::Swap, now)
    }

    /// Makes a choice that the opening rule calls for.
    ///
    /// # Errors
    /// If that choice is not due, or the game is over.
    pub fn choose(&mut self, choice: Choice, now: Duration) -> Result<(), BadEvent> {
        let chooser = self.turn();
        let opening = self.record.opening().after_choice(choice, self.record.history())?;
        let trades = opening.is_traded() != self.record.opening().is_traded();
        let next = opening.actor().unwrap_or(self.record.position().turn());
        self.stop_in_time(now)?;
        if (next == chooser) == trades {
            self.clocks[chooser] = self.clocks[chooser].pressed(self.record.control(chooser));
        }
        if trades {
            self.clocks.swap();
        }
        self.log(Event::Choice(choice));
        Ok(())
    }

    /// Records that the side to move is shown a good move.
    pub(crate) fn hint(&mut self, now: Duration) -> Result<(), BadEvent> {
        self.in_passing(Event::Hint, now)
    }

    /// Records that the guide is on.
    pub(crate) fn guide(&mut self, now: Duration) -> Result<(), BadEvent> {
        self.in_passing(Event::Guide, now)
    }

    /// Records that a side offers a draw.
    pub(crate) fn offer_draw(&mut self, side: Side, now: Duration) -> Result<(), BadEvent> {
        self.in_passing(Event::DrawOffer(side), now)
    }

    /// Ends the game as a draw by agreement.
    ///
    /// # Errors
    /// If the game is over.
    pub fn agree_draw(&mut self, now: Duration) -> Result<(), BadEvent> {
        self.in_passing(Event::Result(Outcome::draw(Reason::Agreement)), now)
    }

    /// Ends the game as a loss for `side`.
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, side: Side, now: Duration) -> Result<(), BadEvent> {
        self.in_passing(Event::Result(Outcome::win(!side, Reason::Resignation)), now)
    }

    /// Ends the game as a loss for a side that cannot go on. `why` is kept as a comment.
    pub(crate) fn forfeit(
        &mut self,
        side: Side,
        why: Option<String>,
        now: Duration,
    ) -> Result<(), BadEvent> {
        self.stop_in_time(now)?;
        why.into_iter().for_each(|why| self.log(Event::Comment(why)));
        self.log(Event::Result(Outcome::win(!side, Reason::Forfeit)));
        Ok(())
    }

    /// Marks the game, or the rest of its match, as not to be continued.
    pub(crate) fn abandon(&mut self, now: Duration) -> Result<(), BadEvent> {
        self.stop_clock(now);
        if !self.record.can_continue() {
            return Err(Refusal::GameOver.into());
        }
        self.log(Event::Abandon);
        Ok(())
    }

    /// What to ask the engine, if a level has the move. Its time is safe for the clock.
    pub fn request(&self, seed: u64, now: Duration) -> Option<Request> {
        let Seat::Computer(level) = self.record.seat_to_move() else {
            return None;
        };
        let mut request = Request::new(self.record.history().clone(), level);
        request.time = self.budget(now).or(request.time);
        request.seed = seed;
        request.uses_book = true;
        Some(request)
    }

    /// How long the player to act can safely think. `None` if they are untimed.
    pub(crate) fn budget(&self, now: Duration) -> Option<Duration> {
        self.clocks(now)[self.turn()].budget(self.record.control(self.turn()))
    }

    /// A legal move at random, as the `random` seat plays. One seed repeats it.
    pub fn random_move(&self, seed: u64) -> Option<Move> {
        Shortlist::any(self.record.position())?.pick(self.record.history(), seed)
    }

    /// The move of a classic or of `random`, if one of them is to move. One seed repeats it.
    pub fn instant_move(&self, seed: u64) -> Option<Move> {
        let shortlist = self.record.seat_to_move().shortlist(self.record.position())?;
        shortlist.pick(self.record.history(), seed)
    }

    /// Stops the clock for an event, unless the game is over by then.
    fn stop_in_time(&mut self, now: Duration) -> Result<(), BadEvent> {
        self.stop_clock(now);
        self.record.outcome().map_or(Ok(()), |_| Err(Refusal::GameOver.into()))
    }

    /// Logs an event that leaves the turn, and so the running clock, as it is.
    fn in_passing(&mut self, event: Event, now: Duration) -> Result<(), BadEvent> {
        let was_running = self.running_since.is_some();
        self.stop_in_time(now)?;
        self.log(event);
        if was_running {
            self.start_clock(now);
        }
        Ok(())
    }

    /// For an event that has been checked. A pause after the result is not logged.
    fn log(&mut self, event: Event) {
        let logged = self.record.apply(Entry { event, clocks: self.clocks });
        debug_assert!(logged.is_ok() || self.record.outcome().is_some(), "{logged:?}");
    }
}
