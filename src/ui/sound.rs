//! The sounds, and the arithmetic that makes them. There are no recordings.

use std::f32::consts::TAU;

use crate::rules::splitmix64;

pub const SAMPLE_RATE: i32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// The stone of a sowing with this number, from 0. Each is higher than the last.
    Stone(u8),
    /// A piece comes down on wood.
    Knock,
    Slide,
    Capture,
    Crown,
    /// An extra turn.
    Again,
    Refusal,
    /// One of the count of three.
    Count,
    LowTime,
    Win,
    Loss,
    Draw,
}

/// Overtones, as multiples of the pitch and shares of the loudness.
type Timbre = &'static [(f32, f32)];

const GLASS: Timbre = &[(1.0, 0.6), (2.76, 0.28), (5.4, 0.12)];
const WOOD: Timbre = &[(1.0, 0.55), (2.3, 0.3), (4.1, 0.15)];
const BELL: Timbre = &[(1.0, 0.65), (2.0, 0.25), (4.0, 0.1)];
/// The start of a square wave.
const CHIP: Timbre = &[(1.0, 0.66), (3.0, 0.22), (5.0, 0.12)];

#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    fn add(&mut self, start: f32, length: f32, mut wave: impl FnMut(f32) -> f32) {
        let [first, count] = [start, length].map(|seconds| (seconds * SAMPLE_RATE as f32) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            *sample += wave(index as f32 / SAMPLE_RATE as f32);
        }
    }

    /// A struck note, in semitones above the A of 440 Hz. Its overtones die first.
    fn note(&mut self, start: f32, semitones: f32, length: f32, loudness: f32, timbre: Timbre) {
        let pitch = 440.0 * (semitones / 12.0).exp2();
        self.add(start, length, |time| {
            let left = 1.0 - time / length;
            let overtone = |(order, &(multiple, share)): (i32, &(f32, f32))| {
                share * left.powi(order) * (TAU * pitch * multiple * time).sin()
            };
            loudness * (time / 0.002).min(1.0) * (3..).zip(timbre).map(overtone).sum::<f32>()
        });
    }

    fn tune(&mut self, semitones: &[i8], beat: f32, last: f32, timbre: Timbre) {
        for (index, &note) in semitones.iter().enumerate() {
            let length = if index + 1 == semitones.len() { last } else { 2.5 * beat };
            self.note(index as f32 * beat, note.into(), length, 0.4, timbre);
        }
    }

    /// Noise, the duller the lower `brightness` is, that swells until `peak` of its length.
    fn hiss(&mut self, length: f32, peak: f32, brightness: f32, loudness: f32) {
        let mut level = 0.0;
        let mut index = 0;
        self.add(0.0, length, |time| {
            index += 1;
            level += brightness * ((splitmix64(index) >> 48) as f32 / 32768.0 - 1.0 - level);
            loudness * level * (time / length / peak).min((1.0 - time / length) / (1.0 - peak))
        });
    }
}

impl Sound {
    /// Mono, within -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let mut track = Track::default();
        match self {
            Sound::Stone(number) => {
                // Up a pentatonic scale, so that any run of it is in tune.
                let step = usize::from(number.min(14));
                track.note(
                    0.0,
                    (step / 5 * 12 + [0, 2, 4, 7, 9][step % 5]) as f32,
                    0.13,
                    0.45,
                    GLASS,
                );
                track.hiss(0.008, 0.1, 0.8, 0.2);
            }
            Sound::Knock => {
                track.note(0.0, -7.0, 0.09, 0.6, WOOD);
                track.hiss(0.015, 0.1, 0.5, 0.35);
            }
            Sound::Slide => {
                track.hiss(0.2, 0.45, 0.12, 0.35);
                track.note(0.19, -9.0, 0.07, 0.4, WOOD);
            }
            Sound::Capture => {
                track.note(0.0, -17.0, 0.16, 0.35, WOOD);
                track.tune(&[19, 14, 22, 17], 0.045, 0.2, GLASS);
            }
            Sound::Crown => track.tune(&[10, 15, 19, 22], 0.06, 0.5, BELL),
            Sound::Again => track.tune(&[14, 19], 0.08, 0.35, BELL),
            Sound::Refusal => track.tune(&[-17, -20], 0.09, 0.16, CHIP),
            Sound::Count => track.tune(&[3], 0.1, 0.18, CHIP),
            Sound::LowTime => track.tune(&[15, 15, 15], 0.12, 0.16, CHIP),
            Sound::Win => track.tune(&[3, 7, 10, 15, 10, 15, 19], 0.1, 0.8, CHIP),
            Sound::Loss => track.tune(&[-2, -5, -6, -9], 0.19, 0.8, BELL),
            Sound::Draw => track.tune(&[3, 8, 3], 0.16, 0.6, BELL),
        }
        track.0
    }
}
