//! An image file that is shown as a slide.

use super::decode::Need;
use super::figure::{Content, Figure};
use super::pixels::{Edges, Pixels, alpha, brightness, over};
use crate::raster::{Bitmap, Size};
use crate::source::{Source, Unplayable};

pub struct Picture(Pixels);

impl Picture {
    /// Whether a file that starts with these bytes is meant to be a picture. If its format cannot
    /// be read, [`Picture::load`] says so.
    pub fn is_one(head: &[u8]) -> bool {
        Content::of(head).is_some()
    }

    /// The right way up, and no larger than `largest`.
    pub fn load(source: &Source, largest: Size) -> Result<Picture, Unplayable> {
        let mut pixels = match Figure::load(source, Need::Within(largest), None)? {
            Figure::Raster(pixels) => pixels.within(largest),
            drawing => drawing.stretched(drawing.size_in(largest), Edges::Smooth),
        };
        if is_dark_ink(&pixels) {
            pixels.data.iter_mut().for_each(|pixel| *pixel = over(*pixel, u32::MAX));
        }
        Ok(Picture(pixels))
    }

    pub fn size(&self) -> Size {
        self.0.size
    }

    pub fn scaled(&self, size: Size) -> Bitmap {
        if size == self.size() { self.0.bitmap() } else { self.0.stretched(size, Edges::Smooth).bitmap() }
    }
}

/// Whether it was drawn for white paper, and would be lost on a dark screen.
fn is_dark_ink(pixels: &Pixels) -> bool {
    let sum = |measure: fn(u32) -> u32| pixels.data.iter().map(|&pixel| u64::from(measure(pixel))).sum::<u64>();
    !pixels.is_opaque() && sum(brightness) * 4 < sum(|pixel| alpha(pixel).into())
}

#[cfg(test)]
mod tests;
