//! The players' names and records, kept across restarts.

use std::io;
use std::path::Path;

use super::files;
use crate::show::records::RecordBook;

const FILE: &str = "records.json";

/// A file that cannot be read is put aside, so that the next game does not write over it.
pub fn load(folder: &Path) -> RecordBook {
    let path = folder.join(FILE);
    files::read_json(&path).unwrap_or_else(|| {
        let _ = std::fs::rename(&path, path.with_extension("damaged"));
        RecordBook::default()
    })
}

pub(super) fn save(book: &RecordBook, folder: &Path) -> io::Result<()> {
    files::write_json(&folder.join(FILE), book)
}
