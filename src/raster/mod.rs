//! A scene to pixels, repainting only what changed. It knows nothing of chess.
//!
//! Build a list of [`Element`]s, hand it to [`Canvas::draw`], and present the rectangles it returns.

mod bitmap;
pub mod blend;
mod cache;
mod canvas;
mod color;
mod damage;
mod element;
mod face;
mod font;
mod geometry;
mod glyph;
mod lanes;
mod outline;
mod paint;
mod picture;
mod script;
mod shape;
mod stretch;
mod surface;

pub use bitmap::Bitmap;
pub use canvas::{Canvas, Frame};
pub use color::Color;
pub use element::{Element, Group, SpriteId, Sprites};
pub use face::Face;
pub use font::{Fonts, TextStyle, Weight};
pub use geometry::{Point, Rect, Size};
pub use outline::Outline;
pub use picture::{Picture, frame_at};
pub use script::is_right_to_left;
pub use shape::Shape;

#[cfg(test)]
mod tests;
