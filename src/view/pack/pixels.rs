//! A decoded picture, in premultiplied colour so that scaling leaves no fringe.

use std::time::Duration;

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};
use tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, PixmapRef, Transform};

pub use crate::raster::blend::over;
use crate::raster::blend::scale;
use crate::raster::{Bitmap, Rect, Size};

/// Pixels are `0xAARRGGBB`, row after row. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub size: Size,
    pub data: Vec<u32>,
}

/// A picture's frames, each with the time for which it shows. All are of one size, and there is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animation {
    pub frames: Vec<(Pixels, Duration)>,
}

impl Animation {
    pub fn still(pixels: Pixels) -> Animation {
        Animation { frames: vec![(pixels, Duration::ZERO)] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Edges {
    Smooth,
    /// Enlarged pixels stay square blocks.
    Hard,
}

#[inline]
pub fn premultiply([red, green, blue, alpha]: [u8; 4]) -> u32 {
    scale(u32::from_be_bytes([u8::MAX, red, green, blue]), alpha)
}

#[inline]
pub fn alpha(pixel: u32) -> u8 {
    (pixel >> 24) as u8
}

/// Returns a pixel's brightness, from 0 to 255.
pub fn brightness(pixel: u32) -> u32 {
    let [_, red, green, blue] = pixel.to_be_bytes().map(u32::from);
    (red * 77 + green * 150 + blue * 29) >> 8
}

impl Pixels {
    pub fn filled(size: Size, pixel: u32) -> Pixels {
        Pixels { size, data: vec![pixel; size.area()] }
    }

    /// Whether it is mostly dark ink on nothing, which a dark background would swallow.
    pub fn is_dark_cutout(&self) -> bool {
        let sum = |measure: fn(u32) -> u32| self.data.iter().map(|&pixel| u64::from(measure(pixel))).sum::<u64>();
        !self.is_opaque() && sum(brightness) * 4 < sum(|pixel| alpha(pixel).into())
    }

    pub fn is_opaque(&self) -> bool {
        self.data.iter().all(|&pixel| alpha(pixel) == u8::MAX)
    }

    /// `part` must lie within it.
    pub fn cropped(&self, part: Rect) -> Pixels {
        let rows = self.data.chunks_exact(self.size.width as usize).skip(part.y as usize).take(part.height as usize);
        let rows: Vec<_> = rows.map(|row| &row[part.x as usize..part.right() as usize]).collect();
        Pixels { size: part.size(), data: rows.concat() }
    }

    /// Puts the picture in the middle of a transparent one that is at least as large.
    fn centered_in(self, size: Size) -> Pixels {
        if size == self.size {
            return self;
        }
        let mut padded = Pixels::filled(size, 0);
        let left = (size.width - self.size.width) as usize / 2;
        let top = (size.height - self.size.height) as usize / 2;
        let rows = padded.data.chunks_exact_mut(size.width as usize).skip(top);
        for (row, own) in rows.zip(self.data.chunks_exact(self.size.width as usize)) {
            row[left..][..own.len()].copy_from_slice(own);
        }
        padded
    }

    /// Shrinks the picture if it is larger than `room`.
    pub fn within(self, room: Size) -> Pixels {
        let fits = self.size.width <= room.width && self.size.height <= room.height;
        if fits { self } else { self.stretched(self.size.fitted_in(room), Edges::Smooth) }
    }

    pub fn stretched(&self, size: Size, edges: Edges) -> Pixels {
        self.resized(size, edges, ResizeOptions::new())
    }

    /// Fits the whole picture into the middle of `size`.
    pub fn fitted(&self, size: Size, edges: Edges) -> Pixels {
        let own = self.size.fitted_in(size);
        // The cells of a sheet can differ by a pixel, and should still stand alike.
        let nearly_fills = own.width * 40 >= size.width * 39 && own.height * 40 >= size.height * 39;
        self.stretched(if nearly_fills { size } else { own }, edges).centered_in(size)
    }

    /// Fills `size` with the picture, which keeps its shape and loses what sticks out.
    pub fn covering(&self, size: Size, edges: Edges) -> Pixels {
        self.resized(size, edges, ResizeOptions::new().fit_into_destination(None))
    }

    fn resized(&self, size: Size, edges: Edges, options: ResizeOptions) -> Pixels {
        let algorithm = match edges {
            Edges::Hard if size.width >= self.size.width || size.height >= self.size.height => ResizeAlg::Nearest,
            _ => ResizeAlg::Convolution(FilterType::CatmullRom),
        };
        let options = options.resize_alg(algorithm).use_alpha(false);
        let [width, height] = [self.size.width as u32, self.size.height as u32];
        let [new_width, new_height] = [size.width as u32, size.height as u32];
        let mut resized = Pixels::filled(size, 0);
        if let (Ok(source), Ok(mut target)) = (
            ImageRef::new(width, height, bytemuck::cast_slice(&self.data), PixelType::U8x4),
            Image::from_slice_u8(new_width, new_height, bytemuck::cast_slice_mut(&mut resized.data), PixelType::U8x4),
        ) && Resizer::new().resize(&source, &mut target, &options).is_err()
        {
            // Rounding can push the cropped part a hair outside the picture.
            let _ = Resizer::new().resize(&source, &mut target, &options.crop(0.0, 0.0, width.into(), height.into()));
        }
        // The filter can overshoot, and no channel may exceed its alpha.
        for pixel in &mut resized.data {
            let most = *pixel >> 24;
            let channel = |shift: u32| (*pixel & 0xff << shift).min(most << shift);
            *pixel = most << 24 | channel(16) | channel(8) | channel(0);
        }
        resized
    }

    /// Turns the picture clockwise, in the middle of a transparent one.
    pub fn turned(&self, degrees: f32, size: Size) -> Option<Pixels> {
        // Only alpha's place matters to it, and that is the same.
        let bytes: Vec<u8> = self.data.iter().flat_map(|pixel| pixel.to_le_bytes()).collect();
        let own = PixmapRef::from_bytes(&bytes, self.size.width as u32, self.size.height as u32)?;
        let mut turned = Pixmap::new(size.width as u32, size.height as u32)?;
        let transform =
            Transform::from_rotate(degrees).post_translate(size.width as f32 / 2.0, size.height as f32 / 2.0);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        turned.draw_pixmap(-self.size.width / 2, -self.size.height / 2, own, &paint, transform, None);
        Some(Pixels {
            size,
            data: turned.data().as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect(),
        })
    }

    /// Encodes the picture with its transparency.
    pub fn to_png(&self) -> Option<Vec<u8>> {
        let rgba = self.data.iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect();
        let size = IntSize::from_wh(self.size.width as u32, self.size.height as u32)?;
        Pixmap::from_vec(rgba, size)?.encode_png().ok()
    }

    pub fn bitmap(&self) -> Bitmap {
        Bitmap::new(self.size.rect(), &self.data)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn size() -> impl Strategy<Value = Size> {
        (1..90, 1..90).prop_map(|(width, height)| Size { width, height })
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_flat_colour_survives_any_scaling(from in size(), to in size(), rgba: [u8; 4], is_hard: bool) {
            let (pixel, edges) = (premultiply(rgba), if is_hard { Edges::Hard } else { Edges::Smooth });
            prop_assert_eq!(Pixels::filled(from, pixel).stretched(to, edges), Pixels::filled(to, pixel));
            prop_assert_eq!(Pixels::filled(from, pixel).covering(to, edges), Pixels::filled(to, pixel));
        }

        #[test]
        fn a_png_has_the_colours_without_their_premultiplying(rgb: [u8; 3], alpha in 128..=u8::MAX, size in size()) {
            let rgba = [rgb[0], rgb[1], rgb[2], alpha];
            let png = Pixels::filled(size, premultiply(rgba)).to_png().unwrap();
            let read = image::load_from_memory(&png).unwrap().into_rgba8();
            prop_assert_eq!(read.dimensions(), (size.width as u32, size.height as u32));
            prop_assert!(read[(0, 0)].0.iter().zip(rgba).all(|(own, given)| own.abs_diff(given) <= 2));
        }

        #[test]
        fn no_channel_exceeds_its_alpha(colors in prop::collection::vec(any::<[u8; 4]>(), 36), to in size()) {
            let noise = Pixels { size: Size { width: 6, height: 6 }, data: colors.into_iter().map(premultiply).collect() };
            for pixel in noise.stretched(to, Edges::Smooth).data {
                prop_assert!(pixel.to_be_bytes().iter().all(|&channel| channel <= alpha(pixel)));
            }
        }
    }
}
