//! Pictures prepared for blitting: only the stretches of each row that show anything are kept.

use std::ops::Range;

use super::blend::STEP;
use super::{Point, Rect, Size};

/// Stretches shorter than this are not worth a loop of their own.
const MIN_GAP: usize = 16;

/// Part of one row.
#[derive(Clone, Copy, Debug)]
struct Span {
    x: i32,
    y: i32,
    length: i32,
    /// Where its values start.
    offset: u32,
    solid: bool,
}

/// Premultiplied pixels, or coverage.
#[derive(Clone, Debug)]
pub struct Spans<T> {
    /// From the top row down.
    spans: Vec<Span>,
    values: Vec<T>,
    opaque: bool,
    inked: Rect,
}

pub type Bitmap = Spans<u32>;
pub(super) type Mask = Spans<u8>;

pub trait Value: Copy + Default {
    fn alpha(self) -> u8;
}

impl Value for u32 {
    fn alpha(self) -> u8 {
        (self >> 24) as u8
    }
}

impl Value for u8 {
    fn alpha(self) -> u8 {
        self
    }
}

impl<T: Value> Spans<T> {
    /// `values` holds the rows of `area`, which is relative to the point that it is drawn at.
    pub fn new(area: Rect, values: &[T]) -> Spans<T> {
        let opaque = values.len() == area.size().area() && values.iter().all(|value| value.alpha() == u8::MAX);
        let mut packed = Spans { spans: Vec::new(), values: Vec::new(), opaque, inked: Rect::default() };
        for (y, row) in (area.y..).zip(values.chunks_exact(area.width.max(1) as usize)) {
            packed.add_row(Point { x: area.x, y }, row);
        }
        packed.values.shrink_to_fit();
        packed
    }

    fn add_row(&mut self, start: Point, row: &[T]) {
        let mut add = |part: Range<usize>, solid| {
            self.add_span(Point { x: start.x + part.start as i32, ..start }, &row[part], solid);
        };
        let mut mixed_from = 0;
        let mut at = 0;
        for run in row.chunk_by(|one, next| one.alpha() == next.alpha()) {
            let end = at + run.len();
            let is_long = run.len() >= MIN_GAP || run.len() == row.len();
            match run[0].alpha() {
                0 if is_long || at == 0 || end == row.len() => {
                    add(mixed_from..at, false);
                    mixed_from = end;
                }
                u8::MAX if is_long => {
                    add(mixed_from..at, false);
                    add(at..end, true);
                    mixed_from = end;
                }
                _ => {}
            }
            at = end;
        }
        add(mixed_from..at, false);
    }

    /// What is to be blended is padded with clear values, so that the row loops take it in whole steps.
    fn add_span(&mut self, at: Point, values: &[T], solid: bool) {
        if values.is_empty() {
            return;
        }
        let inked = Rect::new(at.x, at.y, values.len() as i32, 1);
        self.inked = if self.spans.is_empty() { inked } else { self.inked.union(inked) };
        let offset = self.values.len();
        let length = if solid { values.len() } else { values.len().next_multiple_of(STEP) };
        self.spans.push(Span { x: at.x, y: at.y, length: length as i32, offset: offset as u32, solid });
        self.values.extend_from_slice(values);
        self.values.resize(offset + length, T::default());
    }

    /// Whether it hides everything behind it.
    pub(super) fn is_opaque(&self) -> bool {
        self.opaque
    }

    /// Outside this it is clear.
    pub(super) fn inked(&self) -> Rect {
        self.inked
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.values) + size_of_val(&*self.spans) + size_of::<Self>()
    }

    /// Calls `paint` with each stretch of the target that it covers when drawn `at` a point, its
    /// values there, and whether they are all solid. `clip` must lie within the target.
    #[inline]
    pub(super) fn blit(
        &self,
        target: &mut [u32],
        size: Size,
        at: Point,
        clip: Rect,
        paint: impl Fn(&mut [u32], &[T], bool),
    ) {
        // Most glyphs start within the clip, and a search would cost a sixth of their time.
        let starts_above = self.inked.y + at.y < clip.y;
        let first = if starts_above { self.spans.partition_point(|span| span.y + at.y < clip.y) } else { 0 };
        for span in self.spans[first..].iter().take_while(|span| span.y + at.y < clip.bottom()) {
            let x = span.x + at.x;
            let (left, right) = (x.max(clip.x), (x + span.length).min(clip.right()));
            if left < right {
                let length = (right - left) as usize;
                let row = &mut target[((span.y + at.y) * size.width + left) as usize..][..length];
                paint(row, &self.values[span.offset as usize + (left - x) as usize..][..length], span.solid);
            }
        }
    }
}
