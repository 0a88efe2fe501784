//! One glyph's outline, read with skrifa and filled by tiny-skia.

use serde::{Deserialize, Serialize};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{PathBuilder, Transform};

use super::face::Coverage;
use super::geometry::Rect;
use super::shape::coverage;

/// A glyph that reaches further from its origin than this many ems comes from a damaged font.
const MAX_REACH: f32 = 4.0;
const MAX_WORD_WIDTH: f32 = 40.0;

fn is_sane(area: Rect, size: f32) -> bool {
    [area.x, area.y, area.right(), area.bottom()].iter().all(|edge| edge.abs() as f32 <= MAX_REACH * size + 2.0)
}

fn units_per_em(font: &FontRef) -> f32 {
    font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.max(1).into()
}

/// One glyph, apart from its font.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    /// In ems.
    pub(super) advance: f32,
    units_per_em: f32,
    segments: Vec<Segment>,
}

/// In the font's units, with y upwards.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Segment {
    Move(f32, f32),
    Line(f32, f32),
    Quad(f32, f32, f32, f32),
    Cubic(f32, f32, f32, f32, f32, f32),
    Close,
}

impl Segment {
    fn moved(self, right: f32, up: f32) -> Segment {
        match self {
            Segment::Move(x, y) => Segment::Move(x + right, y + up),
            Segment::Line(x, y) => Segment::Line(x + right, y + up),
            Segment::Quad(x1, y1, x, y) => Segment::Quad(x1 + right, y1 + up, x + right, y + up),
            Segment::Cubic(x1, y1, x2, y2, x, y) => {
                Segment::Cubic(x1 + right, y1 + up, x2 + right, y2 + up, x + right, y + up)
            }
            Segment::Close => Segment::Close,
        }
    }
}

impl Outline {
    pub fn of(font: &FontRef, c: char) -> Option<Outline> {
        font.charmap().map(c).filter(|&id| id != GlyphId::NOTDEF).map(|id| Outline::of_glyph(font, id))
    }

    /// A word as one glyph. `glyphs` are from left to right, each with its offset and its advance.
    pub fn of_word(font: &FontRef, glyphs: impl Iterator<Item = (GlyphId, [i32; 2], i32)>) -> Outline {
        let mut word = Outline { units_per_em: units_per_em(font), ..Outline::default() };
        let mut pen = 0.0;
        for (id, [x, y], advance) in glyphs {
            let segments = Outline::of_glyph(font, id).segments.into_iter();
            word.segments.extend(segments.map(|segment| segment.moved(pen + x as f32, y as f32)));
            pen += advance as f32;
        }
        Outline { advance: (pen / word.units_per_em).clamp(0.0, MAX_WORD_WIDTH), ..word }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Outline>() + size_of_val(&self.segments[..])
    }

    /// The box that stands for a character that no font has.
    pub(super) fn missing() -> Outline {
        FontRef::new(ttf_noto_sans::REGULAR).map(|font| Outline::of_glyph(&font, GlyphId::NOTDEF)).unwrap_or_default()
    }

    fn of_glyph(font: &FontRef, id: GlyphId) -> Outline {
        let units_per_em = units_per_em(font);
        let width = font.glyph_metrics(Size::unscaled(), LocationRef::default()).advance_width(id).unwrap_or(0.0);
        let advance = (width / units_per_em).min(MAX_REACH);
        let mut outline = Outline { advance, units_per_em, segments: Vec::new() };
        if font.outline_glyphs().get(id).is_some_and(|glyph| glyph.draw(Size::unscaled(), &mut outline).is_err()) {
            outline.segments.clear();
        }
        outline
    }

    pub(super) fn rasterize(&self, size: f32) -> Coverage {
        let mut path = PathBuilder::new();
        for &segment in &self.segments {
            match segment {
                Segment::Move(x, y) => path.move_to(x, y),
                Segment::Line(x, y) => path.line_to(x, y),
                Segment::Quad(x1, y1, x, y) => path.quad_to(x1, y1, x, y),
                Segment::Cubic(x1, y1, x2, y2, x, y) => path.cubic_to(x1, y1, x2, y2, x, y),
                Segment::Close => path.close(),
            }
        }
        let scale = size / self.units_per_em;
        let path = path.finish().and_then(|path| path.transform(Transform::from_scale(scale, -scale)));
        let bounds = path.as_ref().and_then(|path| path.bounds().round_out());
        let area = bounds.map(|bounds| Rect::spanning(bounds.left(), bounds.top(), bounds.right(), bounds.bottom()));
        let without_advance = |area: Rect| Rect { width: (area.width - (self.advance * size) as i32).max(0), ..area };
        area.filter(|&area| is_sane(without_advance(area), size))
            .map(|area| (area, coverage(path, Transform::identity(), area)))
            .unwrap_or_default()
    }
}

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Move(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Line(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.segments.push(Segment::Quad(x1, y1, x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.segments.push(Segment::Cubic(x1, y1, x2, y2, x, y));
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}
