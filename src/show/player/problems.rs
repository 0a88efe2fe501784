//! What the organiser is shown of the files that do not play.

use std::sync::Arc;

use super::Player;
use crate::show::plan::{MAX_REFUSALS, Refusal};
use crate::show::playlist::Entry;
use crate::show::ui::{List, contents};
use crate::text::Unplayable;

/// An entry that the scan accepted, and that could not be loaded.
pub(super) struct FailedEntry {
    entry: Arc<Entry>,
    refusal: Refusal,
    /// If not, only a game in it has failed.
    is_whole: bool,
}

impl Player {
    pub(super) fn note_failure(&mut self, entry: Arc<Entry>, why: &Unplayable, is_whole: bool) {
        self.failures.retain(|failure| failure.entry.id != entry.id);
        if self.failures.len() < MAX_REFUSALS {
            self.failures.push(FailedEntry { refusal: Refusal::new(&entry.source, why), entry, is_whole });
        }
    }

    pub(super) fn note_success(&mut self, entry: &Entry) {
        self.failures.retain(|failure| failure.entry.id != entry.id || !failure.is_whole);
    }

    /// A file that has changed or gone may have been mended.
    pub(super) fn forget_changed_failures(&mut self, entries: &[Arc<Entry>]) {
        let is_unchanged = |old: &Entry| entries.iter().any(|new| (new.id, new.stamp) == (old.id, old.stamp));
        self.failures.retain(|failure| is_unchanged(&failure.entry));
    }

    /// It matters only to a show that goes by the time.
    fn is_clock_a_problem(&self) -> bool {
        self.timetable.is_in_doubt() && self.info.uses_clock
    }

    pub(super) fn problem_count(&self) -> usize {
        self.info.refusals.len() + self.failures.len() + usize::from(self.is_clock_a_problem())
    }

    pub(super) fn refusals(&self) -> impl Iterator<Item = &Refusal> {
        self.info.refusals.iter().chain(self.failures.iter().map(|failure| &failure.refusal))
    }

    pub(super) fn contents_list(&self) -> List {
        let doubtful_time = self.timetable.time.as_ref().filter(|_| self.is_clock_a_problem());
        let has_failed =
            |entry: &Entry| self.failures.iter().any(|failure| failure.is_whole && failure.entry.id == entry.id);
        let entries = self.loading.absent.iter().chain(self.sequence.entries()).filter(|entry| !has_failed(entry));
        let entries = entries.map(|entry| (&**entry, self.timetable.absence(&entry.settings.schedules)));
        contents::list(doubtful_time.map(|time| time.now.datetime()), self.refusals(), entries)
    }
}
