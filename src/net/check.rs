//! What the other machine may add to a game.

use std::time::Duration;

use super::message::{Greeting, Message, plain_text};
use super::stance::{Proposal, Stance, changes};
use crate::play::{Entry, Event, Header, LiveGame, Origin, PersonId, Player, Record, Seat};
use crate::replay::{self, Replay, ReplayError};
use crate::rules::{BySide, Reason, Side, Variant};

/// No turn takes longer, and no sum of such turns overflows.
const LONGEST_TURN: Duration = Duration::from_secs(366 * 24 * 60 * 60);

/// Whether both machines have an event. Each adds a result on the board by itself.
pub fn is_shared(event: &Event) -> bool {
    match event {
        Event::Result(outcome) => matches!(
            outcome.reason,
            Reason::Time | Reason::Resignation | Reason::Agreement | Reason::Forfeit
        ),
        Event::Move(_)
        | Event::Choice(_)
        | Event::Undo(_)
        | Event::Clocks
        | Event::Serious
        | Event::OpeningDrawn => true,
        _ => false,
    }
}

pub fn read_entry(body: &[u8]) -> Option<Entry> {
    replay::decode_entry(body).filter(|entry| is_shared(&entry.event))
}

/// The side of the player at the other machine.
pub fn remote_side(players: &BySide<Player>) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|&side| players[side].seat == Seat::Remote && players[!side].seat != Seat::Remote)
}

/// A game as the other machine has sent it, with the seats as they are seen from here.
pub fn read_game(
    bytes: &[u8],
    own: &Player,
    person: Option<PersonId>,
) -> Result<Record, ReplayError> {
    let sent = match Replay::decode(bytes)? {
        Replay { record, flaw: None } => record,
        Replay { flaw: Some(flaw), .. } => return Err(ReplayError::Flawed(flaw)),
    };
    let side = remote_side(&sent.header().players).ok_or(ReplayError::Foreign)?;
    let mut players = BySide::both(own.clone());
    players[!side] = Player::named(Seat::Remote, plain_text(&sent.header().players[!side].name));
    let people = BySide::from_fn(|at| if at == side { person } else { None });
    let header = Header { players, people, origin: Origin::Played, ..sent.header().clone() };
    let record = sent.with_header(header).map_err(|_| ReplayError::Foreign)?;
    let is_fit = record.is_serious() && !record.has(|event| !is_shared(event));
    is_fit.then_some(record).ok_or(ReplayError::Foreign)
}

/// Whether the other machine may add an entry now. `own` is this player's stance, and `on_the_wire`
/// the longest that their last move can have been under way.
pub fn is_allowed(entry: &Entry, record: &Record, own: &Stance, on_the_wire: Duration) -> bool {
    let other = record.actor();
    let before = record.clocks();
    let spent = entry.clocks.time_used().saturating_sub(before.time_used());
    if remote_side(record.players()) != Some(other) || spent > LONGEST_TURN {
        return false;
    }
    let taken = |side: Side| entry.clocks[side].used.saturating_sub(before[side].used);
    let only_time_passed = taken(!other) <= on_the_wire
        && Side::BOTH.into_iter().all(|side| entry.clocks[side] == before[side].after(taken(side)));
    let mut game = LiveGame::resume(record.clone());
    game.start_clock(Duration::ZERO);
    let replayed = match &entry.event {
        Event::Move(mv) => game.try_play(mv.clone(), spent),
        Event::Choice(choice) => game.choose(*choice, spent),
        Event::Clocks => return only_time_passed && !entry.clocks[!other].has_run_out(),
        Event::Undo(plies) => {
            let plies = record.plies().saturating_sub(*plies);
            return own.consents_to(Proposal::TakeBack { plies, changes: changes(record) })
                && entry.clocks == record.clocks_after(plies);
        }
        Event::Result(outcome) => {
            let is_granted = match outcome.winner {
                None => own.consents_to(Proposal::Draw),
                Some(winner) => {
                    winner != other || own.resigns && outcome.reason == Reason::Resignation
                }
            };
            return is_granted && only_time_passed;
        }
        _ => return false,
    };
    replayed.is_ok() && game.record().entries().get(record.entries().len()) == Some(entry)
}

/// For the fuzzer: reads bytes as anything that another machine can send.
pub fn read_messages(bytes: &[u8]) {
    let _ = Greeting::decode(bytes);
    let own = Player::unnamed(Seat::Human);
    let players = BySide([Player::unnamed(Seat::Remote), own.clone()]);
    let variants = Variant::ALL;
    let start = variants[bytes.len() % variants.len()].start();
    let record = Record::new(Header::new(start, players, Default::default()));
    let Some(message) = Message::decode(bytes) else { return };
    assert_eq!(Message::decode(&message.encode()).as_ref(), Some(&message));
    match message {
        Message::Game(file) => _ = read_game(&file, &own, None),
        Message::Entry { body, .. } => {
            _ = read_entry(&body)
                .map(|entry| is_allowed(&entry, &record, &Stance::default(), Duration::ZERO));
        }
        Message::State(Some(state)) => _ = state.stance.agreement(&state.stance, &record),
        _ => {}
    }
}
