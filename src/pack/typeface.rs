//! Font files: a pack's own, and those installed on the system.

use std::sync::OnceLock;

use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use ttf_parser::Face;

use crate::source::{Source, Unplayable};

const LIMIT_MIB: u64 = 32;
/// The first three planes of Unicode hold the living scripts.
const CHARACTERS: usize = 0x3_0000;

pub fn load(source: &Source) -> Result<Vec<u8>, Unplayable> {
    if source.stamp()?.length > LIMIT_MIB << 20 {
        return Err(Unplayable::new(format!("it is over the limit of {LIMIT_MIB} MiB for a font")));
    }
    let mut bytes = source.read(0, LIMIT_MIB << 20)?;
    bytes.shrink_to_fit();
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

/// Offers the installed font that has a character, if there is one. The first call surveys them all.
pub fn offer_installed(c: char, accept: &mut dyn FnMut(&Face) -> bool) {
    static INSTALLED: OnceLock<Installed> = OnceLock::new();
    if c.is_control() {
        return;
    }
    let Installed { database, faces, owners } = INSTALLED.get_or_init(Installed::survey);
    if let Some(&id) = owners.get(c as usize).and_then(|&owner| faces.get(usize::from(owner))) {
        // The file is mapped only for this moment, so a large font takes no memory.
        database.with_face_data(id, |bytes, index| Face::parse(bytes, index).is_ok_and(|face| accept(&face)));
    }
}

struct Installed {
    database: Database,
    /// The plainest first.
    faces: Vec<ID>,
    /// For each character, the first of `faces` that has it.
    owners: Vec<u16>,
}

impl Installed {
    fn survey() -> Installed {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut faces: Vec<&FaceInfo> = database.faces().collect();
        faces.sort_by_key(|&face| {
            let is_slanted_or_narrow = face.style != Style::Normal || face.stretch != Stretch::Normal;
            let name = &face.post_script_name;
            (is_slanted_or_narrow, face.weight.0.abs_diff(400), !name.contains("Sans"), face.monospaced, name)
        });
        let faces: Vec<ID> = faces.into_iter().map(|face| face.id).take(u16::MAX.into()).collect();

        let mut owners = vec![u16::MAX; CHARACTERS];
        for (place, &id) in (0..u16::MAX).zip(&faces) {
            database.with_face_data(id, |bytes, index| {
                let tables = Face::parse(bytes, index).ok().filter(has_outlines).and_then(|face| face.tables().cmap);
                for table in tables.into_iter().flat_map(|cmap| cmap.subtables).filter(|table| table.is_unicode()) {
                    table.codepoints(|code| {
                        if let Some(owner @ &mut u16::MAX) = owners.get_mut(code as usize)
                            && table.glyph_index(code).is_some_and(|glyph| glyph.0 != 0)
                        {
                            *owner = place;
                        }
                    });
                }
            });
        }
        Installed { database, faces, owners }
    }
}
