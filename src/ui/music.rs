//! The hall's music: a music box that plays over four chords, computed as it goes.

use std::f32::consts::TAU;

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

/// A sine that dies away. Turning a vector costs less than a sine for each sample.
struct Partial {
    vector: [f32; 2],
    turn: [f32; 2],
    onset: f32,
}

impl Partial {
    fn next(&mut self) -> f32 {
        let [x, y] = self.vector;
        let [cos, sin] = self.turn;
        self.vector = [x * cos - y * sin, x * sin + y * cos];
        self.onset = (self.onset + ATTACK).min(1.0);
        y * self.onset
    }

    fn is_audible(&self) -> bool {
        self.vector[0].hypot(self.vector[1]) > 0.0003
    }
}

/// Its samples, without end: mono, and well below the sounds of a game.
#[derive(Default)]
pub struct Music {
    played: u64,
    partials: Vec<Partial>,
}

impl Music {
    /// It falls to a third in `seconds`.
    fn strike(&mut self, semitones: i8, loudness: f32, seconds: f32) {
        let pitch = 440.0 * (f32::from(semitones) / 12.0).exp2();
        for (multiple, share) in TIMBRE {
            let (sin, cos) = (TAU * pitch * multiple / SAMPLE_RATE as f32).sin_cos();
            let decay = (-multiple / seconds / SAMPLE_RATE as f32).exp();
            self.partials.push(Partial {
                vector: [loudness * share, 0.0],
                turn: [cos * decay, sin * decay],
                onset: 0.0,
            });
        }
    }

    fn play_step(&mut self, step: u64) {
        self.partials.retain(Partial::is_audible);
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
    let lot = |step: u64| splitmix64(tune << 8 | step);
    let sounds = |&step: &u64| {
        step <= 26 && lot(step) >> 8 & 7 < [2, 6][usize::from(step.is_multiple_of(2))]
    };
    let walk = |place: usize, step: u64| match (place, lot(step) & 1) {
        (0, _) => 1,
        (_, 0) if place + 1 < SCALE.len() => place + 1,
        _ => place - 1,
    };
    sounds(&step).then(|| SCALE[(0..=step).filter(sounds).fold(2, walk)])
}

impl Iterator for Music {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played.is_multiple_of(STEP) {
            self.play_step(self.played / STEP);
        }
        self.played += 1;
        Some(self.partials.iter_mut().map(Partial::next).sum())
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
            assert!(music.partials.len() < 40);
        }
    }
}
