//! A text face in fontdue, which builds every glyph as it loads a font: 7 MB for Noto Sans.
//!
//! So it is first shown only the characters of western text, and the whole font once another is met.

use std::borrow::Cow;
use std::sync::OnceLock;

use fontdue::{Font, FontSettings};

/// More than this would cost frames to build.
const MAX_GLYPHS: u16 = 3000;

pub struct Prebuilt {
    file: Cow<'static, [u8]>,
    common: Font,
    whole: OnceLock<Option<Font>>,
}

impl Prebuilt {
    /// Gives the file back if it is too large, or if fontdue cannot read it.
    pub fn new(file: Cow<'static, [u8]>) -> Result<Box<Prebuilt>, Cow<'static, [u8]>> {
        match with_common_characters_only(&file).and_then(|part| load(&part)) {
            Some(common) => Ok(Box::new(Prebuilt { file, common, whole: OnceLock::new() })),
            None => Err(file),
        }
    }

    /// None if it lacks the character.
    pub fn font_with(&self, c: char) -> Option<&Font> {
        if self.common.has_glyph(c) {
            return Some(&self.common);
        }
        ttf_parser::Face::parse(&self.file, 0).ok()?.glyph_index(c).filter(|glyph| glyph.0 != 0)?;
        self.whole.get_or_init(|| load(&self.file)).as_ref()
    }
}

fn load(file: &[u8]) -> Option<Font> {
    // Curves are cut into lines finely enough for this size.
    Font::from_bytes(file, FontSettings { scale: 64.0, load_substitutions: false, ..FontSettings::default() }).ok()
}

/// A copy of the font with another character map at its end, and without its kerning, which is never used.
fn with_common_characters_only(file: &[u8]) -> Option<Vec<u8>> {
    /// Version 0 with one subtable, which is for all of Unicode, starts at byte 12 and has format 12.
    const MAP_HEAD: [u32; 4] = [1, 4, 12, 12 << 16];
    let face = ttf_parser::Face::parse(file, 0).ok().filter(|face| face.number_of_glyphs() <= MAX_GLYPHS)?;
    let common = (' '..='ÿ').chain('\u{2010}'..='\u{2026}').chain(['−']);
    let groups: Vec<[u32; 3]> =
        common.filter_map(|c| Some([c.into(), c.into(), face.glyph_index(c)?.0.into()])).collect();
    let count = groups.len() as u32;
    let words = [&MAP_HEAD, &[16 + 12 * count, 0, count][..], groups.as_flattened()].concat();

    // The table directory comes first in a file: for each table a tag, a checksum, an offset and a length.
    let record_of = |tag: &[u8; 4]| file.windows(4).take(1024).position(|bytes| bytes == tag);
    let mut copy = file.to_vec();
    let place = [file.len() as u32, 4 * words.len() as u32].map(u32::to_be_bytes);
    copy.get_mut(record_of(b"cmap")? + 8..)?.get_mut(..8)?.copy_from_slice(place.as_flattened());
    if let Some(length) = record_of(b"kern").and_then(|record| copy.get_mut(record + 12..record + 16)) {
        length.fill(0);
    }
    copy.extend(words.into_iter().flat_map(u32::to_be_bytes));
    Some(copy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_font_is_built_only_when_needed_and_draws_the_same() {
        let face = Prebuilt::new(ttf_noto_sans::REGULAR.into()).ok().unwrap();
        let drawn = |font: &Font| "Aé…".chars().map(|c| font.rasterize(c, 40.0).1).collect::<Vec<_>>();
        assert!(face.font_with('♞').is_none() && face.font_with('é').is_some() && face.whole.get().is_none());
        assert_eq!(drawn(face.font_with('ж').unwrap()), drawn(&face.common));
    }
}
