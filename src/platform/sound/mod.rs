//! Sound, which a thread of its own feeds to the system's `Driver`, so that no device can hold up the show.
//!
//! On Linux the samples are piped to `aplay`, which needs no library. On Windows they go to its wave output.

#[cfg(target_os = "linux")]
mod aplay;
#[cfg(target_os = "linux")]
mod card;
mod speaker;
mod stream;
mod survey;
#[cfg(windows)]
mod wave_out;

pub use speaker::Speaker;
pub use survey::survey;

#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::time::Duration;

#[cfg(target_os = "linux")]
use aplay::{Driver, Playback};
#[cfg(windows)]
use wave_out::{Driver, Playback};

/// How much sound the device holds, which is also the most that a sound comes late.
const BUFFER: Duration = Duration::from_millis(30);
/// How much is written at a time.
const PERIOD: Duration = Duration::from_millis(10);
const NO_ANSWER: &str = "the device does not answer";
