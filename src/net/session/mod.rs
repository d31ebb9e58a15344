//! Two players' time at one table: the link between them, and their games one after another.

mod guest;
mod host;
mod offers;

use std::cell::RefCell;
use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use guest::Guest;
use host::Host;

use super::channel::{Channel, Closed};
use super::check::{read_game, remote_side};
use super::driver::RemoteDriver;
use super::message::{Message, State};
use super::shared_game::{SharedGame, beginning, id_of};
use super::{Code, Failure, Role, Ticket, Venue};
use crate::play::{Driver, LiveGame, PersonId, Player, Record, Seat};
use crate::replay::ReplayError;

const HEARTBEAT: Duration = Duration::from_millis(500);
/// So that a flood of them cannot hold up the window.
const MESSAGES_AN_UPDATE: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The other machine has not been heard from yet.
    Waiting,
    /// The link is up, and the two are comparing their games.
    CatchingUp,
    Connected,
    /// It is being mended.
    Dropped,
    /// The other player has closed the game, and may come back.
    Left,
    Failed(Failure),
}

enum End {
    Host(Box<Host>),
    Guest(Guest),
    /// After a failure.
    Closed,
}

struct Link {
    channel: Channel,
    /// Whether the guest has been welcomed. Until then nothing is said of any game.
    is_open: bool,
    /// The latest game that the other machine has, or has been sent. `None` until it has spoken.
    latest: Option<i64>,
    /// The state that it was last told, and when.
    told: Option<(Option<State>, Duration)>,
}

impl Link {
    fn new(channel: Channel, is_open: bool) -> Self {
        Self { channel, is_open, latest: None, told: None }
    }
}

/// No socket is open before there is one, or after it has been dropped.
pub struct Session {
    end: End,
    ticket: Option<Ticket>,
    player: Player,
    person: Option<PersonId>,
    link: Option<Link>,
    game: Option<Rc<RefCell<SharedGame>>>,
    /// What it is whenever it is not connected.
    status: Status,
    was_declined: bool,
}

impl Session {
    fn new(end: End, earlier: Option<(Ticket, Option<&Record>)>) -> Self {
        let (ticket, record) = earlier.unzip();
        let record = record.flatten();
        let side = record.and_then(|record| Some((record, !remote_side(record.players())?)));
        Self {
            end,
            ticket,
            player: side.map_or(Player::unnamed(Seat::Human), |(record, side)| {
                record.players()[side].clone()
            }),
            person: side.and_then(|(record, side)| record.people()[side]),
            link: None,
            game: record.map(|record| Rc::new(SharedGame::restored(record).into())),
            status: Status::Waiting,
            was_declined: false,
        }
    }

    /// Opens a table. `terms` is the first game, with [`Seat::Remote`] for the guest. If the guest
    /// of an `earlier` table comes instead of a new one, that table goes on.
    pub fn host(
        venue: Venue,
        code: Code,
        terms: Record,
        earlier: Option<(Ticket, Option<&Record>)>,
    ) -> io::Result<Self> {
        let host =
            Host::open(venue, Some((code, terms)), earlier.as_ref().map(|(ticket, _)| ticket))?;
        Ok(Self::new(End::Host(host.into()), earlier))
    }

    /// `addresses` are those of one host. The code is used only if that does not know an `earlier` table.
    pub fn join(
        addresses: Vec<String>,
        is_announced: bool,
        code: Code,
        earlier: Option<(Ticket, Option<&Record>)>,
    ) -> Self {
        Self::new(End::Guest(Guest::new(addresses, is_announced, Some(code))), earlier)
    }

    /// Goes on with a game.
    pub fn resume(ticket: Ticket, record: &Record) -> io::Result<Self> {
        let end = match &ticket.role {
            Role::Guest(addresses) => {
                End::Guest(Guest::new(addresses.clone(), ticket.is_announced, None))
            }
            &Role::Host(address) => {
                let venue = if ticket.is_announced {
                    Venue::LocalNetwork { port: address.port() }
                } else {
                    Venue::Only(address)
                };
                End::Host(Host::open(venue, None, Some(&ticket))?.into())
            }
        };
        Ok(Self::new(end, Some((ticket, Some(record)))))
    }

    /// Says who plays here. It is to be called before the first update.
    pub fn seat(&mut self, player: Player, person: Option<PersonId>) {
        self.player = player;
        self.person = person;
    }

    /// What the other machine calls this one's player.
    fn own_name(&self) -> String {
        if self.player.seat.is_human() { self.player.name.clone() } else { self.player.to_string() }
    }

    /// To be stored with each new game.
    pub fn ticket(&self) -> Option<&Ticket> {
        self.ticket.as_ref()
    }

    /// Where a host can be reached, and its code for as long as that holds.
    pub fn invitation(&self) -> Option<(SocketAddr, Code)> {
        match &self.end {
            End::Host(host) => host.invitation(),
            End::Guest(_) | End::Closed => None,
        }
    }

    /// The release of a Parlour that has tried to join and cannot, once.
    pub fn take_turned_away(&mut self) -> Option<String> {
        match &mut self.end {
            End::Host(host) => host.turned_away.take(),
            End::Guest(_) | End::Closed => None,
        }
    }

    /// Waits until the host has let this guest in, or will not.
    pub fn await_admission(&mut self) -> Result<(), Failure> {
        match &mut self.end {
            End::Host(_) | End::Closed => Ok(()),
            End::Guest(guest) => guest.await_admission(self.ticket.as_ref()),
        }
    }

    pub fn status(&self) -> Status {
        let is_connected = self.game.as_ref().is_some_and(|game| game.borrow().is_connected());
        match self.link {
            _ if is_connected => Status::Connected,
            Some(_) if self.status == Status::Waiting => Status::CatchingUp,
            _ => self.status.clone(),
        }
    }

    /// For the other player's seat in the present game.
    pub fn driver(&self) -> Option<Box<dyn Driver>> {
        Some(Box::new(RemoteDriver::new(Rc::clone(self.game.as_ref()?))))
    }

    /// Sends and receives. `live` is the game as it stands here. It returns any game that is to
    /// take that one's place.
    pub fn update(&mut self, live: Option<&LiveGame>, now: Duration) -> Option<Record> {
        if matches!(self.status, Status::Failed(_)) {
            return None;
        }
        self.exchange(live, now).unwrap_or_else(|failure| {
            self.say_goodbye();
            self.drop_link(Status::Failed(failure));
            self.end = End::Closed;
            None
        })
    }

    fn exchange(
        &mut self,
        live: Option<&LiveGame>,
        now: Duration,
    ) -> Result<Option<Record>, Failure> {
        if let Some((game, live)) = self.game.as_ref().zip(live) {
            let mut game = game.borrow_mut();
            game.follow(live.record(), now);
            let other = game.peer.map(|peer| peer.state.stance).unwrap_or_default();
            self.was_declined |= game.stance.follow(&other, live.record());
            if game.is_breached {
                return Err(Failure::Breach);
            }
        }
        self.admit_guest()?;
        self.reach_host()?;
        for _ in 0..MESSAGES_AN_UPDATE {
            match self.link.as_ref().map(|link| link.channel.receive()) {
                None | Some(Ok(None)) => break,
                Some(Err(Closed)) => self.drop_link(Status::Dropped),
                Some(Ok(Some(message))) => {
                    if let Some(record) = self.hear(message, now)? {
                        return Ok(Some(record));
                    }
                }
            }
        }
        self.tell(live, now);
        Ok(live.and_then(|live| self.next_game(live.record())))
    }

    fn say_goodbye(&self) {
        if let Some(link) = &self.link {
            link.channel.send(Message::Goodbye);
        }
    }

    fn drop_link(&mut self, status: Status) {
        self.link = None;
        self.status = status;
        self.game.iter().for_each(|game| game.borrow_mut().peer = None);
    }

    fn hear(&mut self, message: Message, now: Duration) -> Result<Option<Record>, Failure> {
        match message {
            Message::Welcome { table, key } => self.be_welcomed(table, key)?,
            Message::Goodbye => self.drop_link(Status::Left),
            Message::State(state) => return self.hear_state(state),
            Message::Game(file) => return self.hear_game(&file),
            Message::Entry { index, body } => self
                .game
                .as_ref()
                .ok_or(Failure::Breach)?
                .borrow_mut()
                .hear_entry(index, &body, now)?,
            Message::Hello { .. } => return Err(Failure::Breach),
        }
        Ok(None)
    }

    fn hear_state(&mut self, state: Option<State>) -> Result<Option<Record>, Failure> {
        let theirs = Some(state.map_or(i64::MIN, |state| state.game));
        self.link.iter_mut().for_each(|link| link.latest = link.latest.max(theirs));
        match (self.game.clone(), state) {
            (None, None) => return Ok(self.first_game()),
            (Some(game), Some(state)) if state.game == game.borrow().id => {
                game.borrow_mut().hear_state(state)?;
                self.retire_code();
            }
            _ => {}
        }
        Ok(None)
    }

    /// Only the next game, or one that this machine has lost, can take the present one's place.
    fn hear_game(&mut self, file: &[u8]) -> Result<Option<Record>, Failure> {
        let record = read_game(file, &self.player, self.person).map_err(|error| {
            match (error, &self.link) {
                (ReplayError::Newer(_), Some(link)) => {
                    Failure::OtherVersion(link.channel.link.release.clone())
                }
                _ => Failure::Breach,
            }
        })?;
        let is_by_code = self.link.as_ref().is_some_and(|link| link.channel.link.is_by_code);
        let (is_awaited, may_be_lost) = match self.game.as_ref().map(|game| game.borrow()) {
            None => (is_by_code, true),
            Some(game) if id_of(&record) <= game.id => return Ok(None),
            Some(game) => (game.stance.wants_next_game, game.trusts_next()),
        };
        let is_allowed = if is_awaited { !record.has_begun() } else { may_be_lost };
        if !is_allowed {
            return Err(Failure::Breach);
        }
        Ok(Some(
            self.begin(record, if is_awaited { SharedGame::new } else { SharedGame::restored }),
        ))
    }

    fn begin(&mut self, record: Record, share: fn(&Record) -> SharedGame) -> Record {
        self.game = Some(Rc::new(share(&record).into()));
        self.status = Status::Waiting;
        self.ticket.iter_mut().for_each(|ticket| ticket.series = record.header().series.id);
        record
    }

    fn tell(&mut self, live: Option<&LiveGame>, now: Duration) {
        let name = self.own_name();
        let Some(link) = self.link.as_mut().filter(|link| link.is_open) else { return };
        let is_running = live.is_some_and(|live| {
            live.running().is_some() && live.record().seat_to_move() != Seat::Remote
        });
        let state = self.game.as_ref().map(|game| game.borrow().state(is_running));
        if let Some((state, live)) = state.zip(live)
            && link.latest.is_some_and(|latest| latest < state.game)
            && link.channel.send(beginning(live.record(), &name))
        {
            link.latest = Some(state.game);
            link.told = None;
        }
        // The other machine takes no entry before it has heard which game this is.
        if link
            .told
            .is_some_and(|(told, _)| told.map(|told| told.game) == state.map(|state| state.game))
        {
            self.game.iter().for_each(|game| game.borrow_mut().send_entries(&link.channel));
        }
        let is_due = link.told.is_none_or(|(told, at)| told != state || now >= at + HEARTBEAT);
        if is_due && link.channel.send(Message::State(state)) {
            link.told = Some((state, now));
        }
    }
}

#[cfg(test)]
impl Session {
    pub fn cut_link(&mut self) {
        self.drop_link(Status::Dropped);
    }

    /// Notes a move as made now, and leaves it to be sent with the next update.
    pub fn hold_back(&mut self, record: &Record, now: Duration) {
        self.game.iter().for_each(|game| game.borrow_mut().follow(record, now));
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.say_goodbye();
    }
}
