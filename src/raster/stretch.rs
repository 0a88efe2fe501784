//! Stretches a picture by its nearest pixels.

use std::ops::Range;

use super::Rect;

/// A pixel that becomes no more than this many is written in one go, and the next one overwrites what was too much.
const SHORT_RUN: usize = 8;

/// One side of a picture, laid along a side of a rectangle.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    own_length: i64,
    start: i32,
    length: i64,
}

impl Axis {
    pub fn new(own_length: i32, start: i32, length: i32) -> Axis {
        Axis { own_length: own_length.into(), start, length: length.into() }
    }

    pub fn is_stretched(self) -> bool {
        self.own_length != self.length
    }

    /// Which of the picture's pixels shows at a place.
    pub fn own(self, place: i32) -> i32 {
        (i64::from(place - self.start) * self.own_length / self.length) as i32
    }

    /// The first place that shows one of the picture's pixels, or a later one.
    pub fn start(self, own: i32) -> i32 {
        self.start + ((i64::from(own) * self.length + self.own_length - 1) / self.own_length) as i32
    }
}

/// One stretched row, as far as it lies within a clip.
pub(super) struct Line {
    /// These of the picture's columns show.
    pub columns: Range<usize>,
    /// Where each of those columns starts in `pixels`.
    starts: Vec<u32>,
    longest_run: usize,
    pixels: Vec<u32>,
    width: usize,
}

impl Line {
    pub fn new(across: Axis, clip: Rect) -> Line {
        let (first, end) = (across.own(clip.x), across.own(clip.right() - 1) + 1);
        let (columns, width) = (first as usize..end as usize, clip.width as usize);
        let longest_run = ((across.length / across.own_length) as usize + 1).max(SHORT_RUN);
        let mut line = Line { columns, starts: Vec::new(), longest_run, pixels: Vec::new(), width };
        if across.is_stretched() {
            line.starts = (first..end).map(|own| (across.start(own) - clip.x).max(0) as u32).collect();
            line.pixels = vec![0; width + longest_run];
        }
        line
    }

    /// `source` has a pixel for each of the columns.
    pub fn stretch(&mut self, source: &[u32]) {
        let runs = self.starts.iter().zip(source);
        if self.longest_run == SHORT_RUN {
            runs.for_each(|(&start, &pixel)| self.pixels[start as usize..start as usize + SHORT_RUN].fill(pixel));
        } else {
            runs.for_each(|(&start, &pixel)| self.pixels[start as usize..][..self.longest_run].fill(pixel));
        }
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels[..self.width]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn each_place_shows_its_nearest_pixel(own_length in 1..40, length in 41..500, shrinks: bool, cut in 0..20) {
            let (own_length, length) = if shrinks { (length, own_length + 40) } else { (own_length, length) };
            prop_assume!(own_length != length);
            let clip = Rect::new(7 + cut, 0, length - 2 * cut, 1);
            let mut line = Line::new(Axis::new(own_length, 7, length), clip);
            line.stretch(&line.columns.clone().map(|column| column as u32).collect::<Vec<_>>());
            let nearest: Vec<u32> = (cut..length - cut).map(|place| (place * own_length / length) as u32).collect();
            prop_assert_eq!(line.pixels(), nearest);
        }
    }
}
