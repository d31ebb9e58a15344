//! A new game, from a set-up and the people who sit down to it.

use std::num::NonZeroU32;

use super::context::{Context, Options};
use super::kit::cycle;
use super::route::Route;
use crate::locale::say;
use crate::net::{Code, Session};
use crate::play::{Header, PersonId, Record, Series};
use crate::rules::{BySide, OpeningRule, Side, Variant};
use crate::storage::Setup;

const MOST_GAMES: u32 = 99;

/// The person who is present, or else their partner; and their name for the record.
pub fn person(
    is_partner: bool,
    plays_a_person: bool,
    context: &Context,
) -> (Option<PersonId>, String) {
    let present = context.person_id();
    let is_there = |&id: &PersonId| id != present && context.people().get(id).is_some();
    let id = if is_partner { context.person().partner.filter(is_there) } else { Some(present) };
    let name = id.and_then(|id| context.people().get(id)).map_or("", |person| &person.name);
    // Two people change sides, so their colours will not do as names.
    if name.is_empty() && plays_a_person {
        return (id, say!(context.words, "player-number", number = 1 + u8::from(is_partner)));
    }
    (id, name.into())
}

/// Says who sits in the seats that are for people.
pub fn seat_people(header: &mut Header, partner_begins: bool, context: &Context) {
    for side in Side::BOTH {
        if header.players[side].seat.is_human() {
            let plays_a_person = header.players[!side].seat.is_human();
            let is_partner = plays_a_person && (side == Side::First) == partner_begins;
            (header.people[side], header.players[side].name) =
                person(is_partner, plays_a_person, context);
        }
    }
}

/// A game from the command line. Unless that has named a person, it is the present one's.
pub fn with_people(record: Record, context: &Context) -> Record {
    let mut header = record.header().clone();
    if header.players.0.iter().all(|player| !player.seat.is_human() || player.name.is_empty()) {
        seat_people(&mut header, false, context);
    }
    record.with_header(header).unwrap_or(record)
}

pub fn header(variant: Variant, setup: Setup, context: &Context) -> Header {
    let mut header = Header::new(
        setup.start(variant),
        setup.seats().map(|seat| context.player_for(seat)),
        context.date(),
    );
    seat_people(&mut header, setup.partner_begins, context);
    header.controls = BySide([setup.first_clock, setup.second_clock]);
    header.series = Series::new(NonZeroU32::new(setup.games));
    header.odds = setup.odds(variant);
    header
}

fn first_game(variant: Variant, setup: Setup, context: &mut Context) -> Record {
    context.change_person(|person| person.set_last_game(variant.family()));
    let record = Record::new(header(variant, setup, context)).serious_if(setup.serious);
    match setup.opening {
        // An opening rule is meant to make a game level, which odds are not.
        Some(rule) if record.header().odds.is_none() => {
            record.with_opening_rule(rule, rand::random())
        }
        _ => record,
    }
}

pub fn start(variant: Variant, setup: Setup, context: &mut Context) {
    let record = first_game(variant, setup, context);
    context.open(Route::game(record));
}

/// Opens a table for a player at another machine.
pub fn host(variant: Variant, setup: Setup, context: &mut Context) {
    let terms = first_game(variant, setup, context);
    match Session::host(context.get::<Options>().venue, Code::random(), terms, None) {
        Ok(session) => context.open(Route::Lobby(session.into())),
        Err(cause) => context.warn(say!(context.words, "cannot-host", cause = cause.to_string())),
    }
}

/// The last set-up, but against the computer if it was not.
pub fn alone(variant: Variant, context: &Context) -> Setup {
    let setup = context.setup(variant);
    if setup.lone_human().is_some() {
        setup
    } else {
        setup.against(context.even_match(variant.family()))
    }
}

/// The next length of a match. 0 is without end.
pub fn step_games(games: u32, steps: i8) -> u32 {
    cycle(&Vec::from_iter(0..=MOST_GAMES), &games, steps)
}

/// The next among some opening rules and none.
pub fn step_opening(
    rule: Option<OpeningRule>,
    rules: &[OpeningRule],
    steps: i8,
) -> Option<OpeningRule> {
    let choices: Vec<_> = [None].into_iter().chain(rules.iter().copied().map(Some)).collect();
    cycle(&choices, &rule, steps)
}
