//! Pictures prepared for blitting: only the stretches of each row that show anything are kept.

use super::blend::STEP;
use super::surface::Surface;
use super::{Point, Rect};

/// A clear or solid stretch of fewer steps is not worth a loop of its own.
const MIN_STEPS: usize = 3;

/// Part of one row, in whole steps of the row loops.
#[derive(Clone, Copy, Debug)]
struct Span {
    x: i32,
    y: i32,
    /// Where its values start, in steps.
    first: u32,
    steps: u16,
    solid: bool,
}

/// Premultiplied pixels, or coverage.
#[derive(Clone, Debug)]
pub struct Spans<T> {
    /// From the top row down.
    spans: Vec<Span>,
    values: Vec<[T; STEP]>,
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

/// The alpha of a step that is wholly clear or wholly solid.
fn even_alpha<T: Value>(step: &[T; STEP]) -> Option<u8> {
    let alphas = step.map(T::alpha);
    [0, u8::MAX].into_iter().find(|&alpha| alphas == [alpha; STEP])
}

impl<T: Value> Spans<T> {
    /// `values` holds the rows of `area`, which is relative to the point that it is drawn at.
    pub fn new(area: Rect, values: &[T]) -> Spans<T> {
        let opaque = values.len() == area.size().area() && values.iter().all(|value| value.alpha() == u8::MAX);
        let mut packed = Spans { spans: Vec::new(), values: Vec::new(), opaque, inked: Rect::default() };
        let mut steps = Vec::new();
        for (y, row) in (area.y..).zip(values.chunks_exact(area.width.max(1) as usize)) {
            let shows = |value: &T| value.alpha() > 0;
            let (Some(left), Some(right)) = (row.iter().position(shows), row.iter().rposition(shows)) else { continue };
            let ink = &row[left..=right];
            let inked = Rect::new(area.x + left as i32, y, ink.len() as i32, 1);
            packed.inked = if packed.spans.is_empty() { inked } else { packed.inked.union(inked) };
            // The last step is padded with clear values.
            steps.clear();
            steps.resize(ink.len().div_ceil(STEP), [T::default(); STEP]);
            steps.as_flattened_mut()[..ink.len()].copy_from_slice(ink);
            if opaque { packed.add_span(inked.corner(), &steps, true) } else { packed.add_row(inked.corner(), &steps) }
        }
        packed.values.shrink_to_fit();
        packed.spans.shrink_to_fit();
        packed
    }

    fn add_row(&mut self, start: Point, steps: &[[T; STEP]]) {
        let mut add = |from: usize, to: usize, solid| {
            self.add_span(Point { x: start.x + (from * STEP) as i32, ..start }, &steps[from..to], solid);
        };
        let mut mixed_from = 0;
        let mut at = 0;
        for run in steps.chunk_by(|one, next| even_alpha(one) == even_alpha(next)) {
            let end = at + run.len();
            if let Some(alpha) = even_alpha(&run[0]).filter(|_| run.len() >= MIN_STEPS) {
                add(mixed_from, at, false);
                if alpha == u8::MAX {
                    add(at, end, true);
                }
                mixed_from = end;
            }
            at = end;
        }
        add(mixed_from, at, false);
    }

    fn add_span(&mut self, Point { x, y }: Point, steps: &[[T; STEP]], solid: bool) {
        if !steps.is_empty() {
            self.spans.push(Span { x, y, first: self.values.len() as u32, steps: steps.len() as u16, solid });
            self.values.extend_from_slice(steps);
        }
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
    #[inline(always)]
    pub(super) fn blit(&self, target: &mut Surface, at: Point, clip: Rect, paint: impl Fn(&mut [u32], &[T], bool)) {
        let clip = clip.moved(-at.x, -at.y).intersection(self.inked);
        if clip.is_empty() {
            return;
        }
        // A search is a good part of a glyph's cost, and most glyphs lie within the clip.
        let first_at = |y: i32| self.spans.partition_point(|span| span.y < y);
        let first = if clip.y > self.inked.y { first_at(clip.y) } else { 0 };
        let end = if clip.bottom() < self.inked.bottom() { first_at(clip.bottom()) } else { self.spans.len() };
        let spans = &self.spans[first..end];
        let values_of = |span: &Span| self.values[span.first as usize..][..span.steps.into()].as_flattened();
        let (width, origin) = (target.size.width, at.y * target.size.width + at.x);
        let place = |x: i32, y: i32| (origin + y * width + x) as usize;

        // Clear padding changes no pixel, so it may reach past the clip. An opaque picture's would be copied.
        let has_room = at.x + clip.right() + STEP as i32 <= width;
        if clip.width == self.inked.width && has_room && !self.opaque {
            for span in spans {
                let values = values_of(span);
                paint(&mut target.pixels[place(span.x, span.y)..][..values.len()], values, span.solid);
            }
            return;
        }
        for span in spans {
            let values = values_of(span);
            let (left, right) = (span.x.max(clip.x), (span.x + values.len() as i32).min(clip.right()));
            if left < right {
                let values = &values[(left - span.x) as usize..(right - span.x) as usize];
                paint(&mut target.pixels[place(left, span.y)..][..values.len()], values, span.solid);
            }
        }
    }
}
