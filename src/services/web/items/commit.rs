//! Writing a change to the disk, in an order in which no file is ever there without the item that restricts it.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Items;
use super::stored_list::StoredList;
use super::undo::{FileStep, ListChange, Undo, file_version};
use crate::services::store::uploads::BinNote;
use crate::services::web::response::{HttpResult, unprocessable};
use crate::show::playlist::List;

/// What a change still has to do to a file. Each note names that file, if there is one.
pub(super) enum PendingChange {
    Nothing,
    Put {
        staged: PathBuf,
        note: BinNote,
    },
    Write {
        words: String,
        note: BinNote,
    },
    Restore {
        number: u32,
        note: BinNote,
    },
    Bin(BinNote),
    /// The file is deleted for good, which needs no room on the disk.
    Destroy(Option<String>),
}

impl Items {
    pub(super) fn commit(&self, list_before: &str, pending: PendingChange) -> HttpResult<Undo> {
        let text = Some(self.list.text()).filter(|text| text != list_before);
        if let Some(Err(why)) = text.as_ref().map(|text| List::parse(&self.stored.name, text)) {
            return Err(unprocessable(why.located_in(&self.stored.name)));
        }
        let bytes_before = self.stored.bytes();
        let write_list = || -> HttpResult<Option<ListChange>> {
            let Some(text) = &text else { return Ok(None) };
            self.stored.write(&self.folder, Some(text.as_bytes()))?;
            let version_after = StoredList::of(&self.folder).version();
            Ok(Some(ListChange { bytes_before: bytes_before.clone(), version_after }))
        };
        match pending {
            PendingChange::Destroy(name) => {
                if let Some(name) = name {
                    self.folder.remove(&name)?;
                }
                write_list()?;
                Ok(Undo::default())
            }
            PendingChange::Bin(note) => {
                let step = Some(FileStep::Binned { number: self.folder.move_to_bin(&note)?, note });
                match write_list() {
                    Ok(list) => Ok(Undo { list, step }),
                    Err(refusal) => Undo { list: None, step }.apply(&self.folder).and(Err(refusal)),
                }
            }
            arrival => {
                let list = write_list()?;
                match self.bring_in(arrival) {
                    Ok(step) => Ok(Undo { list, step }),
                    Err(refusal) => Undo { list, step: None }.apply(&self.folder).and(Err(refusal)),
                }
            }
        }
    }

    fn bring_in(&self, arrival: PendingChange) -> HttpResult<Option<FileStep>> {
        let put = |staged: &Path, note: &BinNote| {
            self.folder.put(staged, note.path.as_deref().unwrap_or_default(), &note.label)
        };
        let (replaced, note) = match arrival {
            PendingChange::Put { staged, note } => (put(&staged, &note)?, note),
            PendingChange::Write { words, note } => {
                let mut file = self.folder.start_upload()?;
                writeln!(file, "{}", words.trim_end())?;
                let (_hidden_folder, staged) = self.folder.stage(file, "notice".as_ref())?;
                (put(&staged, &note)?, note)
            }
            PendingChange::Restore { number, note } => (self.folder.restore(number, note.path.as_deref())?, note),
            PendingChange::Nothing | PendingChange::Bin(_) | PendingChange::Destroy(_) => return Ok(None),
        };
        let version = note.path.as_ref().and_then(|name| file_version(&self.folder, name));
        Ok(Some(match replaced.zip(note.path.clone()) {
            Some((number, name)) => FileStep::Replaced { number, name, version },
            None => FileStep::Added { note, version },
        }))
    }
}
