//! What the schedules come to at this moment: which entries may play, and which one is overdue.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::show::local_time::LocalTime;
use crate::show::playlist::schedule::{self, Absence, Schedule};
use crate::show::playlist::{Entry, EntryId};
use crate::show::sequence::Readiness;

#[derive(Default)]
pub struct Timetable {
    pub time: Option<LocalTime>,
    /// By the show's clock, for the entries that have `every`.
    last_played: HashMap<EntryId, Duration>,
}

impl Timetable {
    pub fn is_in_doubt(&self) -> bool {
        self.time.as_ref().is_some_and(|time| time.is_in_doubt)
    }

    pub fn absence(&self, schedules: &[Schedule]) -> Option<Absence> {
        schedule::absence(schedules, self.time.as_ref()?.now.datetime())
    }

    pub fn is_on(&self, entry: &Entry) -> bool {
        let Some(time) = &self.time else { return true };
        entry.settings.schedules.iter().all(|schedule| schedule.is_on(time.now.datetime()))
    }

    pub fn readiness(&self, entry: &Entry, clock: Duration) -> Readiness {
        let last_played = self.last_played.get(&entry.id);
        let is_too_soon = last_played.zip(entry.settings.every).is_some_and(|(&last, every)| clock < last + every);
        if self.is_on(entry) {
            return if is_too_soon { Readiness::InReserve } else { Readiness::Ready };
        }
        // A clock in doubt is behind, so what it says has expired has.
        let has_expired = || matches!(self.absence(&entry.settings.schedules), Some(Absence::Expired(_)));
        if self.is_in_doubt() && !has_expired() { Readiness::InReserve } else { Readiness::Absent }
    }

    pub fn note_played(&mut self, entry: &Entry, clock: Duration) {
        const DAY: Duration = Duration::from_secs(86_400);
        if entry.settings.every.is_some() {
            self.last_played.retain(|_, last| clock - *last <= DAY);
            self.last_played.insert(entry.id, clock);
        }
    }

    /// Of the entries with `every`, the one that has waited longest past its time.
    pub fn overdue<'a>(&self, entries: impl Iterator<Item = &'a Arc<Entry>>, clock: Duration) -> Option<EntryId> {
        let due_at = |entry: &Arc<Entry>| {
            let due = entry.settings.every? + self.last_played.get(&entry.id).copied().unwrap_or_default();
            (due <= clock && self.is_on(entry)).then_some((due, entry.id))
        };
        entries.filter_map(due_at).min_by_key(|&(due, _)| due).map(|(_, entry)| entry)
    }
}
