//! Folders and playlist files to a flat list of playable files, one small step at a time.

use std::ffi::OsStr;
use std::fs::{self, ReadDir};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Kind;
use super::list::{Item, List};
use crate::source::{Source, Unplayable, printable};

const DEEPEST: usize = 16;
const MOST_ITEMS: usize = 100_000;

/// What one step found.
#[derive(Debug)]
pub enum Found {
    Playable { source: Source, kind: Kind, item: Rc<Item> },
    Unplayable { name: String, why: Unplayable },
    Title(String),
    Nothing,
}

struct Pending {
    source: Source,
    item: Rc<Item>,
    /// The folders and playlists that led here, by their real names.
    trail: Rc<[String]>,
    in_folder: bool,
}

/// A folder that is being read.
struct Listing {
    folder: Pending,
    entries: ReadDir,
    paths: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Scan {
    /// The last is next.
    pending: Vec<Pending>,
    listing: Option<Listing>,
    found: usize,
}

impl Scan {
    /// Scans `source` after all that is pending.
    pub fn add(&mut self, source: Source) {
        self.pending.insert(0, Pending { source, item: Rc::default(), trail: Rc::default(), in_folder: false });
    }

    fn visit(&mut self, mut next: Pending) -> Result<Found, Unplayable> {
        let kind = Kind::of(&next.source)?;
        if !matches!(kind, Kind::Folder | Kind::Playlist) {
            self.found += 1;
            if self.found > MOST_ITEMS {
                self.pending.clear();
                return Err(Unplayable::new("it and what follows are over the limit of 100,000 items"));
            }
            return Ok(Found::Playable { source: next.source, kind, item: next.item });
        }
        if kind == Kind::Playlist && next.in_folder {
            return Ok(Found::Nothing);
        }
        let real_name = next
            .source
            .path()
            .and_then(|path| path.canonicalize().ok())
            .map_or_else(|| next.source.name(), |path| path.display().to_string());
        if next.trail.contains(&real_name) {
            return Err(Unplayable::new(
                "it leads back to itself, which is a cycle; remove the link or the playlist item",
            ));
        }
        if next.trail.len() == DEEPEST {
            return Err(Unplayable::new(format!("it is nested past the limit of {DEEPEST}")));
        }
        next.trail = next.trail.iter().cloned().chain([real_name]).collect();
        match next.source.path().filter(|_| kind == Kind::Folder) {
            Some(folder) => {
                self.listing = Some(Listing { entries: fs::read_dir(folder)?, folder: next, paths: Vec::new() });
                Ok(Found::Nothing)
            }
            None => self.expand(&next, List::load(&next.source)?),
        }
    }

    fn expand(&mut self, playlist: &Pending, list: List) -> Result<Found, Unplayable> {
        if list.items.is_empty() {
            return Err(Unplayable::new("the playlist has no items"));
        }
        if list.items.len() > MOST_ITEMS {
            return Err(Unplayable::new("it is over the limit of 100,000 items"));
        }
        for item in list.items.into_iter().rev() {
            // A wrong built-in name is reported in its turn, as a file that is missing.
            let source = item.source(&playlist.source).unwrap_or_else(|_| Source::File(item.path.clone().into()));
            let item = Rc::new(item.within(&playlist.item));
            self.pending.push(Pending { source, item, trail: Rc::clone(&playlist.trail), in_folder: false });
        }
        Ok(list.title.map_or(Found::Nothing, |title| Found::Title(printable(&title))))
    }

    fn read_folder(&mut self, mut listing: Listing) {
        const BATCH: usize = 64;
        let batch: Vec<_> = listing.entries.by_ref().take(BATCH).collect();
        let is_last = batch.len() < BATCH || listing.paths.len() > MOST_ITEMS;
        listing.paths.extend(
            batch.into_iter().flatten().filter(|entry| !is_ignored(&entry.file_name())).map(|entry| entry.path()),
        );
        if !is_last {
            self.listing = Some(listing);
            return;
        }
        listing.paths.sort_by(|one, other| natural_order(other, one));
        let Pending { item, trail, .. } = listing.folder;
        let pending = |path| Pending {
            source: Source::File(path),
            item: Rc::clone(&item),
            trail: Rc::clone(&trail),
            in_folder: true,
        };
        self.pending.extend(listing.paths.into_iter().map(pending));
    }
}

impl Iterator for Scan {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        if let Some(listing) = self.listing.take() {
            self.read_folder(listing);
            return Some(Found::Nothing);
        }
        let next = self.pending.pop()?;
        let name = next.source.name();
        Some(self.visit(next).unwrap_or_else(|why| Found::Unplayable { name, why }))
    }
}

/// Dot files, and what operating systems leave on a stick.
pub fn is_ignored(name: &OsStr) -> bool {
    const LITTER: [&str; 6] =
        ["__MACOSX", "System Volume Information", "$RECYCLE.BIN", "Thumbs.db", "desktop.ini", "lost+found"];
    name.as_encoded_bytes().starts_with(b".") || LITTER.iter().any(|litter| name.eq_ignore_ascii_case(litter))
}

/// "game-2" comes before "game-10".
pub fn natural_order(one: &Path, other: &Path) -> std::cmp::Ordering {
    let [one_name, other_name] = [one, other].map(|path| path.file_name().unwrap_or_default().to_string_lossy());
    natord::compare_ignore_case(&one_name, &other_name).then_with(|| one.cmp(other))
}
