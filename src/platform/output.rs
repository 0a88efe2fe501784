//! What every output offers to the loop.

use super::sleep::Waker;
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

    /// Asks for the clipboard's text, and does not wait for it.
    fn paste(&mut self) {}

    /// The text, or why there is none. After a `paste`, call it after each `poll` until it answers.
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
