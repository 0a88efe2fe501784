//! The files that `pack new` and `init` write.

use std::io::{self, Write};
use std::path::Path;

use super::files::draft_in;
use crate::services::packs::{Inventory, short_name};
use crate::view::pack::Role;
use crate::view::pack::shipped::Files;
use crate::view::pack::template::marked;

pub enum WrittenFile {
    Written(&'static str),
    /// A file for this role was there already.
    Kept(String),
}

impl WrittenFile {
    pub fn report(&self, folder: &Path) -> String {
        match self {
            WrittenFile::Written(file) => format!("wrote {}", folder.join(file).display()),
            WrittenFile::Kept(file) => format!("kept  {}", folder.join(file).display()),
        }
    }
}

/// Copies a shipped pack into a folder as marked templates, replacing nothing.
pub fn write(files: Files, folder: &Path) -> io::Result<Vec<WrittenFile>> {
    std::fs::create_dir_all(folder)?;
    let present = Inventory::of(folder).map_err(io::Error::other)?.files;
    let write = |&(name, bytes): &(&'static str, &[u8])| {
        if let Some(own) = Role::of(name, |_| false).ok().and_then(|role| present.get(&role)) {
            return Ok(WrittenFile::Kept(short_name(own)));
        }
        write_new(folder, name, &marked(bytes))
    };
    files.iter().map(write).collect()
}

/// Whole or not at all, and never over another file.
pub fn write_new(folder: &Path, name: &'static str, bytes: &[u8]) -> io::Result<WrittenFile> {
    let mut draft = draft_in(folder)?;
    draft.write_all(bytes)?;
    match draft.persist_noclobber(folder.join(name)) {
        Ok(_) => Ok(WrittenFile::Written(name)),
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(WrittenFile::Kept(name.to_owned())),
        Err(failure) => Err(failure.error),
    }
}
