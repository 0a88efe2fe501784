//! Every kind of screen, and the bare rasterizer, for the benchmark of frames.

use crate::app::preview;
pub use crate::raster::{Bitmap, Canvas, Color, Element, Fonts, Rect, Size, SpriteId, Sprites};
use crate::services::worker::Worker;
use crate::view::FrameOptions;

/// Gives each screen's name, and a function that repaints all of it at 1080p and returns how many pixels that were.
pub fn for_each_screen(mut visit: impl FnMut(&str, &mut dyn FnMut() -> usize)) {
    let visited = preview::for_each_screen(None, Size::FULL_HD, Worker::default(), |name, session| {
        session.draw_settled(FrameOptions::default());
        visit(name, &mut || {
            session.invalidate();
            session.draw(FrameOptions::default()).iter().map(|rect| rect.size().area()).sum()
        });
    });
    visited.expect("the samples can be written");
}
