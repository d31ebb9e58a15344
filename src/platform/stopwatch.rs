use std::time::{Duration, Instant, SystemTime};

/// Far longer than the loop ever waits, or a frame ever takes.
const SLEEP: Duration = Duration::from_secs(3);

/// The arcade's time: monotonic, and without the spells in which the program stood still.
pub struct Stopwatch {
    elapsed: Duration,
    read_at: (Instant, SystemTime),
}

impl Stopwatch {
    pub fn new() -> Self {
        Self { elapsed: Duration::ZERO, read_at: (Instant::now(), SystemTime::now()) }
    }

    pub fn peek(&self) -> Duration {
        self.elapsed + self.read_at.0.elapsed()
    }

    /// The time, and whether the machine has slept since the last reading.
    pub fn read(&mut self) -> (Duration, bool) {
        let (steady, wall) =
            std::mem::replace(&mut self.read_at, (Instant::now(), SystemTime::now()));
        self.advance(
            self.read_at.0 - steady,
            self.read_at.1.duration_since(wall).unwrap_or_default(),
        )
    }

    /// On Linux and macOS only the wall clock sees a suspend; on Windows both do.
    fn advance(&mut self, steady: Duration, wall: Duration) -> (Duration, bool) {
        if steady < SLEEP {
            self.elapsed += steady;
        }
        (self.elapsed, steady.max(wall) >= SLEEP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspend_is_noticed_by_either_clock_and_costs_no_time() {
        let mut stopwatch = Stopwatch::new();
        let second = Duration::from_secs(1);
        let hour = Duration::from_secs(3600);
        assert_eq!(stopwatch.advance(second, second), (second, false));
        assert_eq!(stopwatch.advance(Duration::ZERO, hour), (second, true));
        assert_eq!(stopwatch.advance(hour, hour), (second, true));
    }
}
