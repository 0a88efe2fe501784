//! Folders and playlist files to a flat list of playable files, one small step at a time.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::{self, ReadDir};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::list::{Item, List, ScreenSettings};
use super::{Entry, Kind, hash};
use crate::source::{Source, Unplayable, printable};
use crate::store::Watch;

const MAX_DEPTH: usize = 16;
const MAX_ITEMS: usize = 100_000;
/// Notepad adds the second ending unasked.
const GOVERNING_FILES: [&str; 2] = ["chessreel.toml", "chessreel.toml.txt"];
const PACK_FOLDER: &str = "pack";

/// What one step found.
pub enum Found {
    Playable(Entry),
    Unplayable {
        name: String,
        why: Unplayable,
    },
    /// A playlist is broken, and its last good version plays.
    Mistake(String),
    Nothing,
}

/// A path that was asked for.
#[derive(Clone)]
pub struct Root {
    pub source: Source,
    pub item: Rc<Item>,
    /// Whether it came from the loader, not from the command line.
    pub is_opened: bool,
}

/// What a scan has learnt besides the files.
#[derive(Default)]
pub struct Findings {
    pub title: Option<String>,
    pub station: ScreenSettings,
    /// The first playlist that is broken, for the screen.
    pub mistake: Option<String>,
    /// What is to be followed all the time, on screen or not.
    pub live: Vec<Source>,
    /// Whatever could change the outcome of a scan.
    pub watch: Watch,
    lists: HashMap<PathBuf, Rc<List>>,
}

#[derive(Clone)]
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
    pub findings: Findings,
    /// The last is next.
    pending: Vec<Pending>,
    listing: Option<Listing>,
    found: usize,
    steps: usize,
    occurrences: HashMap<u64, u32>,
    /// The playlists as an earlier scan last read them whole.
    last_good: HashMap<PathBuf, Rc<List>>,
}

impl Scan {
    /// Scans `source` after all that is pending.
    pub fn add(&mut self, source: Source) {
        self.add_root(Root { source, item: Rc::default(), is_opened: false });
    }

    pub(super) fn add_root(&mut self, Root { source, item, .. }: Root) {
        self.pending.insert(0, Pending { source, item, trail: Rc::default(), in_folder: false });
    }

    /// An empty scan that falls back on the playlists that this one has read.
    pub(super) fn successor(&self) -> Scan {
        Scan { last_good: self.findings.lists.clone(), ..Scan::default() }
    }

    fn visit(&mut self, mut next: Pending) -> Result<Found, Unplayable> {
        let is_live = next.item.live == Some(true);
        if let Some(path) = next.source.path().filter(|_| !next.in_folder) {
            // A live file changes all the time, and its feed sees to that.
            if !is_live {
                self.findings.watch.add(path);
            }
            let pack = if is_live && path.is_dir() { path.join(PACK_FOLDER) } else { path.with_file_name(PACK_FOLDER) };
            if is_live || !path.is_dir() {
                self.findings.watch.add(&pack);
                next.adopt_pack(pack);
            }
        }
        let was_list = !next.in_folder
            && next.source.path().is_some_and(|path| self.last_good.contains_key(path) && path.is_file());
        let kind = match () {
            () if is_live => Kind::Live,
            () if was_list => Kind::Playlist,
            () => Kind::of(&next.source)?,
        };
        match kind {
            Kind::Playlist if next.in_folder => Ok(Found::Nothing),
            Kind::Playlist => self.visit_list(next),
            Kind::Folder => {
                next.source.path().into_iter().for_each(|folder| self.findings.watch.add(folder));
                self.listing = Some(Listing {
                    entries: fs::read_dir(next.source.path().unwrap_or(Path::new("")))?,
                    folder: next,
                    paths: Vec::new(),
                });
                Ok(Found::Nothing)
            }
            _ => self.accept(next, kind),
        }
    }

    fn accept(&mut self, Pending { source, item, .. }: Pending, kind: Kind) -> Result<Found, Unplayable> {
        self.found += 1;
        if self.found > MAX_ITEMS {
            self.pending.clear();
            return Err(Unplayable::new("it and what follows are over the limit of 100,000 items"));
        }
        if kind == Kind::Live {
            self.findings.live.push(source.clone());
        }
        let occurrence = self.occurrences.entry(hash(source.name())).and_modify(|count| *count += 1).or_default();
        Ok(Found::Playable(Entry::new(source, *occurrence, kind, item)))
    }

    fn visit_list(&mut self, mut playlist: Pending) -> Result<Found, Unplayable> {
        playlist.descend()?;
        let (list, found) = self.load_list(&playlist.source, true)?;
        self.obey(&mut playlist, &list);
        self.queue_items(&playlist, &list);
        Ok(found)
    }

    /// A list that has broken gives its last good version, and a [`Found::Mistake`].
    fn load_list(&mut self, source: &Source, needs_items: bool) -> Result<(Rc<List>, Found), Unplayable> {
        let loaded = List::load(source).and_then(|list| match list.items.len() {
            0 if needs_items => Err(Unplayable::new("the playlist has no items")),
            count if count > MAX_ITEMS => Err(Unplayable::new("it is over the limit of 100,000 items")),
            _ => Ok(Rc::new(list)),
        });
        let Some(path) = source.path() else { return Ok((loaded?, Found::Nothing)) };
        let (list, found) = match loaded {
            Ok(list) => (list, Found::Nothing),
            Err(why) => {
                let file = path.file_name().unwrap_or_default().to_string_lossy();
                self.findings.mistake.get_or_insert_with(|| printable(&why.located_in(&file)));
                let message = format!("{} (its last good version plays on)", why.located_in(&source.name()));
                (Rc::clone(self.last_good.get(path).ok_or(why)?), Found::Mistake(message))
            }
        };
        self.findings.lists.insert(path.to_owned(), Rc::clone(&list));
        Ok((list, found))
    }

    /// Takes up what a list says about itself, for the show and for all that it holds.
    fn obey(&mut self, holder: &mut Pending, list: &List) {
        /// A stick is a folder inside the folder that sticks are mounted in.
        const DEEPEST_WITH_A_SAY: usize = 2;
        self.findings.title = self.findings.title.take().or_else(|| list.title.as_deref().map(printable));
        if holder.trail.len() <= DEEPEST_WITH_A_SAY {
            self.findings.station = self.findings.station.or(list.station());
        }
        let item = Rc::make_mut(&mut holder.item);
        item.pack = item.pack.take().or_else(|| list.pack.clone());
        item.shuffled = item.shuffled.or(list.shuffle.then(|| hash(&holder.trail)));
    }

    fn queue_items(&mut self, playlist: &Pending, list: &List) {
        for item in list.items.iter().rev() {
            // A wrong built-in name is reported in its turn, as a file that is missing.
            let source = item.source(&playlist.source).unwrap_or_else(|_| Source::File(item.path.clone().into()));
            let item = Rc::new(item.clone().within(&playlist.item));
            self.pending.push(Pending { source, item, trail: Rc::clone(&playlist.trail), in_folder: false });
        }
    }

    fn read_folder(&mut self, mut listing: Listing) -> Found {
        const BATCH: usize = 64;
        let batch: Vec<_> = listing.entries.by_ref().take(BATCH).collect();
        let is_last = batch.len() < BATCH || listing.paths.len() > MAX_ITEMS;
        listing.paths.extend(
            batch.into_iter().flatten().filter(|entry| !is_ignored(&entry.file_name())).map(|entry| entry.path()),
        );
        if !is_last {
            self.listing = Some(listing);
            return Found::Nothing;
        }
        let name = listing.folder.source.name();
        self.queue_folder(listing.folder, listing.paths).unwrap_or_else(|why| Found::Unplayable { name, why })
    }

    fn queue_folder(&mut self, mut folder: Pending, mut paths: Vec<PathBuf>) -> Result<Found, Unplayable> {
        let is_named = |path: &Path, name: &str| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
        for pack in paths.extract_if(.., |path| is_named(path, PACK_FOLDER) && path.is_dir()) {
            folder.adopt_pack(pack);
        }
        let governing = paths.extract_if(.., |path| GOVERNING_FILES.iter().any(|name| is_named(path, name))).min();
        // Its own items may name the folder, which then means the files in it.
        let governing = governing.map(Source::File).filter(|file| !folder.trail.contains(&real_name(file)));
        let mut found = Found::Nothing;
        let mut governor = folder.clone();
        folder.descend()?;
        if let Some(file) = governing {
            file.path().into_iter().for_each(|path| self.findings.watch.add(path));
            match self.load_list(&file, false) {
                Ok((list, mistake)) if list.items.is_empty() => {
                    self.obey(&mut folder, &list);
                    found = mistake;
                }
                Ok((list, mistake)) => {
                    governor.source = file;
                    governor.descend()?;
                    self.obey(&mut governor, &list);
                    self.queue_items(&governor, &list);
                    return Ok(mistake);
                }
                Err(why) => found = Found::Unplayable { name: file.name(), why },
            }
        }
        paths.sort_by(|one, other| natural_order(other, one));
        self.pending.extend(paths.into_iter().map(|path| Pending {
            source: Source::File(path),
            in_folder: true,
            ..folder.clone()
        }));
        Ok(found)
    }
}

impl Pending {
    /// Adds this folder or playlist to the trail of what it holds.
    fn descend(&mut self) -> Result<(), Unplayable> {
        let name = real_name(&self.source);
        if self.trail.contains(&name) {
            return Err(Unplayable::new(
                "it leads back to itself, which is a cycle; remove the link or the playlist item",
            ));
        }
        if self.trail.len() == MAX_DEPTH {
            return Err(Unplayable::new(format!("it is nested past the limit of {MAX_DEPTH}")));
        }
        self.trail = self.trail.iter().cloned().chain([name]).collect();
        Ok(())
    }

    fn adopt_pack(&mut self, folder: PathBuf) {
        if folder.is_dir() {
            Rc::make_mut(&mut self.item).nearby_pack = Some(folder);
        }
    }
}

impl Iterator for Scan {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        /// Playlists that name each other many times over hold no item, and would never end.
        const MAX_STEPS: usize = 10 * MAX_ITEMS;
        if let Some(listing) = self.listing.take() {
            return Some(self.read_folder(listing));
        }
        let Some(next) = self.pending.pop() else {
            self.last_good = HashMap::new();
            return None;
        };
        let source = next.source.clone();
        self.steps += 1;
        let outcome = if self.steps + self.pending.len() > MAX_STEPS {
            self.pending = Vec::new();
            Err(Unplayable::new("it and what follows are over the limit of 100,000 items"))
        } else {
            self.visit(next)
        };
        Some(outcome.unwrap_or_else(|why| {
            // It may be half copied, and is worth another look when it changes.
            source.path().into_iter().for_each(|path| self.findings.watch.add(path));
            Found::Unplayable { name: source.name(), why }
        }))
    }
}

/// The same for every way of naming a file.
pub(super) fn real_name(source: &Source) -> String {
    source
        .path()
        .and_then(|path| path.canonicalize().ok())
        .map_or_else(|| source.name(), |path| path.display().to_string())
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
