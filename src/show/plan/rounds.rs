//! Keeps a round that is live or delayed from being replayed as ordinary games.
//!
//! A copy of a round may have any name. But no move in a file is newer than the file, so while the show has any
//! delay, a file of games waits until it has been still for that long.

use std::collections::HashSet;
use std::time::Duration;

use super::facts::{Body, Facts, File, LastWrite};
use crate::show::ShowTime;
use crate::show::playlist::{FileKind, MAX_DELAY};
use crate::text::hash;

/// A round that has been followed counts as in play until its file has been still for this long.
const MIN_STILL_TIME: Duration = Duration::from_secs(30 * 60);

#[derive(Default)]
pub(super) struct Rounds {
    /// The longest that the command line or any list asks for.
    pub delay: Duration,
    /// The keys of the files and folders that are followed, or that may have been meant to be.
    followed: HashSet<u64>,
}

impl Rounds {
    pub fn of(facts: &Facts, delay: Duration) -> Rounds {
        let mut rounds = Rounds { delay, followed: HashSet::new() };
        for root in &facts.roots {
            root.file.for_each(&mut |file| rounds.note(file));
        }
        rounds
    }

    fn note(&mut self, file: &File) {
        if matches!(file.body, Body::Item(FileKind::Live) | Body::LiveFolder(_)) {
            self.followed.extend(file.keys());
        }
        let Body::List(facts) = &file.body else { return };
        self.delay = self.delay.max(facts.list.shared.delay.unwrap_or_default());
        for (item, target) in facts.list.items().iter().zip(&facts.targets) {
            self.delay = self.delay.max(item.settings.delay.unwrap_or_default());
            let is_no_round = target.as_ref().is_some_and(|target| match target.body {
                Body::Item(kind) => kind != FileKind::Live,
                Body::Tournament { .. } => true,
                _ => false,
            });
            if item.doubt.as_ref().is_some_and(|doubt| doubt.may_be_delay) && !is_no_round {
                self.delay = MAX_DELAY;
                self.followed.extend(target.iter().flat_map(File::keys));
            }
        }
    }

    pub fn is_followed(&self, file: &File) -> bool {
        let folders = file.real_path.iter().flat_map(|path| path.ancestors()).map(hash);
        !self.followed.is_empty() && file.keys().chain(folders).any(|key| self.followed.contains(&key))
    }

    /// Returns when the games in a file may be shown, or None if nothing could make them news.
    pub fn embargo(&self, file: &File, write: LastWrite, is_named: bool) -> Option<ShowTime> {
        let own_delay = write.former_delay.or(self.is_followed(file).then_some(Duration::ZERO));
        // Whoever names a round's file means to replay it, and only a delay forbids that.
        let own_delay = own_delay.filter(|&own| !is_named || !self.delay.max(own).is_zero());
        let still_time = self.delay.max(own_delay.map_or(Duration::ZERO, |delay| delay.max(MIN_STILL_TIME)));
        let left = still_time.checked_sub(write.age).map(|left| write.seen_at + left);
        (!still_time.is_zero()).then(|| left.unwrap_or_default())
    }
}
