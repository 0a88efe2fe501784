//! Displays, keyboards, mice, pads, signals and child processes. It knows nothing of chess.

mod bell;
#[cfg(target_os = "linux")]
mod blanking;
pub mod cec;
pub mod child;
mod clipboard;
mod clock;
#[cfg(target_os = "linux")]
mod console;
mod displays;
mod doctor;
mod fit;
mod free_space;
pub mod gamepad;
pub mod network;
#[cfg(target_os = "linux")]
mod node;
mod null;
mod open;
mod output;
mod pacer;
pub mod panics;
mod sleep;
pub mod sound;
mod watchdog;
mod window;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

pub use bell::Bell;
pub use clock::{boot_id, time_source};
#[cfg(target_os = "linux")]
pub use console::tv_modes;
pub use desktop::{close_own_console, show_error};
pub use doctor::{diagnose, survey_health, survey_machine, survey_network};
pub use fit::{FittedOutput, ScreenFit};
pub use free_space::free_bytes;
pub use gamepad::{Gamepads, mend_pad_mappings};
#[cfg(test)]
pub use null::Null;
pub use open::{OutputKind, OutputSettings, open};
pub use output::Output;
pub use pacer::Pacer;
pub use sleep::{Signals, Waker, sleep};
pub use watchdog::Watchdog;
#[cfg(windows)]
use windows as desktop;
#[cfg(target_os = "linux")]
use x11 as desktop;
