//! A pixel's colour, and how different two colours look.

#[inline]
pub fn channels(pixel: u32) -> [u8; 3] {
    let [_, rgb @ ..] = pixel.to_be_bytes();
    rgb
}

/// About the levels of brightness between two colours. A wrong hue counts for more than a wrong
/// shade, which passes for a blend.
pub fn difference(one: [u8; 3], other: [u8; 3]) -> f32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| f32::from(one[channel]) - f32::from(other[channel]));
    let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    (brightness.powi(2) + (red - brightness).powi(2) + (blue - brightness).powi(2)).sqrt()
}

/// The index of the nearest of up to 256 colours.
pub fn nearest(colors: &[[u8; 3]], color: [u8; 3]) -> usize {
    let distance =
        |own: &[u8; 3]| (0..3).map(|channel| u32::from(own[channel].abs_diff(color[channel])).pow(2)).sum::<u32>();
    let best = colors.iter().zip(0..).map(|(own, index)| distance(own) << 8 | index).min();
    (best.unwrap_or(0) & 0xff) as usize
}
