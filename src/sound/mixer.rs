//! Mixes cues into one track.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Cue, Sound, Volume, samples_in};

/// No sample is ever higher. The rest is room for a TV's or an encoder's filters.
const MAX_PEAK: f32 = 0.9;
/// A sound that comes again sooner is heard as the same one, so that eight pawns are no louder than a capture.
const MIN_REPEAT: Duration = Duration::from_millis(30);

#[derive(Default)]
pub struct Mixer {
    /// This holds the sum of every sound that has started and is still to be heard.
    ahead: VecDeque<f32>,
    /// So many samples must pass before each sound may start again.
    rests: [usize; Sound::ALL.len()],
}

impl Mixer {
    /// Starts a sound with the next sample.
    pub fn start(&mut self, cue: &Cue) {
        let rest = &mut self.rests[cue.sound as usize];
        if *rest > 0 {
            return;
        }
        *rest = samples_in(MIN_REPEAT);
        let samples = cue.samples();
        self.ahead.resize(self.ahead.len().max(samples.len()), 0.0);
        for (sum, sample) in self.ahead.iter_mut().zip(samples) {
            *sum += sample;
        }
        // All of the sum is known, so it can be turned down as a whole, which distorts nothing.
        let peak = peak_of(&self.ahead);
        if peak > MAX_PEAK {
            for sum in &mut self.ahead {
                *sum *= MAX_PEAK / peak;
            }
        }
    }

    pub fn is_silent(&self) -> bool {
        self.ahead.is_empty()
    }

    /// Takes the track's next `count` samples.
    pub fn take(&mut self, count: usize, volume: Volume) -> Vec<i16> {
        for rest in &mut self.rests {
            *rest = rest.saturating_sub(count);
        }
        let scale = volume.gain() * f32::from(i16::MAX);
        let heard = self.ahead.drain(..count.min(self.ahead.len()));
        let mut samples: Vec<i16> = heard.map(|sum| (sum * scale).round() as i16).collect();
        samples.resize(count, 0);
        samples
    }
}

pub(super) fn peak_of<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn cue(sound: Sound, samples: &[f32]) -> Cue {
        Cue { sound, clip: Some(samples.into()) }
    }

    #[test]
    fn sounds_add_up_but_one_sound_twice_at_once_does_not() {
        let mut mixer = Mixer::default();
        mixer.start(&cue(Sound::Landing, &[0.25; 3]));
        assert_eq!(mixer.take(1, Volume::FULL), [8192]);
        mixer.start(&cue(Sound::Landing, &[0.25; 3]));
        mixer.start(&cue(Sound::Dodge, &[0.125]));
        assert_eq!(mixer.take(3, Volume::FULL), [12288, 8192, 0]);
        assert!(mixer.is_silent());
    }

    #[test]
    fn a_sum_that_is_too_loud_keeps_its_shape() {
        let mut mixer = Mixer::default();
        mixer.start(&cue(Sound::Capture, &[0.2, 0.4, 0.8]));
        mixer.start(&cue(Sound::Result, &[0.2, 0.4, 0.8]));
        assert_eq!(mixer.take(3, Volume::FULL), [7373, 14745, 29490]);
    }

    #[test]
    fn two_steps_of_volume_halve_the_samples() {
        let mut mixer = Mixer::default();
        mixer.start(&cue(Sound::Capture, &[0.1; 2]));
        assert_eq!(mixer.take(1, Volume::FULL.louder()), [3277]);
        assert_eq!(mixer.take(1, Volume::FULL.quieter().quieter()), [1642]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(20))]

        #[test]
        fn nothing_ever_clips(starts in prop::collection::vec((0..Sound::ALL.len(), 0..2000usize), 1..30)) {
            let mut mixer = Mixer::default();
            for (sound, gap) in starts {
                mixer.start(&cue(Sound::ALL[sound], &[1.0; 9000]));
                prop_assert!(mixer.take(gap, Volume::FULL).iter().all(|&sample| (1..=29491).contains(&sample)));
            }
        }
    }
}
