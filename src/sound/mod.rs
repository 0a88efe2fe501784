//! Sound effects as samples. It knows nothing of files, devices or clocks.
//!
//! The show names a [`Sound`], the session makes a [`Cue`] of it with the pack's clip, and a [`Mixer`] turns
//! cues into one track, for the speaker or for an export.

mod cue;
mod mixer;
mod resample;
mod synth;
mod volume;
pub mod wav;

pub use cue::{Clip, Cue, Sound};
pub use mixer::Mixer;
pub use volume::Volume;

/// The track has this many samples a second, which every HDMI device takes.
pub const RATE: u32 = 48_000;

/// Returns how many samples fill a length of time.
pub const fn samples_in(time: std::time::Duration) -> usize {
    (time.as_micros() * RATE as u128 / 1_000_000) as usize
}
