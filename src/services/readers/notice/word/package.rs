//! The zip that a Word file is, and the links between its parts.

use std::collections::HashMap;
use std::io::Read;
use std::rc::Rc;

use roxmltree::Document;
use zip::ZipArchive;

use crate::services::readers::container;
use crate::services::readers::notice::pictures::{MAX_FILE_MIB, too_large};
use crate::text::{Reader, Unplayable, decode_text};

const MAX_PART_MIB: u64 = 16;

pub fn damaged() -> Unplayable {
    Unplayable::new("the Word document is damaged or only partly copied; copy it again, or save it as a PDF")
}

pub struct Package {
    archive: ZipArchive<Box<dyn Reader>>,
    /// The name of the part that holds the text.
    pub main_part: &'static str,
    /// Where each link of the main part leads, by its id.
    targets: HashMap<String, String>,
    picture_bytes: u64,
}

impl Package {
    pub fn open(file: Box<dyn Reader>) -> Result<Package, Unplayable> {
        let archive = ZipArchive::new(file).map_err(|_| damaged())?;
        container::check_limits(&archive)?;
        // Word on the web gives its main part the second name.
        let is_second = archive.index_for_name("word/document2.xml").is_some();
        let main_part = if is_second { "document2.xml" } else { "document.xml" };
        let mut package = Package { archive, main_part, targets: HashMap::new(), picture_bytes: 0 };
        let links = package.xml(&format!("_rels/{main_part}.rels"))?;
        for link in Document::parse(&links).map_err(|_| damaged())?.descendants() {
            if let Some((id, target)) = link.attribute("Id").zip(link.attribute("Target")) {
                package.targets.insert(id.to_owned(), target.to_owned());
            }
        }
        Ok(package)
    }

    pub fn target(&self, id: &str) -> Option<&str> {
        self.targets.get(id).map(String::as_str)
    }

    /// A part that is not there reads as an empty element.
    pub fn xml(&mut self, name: &str) -> Result<String, Unplayable> {
        let Some(bytes) = self.bytes(name, MAX_PART_MIB << 20)? else { return Ok("<missing/>".to_owned()) };
        if bytes.len() as u64 > MAX_PART_MIB << 20 {
            return Err(Unplayable::new(format!("its text and formatting are over the limit of {MAX_PART_MIB} MiB")));
        }
        Ok(decode_text(&bytes))
    }

    /// The error names the picture, and says why it is left out.
    pub fn picture(&mut self, id: &str) -> Result<Rc<[u8]>, String> {
        let name = self.target(id).unwrap_or_default().to_owned();
        let room = (MAX_FILE_MIB << 20).saturating_sub(self.picture_bytes);
        let bytes = self.bytes(&name, room).ok().flatten().ok_or("a picture that is not stored in the file")?;
        self.picture_bytes += bytes.len() as u64;
        if bytes.len() as u64 > room {
            return Err(too_large());
        }
        Ok(bytes.into())
    }

    /// It reads one byte past `limit`, so that the caller can tell a part that is too long.
    fn bytes(&mut self, name: &str, limit: u64) -> Result<Option<Vec<u8>>, Unplayable> {
        let path = name.strip_prefix('/').map_or_else(|| format!("word/{name}"), str::to_owned);
        let Ok(file) = self.archive.by_name(&path) else { return Ok(None) };
        let mut bytes = Vec::new();
        file.take(limit + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
        Ok(Some(bytes))
    }
}
