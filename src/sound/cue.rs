//! What can be heard.

use std::sync::{Arc, LazyLock};

use super::synth;

/// A clip is one channel at [`RATE`](super::RATE), with samples from -1 to 1.
pub type Clip = Arc<[f32]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    SetOff,
    Landing,
    Dodge,
    Capture,
    /// This is heard at each of 3, 2 and 1 before a game.
    Countdown,
    /// This is heard when the countdown ends.
    Start,
    Result,
}

impl Sound {
    pub const ALL: [Sound; 7] =
        [Sound::SetOff, Sound::Landing, Sound::Dodge, Sound::Capture, Sound::Countdown, Sound::Start, Sound::Result];

    /// The first call makes all the built-in clips, which is too slow for the loop.
    pub fn builtin(self) -> &'static [f32] {
        static CLIPS: LazyLock<[Vec<f32>; Sound::ALL.len()]> = LazyLock::new(|| Sound::ALL.map(synth::make));
        &CLIPS[self as usize]
    }
}

/// A sound that is to start now.
#[derive(Clone, Debug)]
pub struct Cue {
    pub sound: Sound,
    /// If the pack has a clip for the sound, it replaces the built-in one.
    pub clip: Option<Clip>,
}

impl Cue {
    pub fn samples(&self) -> &[f32] {
        self.clip.as_deref().unwrap_or_else(|| self.sound.builtin())
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Cue {
        Cue { sound, clip: None }
    }
}
