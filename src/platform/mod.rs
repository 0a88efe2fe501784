//! Displays, keyboards, mice, pads, signals and child processes. It knows nothing of chess.

mod bell;
#[cfg(target_os = "linux")]
mod blanking;
pub mod cec;
pub mod child;
mod clock;
#[cfg(target_os = "linux")]
mod console;
mod doctor;
mod fit;
pub mod gamepad;
#[cfg(target_os = "linux")]
mod node;
mod null;
mod open;
mod output;
mod pacer;
pub mod panics;
#[cfg(not(target_os = "linux"))]
mod portable;
mod sleep;
pub mod sound;
mod watchdog;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use bell::Bell;
pub use clock::{boot_id, time_source};
#[cfg(target_os = "linux")]
pub use console::tv_modes;
pub use doctor::{diagnose, survey_health, survey_machine, survey_network};
pub use fit::{FittedOutput, ScreenFit};
pub use gamepad::{Gamepads, mend_pad_mappings};
#[cfg(test)]
pub use null::Null;
pub use open::{OutputKind, OutputSettings, open};
pub use output::Output;
pub use pacer::Pacer;
pub use sleep::{Signals, Waker, sleep};
pub use watchdog::Watchdog;
