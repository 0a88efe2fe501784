//! The show's entries: found by a first scan, and kept true while files come and go.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::scan::{Found, Scan};
use crate::platform::Waker;
use crate::services::outbox::Outbox;
use crate::services::progress::{Progress, Step};
use crate::services::watch::Watched;
use crate::services::worker::Worker;
use crate::show::content::{Source, Stamp, builtin};
use crate::show::messages::library::{Event, Fallback};
use crate::show::playlist::{Entry, EntryId, FileKind, ItemSettings};
use crate::show::words::answers;
use crate::text::hash;

const RESCAN_PAUSE: Duration = Duration::from_secs(1);

/// A path that was asked for.
#[derive(Clone)]
pub struct Root {
    pub source: Source,
    pub settings: Arc<ItemSettings>,
}

pub struct Catalog {
    /// From the command line, and from the loader.
    roots: Vec<Root>,
    opened: Vec<Root>,
    /// What the loader asked for, which waits for the scan; and then its name until it yields an entry.
    to_open: Option<Source>,
    opening: Option<String>,
    scan: Scan,
    is_listed: bool,
    entries: HashMap<EntryId, Arc<Entry>>,
    /// What is to be followed all the time, on screen or not.
    pub live: Vec<Arc<Entry>>,
    rescan: Option<Rescan>,
    /// Some disks keep time in steps of two seconds and would hide a second change, so a change is scanned for again.
    rescans_owed: u8,
    next_rescan: Duration,
    /// New files as the last rescan saw them. One joins the show once it has stopped growing.
    arriving: HashMap<EntryId, Option<Stamp>>,
    /// Whether the last rescan left the list as it was, which the next may not do.
    was_put_off: bool,
    /// While the built-in show stands in: a fingerprint of the files that failed.
    failed_files: Option<u64>,
    fallback: Vec<Arc<Entry>>,
}

/// A scan that runs beside the show, and replaces its list when done.
#[derive(Default)]
struct Rescan {
    scan: Scan,
    in_order: Vec<Arc<Entry>>,
    entries: HashMap<EntryId, Arc<Entry>>,
    arriving: HashMap<EntryId, Option<Stamp>>,
    has_growing_files: bool,
}

impl Rescan {
    fn push(&mut self, entry: Arc<Entry>) {
        self.in_order.push(Arc::clone(&entry));
        self.entries.insert(entry.id, entry);
    }
}

impl Catalog {
    pub fn new(roots: Vec<Root>, worker: Worker) -> Catalog {
        let mut scan = Scan::new(worker);
        for root in &roots {
            scan.add(root.source.clone(), Arc::clone(&root.settings));
        }
        Catalog {
            roots,
            opened: Vec::new(),
            to_open: None,
            opening: None,
            scan,
            is_listed: false,
            entries: HashMap::new(),
            live: Vec::new(),
            rescan: None,
            rescans_owed: 0,
            next_rescan: Duration::ZERO,
            arriving: HashMap::new(),
            was_put_off: false,
            failed_files: None,
            fallback: Vec::new(),
        }
    }

    pub fn is_listed(&self) -> bool {
        self.is_listed
    }

    pub fn is_rescanning(&self) -> bool {
        self.rescan.is_some()
    }

    /// A mistake in a list does not unlock a show that `was_locked`.
    pub fn is_locked(&self, was_locked: bool) -> bool {
        self.scan.info.screen.locked.unwrap_or(self.scan.info.is_lock_in_doubt && was_locked)
    }

    pub fn contains(&self, entry: EntryId) -> bool {
        self.entries.contains_key(&entry)
    }

    /// Mending a file that has failed may be what lets the show go on.
    pub fn watch(&mut self, source: &Source) {
        if let Some(path) = source.path() {
            self.scan.watch.add(path);
        }
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.rescan.as_ref().map_or(&self.scan, |rescan| &rescan.scan).waker()
    }

    /// By the show's clock.
    pub fn next_work(&self) -> Duration {
        if self.rescan.is_some() || !self.is_listed {
            return Duration::MAX;
        }
        self.scan.watch.next_round().min(if self.rescans_owed > 0 { self.next_rescan } else { Duration::MAX })
    }

    pub fn open(&mut self, source: Source, outbox: &mut Outbox) {
        let real_name = source.real_name();
        let file_name = source.path().map(|path| path.file_name());
        let is_same = |entry: &&Arc<Entry>| {
            entry.source.path().map(|path| path.file_name()) == file_name && entry.source.real_name() == real_name
        };
        // What is pasted has no name, and is new each time.
        let is_pasted = matches!(source, Source::Piped(_));
        let known = self.entries.values().chain(&self.fallback).filter(|_| !is_pasted).filter(is_same);
        match (known.min_by_key(|entry| (entry.occurrence, entry.source.name())), FileKind::of(&source)) {
            (Some(entry), _) => outbox.send(Event::Opened(Ok(entry.id))),
            (None, Err(why)) => outbox.send(Event::Opened(Err(why.located_in(&source.title())))),
            (None, Ok(FileKind::Playlist)) if is_pasted => outbox.send(Event::Opened(Err(answers::PASTED_LIST.text()))),
            (None, Ok(_)) => self.to_open = Some(source),
        }
    }

    pub fn forget_opened(&mut self) {
        if !std::mem::take(&mut self.opened).is_empty() {
            self.rescan = None;
            self.rescans_owed = self.rescans_owed.max(1);
        }
    }

    /// One step of the first scan, or of the scan of what was opened.
    pub fn list(&mut self, outbox: &mut Outbox) -> Progress {
        if self.is_listed {
            let Some(source) = self.to_open.take() else { return Progress::Idle };
            self.scan.add(source.clone(), Arc::default());
            self.opening = Some(source.title());
            self.opened.push(Root { source, settings: Arc::default() });
            if self.rescan.take().is_some() {
                self.rescans_owed = self.rescans_owed.saturating_add(1);
            }
            self.is_listed = false;
        }
        let entry = match self.scan.step() {
            Step::Pending(Progress::Idle) => None,
            Step::Pending(progress) => return progress,
            Step::Done(Found::Playable(entry)) => Some(Arc::new(entry)),
            Step::Done(other) => {
                report(other, outbox);
                return Progress::Busy;
            }
        };
        self.is_listed = entry.is_none();
        if let Some(entry) = &entry {
            self.entries.insert(entry.id, Arc::clone(entry));
            if entry.kind == FileKind::Live {
                self.live.push(Arc::clone(entry));
            }
        }
        let first_opened = entry.as_ref().map(|entry| entry.id);
        outbox.send(Event::Listed {
            entries: Vec::from_iter(entry),
            info: self.scan.info.clone(),
            is_complete: self.is_listed,
        });
        if let Some(title) = self.opening.take() {
            outbox.send(Event::Opened(first_opened.ok_or_else(|| format!("{title}: it holds nothing to play"))));
        }
        Progress::Busy
    }

    /// One step of looking for changes, or of the scan that follows one. `shown` is the entry on screen.
    pub fn update(
        &mut self,
        now: Duration,
        shown: Option<&Arc<Entry>>,
        may_change: bool,
        outbox: &mut Outbox,
    ) -> Progress {
        let Some(rescan) = self.rescan.as_mut() else { return self.look(now) };
        match rescan.scan.step() {
            Step::Done(Found::Playable(entry)) => {
                let known = self.entries.get(&entry.id);
                if known.is_none() && entry.kind != FileKind::Live {
                    rescan.arriving.insert(entry.id, entry.stamp);
                    if self.arriving.remove(&entry.id) != Some(entry.stamp) {
                        rescan.has_growing_files = true;
                        return Progress::Busy;
                    }
                }
                // Sharing what has not changed halves the memory, and leaves nothing to free in one go.
                let same = known
                    .filter(|old| (old.kind, old.stamp, &old.settings) == (entry.kind, entry.stamp, &entry.settings));
                rescan.push(same.cloned().unwrap_or_else(|| Arc::new(entry)));
            }
            Step::Done(other) => {
                // Whoever is editing the file on screen may have emptied or broken it for a while.
                if let (Found::Unplayable { name, .. }, Some(shown)) = (&other, shown)
                    && shown.source.name() == *name
                    && shown.source.stamp().is_ok()
                    && self.entries.contains_key(&shown.id)
                    && !rescan.entries.contains_key(&shown.id)
                {
                    rescan.push(Arc::clone(shown));
                }
                report(other, outbox);
            }
            Step::Pending(Progress::Idle) if may_change => self.adopt_rescan(now, shown, outbox),
            Step::Pending(progress) => return progress,
        }
        Progress::Busy
    }

    fn look(&mut self, now: Duration) -> Progress {
        if !self.is_listed {
            return Progress::Idle;
        }
        if self.rescans_owed > 0 && now >= self.next_rescan {
            self.rescans_owed -= 1;
            let mut scan = self.scan.successor();
            for root in self.roots.iter().chain(&self.opened) {
                scan.add(root.source.clone(), Arc::clone(&root.settings));
            }
            self.rescan = Some(Rescan { scan, ..Rescan::default() });
            return Progress::Busy;
        }
        match self.scan.watch.step(now) {
            Watched::Changed => self.rescans_owed = 3,
            Watched::NoNews => {}
            Watched::NotDue => return Progress::Idle,
        }
        Progress::Busy
    }

    fn adopt_rescan(&mut self, now: Duration, shown: Option<&Arc<Entry>>, outbox: &mut Outbox) {
        let Some(Rescan { scan, in_order, entries, arriving, has_growing_files }) = self.rescan.take() else { return };
        self.scan = scan;
        self.arriving = arriving;
        self.next_rescan = now + RESCAN_PAUSE;
        // Files may be on their way, or an editor in the middle of a save, so the list stays as it is once.
        let loses_shown = shown.is_some_and(|shown| self.contains(shown.id) && !entries.contains_key(&shown.id));
        self.was_put_off = !self.was_put_off && (has_growing_files || loses_shown);
        if self.was_put_off || has_growing_files {
            self.rescans_owed = self.rescans_owed.max(1);
        }
        if self.was_put_off {
            return;
        }
        self.entries = entries;
        self.live = in_order.iter().filter(|entry| entry.kind == FileKind::Live).cloned().collect();
        if self.failed_files.is_some_and(|failed| in_order.is_empty() || failed == self.fingerprint()) {
            return self.use_fallback(outbox);
        }
        self.failed_files = None;
        self.fallback.clear();
        outbox.send(Event::Changed { entries: in_order, info: self.scan.info.clone(), fallback: None });
    }

    pub fn use_fallback(&mut self, outbox: &mut Outbox) {
        self.failed_files = Some(self.fingerprint());
        if self.fallback.is_empty() {
            let mut scan = Scan::default();
            if let Some(show) = builtin::find(builtin::SHOW.trim_start_matches(builtin::PREFIX)) {
                scan.add(show, Arc::default());
            }
            while !scan.is_done() {
                if let Step::Done(Found::Playable(entry)) = scan.step() {
                    self.fallback.push(Arc::new(entry));
                }
            }
        }
        let folders = self.roots.iter().filter_map(|root| std::path::absolute(root.source.path()?).ok());
        let fallback = Fallback { folders: folders.take(2).map(|path| path.display().to_string()).collect() };
        outbox.send(Event::Changed {
            entries: self.fallback.clone(),
            info: self.scan.info.clone(),
            fallback: Some(fallback),
        });
    }

    pub fn end_fallback(&mut self) {
        self.failed_files = None;
        self.rescans_owed = self.rescans_owed.max(1);
    }

    /// The same for the same files in any order, as long as none has changed.
    fn fingerprint(&self) -> u64 {
        self.entries.values().fold(0, |sum, entry| sum.wrapping_add(hash((entry.id, entry.stamp))))
    }
}

fn report(found: Found, outbox: &mut Outbox) {
    match found {
        Found::Unplayable { name, why } => outbox.skip(&name, &why, false),
        Found::Mistakes { name, mistakes, outcome } => {
            for mistake in mistakes {
                outbox.log(format!("{} ({outcome})", mistake.located_in(&name)));
            }
        }
        Found::Playable(_) => {}
    }
}
