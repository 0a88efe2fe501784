//! A pack's background picture, toned down until text can be read on it.

use super::Theme;
use super::pixels::{Pixels, brightness, fade, over};
use crate::raster::Size;

/// How much lighter or darker than the plain background nearly all of the picture may be.
const CALM: u32 = 56;
const SAMPLES: usize = 4000;

/// Lays a picture over the plain background. `dim` is in percent.
pub fn compose(picture: Option<Pixels>, size: Size, theme: &Theme, dim: Option<u8>) -> Pixels {
    let mut picture = picture.unwrap_or_else(|| Pixels::filled(size, 0));
    let plain = |y: usize| theme.background_top.mix(theme.background_bottom, y as i32, size.height);
    let opacity = match dim {
        Some(percent) => 255 - u32::from(percent) * 255 / 100,
        None => {
            let samples = picture.data.iter().enumerate().step_by((size.area() / SAMPLES) | 1);
            let contrast = |(index, &pixel): (usize, &u32)| {
                let plain = plain(index / size.width as usize);
                brightness(over(pixel, plain)).abs_diff(brightness(plain))
            };
            let mut contrasts: Vec<u32> = samples.map(contrast).collect();
            contrasts.sort_unstable();
            255 * CALM / contrasts[contrasts.len() * 95 / 100].max(CALM)
        }
    };
    for (y, row) in picture.data.chunks_exact_mut(size.width as usize).enumerate() {
        let plain = plain(y);
        row.iter_mut().for_each(|pixel| *pixel = over(fade(*pixel, opacity as u8), plain));
    }
    picture
}
