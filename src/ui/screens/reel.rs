use std::time::Duration;

use crate::engine::{Level, Request};
use crate::profile::SHOWCASE;
use crate::replay::Replay;
use crate::rules::{History, Variant};
use crate::ui::board::{Stage, View};
use crate::ui::kit::{Pen, Rect};

const BETWEEN_MOVES: Duration = Duration::from_millis(700);
const AFTER_THE_END: Duration = Duration::from_secs(3);

/// The variant's showcase game, or else the start of one that level 1 plays on the spot.
fn showcase(variant: Variant) -> History {
    const PLIES: usize = 40;
    let recorded = SHOWCASE
        .iter()
        .find(|(name, _)| *name == variant.id())
        .and_then(|(_, bytes)| Replay::decode(bytes).ok());
    recorded.map(|replay| replay.record.history().clone()).unwrap_or_else(|| {
        let mut game = History::new(variant.start());
        while game.moves().len() < PLIES
            && let Some(thought) = Request::new(game.clone(), Level::LOWEST).think()
            && game.try_play(thought.best).is_ok()
        {}
        game
    })
}

/// A showcase game that plays by itself.
pub struct Reel {
    pub stage: Stage,
}

impl Reel {
    /// Starts `share` of the way through the game.
    pub fn new(variant: Variant, view: View, share: f32) -> Self {
        let history = showcase(variant);
        let ply = (history.moves().len() as f32 * share) as usize;
        Self { stage: Stage::new(history, ply, view) }
    }

    fn due(&self) -> Duration {
        self.stage.rested_at() + if self.stage.is_at_end() { AFTER_THE_END } else { BETWEEN_MOVES }
    }

    /// Plays on. True when the game has run out and begins again.
    pub fn update(&mut self, now: Duration, rate: f32) -> bool {
        self.stage.update(now);
        self.stage.take_sounds();
        let is_due = !self.stage.is_moving() && now >= self.due();
        let is_over = is_due && self.stage.is_at_end();
        if is_over {
            self.stage.jump(0, now);
        } else if is_due {
            self.stage.walk_to(self.stage.ply() + 1, now, rate);
        }
        is_over
    }

    pub fn draw(&self, pen: &mut Pen<'_>, area: Rect) {
        self.stage.draw(pen, area);
        pen.wake_at(self.due());
    }
}
