//! An image file that is shown as a slide.

use super::pixels::{Edges, Pixels};
use crate::library::decode::{self, Spec};
use crate::raster::{Bitmap, Size};
use crate::source::{Source, Unplayable};

pub struct Picture(Pixels);

impl Picture {
    pub fn is_one(head: &[u8]) -> bool {
        decode::is_picture(head)
    }

    pub fn load(source: &Source, screen: Size) -> Result<Picture, Unplayable> {
        Ok(Picture(decode::decode(source, Spec::slide(screen))?.remove(0).frames.remove(0).0))
    }

    pub fn size(&self) -> Size {
        self.0.size
    }

    pub fn scaled(&self, size: Size) -> Bitmap {
        if size == self.size() { self.0.bitmap() } else { self.0.stretched(size, Edges::Smooth).bitmap() }
    }
}
