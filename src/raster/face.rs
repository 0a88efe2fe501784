//! One font file, and its glyphs as coverage.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{GlyphId, OutlineBuilder};

use super::geometry::Rect;
use super::prebuilt::Prebuilt;
use super::shape::coverage;

/// A glyph that reaches further from its origin than this many ems comes from a damaged font.
const MAX_REACH: f32 = 4.0;
const MAX_WORD_WIDTH: f32 = 40.0;

/// A glyph's area around its origin, and how much of each pixel there it covers.
pub type Coverage = (Rect, Vec<u8>);

pub enum Face {
    Prebuilt(Box<Prebuilt>),
    GlyphByGlyph(Cow<'static, [u8]>),
}

impl Face {
    /// For running text.
    pub fn for_text(file: impl Into<Cow<'static, [u8]>>) -> Face {
        Prebuilt::new(file.into()).map_or_else(Face::GlyphByGlyph, Face::Prebuilt)
    }

    /// For a font of which few glyphs are ever used. It costs nothing until then.
    pub fn glyph_by_glyph(file: impl Into<Cow<'static, [u8]>>) -> Face {
        Face::GlyphByGlyph(file.into())
    }

    /// In ems. None if it lacks the character.
    pub(super) fn advance(&self, c: char) -> Option<f32> {
        match self {
            Face::Prebuilt(face) => Some(face.font_with(c)?.metrics(c, 1.0).advance_width.min(MAX_REACH)),
            Face::GlyphByGlyph(file) => Some(Outline::of(&ttf_parser::Face::parse(file, 0).ok()?, c)?.advance),
        }
    }

    pub(super) fn rasterize(&self, c: char, size: f32) -> Option<Coverage> {
        match self {
            Face::Prebuilt(face) => {
                let font = face.font_with(c)?;
                let fontdue::Metrics { xmin, ymin, width, height, .. } = font.metrics(c, size);
                let area = Rect::new(xmin, -ymin - height as i32, width as i32, height as i32);
                Some(if is_sane(area, size) { (area, font.rasterize(c, size).1) } else { Coverage::default() })
            }
            Face::GlyphByGlyph(file) => Some(Outline::of(&ttf_parser::Face::parse(file, 0).ok()?, c)?.rasterize(size)),
        }
    }
}

fn is_sane(area: Rect, size: f32) -> bool {
    [area.x, area.y, area.right(), area.bottom()].iter().all(|edge| edge.abs() as f32 <= MAX_REACH * size + 2.0)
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
    pub fn of(face: &ttf_parser::Face, c: char) -> Option<Outline> {
        face.glyph_index(c).filter(|id| id.0 != 0).map(|id| Outline::of_glyph(face, id))
    }

    /// A word as one glyph. `glyphs` are from left to right, each with its offset and its advance.
    pub fn of_word(face: &ttf_parser::Face, glyphs: impl Iterator<Item = (GlyphId, [i32; 2], i32)>) -> Outline {
        let mut word = Outline { units_per_em: f32::from(face.units_per_em()), ..Outline::default() };
        let mut pen = 0.0;
        for (id, [x, y], advance) in glyphs {
            let segments = Outline::of_glyph(face, id).segments.into_iter();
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
        ttf_parser::Face::parse(ttf_noto_sans::REGULAR, 0)
            .map(|face| Outline::of_glyph(&face, GlyphId(0)))
            .unwrap_or_default()
    }

    fn of_glyph(face: &ttf_parser::Face, id: GlyphId) -> Outline {
        let units_per_em = f32::from(face.units_per_em());
        let advance = (f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / units_per_em).min(MAX_REACH);
        let mut outline = Outline { advance, units_per_em, segments: Vec::new() };
        face.outline_glyph(id, &mut outline);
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

impl OutlineBuilder for Outline {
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
