//! Displays, keyboards, mice, pads and signals. It knows nothing of chess.

mod background;
mod clock;
#[cfg(target_os = "linux")]
mod console;
mod doctor;
mod gamepad;
mod mounting;
mod null;
mod open;
mod output;
#[cfg(not(target_os = "linux"))]
mod portable;
mod sleep;
pub mod sound;
mod watchdog;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use background::BackgroundProcess;
pub use clock::{boot_id, time_source};
pub use doctor::diagnose;
pub use gamepad::Gamepads;
pub use mounting::{Mounted, Mounting};
#[cfg(test)]
pub use null::Null;
pub use open::{OutputKind, OutputSettings, open};
pub use output::Output;
pub use sleep::{Signals, Waker, sleep};
pub use watchdog::Watchdog;
