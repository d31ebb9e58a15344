use std::time::Duration;

use crate::play::Record;
use crate::replay::{Replay, SHOWCASE};
use crate::rules::{Family, History, Variant};
use crate::ui::board::{Stage, View};
use crate::ui::kit::{Pen, Rect};

const BETWEEN_MOVES: Duration = Duration::from_millis(700);
const AFTER_THE_END: Duration = Duration::from_secs(3);

pub fn showcase(family: Family) -> Option<Record> {
    let mut records =
        SHOWCASE.iter().filter_map(|(_, bytes)| Some(Replay::decode(bytes).ok()?.record));
    records.find(|record| record.position().variant().family() == family)
}

/// A showcase game that plays by itself.
pub struct Reel {
    pub stage: Stage,
}

impl Reel {
    /// Starts `share` of the way through the game.
    pub fn new(variant: Variant, view: View, share: f32) -> Self {
        let history = showcase(variant.family())
            .map_or_else(|| History::new(variant.start()), |record| record.history().clone());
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
