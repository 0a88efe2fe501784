//! One playable file of the show.

use std::sync::Arc;

use super::settings::ItemSettings;
use crate::show::content::{Source, Stamp};
use crate::text::{Unplayable, excerpt, hash};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Folder,
    Playlist,
    /// Of PGN files.
    Zip,
    Movie,
    Pgn,
    Picture,
    Table,
    Tournament,
    Notice,
    /// A PDF.
    Document,
    /// A file, folder or address to follow. Only a flag or a playlist can say so.
    Live,
}

impl FileKind {
    /// Whether it is of a kind that may hold private matter, and so is kept from the screen by its name or place.
    pub fn is_club_file(self) -> bool {
        matches!(self, FileKind::Notice | FileKind::Document | FileKind::Table | FileKind::Tournament)
    }
}

/// Tells an entry from the others, from one scan to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntryId(u64);

impl EntryId {
    pub fn new(name: &str, occurrence: u32) -> EntryId {
        EntryId(hash((name, occurrence)))
    }
}

#[derive(Debug)]
pub struct Entry {
    pub id: EntryId,
    pub source: Source,
    /// How often the same file comes earlier in the show.
    pub occurrence: u32,
    pub kind: FileKind,
    /// The file as it was when its kind was told.
    pub stamp: Option<Stamp>,
    pub settings: Arc<ItemSettings>,
}

impl Entry {
    /// For an entry that an item with a `countdown` names.
    pub fn check_countdown(&self) -> Result<(), Unplayable> {
        if self.kind == FileKind::Notice {
            return Ok(());
        }
        Err(Unplayable::new(format!(
            "countdown: {} is no notice, and only a notice shows one; give it an [[item]] of its own, with a title",
            excerpt(&self.source.short_name())
        )))
    }

    /// Whether each of its games is an item of its own.
    pub fn is_collection(&self) -> bool {
        self.kind == FileKind::Pgn && self.settings.wall != Some(true)
    }
}
