//! Font files: a pack's own, and those installed on the system. The worker reads both.

use fontdb::{Database, FaceInfo, Stretch, Style};
use ttf_parser::Face;

use crate::raster::Outline;
use crate::source::{Source, Unplayable};

const MAX_FONT_MIB: u64 = 32;

pub fn read(source: &Source) -> Result<Vec<u8>, Unplayable> {
    let bytes = source.read_all(MAX_FONT_MIB, "font")?;
    let is_usable = Face::parse(&bytes, 0).is_ok_and(|face| {
        let mut tables = face.raw_face().table_records.into_iter();
        has_outlines(&face)
            && tables.all(|table| u64::from(table.offset) + u64::from(table.length) <= bytes.len() as u64)
    });
    let unusable = || Unplayable::new("it is not a TrueType or OpenType font with outlines, or is only half copied");
    is_usable.then_some(bytes).ok_or_else(unusable)
}

/// Colour emoji fonts have only pictures.
fn has_outlines(face: &Face) -> bool {
    let tables = face.tables();
    tables.cmap.is_some() && tables.hmtx.is_some() && (tables.glyf.is_some() || tables.cff.is_some())
}

/// Each character from the plainest installed font that has it.
pub fn installed_outlines(characters: &[char]) -> Vec<Option<Outline>> {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = database.faces().collect();
    faces.sort_by_key(|&face| {
        let is_slanted_or_narrow = face.style != Style::Normal || face.stretch != Stretch::Normal;
        let name = &face.post_script_name;
        (is_slanted_or_narrow, face.weight.0.abs_diff(400), !name.contains("Sans"), face.monospaced, name)
    });
    let mut outlines = vec![None; characters.len()];
    for face in faces {
        database.with_face_data(face.id, |bytes, index| {
            let Some(face) = Face::parse(bytes, index).ok().filter(has_outlines) else { return };
            for (outline, &c) in outlines.iter_mut().zip(characters).filter(|(outline, _)| outline.is_none()) {
                *outline = Outline::of(&face, c);
            }
        });
        if outlines.iter().all(Option::is_some) {
            break;
        }
    }
    outlines
}
