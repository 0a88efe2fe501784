//! What every output offers to the loop.

use std::time::{Duration, Instant};

use super::sleep::Waker;
use crate::raster::{Frame, Rect, Size};
use crate::show::control::{Devices, Input};

/// Frames are this far apart where the display's own rate is not known.
pub const DEFAULT_PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// What has become of the last frame, on a display that flips between two buffers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    Idle,
    /// No frame can be taken before one of the wakers says so, or at the latest `until`.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only the console flips"))]
    Pending {
        until: Instant,
    },
    /// The display has just begun to show the frame.
    JustDone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refresh {
    pub period: Duration,
    pub flip: Flip,
}

impl Default for Refresh {
    fn default() -> Refresh {
        Refresh { period: DEFAULT_PERIOD, flip: Flip::Idle }
    }
}

/// Somewhere to show frames, with the keyboard and mouse that belong to it.
pub trait Output {
    /// Collects what has happened. Returns whether the picture was lost and must be sent again whole.
    fn poll(&mut self, inputs: &mut Vec<Input>) -> bool;

    fn size(&self) -> Size;

    /// Shows the parts of the frame that changed, which may be none. An error ends the show.
    fn present(&mut self, frame: Frame, damage: &[Rect]) -> Result<(), String>;

    /// Tells the [`Pacer`](super::Pacer) how the display stands. Call it before each sleep or present.
    fn refresh(&mut self, _now: Instant) -> Refresh {
        Refresh::default()
    }

    /// Returns lines for the doctor's report.
    fn describe(&self) -> Vec<String>;

    /// Returns what to sleep on, or None if something is already waiting to be polled.
    fn wakers(&mut self) -> Option<Vec<Waker<'_>>>;

    /// A desktop is taken to have a keyboard and a mouse.
    fn devices(&self) -> Devices {
        Devices { has_keyboard: true, has_pointer: true, has_remote: false }
    }

    fn toggle_fullscreen(&mut self) {}

    fn show_pointer(&mut self, _shown: bool) {}

    /// An output that moves and draws the pointer itself needs this, so that up stays up on a turned TV.
    fn turn_pointer(&mut self, _quarter_turns: u8) {}

    /// Asks for the clipboard's text, and does not wait for it.
    fn paste(&mut self) {}

    /// Returns the text, or why there is none. After a `paste`, call it after each `poll` until it answers.
    fn take_pasted(&mut self) -> Option<Result<String, String>> {
        Some(Err("this display has no clipboard".to_owned()))
    }
}

/// Why an output did not open.
pub(super) struct OpenError {
    pub why: String,
    /// Another program has the screen, and the keyboard with it.
    pub is_taken: bool,
}

impl From<String> for OpenError {
    fn from(why: String) -> OpenError {
        OpenError { why, is_taken: false }
    }
}
