//! The host's part: letting the guest in, and making each game.

use std::io;
use std::net::SocketAddr;

use chrono::{Local, SubsecRound, TimeDelta};

use super::{End, Link, Session, Status};
use crate::net::channel::Channel;
use crate::net::check::remote_side;
use crate::net::discovery::Announcer;
use crate::net::listener::{Arrival, Listener};
use crate::net::message::{Message, plain_text};
use crate::net::shared_game::SharedGame;
use crate::net::{Code, Failure, Role, Ticket, Venue};
use crate::play::{Origin, Player, Record, Seat};

/// An address that stands for all of this machine's becomes the one that others most likely reach.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs()
            .unwrap_or_default()
            .into_iter()
            .filter(|own| own.ip().is_ipv4() == address.is_ipv4());
        let likeliest = interfaces
            .min_by_key(|own| (own.is_loopback(), !own.is_oper_up(), own.is_link_local()));
        likeliest.inspect(|own| address.set_ip(own.ip()));
    }
    address
}

pub struct Host {
    listener: Listener,
    shown_address: SocketAddr,
    announcer: Option<Announcer>,
    /// Whether the announcement says what is so now.
    is_up_to_date: bool,
    /// For whoever comes with the code.
    new_ticket: Ticket,
    /// The first game. A table that is only taken up again has none.
    terms: Option<Record>,
    guest_name: String,
    pub turned_away: Option<String>,
}

impl Host {
    pub fn open(
        venue: Venue,
        offer: Option<(Code, Record)>,
        earlier: Option<&Ticket>,
    ) -> io::Result<Self> {
        let (code, terms) = offer.unzip();
        let listener = Listener::open(venue, code, earlier.map(|ticket| ticket.key))?;
        // Without multicast the address can still be typed.
        let announcer =
            if matches!(venue, Venue::Only(_)) { None } else { Announcer::start().ok() };
        let new_ticket = Ticket {
            id: rand::random(),
            key: rand::random(),
            series: 0,
            role: Role::Host(listener.address),
            is_announced: !matches!(venue, Venue::Only(_)),
        };
        Ok(Self {
            shown_address: reachable(listener.address),
            listener,
            announcer,
            is_up_to_date: false,
            new_ticket,
            terms,
            guest_name: String::new(),
            turned_away: None,
        })
    }

    pub fn invitation(&self) -> Option<(SocketAddr, Code)> {
        Some((self.shown_address, self.listener.code()?))
    }

    fn announce(&mut self, ticket: Option<&Ticket>, name: &str) {
        let terms =
            self.listener.code().and(self.terms.as_ref()).map(|terms| (name, terms.header()));
        let id = match ticket {
            Some(ticket) if terms.is_none() => ticket.id,
            _ => self.new_ticket.id,
        };
        let _ = self
            .announcer
            .as_ref()
            .map(|announcer| announcer.announce(id, self.listener.address.port(), terms));
        self.is_up_to_date = true;
    }
}

impl Session {
    pub(super) fn admit_guest(&mut self) -> Result<(), Failure> {
        let name = self.own_name();
        let End::Host(host) = &mut self.end else { return Ok(()) };
        if !host.is_up_to_date {
            host.announce(self.ticket.as_ref(), &name);
        }
        let link = match host.listener.poll() {
            None if host.listener.is_guessed_out() && self.ticket.is_none() => {
                return Err(Failure::TooManyGuesses);
            }
            None => return Ok(()),
            Some(Arrival::OtherVersion(release)) => {
                host.turned_away = Some(release);
                return Ok(());
            }
            // The table may have been taken during the handshake.
            Some(Arrival::Guest(link, _)) if link.is_by_code && host.listener.code().is_none() => {
                return Ok(());
            }
            Some(Arrival::Guest(link, name)) => {
                host.guest_name = plain_text(&name);
                link
            }
        };
        if link.is_by_code
            && self.ticket.as_ref().is_none_or(|ticket| ticket.id != host.new_ticket.id)
        {
            host.listener.set_key(host.new_ticket.key);
            self.ticket = Some(host.new_ticket.clone());
            self.game = None;
        }
        let Some(&Ticket { id: table, key, .. }) = self.ticket.as_ref() else { return Ok(()) };
        self.drop_link(if self.status == Status::Left {
            Status::Waiting
        } else {
            self.status.clone()
        });
        let channel = Channel::open(*link, 1);
        channel.send(Message::Welcome { table, key });
        self.link = Some(Link::new(channel, true));
        Ok(())
    }

    /// For when the guest has shown that it has the key, and the game.
    pub(super) fn retire_code(&mut self) {
        if let End::Host(host) = &mut self.end
            && host.listener.retire_code()
        {
            host.is_up_to_date = false;
        }
    }

    pub(super) fn first_game(&mut self) -> Option<Record> {
        let End::Host(host) = &self.end else { return None };
        let terms = host.terms.as_ref()?;
        let guest = remote_side(&terms.header().players)?;
        let mut header = terms.header().clone();
        header.started = Local::now().fixed_offset().trunc_subsecs(3);
        header.players[guest] = Player::named(Seat::Remote, &host.guest_name);
        header.players[!guest] = self.player.clone();
        header.people[!guest] = self.person;
        header.origin = Origin::Played;
        let record = terms.with_header(header).ok()?.serious_if(!terms.is_serious());
        Some(self.begin(record, SharedGame::new))
    }

    /// The next one, once both have asked for it.
    pub(super) fn next_game(&mut self, record: &Record) -> Option<Record> {
        let is_due = matches!(self.end, End::Host(_))
            && record.outcome().is_some()
            && self.next_game_wishes() == [true; 2];
        if !is_due {
            return None;
        }
        // A game goes by its date, so that must rise even if the clock has been set back.
        let started =
            Local::now().fixed_offset().max(record.header().started + TimeDelta::milliseconds(1));
        Some(self.begin(record.rematch(started), SharedGame::new))
    }
}
