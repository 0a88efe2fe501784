//! A large picture that is painted as it is, with no preparation and no place in a cache.

use std::sync::Arc;
use std::time::Duration;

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
