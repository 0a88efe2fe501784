//! A large picture that is painted as it is, with no preparation and no place in a cache.

use std::sync::Arc;
use std::time::Duration;

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};

use super::blend;
use super::geometry::{Rect, Size};
use super::stretch::{Axis, Line};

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

    pub fn is_opaque(&self) -> bool {
        self.is_opaque
    }

    /// Where it looks other than `next`, when both are stretched over `rect`.
    pub(super) fn difference(&self, next: &Picture, rect: Rect) -> Rect {
        if self.size != next.size {
            return rect;
        }
        let mut changed: Option<Rect> = None;
        for y in 0..self.size.height {
            let (old, new) = (self.row(y), next.row(y));
            if old == new {
                continue;
            }
            // Only what lies outside the columns that have changed so far can widen them.
            let (left, right) = changed.map_or((old.len(), 0), |part| (part.x as usize, part.right() as usize));
            let differs = |&x: &usize| old[x] != new[x];
            let left = if old[..left] == new[..left] { left } else { (0..left).find(differs).unwrap_or(left) };
            let last = (old[right..] != new[right..]).then(|| (right..old.len()).rfind(differs)).flatten();
            let right = last.map_or(right, |last| last + 1);
            changed = Some(Rect::spanning(left as i32, changed.map_or(y, |part| part.y), right as i32, y + 1));
        }
        let (across, down) = self.axes(rect);
        changed.map_or(Rect::default(), |part| {
            Rect::spanning(
                across.start(part.x),
                down.start(part.y),
                across.start(part.right()),
                down.start(part.bottom()),
            )
        })
    }

    /// Paints the `rows` of `clip`, with the picture stretched over `rect` by its nearest pixels.
    pub(super) fn paint<'a>(&self, rows: impl Iterator<Item = &'a mut [u32]>, rect: Rect, clip: Rect, opacity: u8) {
        let (across, down) = self.axes(rect);
        let mut line = Line::new(across, clip);
        let mut stretched_y = None;
        for (y, row) in (clip.y..).zip(rows) {
            let own_y = down.own(y);
            let mut source = &self.row(own_y)[line.columns.clone()];
            if across.is_stretched() {
                if stretched_y.replace(own_y) != Some(own_y) {
                    line.stretch(source);
                }
                source = line.pixels();
            }
            if self.is_opaque && opacity == u8::MAX {
                row.copy_from_slice(source);
            } else {
                blend::faded_pixels(row, source, opacity);
            }
        }
    }

    /// Does the same on a plain `ground`, which has a pixel for each row. It blends before it stretches.
    pub(super) fn paint_on<'a>(
        &self,
        ground: &[u32],
        rows: impl Iterator<Item = &'a mut [u32]>,
        rect: Rect,
        clip: Rect,
        opacity: u8,
    ) {
        let (across, down) = self.axes(rect);
        let mut line = Line::new(across, clip);
        let columns = line.columns.clone();
        let blend_into = |row: &mut [u32], own_y: i32, ground: u32| {
            let source = &self.row(own_y)[columns.clone()];
            if self.is_opaque {
                blend::faded_pixels_on(ground, row, source, opacity);
            } else {
                blend::fill(row, ground);
                blend::faded_pixels(row, source, opacity);
            }
        };
        let mut blended = vec![0; columns.len()];
        let mut stretched = None;
        for ((y, row), &ground) in (clip.y..).zip(rows).zip(ground) {
            let own_y = down.own(y);
            if !across.is_stretched() {
                blend_into(row, own_y, ground);
                continue;
            }
            if stretched.replace((own_y, ground)) != Some((own_y, ground)) {
                blend_into(&mut blended, own_y, ground);
                line.stretch(&blended);
            }
            row.copy_from_slice(line.pixels());
        }
    }

    fn row(&self, y: i32) -> &[u32] {
        &self.pixels[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    fn axes(&self, rect: Rect) -> (Axis, Axis) {
        (Axis::new(self.size.width, rect.x, rect.width), Axis::new(self.size.height, rect.y, rect.height))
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
