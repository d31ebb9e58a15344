//! When frames are shown. Nothing here waits, so that time can be passed in.

use std::time::Duration;

/// Taken for a display that does not tell its rate.
const USUAL_RATE: u32 = 60;
const LEAST_RATE: u32 = 24;
/// Beyond this nobody sees a difference, and a frame would not be drawn in time.
const MOST_RATE: u32 = 240;
/// Nearly every frame at 1920x1080 is drawn in this time.
const LEAST_LEAD: Duration = Duration::from_millis(6);
/// SDL waits in whole milliseconds.
const LATE_WAKING: Duration = Duration::from_millis(2);

/// The time between frames on a display of so many hertz. A faster one gets every second or third.
pub fn period(hertz: Option<u32>) -> Duration {
    let hertz = hertz.filter(|&hertz| hertz >= LEAST_RATE).unwrap_or(USUAL_RATE);
    Duration::from_secs(hertz.div_ceil(MOST_RATE).into()) / hertz
}

/// Keeps an animation's frames one period apart, however long each takes to draw.
#[derive(Default)]
pub struct Pacer {
    /// When the next frame is to be shown, if it is ready by then.
    slot: Duration,
    /// About the longest that a frame has taken to draw of late.
    slowest: Duration,
}

impl Pacer {
    /// No frame is begun before this. From then until it is shown, input has to wait.
    pub fn earliest_start(&self, period: Duration) -> Duration {
        self.slot.saturating_sub((self.slowest + LATE_WAKING).max(LEAST_LEAD).min(period))
    }

    /// When to show a frame that was begun at one time, and is ready at another.
    pub fn schedule(&mut self, begun: Duration, ready: Duration, period: Duration) -> Duration {
        self.slowest = (self.slowest * 63 / 64).max(ready - begun).min(period);
        // One that is late begins a new series, so that no two come closer than a period.
        let shown = self.slot.max(ready);
        self.slot = shown + period;
        shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    #[test]
    fn the_period_is_the_displays_up_to_240_hertz() {
        let rates = [None, Some(0), Some(50), Some(144), Some(240), Some(360)];
        let micros = rates.map(|hertz| period(hertz).as_micros());
        assert_eq!(micros, [16_666, 16_666, 20_000, 6944, 4166, 5555]);
    }

    #[test]
    fn frames_are_a_period_apart_but_for_the_first_slow_one() {
        let mut pacer = Pacer::default();
        let shown = [1, 5, 2, 12, 12, 9, 1].map(|drawing| {
            let woken = pacer.earliest_start(15 * MS) + MS / 2;
            pacer.schedule(woken, woken + drawing * MS, 15 * MS)
        });
        let is_on_time: Vec<_> =
            shown.windows(2).map(|pair| pair[1] - pair[0] == 15 * MS).collect();
        assert_eq!(is_on_time, [true, true, false, true, true, true]);
    }

    #[test]
    fn a_frame_after_a_rest_is_shown_at_once() {
        let mut pacer = Pacer::default();
        pacer.schedule(MS, MS, 15 * MS);
        assert_eq!(pacer.schedule(499 * MS, 500 * MS, 15 * MS), 500 * MS);
    }
}
