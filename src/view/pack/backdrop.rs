//! A pack's background picture, toned down until text can be read on it.

use serde::{Deserialize, Serialize};

use super::pixels::{Pixels, brightness, over};
use super::theme::{PICTURE_TINT, Theme};
use crate::raster::Color;
use crate::raster::blend::scale;

/// How much lighter or darker than the plain background nearly all of the picture may be.
const MAX_CONTRAST: u32 = (255.0 * PICTURE_TINT) as u32;
const SAMPLES: usize = 4000;

/// These settings describe the plain background.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backdrop {
    top: Color,
    bottom: Color,
    /// The picture is dimmed by so many percent, or if that is not set, by as much as the text needs.
    dim: Option<u8>,
}

impl Backdrop {
    pub fn new(theme: &Theme, dim: Option<u8>) -> Backdrop {
        Backdrop { top: theme.background_top, bottom: theme.background_bottom, dim }
    }

    pub fn under(self, mut picture: Pixels) -> Pixels {
        let size = picture.size;
        let plain = |y: usize| self.top.mix(self.bottom, y as i32, size.height);
        let opacity = match self.dim {
            Some(percent) => 255 - u32::from(percent) * 255 / 100,
            None => {
                let samples = picture.data.iter().enumerate().step_by((size.area() / SAMPLES) | 1);
                let contrast = |(index, &pixel): (usize, &u32)| {
                    let plain = plain(index / size.width as usize);
                    brightness(over(pixel, plain)).abs_diff(brightness(plain))
                };
                let mut contrasts: Vec<u32> = samples.map(contrast).collect();
                contrasts.sort_unstable();
                255 * MAX_CONTRAST / contrasts[contrasts.len() * 95 / 100].max(MAX_CONTRAST)
            }
        };
        for (y, row) in picture.data.chunks_exact_mut(size.width as usize).enumerate() {
            let plain = plain(y);
            for pixel in row {
                *pixel = over(scale(*pixel, opacity as u8), plain);
            }
        }
        picture
    }
}
