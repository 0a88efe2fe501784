//! The squares.

use image::{Rgba, RgbaImage};

const TILE: u32 = 256;

/// Smooth, from -1 to 1, and different every unit or so. Neither coordinate may be negative.
fn noise(x: f32, y: f32) -> f32 {
    let lattice = |x: i32, y: i32| {
        let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 32768.0 - 1.0
    };
    let blend = |from: f32, to: f32, share: f32| from + (to - from) * share * share * (3.0 - 2.0 * share);
    let row = |y| blend(lattice(x as i32, y), lattice(x as i32 + 1, y), x.fract());
    blend(row(y as i32), row(y as i32 + 1), y.fract())
}

fn shaded(base: [u8; 3], lighter: f32) -> Rgba<u8> {
    let [red, green, blue] = base.map(|channel| (f32::from(channel) + lighter.round()) as u8);
    Rgba([red, green, blue, 255])
}

/// A veneer whose grain moves each channel by about `depth`.
pub fn wood(base: [u8; 3], depth: f32, upright: bool) -> RgbaImage {
    RgbaImage::from_fn(TILE, TILE, |x, y| {
        let (along, across) = if upright { (y as f32, x as f32) } else { (x as f32, y as f32) };
        let wavy = across + 20.0 + 5.0 * noise(along / 110.0, across / 70.0);
        let grain = 0.7 * noise(along / 190.0, wavy / 15.0) + 0.6 * noise(along / 70.0 + 9.0, wavy / 3.2);
        shaded(base, grain * depth)
    })
}

/// Polished stone with a bevelled edge. Its veins are lighter by `vein`, or darker if that is negative.
pub fn stone(base: [u8; 3], vein: f32, seed: f32) -> RgbaImage {
    const BEVEL: u32 = 4;
    RgbaImage::from_fn(TILE, TILE, |x, y| {
        let (across, down) = (x as f32 / TILE as f32, y as f32 / TILE as f32);
        let octave = |scale: f32| noise(across * scale + seed, down * scale + seed) / scale;
        let cloud: f32 = [2.0, 4.1, 8.3, 17.0, 35.0].map(octave).iter().sum();
        let seam = ((across + 0.7 * down) * 4.0 + cloud * 4.5 + seed).sin().abs();
        let bevel = match (x.min(y), TILE - 1 - x.max(y)) {
            (lit, shady) if lit < BEVEL && lit <= shady => 12.0,
            (_, shady) if shady < BEVEL => -16.0,
            _ => 0.0,
        };
        shaded(base, vein * ((1.0 - seam).powi(6) + 0.9 * cloud) + bevel)
    })
}

pub fn plain(base: [u8; 3]) -> RgbaImage {
    RgbaImage::from_pixel(TILE, TILE, shaded(base, 0.0))
}
