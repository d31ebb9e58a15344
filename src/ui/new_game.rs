//! A new game, from a set-up and the people who sit down to it.

use std::num::NonZeroU32;

use super::context::Context;
use super::route::Route;
use crate::locale::say;
use crate::play::{Header, PersonId, Player, Record, Series};
use crate::rules::{BySide, Side, Variant};
use crate::storage::Setup;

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

pub fn header(variant: Variant, setup: Setup, context: &Context) -> Header {
    let mut header =
        Header::new(setup.start(variant), setup.seats().map(Player::unnamed), context.date());
    seat_people(&mut header, setup.partner_begins, context);
    header.controls = BySide([setup.first_clock, setup.second_clock]);
    header.series = Series::new(NonZeroU32::new(setup.games));
    header.odds = setup.odds(variant);
    header
}

pub fn start(variant: Variant, setup: Setup, context: &mut Context) {
    let mut record = Record::new(header(variant, setup, context));
    // An opening rule is meant to make a game level, which odds are not.
    if record.header().odds.is_none() {
        record = if setup.balanced { record.with_balanced_start(rand::random()) } else { record };
        record = if setup.swap2 { record.with_swap2() } else { record };
    }
    context.change_person(|person| person.set_last_game(variant.family()));
    context.open(Route::game(record));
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
