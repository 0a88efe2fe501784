//! How large to show a page, and which part of it. The print is measured in pixels, so scans are treated alike.

use hayro::kurbo::Rect;

use crate::raster::Size;
use crate::view::pack::pixels::Pixels;

/// The least height of a line's ink, as a share of the screen's shorter side: type of 28 pixels at 1080p.
const MIN_LINE_HEIGHT: f64 = 20.0 / 1080.0;
/// A page that can be read whole loses its margins only if that makes it this much larger.
const MIN_GAIN: f64 = 1.5;
const MAX_PIXELS: f64 = 9e6;
const MAX_HEIGHT: f64 = 30_000.0;
/// Lines are looked for in strips this narrow, so that columns, rules and a crooked scan do not join them.
const STRIP_WIDTH: usize = 40;
const MIN_CONTRAST: u8 = 48;

/// Where the print of a page is, and how large. Lengths are in points.
pub struct Survey {
    /// The box around all that is printed. An empty page has none.
    ink: Option<Rect>,
    /// The height of the median line. A page with hardly any text has none.
    line_height: Option<f64>,
    pub letters: usize,
}

impl Survey {
    /// `sketch` is the whole page, at `scale` pixels to the point.
    pub fn of(sketch: &Pixels, scale: f64) -> Survey {
        const LINE_HEIGHTS: std::ops::Range<usize> = 4..150;
        const MIN_SAMPLES: usize = 8;
        let width = sketch.size.width as usize;
        let mut ink: Option<Rect> = None;
        let mut heights = Vec::new();
        for left in (0..width).step_by(STRIP_WIDTH) {
            let right = width.min(left + STRIP_WIDTH);
            let rows: Vec<bool> = sketch.data.chunks(width).map(|row| has_print(&row[left..right])).collect();
            let mut top = 0;
            for run in rows.chunk_by(bool::eq) {
                if run[0] {
                    let rect = Rect::new(left as f64, top as f64, right as f64, (top + run.len()) as f64);
                    ink = Some(ink.map_or(rect, |ink| ink.union(rect)));
                    heights.extend(Some(run.len()).filter(|height| LINE_HEIGHTS.contains(height)));
                }
                top += run.len();
            }
        }
        heights.sort_unstable();
        Survey {
            ink: ink.map(|ink| ink.scale_from_origin(1.0 / scale)),
            line_height: (heights.len() >= MIN_SAMPLES).then(|| heights[heights.len() / 2] as f64 / scale),
            letters: heights.iter().map(|height| STRIP_WIDTH * 3 / 2 / height).sum(),
        }
    }

    /// The part of the paper to draw, and the pixels to a point. It is the whole page if that can be read;
    /// or else the page without its margins; or else the page at the screen's width.
    pub fn frame(&self, paper: Rect, screen: Size) -> (Rect, f64) {
        let width = f64::from(screen.width);
        let height = f64::from(screen.height);
        let fitting = |rect: Rect| (width / rect.width()).min(height / rect.height());
        let legible = self.line_height.map_or(0.0, |line| MIN_LINE_HEIGHT * width.min(height) / line);
        let margin = paper.size().min_side() / 25.0;
        let ink = self.ink.map_or(paper, |ink| ink.inflate(margin, margin).intersect(paper));
        let widest = (width / paper.width()).max(legible).min(width / ink.width());
        let scale = if fitting(paper) >= legible && fitting(ink) < MIN_GAIN * fitting(paper) {
            fitting(paper)
        } else if fitting(ink) >= legible {
            fitting(ink).min(widest)
        } else {
            widest
        };
        let window_width = paper.width().min(width / scale);
        let window_height = paper.height().min(height / scale).max(ink.height());
        let left = (ink.center().x - window_width / 2.0).min(paper.width() - window_width).max(0.0);
        let top = (ink.center().y - window_height / 2.0).min(paper.height() - window_height).max(0.0);
        let window = Rect::from_origin_size((left, top), (window_width, window_height));
        (window, scale.min((MAX_PIXELS / window.area()).sqrt()).min(MAX_HEIGHT / window_height))
    }
}

fn has_print(row: &[u32]) -> bool {
    let differs = |shift: u32| {
        let channel = row.iter().map(|pixel| (pixel >> shift) as u8);
        channel.clone().max().unwrap_or(0) - channel.min().unwrap_or(0) >= MIN_CONTRAST
    };
    [0, 8, 16].into_iter().any(differs)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_page_keeps_all_its_print_and_fits_the_width_and_the_memory() {
        let sides = || (1.0..15_000.0f64, 1.0..15_000.0f64);
        proptest!(crate::testing::seeded(500), |(paper in sides(), share in 0.01..0.45f64, line in 1.0..99.0, screen in sides())| {
            let paper = Rect::from_origin_size((0.0, 0.0), paper);
            let ink = paper.scale_from_origin(share) + paper.center().to_vec2();
            let screen = Size { width: screen.0 as i32, height: screen.1 as i32 };
            let (window, scale) = Survey { ink: Some(ink), line_height: Some(line), letters: 0 }.frame(paper, screen);
            prop_assert!(window.inflate(0.01, 0.01).contains_rect(ink));
            prop_assert!((window.width() * scale).round() as i32 <= screen.width);
            prop_assert!(window.area() * scale * scale <= MAX_PIXELS + 1.0);
        });
    }
}
