//! Changing who plays, within a game and for the next.

use super::GameScreen;
use crate::engine::Level;
use crate::play::{Header, Player, Record, Seat, Series};
use crate::rules::{BySide, Side};
use crate::ui::context::Context;
use crate::ui::kit::cycle;
use crate::ui::new_game;

impl GameScreen {
    pub(super) fn start_over(&mut self, record: Record, context: &mut Context) {
        let keeps_sides = record.players() == self.record().players();
        let next = Self::new(record, context);
        let old = std::mem::replace(self, next);
        self.is_flipped = old.is_flipped;
        self.pads = old.pads;
        if !keeps_sides {
            self.pads.swap();
        }
        self.turn_board();
    }

    /// A person who began the game comes back as themselves.
    pub(super) fn change_seat(&mut self, side: Side, steps: i8, context: &mut Context) {
        let record = self.record();
        let players = record.players();
        let seat =
            cycle(&context.seats(record.position().variant().family()), &players[side].seat, steps);
        let is_free = |player: &&Player| player.seat.is_human() && **player != players[!side];
        let player = match record.header().players.0.iter().find(is_free) {
            _ if !seat.is_human() => context.player_for(seat),
            Some(player) => player.clone(),
            None => {
                let plays_a_person = players[!side].seat.is_human();
                Player::named(seat, new_game::person(plays_a_person, plays_a_person, context).1)
            }
        };
        let driver = self.drivers.for_seat(seat, record, context);
        if self.runner.seat(side, player, driver, context.now).is_ok() {
            self.log.catch_up(self.runner.record(), context);
        }
    }

    /// A new game on the same terms, against a level that is from now on the cabinet's opponent.
    pub(super) fn challenge(&mut self, level: Level, context: &mut Context) {
        let record = self.record();
        let Some(side) = record.lone_human() else { return };
        let opponent = Seat::Computer(level);
        let mut players = record.players().clone();
        players[!side] = Player::unnamed(opponent);
        let old = record.header();
        let header = Header {
            controls: BySide::from_fn(|side| record.control(side)),
            series: Series::new(old.series.length),
            people: record.people(),
            odds: old.odds,
            ..Header::new(old.start.clone(), players, context.date())
        };
        let variant = old.start.variant();
        context.set_setup(variant, context.setup(variant).against(opponent));
        self.start_over(record.opened_alike(header), context);
    }
}
