//! A glyph in its colour, with its shadow under it, so that text is painted in one pass.

use super::{Bitmap, Color, Fonts, Rect, TextStyle, blend};

const SHADOW_STRENGTH: f32 = 0.55;

/// How text is coloured. Its opacity is left to the painter, so that a fade needs no new glyphs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Ink {
    color: Color,
    has_shadow: bool,
}

impl Ink {
    pub fn new(mut color: Color, has_shadow: bool) -> Ink {
        color.alpha = u8::MAX;
        Ink { color, has_shadow }
    }
}

pub(super) struct Glyph {
    pub bitmap: Bitmap,
    pub advance: f32,
}

impl Glyph {
    pub fn new(fonts: &Fonts, c: char, style: TextStyle, Ink { color, has_shadow }: Ink) -> Glyph {
        let (inked, coverage) = fonts.coverage(c, style);
        let blur = if has_shadow && !coverage.is_empty() { (style.size / 20).max(1) } else { 0 };
        // The shadow spreads by the blur and drops by as much, so it starts level with the ink.
        let area = inked.inset(-blur, -blur).moved(0, blur);
        let mut pixels = vec![0; area.size().area()];
        if blur > 0 {
            // A black shadow would smudge dark text, which gets a light one.
            blend::mask(&mut pixels, &soften(inked, &coverage, blur), color.ink().faded(SHADOW_STRENGTH).pixel());
        }
        let rows = pixels.chunks_exact_mut(area.width.max(1) as usize);
        for (row, coverage) in rows.zip(coverage.chunks_exact(inked.width.max(1) as usize)) {
            blend::mask(&mut row[blur as usize..][..coverage.len()], coverage, color.pixel());
        }
        Glyph { bitmap: Bitmap::new(area, &pixels), advance: fonts.advance(c, style) }
    }
}

/// A box blur of the coverage of `area`. The result is larger by `radius` on each side.
fn soften(area: Rect, coverage: &[u8], radius: i32) -> Vec<u8> {
    let (width, taps) = (area.width as usize, 2 * radius as usize + 1);
    let wider = width + taps - 1;
    let mut across = vec![0_u16; wider * area.height as usize];
    for (sums, row) in across.chunks_exact_mut(wider).zip(coverage.chunks_exact(width)) {
        for shift in 0..taps {
            sums[shift..].iter_mut().zip(row).for_each(|(sum, &value)| *sum += u16::from(value));
        }
    }
    let mut both = vec![0_u32; across.len() + wider * (taps - 1)];
    for shift in 0..taps {
        both[shift * wider..].iter_mut().zip(&across).for_each(|(sum, &value)| *sum += u32::from(value));
    }
    let share = 1.0 / (taps * taps) as f32;
    both.into_iter().map(|sum| (sum as f32 * share) as u8).collect()
}
