//! The hall's music: a music box that plays over four chords, computed as it goes.

use std::f32::consts::TAU;

use wide::f32x8;

use super::sound::SAMPLE_RATE;
use crate::rules::splitmix64;

/// In samples: an eighth note, at 72 beats a minute.
const STEP: u64 = SAMPLE_RATE as u64 * 60 / 144;
const STEPS_A_BAR: u64 = 8;
/// C, A minor, F and G, in semitones above the A of 440 Hz.
const CHORDS: [[i8; 3]; 4] = [[-21, -14, -5], [-24, -17, -9], [-28, -21, -12], [-26, -19, -10]];
/// The pentatonic scale is in tune with all four.
const SCALE: [i8; 7] = [-2, 0, 3, 5, 7, 10, 12];
/// Which of a round's two tunes is played over each pass through the chords.
const FORM: [u64; 4] = [0, 0, 1, 0];
/// Overtones, as multiples of the pitch and shares of the loudness.
const TIMBRE: [(f32, f32); 2] = [(1.0, 0.85), (3.0, 0.15)];
/// The share of its loudness that a note gains in a sample, so that it does not click.
const ATTACK: f32 = 1.0 / 300.0;

/// More than sound at once, so a new one only ever takes the place of one that has died away.
const PARTIALS: usize = 32;
const LANES: usize = 8;

/// Sines that die away, side by side. Turning a vector costs less than a sine for each sample.
#[derive(Default)]
struct Partials {
    x: f32x8,
    y: f32x8,
    cos: f32x8,
    sin: f32x8,
    onset: f32x8,
}

impl Partials {
    fn start(&mut self, lane: usize, loudness: f32, [cos, sin]: [f32; 2]) {
        let Self { x, y, cos: cosines, sin: sines, onset } = self;
        for (lanes, value) in [(x, loudness), (y, 0.0), (cosines, cos), (sines, sin), (onset, 0.0)]
        {
            bytemuck::must_cast_mut::<_, [f32; LANES]>(lanes)[lane] = value;
        }
    }

    fn next(&mut self) -> f32x8 {
        let Self { x, y, cos, sin, .. } = *self;
        self.x = x * cos - y * sin;
        self.y = x * sin + y * cos;
        self.onset = (self.onset + ATTACK).fast_min(f32x8::ONE);
        y * self.onset
    }
}

/// Its samples, without end: mono, and well below the sounds of a game.
#[derive(Default)]
pub struct Music {
    played: u64,
    partials: [Partials; PARTIALS / LANES],
    oldest: usize,
}

impl Music {
    /// It falls to a third in `seconds`.
    fn strike(&mut self, semitones: i8, loudness: f32, seconds: f32) {
        let pitch = 440.0 * (f32::from(semitones) / 12.0).exp2();
        for (multiple, share) in TIMBRE {
            let (sin, cos) = (TAU * pitch * multiple / SAMPLE_RATE as f32).sin_cos();
            let decay = (-multiple / seconds / SAMPLE_RATE as f32).exp();
            let turn = [cos * decay, sin * decay];
            self.partials[self.oldest / LANES].start(self.oldest % LANES, loudness * share, turn);
            self.oldest = (self.oldest + 1) % PARTIALS;
        }
    }

    fn play_step(&mut self, step: u64) {
        let beat = step % STEPS_A_BAR;
        let chord = CHORDS[(step / STEPS_A_BAR) as usize % CHORDS.len()];
        if beat.is_multiple_of(2) {
            self.strike(chord[[0, 1, 2, 1][beat as usize / 2]], 0.07, 0.9);
        }
        let steps_a_pass = STEPS_A_BAR * CHORDS.len() as u64;
        let pass = step / steps_a_pass;
        let tune = pass / FORM.len() as u64 * 2 + FORM[pass as usize % FORM.len()];
        if let Some(note) = note_of(tune, step % steps_a_pass) {
            self.strike(note, 0.09, 0.55);
        }
    }
}

/// A tune walks the scale by single steps, rests mostly between the beats, and ends with a rest.
fn note_of(tune: u64, step: u64) -> Option<i8> {
    let random_bits = |step: u64| splitmix64(tune << 8 | step);
    let sounds = |&step: &u64| {
        step <= 26 && random_bits(step) >> 8 & 7 < [2, 6][usize::from(step.is_multiple_of(2))]
    };
    let walk = |place: usize, step: u64| match (place, random_bits(step) & 1) {
        (0, _) => 1,
        (_, 0) if place + 1 < SCALE.len() => place + 1,
        _ => place - 1,
    };
    sounds(&step).then(|| SCALE[(0..=step).filter(sounds).fold(2, walk)])
}

impl Iterator for Music {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        if self.played.is_multiple_of(STEP) {
            self.play_step(self.played / STEP);
        }
        self.played += 1;
        Some(self.partials.iter_mut().fold(f32x8::ZERO, |sum, it| sum + it.next()).reduce_add())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_second_has_sound_and_none_is_loud_or_clicks() {
        let mut music = Music::default();
        for _ in 0..60 {
            let second: Vec<f32> = music.by_ref().take(SAMPLE_RATE as usize).collect();
            let peak = second.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.02..0.35).contains(&peak), "{peak}");
            assert!(second.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.04));
        }
    }
}
