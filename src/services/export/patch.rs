//! What a GIF viewer shows, what it should show, and how far the two may differ.

use super::palette::{MAX_SLACK, Palette, Quality, UNCHANGED};
use crate::raster::{Frame, Rect, Size};

/// An error hides where neighbouring pixels differ. This is in the units of [`Palette::difference`].
const SLACK_ON_A_SLOPE: u8 = 10;

#[derive(Clone, Copy, Default)]
pub struct PixelState {
    /// The palette's nearest colour to the true one.
    pub wanted: u8,
    /// How far from that it may be drawn.
    pub slack: u8,
    pub shown: u8,
}

pub struct DecodedImage {
    size: Size,
    quality: Quality,
    states: Vec<PixelState>,
    /// For each pixel, its wanted colour if it must be drawn again, or else [`UNCHANGED`].
    due: Vec<u8>,
    /// The true picture's green, which stands for its brightness, with a border of one pixel.
    green: Vec<u8>,
}

impl DecodedImage {
    pub fn new(size: Size, quality: Quality) -> DecodedImage {
        let green = vec![0; Size { width: size.width + 2, height: size.height + 2 }.area()];
        DecodedImage {
            size,
            quality,
            states: vec![PixelState::default(); size.area()],
            due: vec![UNCHANGED; size.area()],
            green,
        }
    }

    /// Takes a new true picture, and returns the smallest rectangle around what must be drawn again.
    pub fn compare(&mut self, frame: Frame, damage: &[Rect], palette: &mut Palette) -> Option<Patch<'_>> {
        if self.quality == Quality::Compact {
            for &rect in damage {
                self.store_brightness(frame, rect);
            }
        }
        let mut bounds: Option<Rect> = None;
        let mut slacks = Vec::new();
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
        Some(Patch { bounds: bounds?, decoded: self })
    }

    fn store_brightness(&mut self, frame: Frame, rect: Rect) {
        for (y, row) in (rect.y..).zip(frame.rows(rect)) {
            let start = ((y + 1) * (self.size.width + 2) + rect.x + 1) as usize;
            for (green, pixel) in self.green[start..].iter_mut().zip(row) {
                *green = (pixel >> 8) as u8;
            }
        }
    }

    /// For each pixel of a row: the slack that an edge through it gives, and all of its slack.
    fn measure_slack(&self, x: i32, y: i32, slacks: &mut [[u8; 2]]) {
        let length = slacks.len();
        let row = |x: i32, y: i32| &self.green[((y + 1) * (self.size.width + 2) + x + 1) as usize..][..length];
        let own = row(x, y);
        let around = [row(x - 1, y), row(x + 1, y), row(x, y - 1), row(x, y + 1)];
        for x in 0..length {
            let step = |side: usize| around[side][x].abs_diff(own[x]);
            let [left, right, up, down] = [step(0), step(1), step(2), step(3)];
            // A pixel that differs from both of its neighbours is a blend of them, and its exact shade hardly shows.
            let blend = left.min(right).max(up.min(down));
            let steepest = left.max(right).max(up.max(down));
            let on_edge = blend.saturating_add(blend / 2).saturating_add(steepest / 8).min(MAX_SLACK);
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
        let states = &mut self.states[start..][..row.len()];
        let due = &mut self.due[start..][..row.len()];
        for (((&pixel, &[on_edge, slack]), state), due) in row.iter().zip(slacks).zip(states).zip(due.iter_mut()) {
            let wanted = palette.index(pixel);
            // A new colour gets less, or a piece that has left would leave its faint shape behind.
            let allowed = if wanted == state.wanted { slack } else { on_edge };
            if palette.difference(wanted, state.shown) > allowed {
                *due = wanted;
            }
            state.wanted = wanted;
            state.slack = slack;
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
    decoded: &'a mut DecodedImage,
}

/// A pixel of a patch.
#[derive(Clone, Copy)]
pub struct Cursor {
    at: u32,
    row_end: u32,
}

impl Patch<'_> {
    pub fn start(&self) -> Cursor {
        let at = (self.bounds.y * self.decoded.size.width + self.bounds.x) as u32;
        Cursor { at, row_end: at + self.bounds.width as u32 }
    }

    #[inline]
    pub fn after(&self, Cursor { mut at, mut row_end }: Cursor, pixels: usize) -> Cursor {
        at += pixels as u32;
        while at >= row_end {
            at += (self.decoded.size.width - self.bounds.width) as u32;
            row_end += self.decoded.size.width as u32;
        }
        Cursor { at, row_end }
    }

    /// The index that draws it exactly. None past the end.
    #[inline]
    pub fn exact(&self, cursor: Cursor) -> Option<u8> {
        let end = (self.bounds.bottom() * self.decoded.size.width) as usize;
        self.decoded.due[..end].get(cursor.at as usize).copied()
    }

    #[inline]
    pub fn state(&self, cursor: Cursor) -> PixelState {
        self.decoded.states[cursor.at as usize]
    }

    /// How many pixels from here on, up to `max`, are drawn exactly by one index.
    pub fn run(&self, mut cursor: Cursor, index: u8, max: usize) -> usize {
        let mut length = 0;
        while length < max && self.exact(cursor) == Some(index) {
            let row = &self.decoded.due[cursor.at as usize..cursor.row_end as usize];
            let part = run_of(index, &row[..row.len().min(max - length)]);
            length += part;
            cursor = self.after(cursor, part);
        }
        length
    }

    /// Notes that pixels were drawn with an index, and returns the position after them.
    #[inline]
    pub fn draw(&mut self, mut cursor: Cursor, index: u8, pixels: usize) -> Cursor {
        if index == UNCHANGED {
            return self.after(cursor, pixels);
        }
        for _ in 0..pixels {
            self.decoded.states[cursor.at as usize].shown = index;
            self.decoded.due[cursor.at as usize] = UNCHANGED;
            cursor = self.after(cursor, 1);
        }
        cursor
    }
}
