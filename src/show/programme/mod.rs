//! What the show has to play: which entries may play now, which have failed, and when the built-in show stands in.

mod report;
mod timetable;

use std::sync::Arc;
use std::time::Duration;

pub use self::report::Report;
use self::timetable::Timetable;
use super::control::Direction;
use super::local_time::LocalTime;
use super::messages::Request;
use super::messages::library::{self, Fallback};
use super::options::Options;
use super::plan::{MAX_REFUSALS, Refusal, ShowInfo};
use super::playlist::schedule::Absence;
use super::playlist::{Entry, FileKind};
use super::sequence::{Next, Sequence};
use super::stage::Showing;
use super::ui::{List, contents};
use super::words::screen;
use crate::text::Unplayable;

/// Files that could not be read are tried again this often, changed or not.
const RETRY_SECONDS: u64 = 5;

/// An entry that the scan accepted, and that could not be loaded.
struct FailedEntry {
    entry: Arc<Entry>,
    refusal: Refusal,
    /// Whether the whole file has failed, and not only a game in it.
    is_whole: bool,
}

#[derive(Default)]
pub struct Programme {
    info: ShowInfo,
    timetable: Timetable,
    failures: Vec<FailedEntry>,
    /// What the person who runs the screen should mend.
    advice: Option<String>,
    /// Whether the last search found nothing to play.
    is_stranded: bool,
    /// Whether the built-in show is playing for want of another.
    is_fallback: bool,
    /// The entries that wait for their time while the built-in show plays.
    absent: Vec<Arc<Entry>>,
    /// Whether it was the time of the item on screen, when that was last looked at.
    shown_was_on: bool,
}

impl Programme {
    pub fn info(&self) -> &ShowInfo {
        &self.info
    }

    pub fn advice(&self) -> Option<&str> {
        self.advice.as_deref()
    }

    pub fn time(&self) -> Option<&LocalTime> {
        self.timetable.time.as_ref()
    }

    pub fn is_fallback(&self) -> bool {
        self.is_fallback
    }

    pub fn is_stranded(&self) -> bool {
        self.is_stranded
    }

    /// Takes more entries of a scan that is under way. Returns the advice, if that is new.
    pub fn append(
        &mut self,
        entries: Vec<Arc<Entry>>,
        info: ShowInfo,
        is_complete: bool,
        sequence: &mut Sequence,
    ) -> Option<String> {
        sequence.append(entries, is_complete);
        self.take_info(info, None)
    }

    /// Takes all the entries after files have changed. Returns the advice, if that is new.
    pub fn replace(
        &mut self,
        entries: Vec<Arc<Entry>>,
        info: ShowInfo,
        fallback: Option<Fallback>,
        sequence: &mut Sequence,
    ) -> Option<String> {
        let is_other_show = self.is_fallback != fallback.is_some();
        self.is_fallback = fallback.is_some();
        if fallback.is_none() {
            self.absent.clear();
            // A file that has changed or gone may have been mended.
            let is_unchanged = |old: &Entry| entries.iter().any(|new| (new.id, new.stamp) == (old.id, old.stamp));
            self.failures.retain(|failure| is_unchanged(&failure.entry));
        }
        sequence.replace(entries, is_other_show);
        let fallback = fallback.filter(|_| self.absent.is_empty());
        self.take_info(info, fallback.map(|fallback| screen::put_files_in(&fallback.folders)))
    }

    /// `other_advice` counts if no playlist has a mistake.
    fn take_info(&mut self, info: ShowInfo, other_advice: Option<String>) -> Option<String> {
        let old_advice = std::mem::replace(&mut self.advice, info.mistake.clone().or(other_advice));
        self.info = info;
        self.advice.clone().filter(|_| self.advice != old_advice)
    }

    /// Ends the built-in show when an entry's time has come, and leaves an item whose time has gone.
    pub fn set_time(
        &mut self,
        time: LocalTime,
        showing: Option<&Showing>,
        sequence: &mut Sequence,
        requests: &mut Vec<Request>,
    ) {
        self.timetable.time = Some(time);
        if self.absent.iter().any(|entry| self.timetable.is_on(entry)) {
            self.absent.clear();
            requests.push(library::Request::EndFallback.into());
        }
        let Some(showing) = showing.filter(|_| !sequence.is_searching()) else { return };
        let is_on = showing.entry.as_ref().is_none_or(|entry| self.timetable.is_on(entry));
        let was_on = std::mem::replace(&mut self.shown_was_on, is_on);
        if was_on && !is_on && !showing.item.is_taken_over() {
            sequence.go(Direction::Forward);
        }
    }

    /// What the sequence's search needs now, among the entries that may play.
    pub fn next(&self, sequence: &mut Sequence, now: Duration) -> Option<Next> {
        sequence.next(|entry| self.timetable.readiness(entry, now))
    }

    /// Goes on after an item has ended by itself, by way of an entry that is overdue if there is one.
    pub fn go_on(&self, sequence: &mut Sequence, now: Duration) {
        let shown = sequence.current().map(|(_, entry)| entry.id);
        let others = sequence.entries().iter().filter(|entry| Some(entry.id) != shown);
        match self.timetable.overdue(others, now) {
            Some(entry) => sequence.go_by_way_of(entry),
            None => sequence.go(Direction::Forward),
        }
    }

    /// Answers a search that found nothing. Returns None if the screen is to say so and keep trying.
    pub fn have_nothing_to_play(
        &mut self,
        sequence: &Sequence,
        options: &Options,
        is_kiosk: bool,
        has_played: bool,
    ) -> Option<Request> {
        self.is_stranded = true;
        let absent: Vec<_> = sequence.entries().iter().filter(|entry| !self.timetable.is_on(entry)).cloned().collect();
        let can_wait = (!absent.is_empty() || options.takes_uploads) && !options.once;
        if (is_kiosk || can_wait) && !self.is_fallback {
            self.absent = absent;
            return Some(library::Request::UseFallback.into());
        }
        let names = options.show.join(", ");
        let advice = if absent.is_empty() {
            "give a movie, a PGN file, or a folder with some"
        } else {
            "its schedule has nothing for this time, and --now chooses another"
        };
        (!has_played || options.once).then(|| Request::Fail(format!("{names}: there is nothing to play; {advice}")))
    }

    /// Call it once a second.
    pub fn retry_if_stranded(&self, sequence: &mut Sequence, now: Duration) {
        if self.is_stranded && now.as_secs().is_multiple_of(RETRY_SECONDS) && !sequence.is_searching() {
            sequence.retry();
        }
    }

    pub fn note_failure(&mut self, entry: Arc<Entry>, why: &Unplayable, is_whole: bool) {
        self.failures.retain(|failure| failure.entry.id != entry.id);
        if self.failures.len() < MAX_REFUSALS {
            self.failures.push(FailedEntry { refusal: Refusal::new(&entry.source, why), entry, is_whole });
        }
    }

    pub fn note_loaded(&mut self, entry: &Entry) {
        self.failures.retain(|failure| failure.entry.id != entry.id || !failure.is_whole);
    }

    /// An item has come on screen. `entry` is None for one that is no part of the show.
    pub fn note_begun(&mut self, entry: Option<&Entry>, now: Duration) {
        self.shown_was_on = entry.is_some_and(|entry| self.timetable.is_on(entry));
        if let Some(entry) = entry {
            self.timetable.note_played(entry, now);
            self.is_stranded = false;
        }
    }

    /// Why it is outside the opening hours, if it is. A clock in doubt never says so.
    pub fn closure(&self) -> Option<Absence> {
        let awake = self.info.awake.as_ref().filter(|_| !self.timetable.is_in_doubt())?;
        // Hours that can never come are a mistake, which must not blank the show.
        self.timetable.absence(std::slice::from_ref(awake)).filter(|&absence| absence != Absence::Never)
    }

    /// The entries that a visitor to a locked screen may choose from.
    pub fn entries_on_now<'a>(&'a self, sequence: &'a Sequence) -> impl Iterator<Item = &'a Arc<Entry>> {
        sequence.entries().iter().filter(|entry| self.timetable.is_on(entry))
    }

    /// The files whose games the table of games lists.
    pub fn game_files<'a>(&'a self, sequence: &'a Sequence) -> impl Iterator<Item = &'a Arc<Entry>> {
        sequence.entries().iter().filter(|entry| entry.kind == FileKind::Pgn)
    }

    /// A clock in doubt matters only to a show that goes by the time.
    fn is_clock_a_problem(&self) -> bool {
        self.timetable.is_in_doubt() && self.info.uses_clock
    }

    pub fn problem_count(&self) -> usize {
        self.info.refusals.len() + self.failures.len() + usize::from(self.is_clock_a_problem())
    }

    fn refusals(&self) -> impl Iterator<Item = &Refusal> {
        self.info.refusals.iter().chain(self.failures.iter().map(|failure| &failure.refusal))
    }

    /// The organiser's list of what is wrong and what is in the show.
    pub fn contents_list(&self, sequence: &Sequence) -> List {
        let doubtful_time = self.time().filter(|_| self.is_clock_a_problem());
        let has_failed =
            |entry: &Entry| self.failures.iter().any(|failure| failure.is_whole && failure.entry.id == entry.id);
        let entries = self.absent.iter().chain(sequence.entries()).filter(|entry| !has_failed(entry));
        let entries = entries.map(|entry| (&**entry, self.timetable.absence(&entry.settings.schedules)));
        contents::list(doubtful_time.map(|time| time.now.datetime()), self.refusals(), entries)
    }
}
