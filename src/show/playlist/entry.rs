//! One playable file of the show.

use std::path::Path;
use std::sync::Arc;

use super::kind::FileKind;
use super::settings::ItemSettings;
use crate::show::ShowTime;
use crate::show::content::tournament::Export;
use crate::show::content::{Source, Stamp};
use crate::text::hash;

/// Tells an entry from the others, from one plan to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntryId(u64);

impl EntryId {
    pub fn new(name: &str, occurrence: u32) -> EntryId {
        EntryId(hash((name, occurrence)))
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: EntryId,
    pub source: Source,
    /// How often the same file comes earlier in the show.
    pub occurrence: u32,
    pub kind: FileKind,
    /// The file as it was when the plan was made, and where its links led.
    pub stamp: Option<Stamp>,
    pub real_path: Option<Arc<Path>>,
    /// The folder of the show that it lies in, with links resolved.
    pub root: Option<Arc<Path>>,
    /// Games that may be a round in play are old enough to be shown from this instant on.
    pub embargo: Option<ShowTime>,
    pub settings: Arc<ItemSettings>,
    /// A tournament is read for the plan, and this is its last good version.
    pub export: Option<Arc<Export>>,
}

impl Entry {
    /// Whether each of its games is an item of its own.
    pub fn is_collection(&self) -> bool {
        self.kind == FileKind::Pgn && self.settings.wall != Some(true)
    }

    /// Whether it is kept up to date all the time, on screen or not, and so is not read again for its turn.
    pub fn is_followed(&self) -> bool {
        matches!(self.kind, FileKind::Live | FileKind::Tournament)
    }

    /// The rotation that it is in, if that comes by the clock and not once a pass.
    pub fn timed_rotation(&self) -> Option<u64> {
        Some(self.settings.rotation.filter(|_| self.settings.every.is_some())?.id)
    }

    /// Whether neither its file nor what the lists say of it differs.
    pub fn is_same(&self, other: &Entry) -> bool {
        (self.id, self.kind, self.stamp, self.embargo) == (other.id, other.kind, other.stamp, other.embargo)
            && self.settings == other.settings
    }
}
