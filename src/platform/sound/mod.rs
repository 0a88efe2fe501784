//! Sound, as samples piped to one `aplay`. That needs no library, and no device can hold up the show.

mod aplay;
mod card;
mod speaker;
mod stream;
mod survey;

pub use speaker::Speaker;
pub use survey::survey;

#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::time::Duration;

/// How much sound the device holds, which is also the most that a sound comes late.
const BUFFER: Duration = Duration::from_millis(30);
/// How much is written at a time.
const PERIOD: Duration = Duration::from_millis(10);
const PROGRAM: &str = "aplay";
const NO_ANSWER: &str = "the device does not answer";
