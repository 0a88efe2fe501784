//! A large picture that is painted as it is, with no preparation and no place in a cache.

use std::sync::Arc;
use std::time::Duration;

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};

use super::blend;
use super::geometry::{Rect, Size};

/// Clones share the pixels, and are equal only to each other.
#[derive(Clone, Debug)]
pub struct Picture {
    size: Size,
    pixels: Arc<Vec<u32>>,
    is_opaque: bool,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        Arc::ptr_eq(&self.pixels, &other.pixels)
    }
}

impl Picture {
    /// `pixels` are premultiplied, row after row.
    pub fn new(size: Size, pixels: Vec<u32>) -> Picture {
        let is_opaque = pixels.iter().fold(u32::MAX, |all, pixel| all & pixel) >> 24 == 0xff;
        Picture { size, pixels: Arc::new(pixels), is_opaque }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// A small square copy, so blurred that it can be stretched over any screen. A cut-out has none.
    pub fn soft_copy(&self) -> Option<Picture> {
        // The picture is sampled on a grid, shrunk to a few cells, and enlarged smoothly.
        const SAMPLES: i32 = 48;
        const CELLS: i32 = 8;
        const SIDE: i32 = 384;
        if !self.is_opaque {
            return None;
        }
        let at = |index: i32, length: i32| ((2 * index + 1) * length / (2 * SAMPLES)) as usize;
        let sample = |x, y| self.pixels[at(y, self.size.height) * self.size.width as usize + at(x, self.size.width)];
        // White paper would only turn the screen grey, so it is left clear.
        let ink = |pixel: u32| if pixel.to_be_bytes().iter().all(|&channel| channel >= 0xe0) { 0 } else { pixel };
        let grid: Vec<u32> =
            (0..SAMPLES * SAMPLES).map(|index| ink(sample(index % SAMPLES, index / SAMPLES))).collect();
        let soft = blurred(&blurred(&grid, SAMPLES, CELLS)?, CELLS, SIDE)?;
        Some(Picture::new(Size { width: SIDE, height: SIDE }, soft))
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.is_opaque
    }

    /// Paints the `rows` of `clip`, with the picture stretched over `rect` by its nearest pixels.
    pub(super) fn paint<'a>(&self, rows: impl Iterator<Item = &'a mut [u32]>, rect: Rect, clip: Rect, opacity: u8) {
        let nearest =
            |at: i32, side: i32, own_side: i32| (i64::from(at) * i64::from(own_side) / i64::from(side)) as usize;
        let left = clip.x - rect.x;
        let columns: Vec<usize> = if rect.width == self.size.width {
            Vec::new()
        } else {
            (left..left + clip.width).map(|x| nearest(x, rect.width, self.size.width)).collect()
        };
        let mut stretched = Vec::new();
        for (y, row) in (clip.y - rect.y..).zip(rows) {
            let own = &self.pixels[nearest(y, rect.height, self.size.height) * self.size.width as usize..];
            let source = if columns.is_empty() {
                &own[left as usize..][..row.len()]
            } else {
                stretched.clear();
                stretched.extend(columns.iter().map(|&x| own[x]));
                &stretched
            };
            if self.is_opaque && opacity == u8::MAX {
                row.copy_from_slice(source);
            } else {
                blend::pixels(row, source, opacity);
            }
        }
    }
}

/// Resizes a square. The filter has no negative weights, so no channel comes to exceed its alpha.
fn blurred(pixels: &[u32], from: i32, to: i32) -> Option<Vec<u32>> {
    let mut resized = vec![0_u32; (to * to) as usize];
    let source = ImageRef::new(from as u32, from as u32, bytemuck::cast_slice(pixels), PixelType::U8x4).ok()?;
    let mut target =
        Image::from_slice_u8(to as u32, to as u32, bytemuck::cast_slice_mut(&mut resized), PixelType::U8x4).ok()?;
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::Gaussian)).use_alpha(false);
    Resizer::new().resize(&source, &mut target, &options).ok()?;
    Some(resized)
}

/// Which frame of a looping animation shows at a time, and for how much longer.
pub fn frame_at<T>(frames: &[(T, Duration)], time: Duration) -> (usize, Duration) {
    let length: Duration = frames.iter().map(|(_, length)| length).sum();
    let mut into_loop = Duration::from_nanos((time.as_nanos() % length.as_nanos().max(1)) as u64);
    for (index, &(_, length)) in frames.iter().enumerate().filter(|_| frames.len() > 1) {
        match into_loop.checked_sub(length) {
            Some(later) => into_loop = later,
            None => return (index, length - into_loop),
        }
    }
    (0, Duration::MAX)
}
