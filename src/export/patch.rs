//! What a GIF viewer shows, what it should show, and how far the two may differ.

use super::Quality;
use super::palette::{Palette, UNCHANGED};
use crate::raster::{Frame, Rect, Size};

/// An error hides where neighbouring pixels differ. These are in the units of [`Palette::difference`].
pub const MAX_SLACK: u8 = 44;
const SLACK_ON_A_SLOPE: u8 = 7;

#[derive(Clone, Copy, Default)]
pub struct Dot {
    /// The palette's nearest colour to the true one.
    pub wanted: u8,
    /// How far from that it may be drawn.
    pub slack: u8,
    pub shown: u8,
}

pub struct Viewer {
    size: Size,
    quality: Quality,
    dots: Vec<Dot>,
    /// For each pixel, its wanted colour if it must be drawn again, or else [`UNCHANGED`].
    due: Vec<u8>,
    /// The true picture's green, which stands for its brightness, with a border of one pixel.
    green: Vec<u8>,
}

impl Viewer {
    pub fn new(size: Size, quality: Quality) -> Viewer {
        let green = vec![0; Size { width: size.width + 2, height: size.height + 2 }.area()];
        Viewer { size, quality, dots: vec![Dot::default(); size.area()], due: vec![UNCHANGED; size.area()], green }
    }

    /// Takes a new true picture, and returns the smallest rectangle around what must be drawn again.
    pub fn compare(&mut self, frame: Frame, damage: &[Rect], palette: &mut Palette) -> Option<Patch<'_>> {
        if self.quality == Quality::Compact {
            damage.iter().for_each(|&rect| self.note_brightness(frame, rect));
        }
        let (mut bounds, mut slacks): (Option<Rect>, _) = (None, Vec::new());
        for &rect in damage {
            for (y, row) in (rect.y..).zip(frame.rows(rect)) {
                slacks.resize(row.len(), [0; 2]);
                if self.quality == Quality::Compact {
                    self.measure_slack(rect.x, y, &mut slacks);
                }
                if let Some((first, last)) =
                    self.compare_row((y * self.size.width + rect.x) as usize, row, &slacks, palette)
                {
                    let part = Rect::new(rect.x + first as i32, y, (last + 1 - first) as i32, 1);
                    bounds = Some(bounds.map_or(part, |bounds| bounds.union(part)));
                }
            }
        }
        Some(Patch { bounds: bounds?, viewer: self })
    }

    fn note_brightness(&mut self, frame: Frame, rect: Rect) {
        for (y, row) in (rect.y..).zip(frame.rows(rect)) {
            let start = ((y + 1) * (self.size.width + 2) + rect.x + 1) as usize;
            self.green[start..].iter_mut().zip(row).for_each(|(green, pixel)| *green = (pixel >> 8) as u8);
        }
    }

    /// For each pixel of a row: the slack that an edge through it gives, and all of its slack.
    fn measure_slack(&self, x: i32, y: i32, slacks: &mut [[u8; 2]]) {
        let length = slacks.len();
        let row = |x: i32, y: i32| &self.green[((y + 1) * (self.size.width + 2) + x + 1) as usize..][..length];
        let (own, around) = (row(x, y), [row(x - 1, y), row(x + 1, y), row(x, y - 1), row(x, y + 1)]);
        for x in 0..length {
            let step = |side: usize| around[side][x].abs_diff(own[x]);
            let (left, right, up, down) = (step(0), step(1), step(2), step(3));
            // A pixel that differs from both of its neighbours is a blend of them, and its exact shade hardly shows.
            let blend = left.min(right).max(up.min(down));
            let steepest = left.max(right).max(up.max(down));
            let on_edge = blend.saturating_add(blend / 2).saturating_add(steepest / 16).min(MAX_SLACK);
            let on_slope = (steepest.min(SLACK_ON_A_SLOPE) * 4).min(SLACK_ON_A_SLOPE);
            slacks[x] = [on_edge, (on_edge + on_slope).min(MAX_SLACK)];
        }
    }

    /// Returns the first and the last pixel that is due.
    fn compare_row(
        &mut self,
        start: usize,
        row: &[u32],
        slacks: &[[u8; 2]],
        palette: &mut Palette,
    ) -> Option<(usize, usize)> {
        let (dots, due) = (&mut self.dots[start..][..row.len()], &mut self.due[start..][..row.len()]);
        for (((&pixel, &[on_edge, slack]), dot), due) in row.iter().zip(slacks).zip(dots).zip(due.iter_mut()) {
            let wanted = palette.index(pixel);
            // A new colour gets less, or a piece that has left would leave its faint shape behind.
            let allowed = if wanted == dot.wanted { slack } else { on_edge };
            if palette.difference(wanted, dot.shown) > allowed {
                *due = wanted;
            }
            (dot.wanted, dot.slack) = (wanted, slack);
        }
        let first = run_of(UNCHANGED, due);
        Some((first, first + due[first..].iter().rposition(|&index| index != UNCHANGED)?))
    }
}

/// How many of the first indices are this one.
fn run_of(index: u8, indices: &[u8]) -> usize {
    let whole = indices.as_chunks::<16>().0.iter().take_while(|&&chunk| chunk == [index; 16]).count() * 16;
    whole + indices[whole..].iter().take_while(|&&own| own == index).count()
}

/// The pixels of a rectangle, which a GIF frame goes through row by row.
pub struct Patch<'a> {
    pub bounds: Rect,
    viewer: &'a mut Viewer,
}

/// A pixel of a patch.
#[derive(Clone, Copy)]
pub struct Place {
    at: u32,
    row_end: u32,
}

impl Patch<'_> {
    pub fn start(&self) -> Place {
        let at = (self.bounds.y * self.viewer.size.width + self.bounds.x) as u32;
        Place { at, row_end: at + self.bounds.width as u32 }
    }

    #[inline]
    pub fn after(&self, Place { mut at, mut row_end }: Place, pixels: usize) -> Place {
        at += pixels as u32;
        while at >= row_end {
            at += (self.viewer.size.width - self.bounds.width) as u32;
            row_end += self.viewer.size.width as u32;
        }
        Place { at, row_end }
    }

    /// The index that draws it exactly. None past the end.
    #[inline]
    pub fn exact(&self, place: Place) -> Option<u8> {
        let end = (self.bounds.bottom() * self.viewer.size.width) as usize;
        self.viewer.due[..end].get(place.at as usize).copied()
    }

    #[inline]
    pub fn dot(&self, place: Place) -> Dot {
        self.viewer.dots[place.at as usize]
    }

    /// How many pixels from here on, up to `most`, are drawn exactly by one index.
    pub fn run(&self, mut place: Place, index: u8, most: usize) -> usize {
        let mut length = 0;
        while length < most && self.exact(place) == Some(index) {
            let row = &self.viewer.due[place.at as usize..place.row_end as usize];
            let part = run_of(index, &row[..row.len().min(most - length)]);
            (length, place) = (length + part, self.after(place, part));
        }
        length
    }

    /// Notes that pixels were drawn with an index, and returns the place after them.
    #[inline]
    pub fn draw(&mut self, mut place: Place, index: u8, pixels: usize) -> Place {
        if index == UNCHANGED {
            return self.after(place, pixels);
        }
        for _ in 0..pixels {
            self.viewer.dots[place.at as usize].shown = index;
            self.viewer.due[place.at as usize] = UNCHANGED;
            place = self.after(place, 1);
        }
        place
    }
}
