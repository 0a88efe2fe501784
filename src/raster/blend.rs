//! The row loops, which work on four pixels at once.

use wide::u32x4;

use super::lanes::{self, Factors};

/// How many pixels a loop takes at once. The rest of a row goes one at a time.
pub(super) const STEP: usize = 4;
/// Loops over whole areas take this many pixels in a round, so that counting the rounds costs little.
const LONG_STEP: usize = 32;

/// Multiplies every channel by `factor / 255`. It is exact for 0 and 255, and less than one off between them.
#[inline(always)]
pub fn scale(pixel: u32, factor: u8) -> u32 {
    /// Two channels of a pixel, each in the low byte of a 16-bit lane.
    const LANES: u32 = 0x00ff_00ff;
    let multiply = |lanes: u32| (lanes & LANES) * u32::from(factor) + LANES;
    ((multiply(pixel) >> 8) & LANES) | (multiply(pixel >> 8) & !LANES)
}

#[inline(always)]
pub fn over(source: u32, target: u32) -> u32 {
    source.wrapping_add(scale(target, !(source >> 24) as u8))
}

#[inline(always)]
fn over_four(source: u32x4, target: u32x4) -> u32x4 {
    source + lanes::scale(target, Factors::clearness(source))
}

/// Replaces each pixel by what `blend` makes of it and its value. `values` is as long as `row`.
#[inline(always)]
fn blend_row<T: Copy>(row: &mut [u32], values: &[T], blend: impl Fn([T; STEP], u32x4) -> u32x4) {
    let (fours, rest) = row.as_chunks_mut();
    let (value_fours, value_rest) = values.as_chunks();
    for (target, &values) in fours.iter_mut().zip(value_fours) {
        *target = blend(values, u32x4::from_array(*target)).to_array();
    }
    for (target, &value) in rest.iter_mut().zip(value_rest) {
        *target = blend([value; STEP], u32x4::splat(*target)).to_array()[0];
    }
}

#[inline(always)]
fn blend_long_row<T: Copy>(row: &mut [u32], values: &[T], blend: impl Fn([T; STEP], u32x4) -> u32x4) {
    let (parts, rest) = row.as_chunks_mut::<LONG_STEP>();
    let (value_parts, value_rest) = values.as_chunks::<LONG_STEP>();
    for (part, values) in parts.iter_mut().zip(value_parts) {
        blend_row(part, values, &blend);
    }
    blend_row(rest, value_rest, blend);
}

/// Lays one colour over a row.
#[inline]
pub(super) fn fill(row: &mut [u32], pixel: u32) {
    let (source, nothing) = (u32x4::splat(pixel), vec![(); row.len()]);
    if pixel >> 24 == 0xff {
        blend_long_row(row, &nothing, |_, _| source);
    } else {
        blend_long_row(row, &nothing, |_, target| over_four(source, target));
    }
}

/// Lays pixels over a row that is as long.
#[inline(always)]
pub(super) fn pixels(row: &mut [u32], source: &[u32]) {
    blend_row(row, source, |source, target| over_four(u32x4::from_array(source), target));
}

#[inline(always)]
pub(super) fn faded_pixels(row: &mut [u32], source: &[u32], opacity: u8) {
    let opacity = Factors::all(opacity);
    blend_row(row, source, |source, target| over_four(lanes::scale(u32x4::from_array(source), opacity), target));
}

/// Gives what [`faded_pixels`] would on a row of the colour `ground`, without reading the row. `source` is opaque.
pub(super) fn faded_pixels_on(ground: u32, row: &mut [u32], source: &[u32], opacity: u8) {
    let (ground, opacity) = (u32x4::splat(scale(ground, !opacity)), Factors::all(opacity));
    blend_long_row(row, source, |source, _| lanes::scale(u32x4::from_array(source), opacity) + ground);
}

/// Lays one colour over a row, as far as `coverage` says for each pixel.
#[inline(always)]
pub(super) fn mask(row: &mut [u32], coverage: &[u8], pixel: u32) {
    let source = u32x4::splat(pixel);
    blend_row(row, coverage, |coverage, target| over_four(lanes::scale(source, Factors::each(coverage)), target));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn scaling_is_less_than_one_off_and_alike_in_every_lane() {
        for (value, factor) in (0..=255u32).flat_map(|value| (0..=255u8).map(move |factor| (value, factor))) {
            let pixel = value * 0x0101_0101;
            let scaled = scale(pixel, factor);
            assert_eq!(scaled, (scaled & 0xff) * 0x0101_0101);
            assert!(((scaled & 0xff) * 255).abs_diff(value * u32::from(factor)) < 255, "{value} by {factor}");
            assert_eq!(lanes::scale(u32x4::splat(pixel), Factors::all(factor)).to_array(), [scaled; STEP]);
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_row_is_blended_as_each_of_its_pixels_would_be(
            places in prop::collection::vec(any::<(u32, u32, u8)>(), 0..80),
            color: u32,
            opacity in prop_oneof![Just(u8::MAX), any::<u8>()],
        ) {
            let opaque = |color: u32| color | 0xff00_0000;
            let premultiplied = |color: u32| scale(opaque(color), (color >> 24) as u8);
            let (ground, color) = (opaque(color), scale(opaque(color), opacity));
            let source: Vec<u32> = places.iter().map(|place| premultiplied(place.1)).collect();
            let solid: Vec<u32> = places.iter().map(|place| opaque(place.1)).collect();
            let coverage: Vec<u8> = places.iter().map(|place| place.2).collect();
            let mut rows = [(); 5].map(|()| places.iter().map(|place| place.0).collect::<Vec<u32>>());
            fill(&mut rows[0], color);
            pixels(&mut rows[1], &source);
            faded_pixels(&mut rows[2], &source, opacity);
            mask(&mut rows[3], &coverage, color);
            faded_pixels_on(ground, &mut rows[4], &solid, opacity);
            for (x, &(target, ..)) in places.iter().enumerate() {
                let sources = [color, source[x], scale(source[x], opacity), scale(color, coverage[x])];
                prop_assert_eq!([0, 1, 2, 3].map(|row| rows[row][x]), sources.map(|source| over(source, target)));
                prop_assert_eq!(rows[4][x], over(scale(solid[x], opacity), ground));
            }
        }
    }
}
