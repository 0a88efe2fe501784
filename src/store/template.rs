//! What `pack new` does.

use std::io::{self, Write};
use std::path::Path;

use super::files::draft_in;
use crate::library::pack::{Inventory, short_name};
use crate::pack::Role;
use crate::pack::shipped::Files;

pub enum Outcome {
    Written(&'static str),
    /// A file for this role was there already.
    Kept(String),
}

/// Copies a shipped pack into a folder, replacing nothing.
pub fn write(files: Files, folder: &Path) -> io::Result<Vec<Outcome>> {
    std::fs::create_dir_all(folder)?;
    let present = Inventory::of(folder).map_err(io::Error::other)?.files;
    let write = |&(name, bytes): &(&'static str, &[u8])| {
        if let Some(own) = Role::of(name, |_| false).ok().and_then(|role| present.get(&role)) {
            return Ok(Outcome::Kept(short_name(own)));
        }
        let mut draft = draft_in(folder)?;
        draft.write_all(bytes)?;
        match draft.persist_noclobber(folder.join(name)) {
            Ok(_) => Ok(Outcome::Written(name)),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(Outcome::Kept(name.to_owned())),
            Err(failure) => Err(failure.error),
        }
    };
    files.iter().map(write).collect()
}
