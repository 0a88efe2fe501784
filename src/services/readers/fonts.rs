//! Font files: a pack's own, and those installed on the system. The worker reads both.

use std::cell::LazyCell;

use fontdb::{Database, FaceInfo, Stretch, Style};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::raster::Outline;
use crate::show::content::Source;
use crate::text::Unplayable;

const MAX_FONT_MIB: u64 = 32;

pub fn read(source: &Source) -> Result<Vec<u8>, Unplayable> {
    let bytes = source.read_all(MAX_FONT_MIB, "font")?;
    let is_usable = FontRef::from_index(&bytes, 0).is_ok_and(|font| {
        let mut tables = font.table_directory().table_records().iter();
        has_outlines(&font)
            && tables.all(|table| u64::from(table.offset()) + u64::from(table.length()) <= bytes.len() as u64)
    });
    let unusable = || Unplayable::new("it is not a TrueType or OpenType font with outlines, or is only half copied");
    is_usable.then_some(bytes).ok_or_else(unusable)
}

/// Colour emoji fonts have only pictures.
fn has_outlines(font: &FontRef) -> bool {
    font.charmap().has_map() && font.outline_glyphs().format().is_some()
}

/// None unless the font has all its letters.
fn shape(face: &FontRef, font: &harfrust::Font, word: &str) -> Option<Outline> {
    let mut buffer = harfrust::Buffer::new();
    buffer.push_str(word);
    buffer.guess_segment_properties();
    harfrust::shape(&harfrust::ShaperFont::new(font), &mut buffer, harfrust::ShapeOptions::default()).ok()?;
    let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
    let placed = glyphs.map(|(info, at)| (GlyphId::new(info.glyph_id), [at.x_offset, at.y_offset], at.x_advance));
    buffer.glyph_infos().iter().all(|info| info.glyph_id != 0).then(|| Outline::of_word(face, placed))
}

/// Each character or word from the plainest installed font that has it.
pub fn installed_outlines(texts: &[String]) -> Vec<Option<Outline>> {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = database.faces().collect();
    faces.sort_by_key(|&face| {
        let is_slanted_or_narrow = face.style != Style::Normal || face.stretch != Stretch::Normal;
        let name = &face.post_script_name;
        (
            is_slanted_or_narrow,
            face.weight.0.abs_diff(400),
            !name.contains("Sans"),
            !name.starts_with("Noto"),
            face.monospaced,
            name,
        )
    });
    let mut outlines = vec![None; texts.len()];
    for face in faces {
        database.with_face_data(face.id, |bytes, index| {
            let Some(face) = FontRef::from_index(bytes, index).ok().filter(has_outlines) else { return };
            let font = LazyCell::new(|| harfrust::Font::new(bytes.to_vec(), index));
            for (outline, text) in outlines.iter_mut().zip(texts).filter(|(outline, _)| outline.is_none()) {
                *outline = match text.parse() {
                    Ok(c) => Outline::of(&face, c),
                    Err(_) if text.chars().next().and_then(|c| face.charmap().map(c)).is_none() => None,
                    Err(_) => font.as_ref().and_then(|font| shape(&face, font, text)),
                };
            }
        });
        if outlines.iter().all(Option::is_some) {
            break;
        }
    }
    outlines
}
