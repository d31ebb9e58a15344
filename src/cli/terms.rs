use chrono::Local;

use super::args::Terms;
use crate::play::{Header, Player, Seat, Series};
use crate::rules::{BySide, Position};

/// The first game of a match. The first seat takes the side to move.
pub fn header(start: Position, seats: [Seat; 2], terms: &Terms) -> Header {
    let players = BySide::from_fn(|side| Player::unnamed(seats[usize::from(side != start.turn())]));
    let mut header = Header::new(start, players, Local::now().fixed_offset());
    header.controls = BySide::both(terms.clock);
    header.series = Series::new(terms.games);
    header
}
