//! What DRM and fbdev have in common.

use super::pixels::Surface;
use crate::raster::Rect;

/// Memory that a TV shows, while there is a TV.
pub trait Display {
    /// Follows the TV's coming and going. Returns whether there is new memory to fill.
    fn check(&mut self) -> bool;

    /// The error says why there is none at present.
    fn surface(&mut self) -> Result<Surface<'_>, &str>;

    /// Lets go of the screen until the next check.
    fn release(&mut self);

    /// Whether the text console draws in the same memory.
    fn is_shared_with_text(&self) -> bool {
        false
    }

    /// Called after drawing, with the parts of the surface that changed.
    fn flush(&mut self, _changed: &[Rect]) {}
}
