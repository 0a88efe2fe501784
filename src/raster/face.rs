//! One font file, and its glyphs as coverage.

use std::borrow::Cow;

use fontdue::{Font, FontSettings};
use skrifa::FontRef;

use super::geometry::Rect;
use super::outline::Outline;

/// A glyph's area around its origin, and how much of each pixel there it covers.
pub type Coverage = (Rect, Vec<u8>);

pub struct Face {
    /// Its glyphs are read one at a time, and cost nothing until then.
    file: Cow<'static, [u8]>,
    /// fontdue holds the common glyphs of a text face ready.
    common: Option<Box<Font>>,
}

impl Face {
    pub fn new(file: impl Into<Cow<'static, [u8]>>) -> Face {
        Face { file: file.into(), common: None }
    }

    /// `subset` is a font of the same face's common characters, which `build.rs` makes.
    pub(super) fn with_subset(file: &'static [u8], subset: &[u8]) -> Face {
        // Curves are cut into lines finely enough for this size.
        let settings = FontSettings { scale: 64.0, load_substitutions: false, ..FontSettings::default() };
        Face { common: Font::from_bytes(subset, settings).ok().map(Box::new), ..Face::new(file) }
    }

    /// In ems. None if it lacks the character.
    pub(super) fn advance(&self, c: char) -> Option<f32> {
        match self.common_with(c) {
            Some(font) => Some(font.metrics(c, 1.0).advance_width),
            None => Some(self.outline(c)?.advance),
        }
    }

    pub(super) fn rasterize(&self, c: char, size: f32) -> Option<Coverage> {
        let Some(font) = self.common_with(c) else { return Some(self.outline(c)?.rasterize(size)) };
        let (fontdue::Metrics { xmin, ymin, width, height, .. }, coverage) = font.rasterize(c, size);
        Some((Rect::new(xmin, -ymin - height as i32, width as i32, height as i32), coverage))
    }

    fn common_with(&self, c: char) -> Option<&Font> {
        self.common.as_deref().filter(|font| font.has_glyph(c))
    }

    fn outline(&self, c: char) -> Option<Outline> {
        Outline::of(&FontRef::from_index(&self.file, 0).ok()?, c)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_subset_holds_western_text_and_agrees_with_the_whole_font() {
        let face = Face::with_subset(ttf_noto_sans::BOLD, include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf")));
        let whole = Face::new(ttf_noto_sans::BOLD);
        let ink = |face: &Face, c| face.rasterize(c, 80.0).unwrap().1.into_iter().map(f32::from).sum::<f32>();
        for c in "Ag9éÅß£…−".chars() {
            assert!(face.common_with(c).is_some(), "{c}");
            assert!((face.advance(c).unwrap() - whole.advance(c).unwrap()).abs() < 1e-5, "{c}");
            assert!((ink(&face, c) / ink(&whole, c) - 1.0).abs() < 0.04, "{c}");
        }
        assert!("łżΩж".chars().all(|c| face.common_with(c).is_none() && ink(&face, c) > 0.0));
        assert_eq!(face.advance('♞'), None);
    }
}
