//! The cabinets' showcase games. They move in turn, which is calmer, and lets the loop sleep between.

use std::time::Duration;

use crate::rules::Family;
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::widget::DemoPlayer;

/// From the end of one board's move to the start of the next one's.
const PAUSE: Duration = Duration::from_millis(1800);

pub struct Demos {
    /// One for each family, in their order.
    players: Vec<DemoPlayer>,
    turn: usize,
    due: Duration,
}

impl Demos {
    pub fn new() -> Self {
        let demo =
            |family: &Family| DemoPlayer::new(family.usual(), View::THUMBNAIL, 0.3, Duration::ZERO);
        Self { players: Family::ALL.iter().map(demo).collect(), turn: 0, due: PAUSE }
    }

    pub fn players(&self) -> &[DemoPlayer] {
        &self.players
    }

    /// When the next move begins, unless one is under way.
    pub fn due(&self) -> Duration {
        self.due
    }

    pub fn update(&mut self, context: &Context) {
        let now = context.now;
        for (demo, &family) in self.players.iter_mut().zip(Family::ALL) {
            let variant = context.person().variant(family);
            if demo.variant() != variant {
                *demo = DemoPlayer::new(variant, View::THUMBNAIL, 0.0, now);
                // So that it is seen in its starting position.
                self.due = now + PAUSE;
            }
        }
        let demo = &mut self.players[self.turn];
        if !context.is_lively() {
            self.halt(now);
        } else if demo.is_moving() || now >= self.due {
            demo.update(now, 1.0);
            if !demo.is_moving() {
                self.turn = (self.turn + 1) % self.players.len();
                self.due = now + PAUSE;
            }
        }
    }

    pub fn halt(&mut self, now: Duration) {
        self.players.iter_mut().for_each(|demo| demo.halt(now));
        self.due = now + PAUSE;
    }
}
