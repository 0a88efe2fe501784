//! The pixels that are painted on, and the ways of laying something over them.

use super::bitmap::Mask;
use super::{Bitmap, Color, Point, Rect, Size, blend};

pub(super) struct Surface<'a> {
    pub pixels: &'a mut [u32],
    pub size: Size,
}

impl Surface<'_> {
    pub fn rows(&mut self, rect: Rect) -> impl Iterator<Item = &mut [u32]> {
        let rows = self.pixels.chunks_exact_mut(self.size.width as usize).skip(rect.y as usize);
        rows.take(if rect.is_empty() { 0 } else { rect.height as usize })
            .map(move |row| &mut row[rect.x as usize..rect.right() as usize])
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        let pixel = color.pixel();
        for row in self.rows(rect) {
            blend::fill(row, pixel);
        }
    }

    /// Gives each row a colour of its own.
    pub fn fill_rows(&mut self, rect: Rect, pixels: &[u32]) {
        for (row, &pixel) in self.rows(rect).zip(pixels) {
            blend::fill(row, pixel);
        }
    }

    pub fn mask(&mut self, mask: &Mask, at: Point, color: Color, clip: Rect) {
        let pixel = color.pixel();
        mask.blit(
            self,
            at,
            clip,
            #[inline(always)]
            |row, coverage, _| blend::mask(row, coverage, pixel),
        );
    }

    pub fn bitmap(&mut self, bitmap: &Bitmap, at: Point, opacity: u8, clip: Rect) {
        if opacity == u8::MAX {
            bitmap.blit(
                self,
                at,
                clip,
                #[inline(always)]
                |row, source, solid| if solid { row.copy_from_slice(source) } else { blend::pixels(row, source) },
            );
        } else {
            bitmap.blit(
                self,
                at,
                clip,
                #[inline(always)]
                |row, source, _| blend::faded_pixels(row, source, opacity),
            );
        }
    }
}
