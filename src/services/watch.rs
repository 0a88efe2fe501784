//! Noticing that files or folders have changed. It polls, because sticks are mounted over folders
//! and network shares send no events.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};
use std::{fs, io};

use super::disk;
use super::sentry::{Post, Sentry};
use crate::show::ShowTime;
use crate::show::content::Stamp;
use crate::text::hash;

/// A change is looked at again this soon, to see whether it is over.
const SETTLE_TIME: Duration = Duration::from_millis(300);
/// One file that is for ever being written must not hold up the others.
const MAX_UNSETTLED_ROUNDS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watched {
    /// It is not time to look.
    NotDue,
    /// It has looked, and has nothing to report yet.
    NoNews,
    /// Something has changed, and has been still since or is taking too long.
    Changed,
}

#[derive(Default)]
pub struct Watch {
    /// The stamp is None for a path that does not exist.
    stamps: Vec<(Box<Path>, Option<Stamp>)>,
    known: HashSet<u64>,
    /// How many are left to look at in this round.
    unchecked: usize,
    has_changed_this_round: bool,
    unsettled_rounds: u32,
    next_round: ShowTime,
    /// While this is quiet, no round is made.
    post: Option<Arc<Post>>,
}

fn is_undated(stamp: Stamp) -> bool {
    stamp.modified == Some(UNIX_EPOCH)
}

/// Linux gives the top folder of a FAT drive no date, whatever is added to it. Its names stand in for its length.
pub(super) fn look(path: &Path) -> io::Result<Stamp> {
    let metadata = fs::metadata(path)?;
    let is_folder = metadata.is_dir();
    let mut stamp = Stamp::from(metadata);
    if is_folder && is_undated(stamp) {
        stamp.length = fs::read_dir(path)?.flatten().map(|entry| hash(entry.file_name())).fold(0, u64::wrapping_add);
    }
    Ok(stamp)
}

impl Watch {
    /// Call it before reading the path, so that no change falls between the two.
    pub fn add(&mut self, path: &Path) {
        self.add_as_seen(Some(path), Stamp::of(path));
    }

    /// What is on no disk has no path, and cannot change.
    pub fn add_as_seen(&mut self, path: Option<&Path>, stamp: Option<Stamp>) {
        if let Some(path) = path.filter(|path| self.known.insert(hash(path))) {
            let stamp = if stamp.is_some_and(is_undated) { disk::ask(path, look).ok() } else { stamp };
            self.stamps.push((path.into(), stamp));
            self.post = None;
        }
    }

    /// Lets the sentry look in its place until something changes, unless it is in the middle of a change.
    pub fn leave_to(&mut self, sentry: &Arc<Sentry>) {
        if self.post.is_none() && self.unchecked == 0 && self.unsettled_rounds == 0 && !self.stamps.is_empty() {
            self.post = Some(sentry.post(self.stamps.clone()));
        }
    }

    /// When there is something to do.
    pub fn next_round(&self) -> ShowTime {
        let is_quiet = self.stamps.is_empty() || self.post.as_ref().is_some_and(|post| post.is_quiet());
        if is_quiet { ShowTime::NEVER } else { self.next_round }
    }

    /// Looks at a few paths.
    pub fn step(&mut self, now: ShowTime) -> Watched {
        if self.unchecked == 0 {
            if now < self.next_round() {
                return Watched::NotDue;
            }
            self.unchecked = self.stamps.len();
            self.post = None;
        }
        let end = self.unchecked;
        self.unchecked = end.saturating_sub(disk::PATHS_A_CALL);
        let watched = &mut self.stamps[self.unchecked..end];
        let paths = watched.iter().map(|(path, _)| path.to_path_buf()).collect();
        for ((_, known), stamp) in watched.iter_mut().zip(disk::ask_each(paths, look)) {
            let stamp = stamp.ok();
            self.has_changed_this_round |= std::mem::replace(known, stamp) != stamp;
        }
        if self.unchecked == 0 { self.end_round(now) } else { Watched::NoNews }
    }

    fn end_round(&mut self, now: ShowTime) -> Watched {
        if std::mem::take(&mut self.has_changed_this_round) && self.unsettled_rounds < MAX_UNSETTLED_ROUNDS {
            self.unsettled_rounds += 1;
            self.next_round = now + SETTLE_TIME;
            return Watched::NoNews;
        }
        // On the whole second, when the show wakes anyway.
        self.next_round = now.next_second();
        if std::mem::take(&mut self.unsettled_rounds) > 0 { Watched::Changed } else { Watched::NoNews }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_reported_once_the_file_is_still_or_has_taken_too_long() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        let mut watch = Watch::default();
        watch.add(&path);
        let mut now = ShowTime::START;
        let mut look_after = |length: Option<usize>| {
            if let Some(length) = length {
                fs::write(&path, vec![0; length]).unwrap();
            }
            now += Duration::from_secs(1);
            watch.step(now) == Watched::Changed
        };
        assert_eq!([None, Some(1), Some(2), None, None].map(&mut look_after), [false, false, false, true, false]);
        assert_eq!((3..20).position(|length| look_after(Some(length))), Some(MAX_UNSETTLED_ROUNDS as usize));
    }

    #[cfg(unix)]
    #[test]
    fn a_folder_without_a_date_is_known_by_its_names() {
        let folder = tempfile::tempdir().unwrap();
        let length_after = |name: &str| {
            fs::write(folder.path().join(name), "").unwrap();
            fs::File::open(folder.path()).unwrap().set_modified(UNIX_EPOCH).unwrap();
            look(folder.path()).unwrap().length
        };
        let [first, same, more] = ["a.pgn", "a.pgn", "b.pgn"].map(length_after);
        assert!(first == same && same != more);
    }
}
