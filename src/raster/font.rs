//! Measuring text, and glyphs as masks.

use fontdue::{Font, FontSettings};
use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::bitmap::Mask;
use super::{Rect, shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextStyle {
    /// Pixels to the em.
    pub size: i32,
    pub weight: Weight,
}

pub(super) struct Glyph {
    pub ink: Mask,
    pub shadow: Mask,
    pub advance: f32,
}

pub struct Fonts {
    regular: Font,
    bold: Font,
    /// For what the two above lack. fontdue would build every glyph of these at load, so they
    /// are read one glyph at a time.
    fallbacks: Vec<Face<'static>>,
}

impl Fonts {
    pub fn builtin() -> Fonts {
        let settings = FontSettings { load_substitutions: false, ..FontSettings::default() };
        let load = |bytes| Font::from_bytes(bytes, settings).expect("the built-in fonts are valid");
        let symbols =
            [damascene_fonts_symbols::NOTO_SANS_SYMBOLS2_REGULAR, damascene_fonts_symbols::NOTO_SANS_MATH_REGULAR];
        Fonts {
            regular: load(ttf_noto_sans::REGULAR),
            bold: load(ttf_noto_sans::BOLD),
            fallbacks: symbols.into_iter().filter_map(|bytes| Face::parse(bytes, 0).ok()).collect(),
        }
    }

    fn main(&self, weight: Weight) -> &Font {
        match weight {
            Weight::Regular => &self.regular,
            Weight::Bold => &self.bold,
        }
    }

    /// The face that has a character which the main one lacks, and its pixels per font unit.
    fn fallback(&self, c: char, style: TextStyle) -> Option<(&Face<'static>, GlyphId, f32)> {
        if c.is_ascii() || self.main(style.weight).has_glyph(c) {
            return None;
        }
        let (face, id) = self.fallbacks.iter().find_map(|face| Some((face, face.glyph_index(c)?)))?;
        Some((face, id, style.size as f32 / f32::from(face.units_per_em())))
    }

    pub fn advance(&self, c: char, style: TextStyle) -> f32 {
        match self.fallback(c, style) {
            Some((face, id, scale)) => f32::from(face.glyph_hor_advance(id).unwrap_or(0)) * scale,
            None => self.main(style.weight).metrics(c, style.size as f32).advance_width,
        }
    }

    pub fn width(&self, text: &str, style: TextStyle) -> i32 {
        text.chars().map(|c| self.advance(c, style)).sum::<f32>().ceil() as i32
    }

    pub(super) fn glyph(&self, c: char, style: TextStyle) -> Glyph {
        let (area, coverage) = match self.fallback(c, style) {
            Some((face, id, scale)) => outline_coverage(face, id, scale),
            None => {
                let (metrics, coverage) = self.main(style.weight).rasterize(c, style.size as f32);
                let (width, height) = (metrics.width as i32, metrics.height as i32);
                (Rect::new(metrics.xmin, -metrics.ymin - height, width, height), coverage)
            }
        };
        let blur = (style.size / 20).max(1);
        Glyph {
            shadow: soften(area.moved(0, blur), &coverage, blur),
            ink: Mask::new(area, &coverage),
            advance: self.advance(c, style),
        }
    }
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn outline_coverage(face: &Face, id: GlyphId, scale: f32) -> (Rect, Vec<u8>) {
    let mut pen = Pen(PathBuilder::new());
    let area = face.outline_glyph(id, &mut pen).map_or_else(Rect::default, |bounds| {
        let pixels = |units: i16| (f32::from(units) * scale) as i32;
        Rect::spanning(pixels(bounds.x_min), -pixels(bounds.y_max), pixels(bounds.x_max), -pixels(bounds.y_min))
            .inset(-1, -1)
    });
    (area, shape::coverage(pen.0.finish(), Transform::from_scale(scale, -scale), area))
}

/// A box blur of the coverage of `area`.
fn soften(area: Rect, coverage: &[u8], radius: i32) -> Mask {
    let wider = area.inset(-radius, -radius);
    let taps = (2 * radius + 1) as usize;
    // Blurs each row and writes it as a column, so doing it twice blurs both ways.
    let blur_and_turn = |values: &[u8], width: usize| {
        let rows = values.len() / width.max(1);
        let mut turned = vec![0; (width + taps - 1) * rows];
        for (y, row) in values.chunks_exact(width.max(1)).enumerate() {
            for x in 0..width + taps - 1 {
                let window = &row[(x + 1).saturating_sub(taps)..(x + 1).min(width)];
                turned[x * rows + y] = (window.iter().map(|&value| usize::from(value)).sum::<usize>() / taps) as u8;
            }
        }
        turned
    };
    Mask::new(wider, &blur_and_turn(&blur_and_turn(coverage, area.width as usize), area.height as usize))
}
