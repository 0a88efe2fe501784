//! The built-in effects, made of decaying tones and filtered noise.
//!
//! A TV's speakers give little below 200 Hz, so each effect has its weight above that.

use std::f32::consts::TAU;

use super::{RATE, Sound};
use crate::chess::kungfu::Rng;

/// A sound fades in and out over so many seconds, or it would click.
const FADE_IN: f32 = 0.001;
const FADE_OUT: f32 = 0.02;

/// Times are in seconds and pitches in hertz.
pub fn make(sound: Sound) -> Vec<f32> {
    match sound {
        // This sounds like a breath of air that rises.
        Sound::SetOff => SoundDraft::new(0.14).swish(500.0, 1400.0, 0.015).finish(0.16),
        // This sounds like wood on wood.
        Sound::Landing => SoundDraft::new(0.11)
            .tone(0.0, 340.0, 1.0, 0.018)
            .tone(0.0, 790.0, 0.7, 0.011)
            .tone(0.0, 1630.0, 0.4, 0.006)
            .noise(2400.0, 0.6, 0.004)
            .finish(0.32),
        // This is a whistle that slips away upwards.
        Sound::Dodge => SoundDraft::new(0.22).swish(1500.0, 3600.0, 0.01).glide(620.0, 1750.0, 1.2, 0.09).finish(0.36),
        // This is a crack over a falling thump.
        Sound::Capture => SoundDraft::new(0.42)
            .glide(290.0, 70.0, 1.0, 0.09)
            .tone(0.0, 470.0, 0.6, 0.06)
            .tone(0.0, 1130.0, 0.45, 0.035)
            .noise(1900.0, 1.6, 0.035)
            .overdrive(1.6)
            .finish(0.85),
        Sound::Countdown => SoundDraft::new(0.2).bell(0.0, 659.3, 0.07).finish(0.36),
        Sound::Start => SoundDraft::new(0.5).bell(0.0, 1318.5, 0.14).bell(0.0, 659.3, 0.14).finish(0.42),
        // This is a major chord, played note by note.
        Sound::Result => SoundDraft::new(1.4)
            .bell(0.0, 523.3, 0.2)
            .bell(0.11, 659.3, 0.2)
            .bell(0.22, 784.0, 0.22)
            .bell(0.33, 1046.5, 0.28)
            .finish(0.45),
    }
}

struct SoundDraft(Vec<f32>);

impl SoundDraft {
    fn new(length: f32) -> SoundDraft {
        SoundDraft(vec![0.0; (length * RATE as f32) as usize])
    }

    fn length(&self) -> f32 {
        self.0.len() as f32 / RATE as f32
    }

    /// Adds a wave from `start` on, and calls it with the time since then.
    fn add(mut self, start: f32, mut wave: impl FnMut(f32) -> f32) -> SoundDraft {
        for (index, sample) in self.0.iter_mut().skip((start * RATE as f32) as usize).enumerate() {
            let time = index as f32 / RATE as f32;
            *sample += wave(time) * (time / FADE_IN).min(1.0);
        }
        self
    }

    /// Adds a tone that falls to about a third in each `decay`.
    fn tone(self, start: f32, pitch: f32, level: f32, decay: f32) -> SoundDraft {
        self.add(start, |time| level * (TAU * pitch * time).sin() * (-time / decay).exp())
    }

    fn bell(self, start: f32, pitch: f32, decay: f32) -> SoundDraft {
        self.tone(start, pitch, 1.0, decay).tone(start, 2.0 * pitch, 0.3, decay / 2.0)
    }

    fn glide(self, from: f32, to: f32, level: f32, decay: f32) -> SoundDraft {
        let slope = (to - from) / self.length();
        self.add(0.0, |time| level * (TAU * (from + slope * time / 2.0) * time).sin() * (-time / decay).exp())
    }

    fn noise(self, pitch: f32, level: f32, decay: f32) -> SoundDraft {
        let mut noise = Noise::new();
        self.add(0.0, |time| level * noise.around(pitch) * (-time / decay).exp())
    }

    /// Adds noise that swells for `rise`, and changes its pitch as it dies away.
    fn swish(self, from: f32, to: f32, rise: f32) -> SoundDraft {
        let length = self.length();
        let mut noise = Noise::new();
        self.add(0.0, |time| {
            let share = time / length;
            noise.around(from + (to - from) * share) * (time / rise).min(1.0) * (1.0 - share).powi(2)
        })
    }

    /// Rounds off the peaks, which makes the sound louder for its height.
    fn overdrive(mut self, amount: f32) -> SoundDraft {
        for sample in &mut self.0 {
            *sample = (*sample * amount).tanh();
        }
        self
    }

    fn finish(mut self, peak: f32) -> Vec<f32> {
        let gain = peak / super::mixer::peak_of(&self.0);
        for (from_end, sample) in self.0.iter_mut().rev().enumerate() {
            *sample *= gain * (from_end as f32 / RATE as f32 / FADE_OUT).min(1.0);
        }
        self.0
    }
}

/// Passes white noise through the band-pass of a state-variable filter.
struct Noise {
    rng: Rng,
    low: f32,
    band: f32,
}

impl Noise {
    const DAMPING: f32 = 0.6;

    fn new() -> Noise {
        Noise { rng: Rng::new(1), low: 0.0, band: 0.0 }
    }

    fn around(&mut self, pitch: f32) -> f32 {
        let white = self.rng.below(2001) as f32 / 1000.0 - 1.0;
        let step = TAU * pitch / RATE as f32;
        self.low += step * self.band;
        self.band += step * (white - self.low - Noise::DAMPING * self.band);
        self.band
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::mixer::peak_of;

    /// Measures the energy of a sound's loudest 50 ms.
    fn loudness(sound: Sound) -> f32 {
        let energies = sound.builtin().chunks(2400).map(|part| part.iter().map(|sample| sample * sample).sum());
        energies.fold(0.0, f32::max)
    }

    #[test]
    fn a_capture_is_the_loudest_by_far() {
        for sound in Sound::ALL.into_iter().filter(|&sound| sound != Sound::Capture) {
            assert!(loudness(Sound::Capture) > 4.0 * loudness(sound), "{sound:?}");
        }
    }

    #[test]
    fn each_is_heard_within_ten_milliseconds_and_has_no_click_at_either_end() {
        for sound in Sound::ALL {
            let samples = sound.builtin();
            assert!(peak_of(&samples[..480]) > 0.25 * peak_of(samples), "{sound:?}");
            assert_eq!([samples[0], samples[samples.len() - 1]], [0.0, 0.0], "{sound:?}");
        }
    }
}
