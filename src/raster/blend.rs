//! The row loops. They have no branches, and work in 16-bit lanes so that the compiler turns
//! them into SSE2 or NEON code.

/// Two channels of a pixel, each in the low byte of a 16-bit lane.
const LANES: u32 = 0x00ff_00ff;

/// Multiplies every channel by `factor / 255`, rounding to nearest.
#[inline(always)]
pub fn scale(pixel: u32, factor: u8) -> u32 {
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

pub(super) fn fill(row: &mut [u32], pixel: u32) {
    if pixel >> 24 == 0xff {
        row.fill(pixel);
    } else {
        for target in row {
            *target = over(pixel, *target);
        }
    }
}

pub(super) fn pixels(row: &mut [u32], source: &[u32], opacity: u8) {
    if opacity == u8::MAX {
        for (target, &source) in row.iter_mut().zip(source) {
            *target = over(source, *target);
        }
    } else {
        for (target, &source) in row.iter_mut().zip(source) {
            *target = over(scale(source, opacity), *target);
        }
    }
}

pub(super) fn mask(row: &mut [u32], coverage: &[u8], pixel: u32) {
    for (target, &coverage) in row.iter_mut().zip(coverage) {
        *target = over(scale(pixel, coverage), *target);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn scaling_rounds_to_nearest() {
        for (value, factor) in (0..=255u32).flat_map(|value| (0..=255u8).map(move |factor| (value, factor))) {
            let exact = (value * u32::from(factor) + 127) / 255;
            assert_eq!(super::scale(value * 0x0101_0101, factor), exact * 0x0101_0101);
        }
    }
}
