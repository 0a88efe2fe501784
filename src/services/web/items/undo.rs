//! Taking a change back. That is done only while its list and its file are as the change left them.

use std::fs;

use super::stored_list::StoredList;
use crate::services::store::uploads::{BinNote, UploadFolder};
use crate::services::web::response::{HttpResult, conflict};
use crate::text::hash;

/// What one change did.
#[derive(Default)]
pub struct Undo {
    pub(super) list: Option<ListChange>,
    pub(super) step: Option<FileStep>,
}

pub(super) struct ListChange {
    /// There are no bytes if there was no list.
    pub bytes_before: Option<Vec<u8>>,
    pub version_after: Option<u64>,
}

/// What became of a file or an item, apart from the list's text.
pub(super) enum FileStep {
    /// It is new or was brought back, and the note is what the bin is to know of it.
    Added {
        note: BinNote,
        version: Option<u64>,
    },
    Binned {
        number: u32,
        note: BinNote,
    },
    /// The earlier version has this number in the bin.
    Replaced {
        number: u32,
        name: String,
        version: Option<u64>,
    },
}

/// This changes when a file is written, but not when it is moved. A folder always has the same.
pub(super) fn file_version(folder: &UploadFolder, name: &str) -> Option<u64> {
    let metadata = fs::metadata(folder.resolve(name).ok()?).ok()?;
    Some(hash(metadata.is_file().then(|| (metadata.len(), metadata.modified().ok()))))
}

impl FileStep {
    /// Whether nothing has changed its file or its place in the bin since.
    fn is_as_left(&self, folder: &UploadFolder) -> bool {
        let version_of = |note: &BinNote| note.path.as_ref().and_then(|name| file_version(folder, name));
        match self {
            FileStep::Added { note, version } => version_of(note) == *version,
            FileStep::Binned { number, note } => {
                let is_same = |kept: BinNote| kept.path == note.path && kept.items == note.items;
                version_of(note).is_none() && folder.bin_note(*number).is_ok_and(is_same)
            }
            FileStep::Replaced { number, name, version } => {
                let is_kept = folder.bin_note(*number).is_ok_and(|kept| kept.path.as_ref() == Some(name));
                is_kept && file_version(folder, name) == *version
            }
        }
    }
}

impl Undo {
    pub fn is_empty(&self) -> bool {
        self.list.is_none() && self.step.is_none()
    }

    pub fn apply(self, folder: &UploadFolder) -> HttpResult<()> {
        let stored = StoredList::of(folder);
        if self.list.as_ref().is_some_and(|list| list.version_after != stored.version())
            || self.step.as_ref().is_some_and(|step| !step.is_as_left(folder))
        {
            let why = "that has been changed again since, so it cannot be undone";
            return Err(conflict(why).with_id("web-cannot-undo"));
        }
        // A file must never be in the folder without the item that restricts it.
        if let Some(FileStep::Added { note, .. }) = &self.step {
            folder.move_to_bin(note)?;
        }
        if let Some(list) = self.list {
            stored.write(folder, list.bytes_before.as_deref())?;
        }
        let (number, name) = match self.step {
            Some(FileStep::Binned { number, note }) => (number, note.path),
            Some(FileStep::Replaced { number, name, .. }) => (number, Some(name)),
            Some(FileStep::Added { .. }) | None => return Ok(()),
        };
        folder.restore(number, name.as_deref())?;
        Ok(())
    }
}
