//! Displays, keyboards, mice, pads and signals. It knows nothing of chess.

#[cfg(target_os = "linux")]
mod console;
mod doctor;
mod gamepad;
mod mounting;
mod null;
mod open;
mod sleep;
mod watchdog;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use doctor::diagnose;
pub use gamepad::Gamepads;
pub use mounting::{Mounted, Mounting};
pub use null::Null;
pub use open::{OutputKind, Wanted, open};
pub use sleep::{Signals, Waker, sleep};
pub use watchdog::Watchdog;
pub use window::Window;

use crate::control::Input;
use crate::raster::{Frame, Rect, Size};

/// Somewhere to show frames, with the keyboard and mouse that belong to it.
pub trait Output {
    /// Collects what has happened. Returns whether the picture was lost and must be sent again whole.
    fn poll(&mut self, inputs: &mut Vec<Input>) -> bool;

    fn size(&self) -> Size;

    /// Shows the parts of the frame that changed, which may be none. An error ends the show.
    fn present(&mut self, frame: Frame, damage: &[Rect]) -> Result<(), String>;

    /// What to sleep on. None if something is already waiting to be polled.
    fn wakers(&mut self) -> Option<Vec<Waker<'_>>>;

    fn toggle_fullscreen(&mut self) {}

    fn show_pointer(&mut self, _shown: bool) {}

    /// For an output that moves and draws the pointer itself, so that up stays up on a turned TV.
    fn turn_pointer(&mut self, _quarter_turns: u8) {}
}
