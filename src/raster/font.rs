//! Measuring text, and glyphs as masks. Every font is read one glyph at a time, so none costs
//! anything until it is used.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::Rect;
use super::bitmap::Mask;

/// Latin, Greek and Cyrillic lie below this, and are measured without hashing.
const COMMON: usize = 0x500;
const MAX_RARE_REMEMBERED: usize = 20_000;
/// A glyph that reaches further from its origin than this many ems comes from a damaged font.
const MAX_REACH: f32 = 4.0;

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

/// Offers faces that may have a character, until one is accepted.
type Fallback = Box<dyn Fn(char, &mut dyn FnMut(&Face) -> bool)>;

pub struct Fonts {
    /// For each weight, the font files to try in turn.
    files: [Vec<Cow<'static, [u8]>>; 2],
    fallback: Fallback,
    /// Advances in ems, for each weight. NaN until known.
    common: Box<[[Cell<f32>; 2]]>,
    rare: RefCell<HashMap<(char, Weight), f32>>,
}

impl Fonts {
    #[cfg(test)]
    pub fn builtin() -> Fonts {
        Fonts::new(None, None, Box::new(|_, _| {}))
    }

    /// The font files that are given come before the built-in ones, and `fallback` after them.
    pub fn new(regular: Option<Vec<u8>>, bold: Option<Vec<u8>>, fallback: Fallback) -> Fonts {
        use damascene_fonts_symbols::{NOTO_SANS_MATH_REGULAR, NOTO_SANS_SYMBOLS2_REGULAR};
        let chain = |own: Option<Vec<u8>>, noto: &'static [u8]| {
            let builtin = [noto, NOTO_SANS_SYMBOLS2_REGULAR, NOTO_SANS_MATH_REGULAR].map(Cow::Borrowed);
            own.map(Cow::Owned).into_iter().chain(builtin).collect()
        };
        let bold = bold.or_else(|| regular.clone());
        Fonts {
            files: [chain(regular, ttf_noto_sans::REGULAR), chain(bold, ttf_noto_sans::BOLD)],
            fallback,
            common: vec![[const { Cell::new(f32::NAN) }; 2]; COMMON].into(),
            rare: RefCell::default(),
        }
    }

    /// Reads the glyph of the first face that has one, or else the box that stands for a missing glyph.
    fn read<T: Default>(&self, c: char, weight: Weight, read: impl Fn(&Face, GlyphId) -> T) -> T {
        if is_invisible(c) {
            return T::default();
        }
        let mut found = None;
        let mut accept = |face: &Face| {
            found = face.glyph_index(c).filter(|id| id.0 != 0).map(|id| read(face, id));
            found.is_some()
        };
        if !self.files[weight as usize].iter().any(|file| Face::parse(file, 0).is_ok_and(|face| accept(&face))) {
            (self.fallback)(c, &mut accept);
        }
        found.or_else(|| Some(read(&Face::parse(ttf_noto_sans::REGULAR, 0).ok()?, GlyphId(0)))).unwrap_or_default()
    }

    #[cold]
    fn read_advance(&self, c: char, weight: Weight) -> f32 {
        self.read(c, weight, |face, id| {
            (f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / f32::from(face.units_per_em())).min(MAX_REACH)
        })
    }

    #[inline]
    pub fn advance(&self, c: char, TextStyle { size, weight }: TextStyle) -> f32 {
        let ems = match self.common.get(c as usize).map(|weights| &weights[weight as usize]) {
            Some(known) => {
                if known.get().is_nan() {
                    known.set(self.read_advance(c, weight));
                }
                known.get()
            }
            None => {
                let mut rare = self.rare.borrow_mut();
                if rare.len() > MAX_RARE_REMEMBERED {
                    rare.clear();
                }
                *rare.entry((c, weight)).or_insert_with(|| self.read_advance(c, weight))
            }
        };
        ems * size as f32
    }

    pub fn width(&self, text: &str, style: TextStyle) -> i32 {
        text.chars().map(|c| self.advance(c, style)).sum::<f32>().ceil() as i32
    }

    pub(super) fn glyph(&self, c: char, style: TextStyle) -> Glyph {
        let (area, coverage) =
            self.read(c, style.weight, |face, id| rasterize(face, id, style.size as f32).unwrap_or_default());
        let blur = (style.size / 20).max(1);
        Glyph {
            shadow: soften(area.moved(0, blur), &coverage, blur),
            ink: Mask::new(area, &coverage),
            advance: self.advance(c, style),
        }
    }
}

/// Soft hyphens, joiners, direction marks and variation selectors.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Draws an outline that is in font units, with y upwards.
struct Pen {
    rasterizer: Rasterizer,
    scale: f32,
    area: Rect,
    start: Point,
    at: Point,
}

impl Pen {
    fn over(area: Rect, scale: f32) -> Pen {
        let rasterizer = Rasterizer::new(area.width as usize, area.height as usize);
        Pen { rasterizer, scale, area, start: Point::default(), at: Point::default() }
    }

    fn place(&self, x: f32, y: f32) -> Point {
        point(
            (x * self.scale - self.area.x as f32).clamp(0.0, self.area.width as f32),
            (-y * self.scale - self.area.y as f32).clamp(0.0, self.area.height as f32),
        )
    }

    /// Returns where the pen was, and where it is now.
    fn go(&mut self, x: f32, y: f32) -> (Point, Point) {
        let to = self.place(x, y);
        (std::mem::replace(&mut self.at, to), to)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.go(x, y).1;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.rasterizer.draw_line(from, to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.rasterizer.draw_quad(from, self.place(x1, y1), to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.rasterizer.draw_cubic(from, self.place(x1, y1), self.place(x2, y2), to);
    }

    fn close(&mut self) {
        self.rasterizer.draw_line(self.at, self.start);
    }
}

/// A glyph's area around its origin, and how much of each pixel there it covers.
fn rasterize(face: &Face, id: GlyphId, size: f32) -> Option<(Rect, Vec<u8>)> {
    let scale = size / f32::from(face.units_per_em());
    // The box that a font states can be wrong, so a first pass measures the outline.
    let bounds = face.outline_glyph(id, &mut Pen::over(Rect::default(), scale))?;
    let edges = [bounds.x_min, bounds.y_max, bounds.x_max, bounds.y_min].map(|units| f32::from(units) * scale);
    if edges.iter().any(|edge| edge.abs() > MAX_REACH * size) {
        return None;
    }
    let [left, top, right, bottom] = edges.map(|edge| edge as i32);
    let area = Rect::spanning(left, -top, right, -bottom).inset(-1, -1);
    let mut pen = Pen::over(area, scale);
    face.outline_glyph(id, &mut pen);
    let mut coverage = vec![0; area.size().area()];
    pen.rasterizer.for_each_pixel(|index, share| coverage[index] = (share * 255.0 + 0.5) as u8);
    Some((area, coverage))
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
