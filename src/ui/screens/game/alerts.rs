//! The sounds of the countdown and of low time. Each comes once.

use std::time::Duration;

use crate::play::Runner;
use crate::rules::BySide;
use crate::ui::sound::Sound;

#[derive(Default)]
pub struct Alerts {
    /// The last number of the countdown that was sounded.
    counted: Option<u128>,
    is_warned: BySide<bool>,
}

impl Alerts {
    pub fn due(&mut self, runner: &Runner, now: Duration) -> Option<Sound> {
        if let Some(left) = runner.countdown(now) {
            let number = left.as_millis().div_ceil(1000);
            return (self.counted.replace(number) != Some(number)).then_some(Sound::Count);
        }
        let side = runner.game().running()?;
        let record = runner.record();
        let is_low = runner.game().clocks(now)[side].left? <= record.control(side).low_time()?;
        let is_new = is_low
            && record.seat_to_move().is_human()
            && !std::mem::replace(&mut self.is_warned[side], true);
        is_new.then_some(Sound::LowTime)
    }
}
