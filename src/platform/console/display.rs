//! What DRM and fbdev have in common.

use std::io;
use std::time::Duration;

use super::pixels::DisplaySurface;
use crate::platform::output::DEFAULT_PERIOD;
use crate::platform::sleep::Waker;
use crate::raster::Rect;

/// A new picture starts in the first buffer. Only a display that flips has a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DisplayBuffer {
    #[default]
    First,
    Second,
}

impl DisplayBuffer {
    pub fn other(self) -> DisplayBuffer {
        if self == DisplayBuffer::First { DisplayBuffer::Second } else { DisplayBuffer::First }
    }
}

/// Memory that a TV shows, while there is a TV.
pub trait Display {
    /// Follows the TV's coming and going. Returns whether there is new memory to fill.
    fn check(&mut self) -> bool;

    /// Returns a buffer's memory, or says why there is none at present.
    fn surface(&mut self, buffer: DisplayBuffer) -> Result<DisplaySurface<'_>, &str>;

    /// Lets go of the screen until the next check.
    fn release(&mut self);

    /// The device and its mode, for a person to read.
    fn describe(&self) -> String;

    /// Whether the text console draws in the same memory.
    fn is_shared_with_text(&self) -> bool {
        false
    }

    /// Call it after drawing into the buffer that is on screen, with the parts that changed.
    fn flush(&mut self, _buffer: DisplayBuffer, _changed: &[Rect]) {}

    /// Returns the time from one refresh to the next.
    fn period(&self) -> Duration {
        DEFAULT_PERIOD
    }

    /// Why there is no second buffer, if there is none.
    fn why_no_flips(&self) -> Option<&str> {
        Some("this output has one buffer")
    }

    /// Asks for a buffer to be shown from the next refresh, and does not wait.
    fn flip(&mut self, _to: DisplayBuffer) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Once the flip is done, returns the number of its refresh. A card that has no refresh always says 0.
    fn take_flip_event(&mut self) -> io::Result<Option<u32>> {
        Ok(None)
    }

    /// Ends a sleep when the flip is done.
    fn flip_waker(&self) -> Option<Waker<'_>> {
        None
    }
}
