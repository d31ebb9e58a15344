//! Mixing sounds into SDL's audio stream.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

use super::quiet::quietly;
use crate::ui::music::Music;
use crate::ui::sound::{SAMPLE_RATE, Sound};

/// 23 ms: a click is still heard as its stone lands. Half as much would cost 0.2% more of a core.
const BUFFER: u16 = 1024;
/// Looking for a device holds up a frame, so the wait between two tries doubles.
const LEAST_RETRY: Duration = Duration::from_secs(1);
const MOST_RETRY: Duration = Duration::from_secs(30);
const MOST_VOICES: usize = 12;
/// The most that the gain of the music changes in a sample: all of it in a second.
const FADE: f32 = 1.0 / SAMPLE_RATE as f32;

struct Voice {
    samples: Arc<[f32]>,
    played: usize,
    gain: f32,
}

#[derive(Default)]
struct Mixer {
    voices: Vec<Voice>,
    music: Music,
    music_gain: f32,
    /// What `music_gain` fades to.
    wanted_gain: f32,
}

impl AudioCallback for Mixer {
    type Channel = f32;

    fn callback(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        if self.music_gain > 0.0 || self.wanted_gain > 0.0 {
            for (mixed, sample) in out.iter_mut().zip(&mut self.music) {
                self.music_gain +=
                    (self.wanted_gain - self.music_gain).clamp(-FADE.min(self.music_gain), FADE);
                *mixed = sample * self.music_gain;
            }
        }
        for voice in &mut self.voices {
            for (mixed, sample) in out.iter_mut().zip(&voice.samples[voice.played..]) {
                *mixed += sample * voice.gain;
            }
            voice.played += out.len();
        }
        self.voices.retain(|voice| voice.played < voice.samples.len());
        // Leaves quiet sounds as they are, and bends loud sums short of full scale.
        for mixed in out {
            *mixed *= 0.95 / (1.0 + *mixed * *mixed).sqrt();
        }
    }
}

/// Silent while it has no device.
#[derive(Default)]
pub struct Speaker {
    device: Option<AudioDevice<Mixer>>,
    /// When a device is next looked for, and the wait that led up to that.
    next_try: Duration,
    wait: Duration,
    made: HashMap<Sound, Arc<[f32]>>,
}

impl Speaker {
    /// Has a stream open just while it is wanted, and opens it again if its device is lost.
    pub fn keep_open(&mut self, is_wanted: bool, sdl: &Sdl, now: Duration) {
        if !is_wanted {
            *self = Self::default();
            return;
        }
        self.device.take_if(|device| device.status() == AudioStatus::Stopped);
        if self.device.is_some() || now < self.next_try {
            return;
        }
        self.wait = (2 * self.wait).clamp(LEAST_RETRY, MOST_RETRY);
        self.next_try = now + self.wait;
        let wanted =
            AudioSpecDesired { freq: Some(SAMPLE_RATE), channels: Some(1), samples: Some(BUFFER) };
        self.device =
            quietly(|| sdl.audio()?.open_playback(None, &wanted, |_| Mixer::default())).ok();
        self.device.iter().for_each(AudioDevice::resume);
    }

    pub fn set_music(&mut self, gain: f32) {
        if let Some(device) = &mut self.device {
            device.lock().wanted_gain = gain;
        }
    }

    pub fn play(&mut self, sound: Sound, gain: f32) {
        if let Some(device) = &mut self.device {
            let samples =
                Arc::clone(self.made.entry(sound).or_insert_with(|| sound.samples().into()));
            let voices = &mut device.lock().voices;
            if voices.len() < MOST_VOICES {
                voices.push(Voice { samples, played: 0, gain });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_choir_does_not_clip_and_falls_silent() {
        let voice = |_| Voice { samples: Sound::Win.samples().into(), played: 0, gain: 1.0 };
        let mut mixer = Mixer { voices: (0..MOST_VOICES).map(voice).collect(), ..Mixer::default() };
        let mut out = vec![0.0; 2 * SAMPLE_RATE as usize];
        out.chunks_mut(BUFFER.into()).for_each(|buffer| mixer.callback(buffer));
        let peak = out.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.5..=0.95).contains(&peak), "{peak}");
        assert!(mixer.voices.is_empty());
    }

    #[test]
    fn the_music_fades_in_and_then_out_to_silence() {
        let mut mixer = Mixer::default();
        let sounds = [0.0, 0.5, 0.5, 0.0, 0.0].map(|gain| {
            mixer.wanted_gain = gain;
            let mut out = vec![1.0; SAMPLE_RATE as usize];
            mixer.callback(&mut out);
            out.iter().any(|&sample| sample != 0.0)
        });
        assert_eq!(sounds, [false, true, true, true, false]);
    }
}
