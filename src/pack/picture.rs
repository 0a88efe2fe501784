//! An image file, decoded and shrunk.

use image::{RgbaImage, imageops};

use crate::raster::{Bitmap, Size};
use crate::source::{Source, Unplayable};

pub struct Picture(RgbaImage);

impl Picture {
    /// Whether a file that starts with these bytes is meant to be a picture.
    pub fn is_one(head: &[u8]) -> bool {
        head.starts_with(b"\x89PNG") || head.starts_with(b"GIF8")
    }

    /// The right way up, and no larger than `largest`.
    pub fn load(source: &Source, largest: Size) -> Result<Picture, Unplayable> {
        let image =
            image::load_from_memory(&source.read(0, u64::MAX)?).map_err(|error| Unplayable::new(error.to_string()))?;
        Ok(Picture(image.thumbnail(largest.width as u32, largest.height as u32).into_rgba8()))
    }

    pub fn size(&self) -> Size {
        Size { width: self.0.width() as i32, height: self.0.height() as i32 }
    }

    pub fn scaled(&self, size: Size) -> Bitmap {
        let scaled = imageops::resize(&self.0, size.width as u32, size.height as u32, imageops::FilterType::Triangle);
        let pixels: Vec<_> =
            scaled.pixels().map(|pixel| u32::from_be_bytes([255, pixel[0], pixel[1], pixel[2]])).collect();
        Bitmap::new(size.rect(), &pixels)
    }
}
