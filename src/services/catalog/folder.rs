//! Listing a folder in natural order, a few names at a time.

use crate::show::messages::library::Child;
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::ffi::OsStr;
use std::fs::{self, ReadDir};
use std::io;
use std::path::Path;

/// Dot files, and what operating systems, network drives and office programs leave in a folder.
pub fn is_ignored(name: &OsStr) -> bool {
    const LITTER: [&str; 24] = [
        "__MACOSX",
        "Icon\r",
        "Network Trash Folder",
        "Temporary Items",
        "TheVolumeSettingsFolder",
        "System Volume Information",
        "$RECYCLE.BIN",
        "RECYCLER",
        "RECYCLED",
        "Thumbs.db",
        "ehthumbs.db",
        "desktop.ini",
        "autorun.inf",
        "lost+found",
        "LOST.DIR",
        "@eaDir",
        "@tmp",
        "@sharebin",
        "#recycle",
        "#snapshot",
        "@Recycle",
        "@Recently-Snapshot",
        "@__thumb",
        "~snapshot",
    ];
    let bytes = name.as_encoded_bytes();
    let is_disk_check = bytes.strip_prefix(b"FOUND.").is_some_and(|number| number.iter().all(u8::is_ascii_digit));
    bytes.starts_with(b".")
        || bytes.starts_with(b"~$")
        || is_disk_check
        || LITTER.iter().any(|litter| name.eq_ignore_ascii_case(litter))
}

/// "game-2" comes before "game-10".
pub fn natural_order(one: &Path, other: &Path) -> Ordering {
    let [one_name, other_name] = [one, other].map(|path| path.file_name().unwrap_or_default().to_string_lossy());
    natord::compare_ignore_case(&one_name, &other_name).then_with(|| one.cmp(other))
}

impl Child {
    pub fn is_named(&self, name: &str) -> bool {
        self.path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
    }
}

impl Ord for Child {
    fn cmp(&self, other: &Child) -> Ordering {
        natural_order(&self.path, &other.path)
    }
}

impl PartialOrd for Child {
    fn partial_cmp(&self, other: &Child) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Call [`Listing::read`] until it is done, and then take the children with [`Listing::pop`].
pub struct Listing {
    unread: Option<ReadDir>,
    /// A heap spreads the sorting over all the steps.
    children: BinaryHeap<Reverse<Child>>,
    max_children: usize,
}

impl Listing {
    pub fn open(folder: &Path, max_children: usize) -> io::Result<Listing> {
        Ok(Listing { unread: Some(fs::read_dir(folder)?), children: BinaryHeap::new(), max_children })
    }

    /// Reads some more names, and keeps those that `keep` wants. Returns false once all are read.
    pub fn read(&mut self, mut keep: impl FnMut(&Child) -> bool) -> bool {
        const NAMES_A_STEP: usize = 64;
        for _ in 0..NAMES_A_STEP {
            let entry = self.unread.as_mut().and_then(|unread| unread.next()?.ok());
            let Some(entry) = entry.filter(|_| self.children.len() < self.max_children) else {
                self.unread = None;
                return false;
            };
            let path = entry.path();
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && path.is_dir()));
            let child = Child { path, is_folder };
            if !is_ignored(&entry.file_name()) && keep(&child) {
                self.children.push(Reverse(child));
            }
        }
        true
    }

    pub fn pop(&mut self) -> Option<Child> {
        self.children.pop().map(|Reverse(child)| child)
    }
}
