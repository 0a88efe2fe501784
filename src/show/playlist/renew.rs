//! Keeping the list true while files come and go under it.

use std::collections::HashMap;

use super::{Entry, Found, Place, Playlist, Progress, Scan};
use crate::source::{Source, Stamp, builtin};

/// A scan that runs beside the show, and replaces its list when done.
pub(super) struct Rescan {
    scan: Scan,
    entries: Vec<Entry>,
}

#[derive(Default)]
pub(super) struct Renewal {
    rescan: Option<Rescan>,
    /// Set after a change. Some disks keep time in steps of two seconds, and would hide a second one.
    scans_owed: u8,
    /// New files as they were last seen. One joins the show once it has stopped growing.
    arriving: HashMap<u64, Option<Stamp>>,
    was_put_off: bool,
}

impl Playlist {
    /// Starts a look for changes, which [`Playlist::renew`] carries out. Call it once a second.
    pub fn look_for_changes(&mut self) {
        if self.renewal.scans_owed > 0 && self.renewal.rescan.is_none() {
            self.renewal.scans_owed -= 1;
            self.start_rescan();
        } else {
            self.scan.findings.watch.start_round();
        }
    }

    pub(super) fn start_rescan(&mut self) {
        let mut scan = self.scan.successor();
        self.roots.iter().for_each(|root| scan.add_root(root.clone()));
        self.renewal.rescan = Some(Rescan { scan, entries: Vec::new() });
    }

    /// One small step of looking or scanning. Call it only while [`Playlist::work`] is idle.
    pub fn renew(&mut self) -> Progress {
        let Some(rescan) = &mut self.renewal.rescan else {
            let Some(has_changed) = self.scan.findings.watch.step() else { return Progress::Idle };
            if has_changed {
                self.renewal.scans_owed = 2;
                self.start_rescan();
            }
            return Progress::Working;
        };
        match rescan.scan.next() {
            Some(Found::Playable(entry)) => rescan.entries.push(entry),
            Some(Found::Unplayable { name, why }) => {
                // Whoever is editing the file on screen may have emptied or broken it for a while.
                let shown = self.place.filter(|_| !self.is_orphaned).and_then(|place| self.entries.get(place.entry));
                let edited = shown.filter(|entry| entry.source.name() == name && entry.source.stamp().is_ok());
                rescan.entries.extend(edited.map(Entry::twin));
                // Junk was counted when it was first seen.
                self.skipped += u64::from(self.say_skipped(&name, &why));
            }
            Some(Found::Mistake(message)) => _ = self.say(message),
            Some(Found::Nothing) => {}
            None => return self.adopt(),
        }
        Progress::Working
    }

    fn adopt(&mut self) -> Progress {
        let Some(Rescan { scan, mut entries }) = self.renewal.rescan.take() else { return Progress::Idle };
        self.scan = scan;
        if !self.admit(&mut entries) {
            return Progress::Working;
        }
        let is_as_before = self.stand_in.as_ref().is_some_and(|failed| *failed == fingerprint(&entries));
        if is_as_before || (self.stand_in.is_some() && entries.is_empty()) {
            return Progress::Renewed;
        }
        let place = self.place.unwrap_or_default();
        super::order::arrange(&mut entries, self.seed, place.pass);
        let was_standing_in = self.stand_in.take().is_some();
        let places: HashMap<u64, usize> = entries.iter().enumerate().map(|(place, entry)| (entry.id, place)).collect();
        let mut from_here = self.entries.iter().skip(place.entry).map(|entry| places.get(&entry.id).copied());
        self.place = Some(match from_here.next() {
            Some(Some(entry)) if !was_standing_in => Place { entry, ..place },
            _ => {
                self.is_orphaned = true;
                let entry = from_here.flatten().next().filter(|_| !was_standing_in).unwrap_or(entries.len());
                Place { entry: if was_standing_in { 0 } else { entry }, nth: 0, ..place }
            }
        });
        for old in std::mem::take(&mut self.entries) {
            if let Some(&place) = places.get(&old.id) {
                entries[place].inherit(old);
            }
        }
        (self.entries, self.arranged_for) = (entries, Some(place.pass));
        Progress::Renewed
    }

    /// Leaves out new files that are still growing. Returns false if the list had better stay as it
    /// is for another second: files may be on their way, or an editor in the middle of a save.
    fn admit(&mut self, entries: &mut Vec<Entry>) -> bool {
        let known: std::collections::HashSet<u64> = self.entries.iter().map(|entry| entry.id).collect();
        let loses_current =
            self.current().is_some_and(|(_, current)| entries.iter().all(|entry| entry.id != current.id));
        let mut last_seen = std::mem::take(&mut self.renewal.arriving);
        let mut growing = Vec::new();
        for entry in entries.iter().filter(|entry| !known.contains(&entry.id) && !entry.is_live()) {
            self.renewal.arriving.insert(entry.id, entry.stamp);
            if last_seen.remove(&entry.id) != Some(entry.stamp) {
                growing.push(entry.id);
            }
        }
        let puts_off = !self.renewal.was_put_off && (!growing.is_empty() || (loses_current && self.stand_in.is_none()));
        self.renewal.was_put_off = puts_off;
        if puts_off || !growing.is_empty() {
            self.renewal.scans_owed = self.renewal.scans_owed.max(1);
        }
        growing.sort_unstable();
        entries.retain(|entry| growing.binary_search(&entry.id).is_err());
        !puts_off
    }

    /// Plays the built-in show until there is something else.
    pub fn stand_in(&mut self) {
        let mut scan = Scan::default();
        builtin::find(builtin::SHOW.trim_start_matches(builtin::PREFIX)).into_iter().for_each(|show| scan.add(show));
        self.stand_in = Some(fingerprint(&self.entries));
        self.entries =
            scan.filter_map(|found| if let Found::Playable(entry) = found { Some(entry) } else { None }).collect();
        (self.place, self.arranged_for) = (None, None);
        self.go_to(0, None);
    }

    pub fn is_standing_in(&self) -> bool {
        self.stand_in.is_some()
    }

    /// Drops what visitors have added to the show with the loader.
    pub fn forget_opened(&mut self) {
        if self.roots.iter().any(|root| root.is_opened) {
            self.roots.retain(|root| !root.is_opened);
            self.start_rescan();
        }
    }

    /// The paths that the show was started with.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.roots.iter().filter(|root| !root.is_opened).map(|root| &root.source)
    }
}

/// The same for the same files in any order, as long as none has changed.
fn fingerprint(entries: &[Entry]) -> u64 {
    entries.iter().fold(0, |sum, entry| sum.wrapping_add(super::hash((entry.id, entry.stamp))))
}
