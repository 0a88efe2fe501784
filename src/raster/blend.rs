//! The row loops. They work on four pixels at once, in 16-bit lanes: SSE2 on x86-64, NEON on arm64.

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

/// How many pixels a loop takes at once. The rest of a row goes one at a time.
pub(super) const STEP: usize = 4;

/// Multiplies every channel by `factor / 255`, rounding to nearest.
#[inline(always)]
pub fn scale(pixel: u32, factor: u8) -> u32 {
    /// Two channels of a pixel, each in the low byte of a 16-bit lane.
    const LANES: u32 = 0x00ff_00ff;
    let factor = u32::from(factor);
    let divide = |lanes: u32| {
        let product = lanes * factor + 0x0080_0080;
        product + ((product >> 8) & LANES)
    };
    ((divide(pixel & LANES) >> 8) & LANES) | (divide((pixel >> 8) & LANES) & !LANES)
}

#[inline(always)]
pub fn over(source: u32, target: u32) -> u32 {
    source.wrapping_add(scale(target, !(source >> 24) as u8))
}

/// [`scale`] for four pixels. `factors` has each pixel's factor twice.
#[inline(always)]
fn scale_four(pixels: u32x4, factors: u16x8) -> u32x4 {
    let multiply = |channels: u16x8| {
        let product = channels * factors + u16x8::splat(0x80);
        // Both divide by 255, each in the fewest instructions of its processor.
        if cfg!(target_arch = "x86_64") {
            product.mul_keep_high(u16x8::splat(257))
        } else {
            (product + (product >> 8u32)) >> 8u32
        }
    };
    let pairs: u16x8 = cast(pixels);
    cast(multiply(pairs & u16x8::splat(0xff)) | (multiply(pairs >> 8u32) << 8u32))
}

#[inline(always)]
fn over_four(source: u32x4, target: &mut [u32; STEP]) {
    let clearness = !source >> 24u32;
    *target = (source + scale_four(u32x4::from_array(*target), cast(clearness | (clearness << 16u32)))).to_array();
}

#[inline]
pub(super) fn fill(row: &mut [u32], pixel: u32) {
    if pixel >> 24 == 0xff {
        row.fill(pixel);
        return;
    }
    let (fours, rest) = row.as_chunks_mut();
    for target in fours {
        over_four(u32x4::splat(pixel), target);
    }
    for target in rest {
        *target = over(pixel, *target);
    }
}

/// `source` is as long as `row`.
#[inline]
pub(super) fn pixels(row: &mut [u32], source: &[u32], opacity: u8) {
    let (fours, rest) = row.as_chunks_mut();
    let (source_fours, source_rest) = source.as_chunks();
    if opacity == u8::MAX {
        for (target, &source) in fours.iter_mut().zip(source_fours) {
            over_four(u32x4::from_array(source), target);
        }
    } else {
        for (target, &source) in fours.iter_mut().zip(source_fours) {
            over_four(scale_four(u32x4::from_array(source), u16x8::splat(opacity.into())), target);
        }
    }
    for (target, &source) in rest.iter_mut().zip(source_rest) {
        *target = over(scale(source, opacity), *target);
    }
}

/// `coverage` is as long as `row`.
#[inline]
pub(super) fn mask(row: &mut [u32], coverage: &[u8], pixel: u32) {
    let (fours, rest) = row.as_chunks_mut();
    let (coverage_fours, coverage_rest) = coverage.as_chunks::<STEP>();
    for (target, &coverage) in fours.iter_mut().zip(coverage_fours) {
        let coverage: u8x16 = cast([u32::from_ne_bytes(coverage), 0, 0, 0]);
        let factors = cast(coverage.interleave_low(coverage).interleave_low(u8x16::ZERO));
        over_four(scale_four(u32x4::splat(pixel), factors), target);
    }
    for (target, &coverage) in rest.iter_mut().zip(coverage_rest) {
        *target = over(scale(pixel, coverage), *target);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn scaling_rounds_to_nearest() {
        for (value, factor) in (0..=255u32).flat_map(|value| (0..=255u8).map(move |factor| (value, factor))) {
            let pixel = value * 0x0101_0101;
            let exact = (value * u32::from(factor) + 127) / 255 * 0x0101_0101;
            assert_eq!(scale(pixel, factor), exact);
            assert_eq!(scale_four(u32x4::splat(pixel), u16x8::splat(factor.into())).to_array(), [exact; STEP]);
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_row_is_blended_as_each_of_its_pixels_would_be(
            places in prop::collection::vec(any::<(u32, u32, u8)>(), 0..14),
            color: u32,
            opacity in prop_oneof![Just(u8::MAX), any::<u8>()],
        ) {
            let premultiplied = |color: u32| scale(color | 0xff00_0000, (color >> 24) as u8);
            let color = premultiplied(color);
            let source: Vec<u32> = places.iter().map(|place| premultiplied(place.1)).collect();
            let coverage: Vec<u8> = places.iter().map(|place| place.2).collect();
            let mut rows = [(); 3].map(|()| places.iter().map(|place| place.0).collect::<Vec<u32>>());
            fill(&mut rows[0], color);
            pixels(&mut rows[1], &source, opacity);
            mask(&mut rows[2], &coverage, color);
            for (x, &(target, ..)) in places.iter().enumerate() {
                let sources = [color, scale(source[x], opacity), scale(color, coverage[x])];
                prop_assert_eq!(rows.each_ref().map(|row| row[x]), sources.map(|source| over(source, target)));
            }
        }
    }
}
