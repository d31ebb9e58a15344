//! A new game, from the saved names and set-ups.

use std::num::NonZeroU32;

use super::context::Context;
use super::route::Route;
use crate::locale::say;
use crate::play::{Header, Player, Record, Seat, Series};
use crate::rules::{BySide, Side, Variant};

/// Which of the two saved names a side's person goes by: the second only if both are people.
pub fn name_slot(seats: BySide<Seat>, side: Side) -> usize {
    usize::from(side == Side::Second && seats[Side::First].is_human())
}

/// The seats, with the saved names for the people in them.
pub fn players(seats: BySide<Seat>, context: &Context) -> BySide<Player> {
    BySide::from_fn(|side| {
        let slot = name_slot(seats, side);
        Player::named(
            seats[side],
            match &context.settings().names[slot] {
                _ if !seats[side].is_human() => String::new(),
                // They change sides, so their colours will not do as names.
                name if name.is_empty() && seats[!side].is_human() => {
                    say!(context.words, "player-number", number = slot + 1)
                }
                name => name.clone(),
            },
        )
    })
}

/// Starts a game with the variant's last set-up.
pub fn start(variant: Variant, context: &mut Context) {
    let setup = context.settings().setup(variant);
    let mut header =
        Header::new(setup.start(variant), players(setup.seats(), context), context.date());
    header.controls = BySide([setup.first_clock, setup.second_clock]);
    header.series = Series::new(NonZeroU32::new(setup.games));
    let record = Record::new(header);
    let record = if setup.balanced { record.with_balanced_start(rand::random()) } else { record };
    context.open(Route::game(if setup.swap2 { record.with_swap2() } else { record }));
}
