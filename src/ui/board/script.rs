//! When each step of a move happens. Times are milliseconds at normal speed.

use crate::rules::Step;
use crate::ui::sound::Sound;

/// lichess and lidraughts take 200 to 250.
const SLIDE: f32 = 230.0;
/// Slow enough to count the hops.
const HOP: f32 = 180.0;
const LIFT: f32 = 160.0;
const DROP: f32 = 170.0;
/// A long sowing speeds up to fit this, while its stones can still be told apart.
const LONGEST_SOWING: f32 = 1700.0;
const FASTEST_DROP: f32 = 60.0;
const GATHER: f32 = 560.0;
const COUNT: f32 = 900.0;
const PLACE: f32 = 130.0;
/// A stone that has landed takes this long to lie still.
const SETTLE: f32 = 110.0;
const CROWN: f32 = 280.0;
const TAKE: f32 = 200.0;
const FLIP: f32 = 260.0;
/// From one disc of a line beginning to turn to the next.
const BETWEEN_FLIPS: f32 = 70.0;
const CARRY: f32 = 380.0;
/// Long enough to notice that nothing moves.
const PASS: f32 = 500.0;
const FIVE: f32 = 480.0;

#[derive(Clone, Copy)]
pub struct Beat {
    pub step: Step,
    pub start: f32,
    length: f32,
    /// What is heard, when `is_due`.
    pub sound: Option<Sound>,
}

impl Beat {
    /// Whether its sound and its effects have come: on landing, or else at its start.
    pub fn is_due(&self, time: f32) -> bool {
        let lands = matches!(
            self.step,
            Step::Sow(_) | Step::Hop { .. } | Step::Drop { .. } | Step::Place(_)
        );
        time >= self.start + if lands { self.length } else { 0.0 }
    }
}

pub struct Script {
    pub beats: Vec<Beat>,
    pub length: f32,
}

impl Script {
    pub fn new(steps: &[Step]) -> Self {
        let drops = steps.iter().filter(|step| matches!(step, Step::Sow(_))).count();
        let drop = (LONGEST_SOWING / drops as f32).clamp(FASTEST_DROP, DROP);
        let mut beats = Vec::<Beat>::new();
        let mut time = 0.0;
        let mut end = 0.0f32;
        for (index, &step) in steps.iter().enumerate() {
            let after_a_take = beats.last().is_some_and(|beat| matches!(beat.step, Step::Take(_)));
            let (length, sound) = match step {
                Step::Lift(_) => (LIFT, None),
                Step::Sow(_) => (drop, Some(Sound::Stone(index as u8 - 1))),
                Step::Capture { .. } => (GATHER, Some(Sound::Capture)),
                Step::Count(_) => (COUNT, Some(Sound::Capture)),
                Step::ExtraTurn => (0.0, Some(Sound::Again)),
                Step::Place(_) => (PLACE, Some(Sound::Knock)),
                Step::Five { .. } => (FIVE, Some(Sound::Crown)),
                Step::Slide { .. } => (SLIDE, Some(Sound::Slide)),
                Step::Drop { .. } => (CARRY, Some(Sound::Knock)),
                Step::Flip(square) => {
                    // The lines turn side by side, with one note for each step outwards.
                    let ring = if let Step::Place(placed) = steps[0] {
                        placed.distance(square) - 1
                    } else {
                        0
                    };
                    time = PLACE + BETWEEN_FLIPS * f32::from(ring);
                    let is_first = beats.last().is_none_or(|beat| beat.start < time);
                    (FLIP, is_first.then_some(Sound::Stone(ring)))
                }
                Step::Pass => (PASS, Some(Sound::Again)),
                Step::Hop { .. } => (HOP, Some(Sound::Knock)),
                Step::Crown(_) | Step::Promote(..) => (CROWN, Some(Sound::Crown)),
                Step::Take(_) => (TAKE, (!after_a_take).then_some(Sound::Capture)),
            };
            if matches!(step, Step::Capture { .. } | Step::Count(_) | Step::Five { .. }) {
                time = end;
            }
            beats.push(Beat { step, start: time, length, sound });
            let settles = matches!(step, Step::Sow(_) | Step::Place(_));
            end = end.max(time + length + if settles { SETTLE } else { 0.0 });
            // Jumped pieces all leave together.
            if !matches!(step, Step::Take(_)) {
                time += length;
            }
        }
        Self { beats, length: end }
    }

    /// When the piece has made this many slides or hops.
    pub fn after_legs(&self, legs: usize) -> f32 {
        let travels = self.beats.iter().filter(|beat| beat.step.is_a_leg());
        travels.take(legs).last().map_or(0.0, |beat| beat.start + beat.length)
    }
}

/// A time within a script.
#[derive(Clone, Copy)]
pub struct Playhead<'a> {
    pub script: &'a Script,
    pub time: f32,
}

/// How far a step has come.
#[derive(Clone, Copy)]
pub struct Progress {
    /// From 0 to 1.
    pub share: f32,
    /// From 0 to 1, after it is done.
    settling: f32,
}

impl Progress {
    pub fn is_done(self) -> bool {
        self.share >= 1.0
    }

    /// The height of a landed stone's one small bounce, from 0 to 1.
    pub fn bounce(self) -> f32 {
        arch(self.settling)
    }
}

/// From 0 up to 1 and back.
pub fn arch(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

impl Playhead<'_> {
    /// The steps that have begun.
    pub fn steps(self) -> impl Iterator<Item = (Step, Progress)> {
        let begun = self.script.beats.iter().filter(move |beat| beat.start <= self.time);
        begun.map(move |beat| {
            let elapsed = self.time - beat.start;
            let share = if elapsed >= beat.length { 1.0 } else { elapsed / beat.length };
            (
                beat.step,
                Progress { share, settling: ((elapsed - beat.length) / SETTLE).clamp(0.0, 1.0) },
            )
        })
    }
}
