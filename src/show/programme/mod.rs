//! The plan at this moment: which entries may play, which have failed, and when the built-in show stands in.

mod feeds;
mod onward;
mod report;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

pub use self::report::ShowReport;
use super::content::OwnPage;
use super::content::feed::{FeedHealth, FeedState};
use super::control::Direction;
use super::day::TournamentDay;
use super::local_time::LocalTime;
use super::messages::{Request, library};
use super::options::Options;
use super::plan::{Now, Plan, Row, ShowInfo, State};
use super::playlist::schedule::{self, Absence};
use super::playlist::{Entry, EntryId, FileKind};
use super::sequence::{Next, Readiness, Sequence};
use super::stage::Showing;
use super::ui::{List, contents};
use super::words::{builtin, screen};
use crate::show::ShowTime;
use crate::text::{Unplayable, hash};

/// At a desk, files that could not be read are tried again this often, changed or not.
const RETRY_SECONDS: u64 = 5;
/// While the built-in show stands in, files are tried again only this often, since each try interrupts it.
const RETRY_SECONDS_IN_FALLBACK: u64 = 3600;
/// The menu and the phone list no more problems than this.
const MAX_PROBLEMS: usize = 100;

/// An entry that the plan has, and that could not be loaded.
struct LoadFailure {
    entry: Arc<Entry>,
    why: Unplayable,
    /// Whether the whole file has failed, and not only a game in it.
    is_whole: bool,
}

#[derive(Default)]
pub struct Programme {
    pub day: TournamentDay,
    /// These pages of the show's own have nothing to show just now.
    pub blank_pages: [Option<OwnPage>; OwnPage::ALL.len()],
    plan: Arc<Plan>,
    /// These are the plan's tournaments and live rounds.
    followed: Vec<Arc<Entry>>,
    title: Option<String>,
    time: Option<LocalTime>,
    clock: ShowTime,
    failures: Vec<LoadFailure>,
    feeds: Vec<(Arc<Entry>, FeedHealth)>,
    /// The addresses that the library was last told to follow.
    addresses: Vec<EntryId>,
    /// What the screen does not show of each version of an entry. It is known once that has been loaded.
    left_out: HashMap<u64, Vec<String>>,
    /// When an item of each rotation that has `every` last began.
    last_played: HashMap<u64, ShowTime>,
    /// The rotation of the latest entry to begin, if that has `every`.
    last_rotation: Option<u64>,
    /// What the person who runs the screen should mend.
    advice: Option<String>,
    /// Whether the last search found nothing to play.
    is_stranded: bool,
    /// While the built-in show stands in, the versions of the plan's entries that have been tried in vain.
    fallback: Option<HashSet<u64>>,
    /// Whether it was the time of the item on screen, when that was last looked at.
    shown_was_on: bool,
}

fn version(entry: &Entry) -> u64 {
    hash((entry.id, entry.stamp))
}

impl Programme {
    pub fn info(&self) -> &ShowInfo {
        &self.plan.info
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub fn advice(&self) -> Option<&str> {
        self.advice.as_deref()
    }

    pub fn time(&self) -> Option<&LocalTime> {
        self.time.as_ref()
    }

    pub fn is_fallback(&self) -> bool {
        self.fallback.is_some()
    }

    fn now(&self) -> Now {
        Now { local: self.time.as_ref().map(|time| time.now.datetime()).unwrap_or_default(), clock: self.clock }
    }

    fn is_clock_in_doubt(&self) -> bool {
        self.time.as_ref().is_some_and(|time| time.is_in_doubt)
    }

    fn readiness(&self, entry: &Entry, clock: ShowTime) -> Readiness {
        match self.now().plays(entry) {
            _ if self.day.has_nothing_to_add(entry) || self.is_passed_over(entry) => Readiness::Absent,
            true if self.is_too_soon(entry, clock) => Readiness::InReserve,
            true => Readiness::Ready,
            false if self.is_clock_in_doubt() && self.now().is_within_dates(entry) => Readiness::InReserve,
            false => Readiness::Absent,
        }
    }

    /// A blank page plays only in a show that has nothing but blank pages.
    fn is_passed_over(&self, entry: &Entry) -> bool {
        let is_blank = |entry: &Entry| {
            entry.kind == FileKind::Page
                && OwnPage::of(&entry.source).is_some_and(|page| self.blank_pages.contains(&Some(page)))
        };
        let entries = &self.plan.entries;
        is_blank(entry) && (entries.is_empty() || !entries.iter().all(|entry| is_blank(entry)))
    }

    fn may_play(&self, entry: &Entry) -> bool {
        self.readiness(entry, self.clock) != Readiness::Absent
    }

    /// Returns the advice, if that is new.
    pub fn take_plan(&mut self, plan: Arc<Plan>, sequence: &mut Sequence) -> Option<String> {
        let info = &plan.info;
        self.title = info.title.as_deref().map(if info.is_title_builtin { builtin::translate } else { str::to_owned });
        // A file that has changed or gone may have been mended.
        if !self.failures.is_empty() || !self.left_out.is_empty() || self.is_fallback() {
            let versions: HashSet<u64> = plan.entries.iter().map(|entry| version(entry)).collect();
            self.failures.retain(|failure| versions.contains(&version(&failure.entry)));
            self.left_out.retain(|version, _| versions.contains(version));
            if let Some(tried) = &mut self.fallback {
                tried.retain(|version| versions.contains(version));
            }
        }
        self.feeds.retain(|(own, _)| plan.entries.iter().any(|entry| entry.id == own.id));
        self.followed = plan.entries.iter().filter(|entry| entry.is_followed()).cloned().collect();
        self.day.forget_feeds_but(&self.followed);
        sequence.set_mix(plan.mix.as_ref());
        self.plan = plan;
        if self.is_fallback() {
            self.end_fallback_if_due(sequence);
        } else {
            sequence.replace(self.plan.entries.clone(), false);
            if self.is_stranded && !sequence.is_searching() {
                sequence.retry();
            }
        }
        self.update_advice()
    }

    /// Returns the advice, if that is new.
    pub fn take_builtin_show(&mut self, entries: Vec<Arc<Entry>>, sequence: &mut Sequence) -> Option<String> {
        if self.is_fallback() {
            sequence.replace(entries, true);
            sequence.retry();
        }
        self.update_advice()
    }

    pub fn hear(&mut self, feed: &FeedState) {
        self.day.hear(feed, &self.followed);
    }

    /// Joins the tournaments and live rounds whose time it is. Returns whether any list or board is to change.
    pub fn update_day(&mut self, clock: ShowTime) -> bool {
        let now = self.now();
        let may_play =
            |entry: &&Arc<Entry>| now.plays(entry) || (self.is_clock_in_doubt() && now.is_within_dates(entry));
        let entries: Vec<&Arc<Entry>> = self.followed.iter().filter(may_play).collect();
        let files = self.plan.pairing_tables.iter().filter(|file| now.is_time_of(&file.settings));
        let tables: Vec<_> = files.flat_map(|file| file.tables.iter().map(Vec::as_slice)).collect();
        self.day.update(&entries, &tables, clock)
    }

    fn update_advice(&mut self) -> Option<String> {
        let needs_files = self.is_fallback() && !self.plan.is_held_back && !self.has_entries_for_later();
        let advice = self.info().list_fault.clone().or(needs_files.then(|| screen::put_files_in(&self.plan.folders)));
        let old_advice = std::mem::replace(&mut self.advice, advice);
        self.advice.clone().filter(|_| self.advice != old_advice)
    }

    fn has_entries_for_later(&self) -> bool {
        self.plan.entries.iter().any(|entry| !self.may_play(entry))
    }

    fn end_fallback_if_due(&mut self, sequence: &mut Sequence) {
        let Some(tried) = &self.fallback else { return };
        if self.plan.entries.iter().any(|entry| self.may_play(entry) && !tried.contains(&version(entry))) {
            self.fallback = None;
            sequence.replace(self.plan.entries.clone(), true);
            if self.is_stranded {
                sequence.retry();
            }
            self.update_advice();
        }
    }

    /// Ends the built-in show when an entry's time has come.
    pub fn set_time(&mut self, time: LocalTime, clock: ShowTime, sequence: &mut Sequence) {
        self.time = Some(time);
        self.clock = clock;
        self.end_fallback_if_due(sequence);
        sequence.is_mix_held = self.holds_mix();
    }

    /// Leaves an item whose time has gone. Returns whether it may stay, and so be read again.
    pub fn check_shown(&mut self, showing: Option<&Showing>, sequence: &mut Sequence) -> bool {
        let Some(showing) = showing else { return true };
        let planned = sequence.current().map(|(_, entry)| entry).filter(|_| showing.entry.is_some());
        let is_on = planned.or(showing.entry.as_ref()).is_none_or(|entry| self.may_play(entry));
        if sequence.is_leaving() {
            return is_on;
        }
        let has_ended = std::mem::replace(&mut self.shown_was_on, is_on) && !is_on;
        if has_ended && !showing.item.is_taken_over() {
            sequence.go(Direction::Forward);
        }
        !has_ended
    }

    /// What the sequence's search needs now, among the entries that may play.
    pub fn next(&self, sequence: &mut Sequence, now: ShowTime) -> Option<Next> {
        sequence.next(|entry| self.readiness(entry, now))
    }

    /// Goes to what somebody chose from a list, unless its time has gone while the list was open.
    pub fn go_to_chosen(&self, entry: EntryId, game: Option<usize>, sequence: &mut Sequence) {
        if self.entries_on_now(sequence).any(|own| own.id == entry) {
            sequence.go_to(entry, game);
        }
    }

    /// Answers a search that found nothing. Returns None if the screen is to say so and keep trying.
    pub fn have_nothing_to_play(&mut self, options: &Options, is_kiosk: bool, has_played: bool) -> Option<Request> {
        self.is_stranded = true;
        let is_for_later = self.has_entries_for_later();
        let can_wait = (is_for_later || self.plan.is_held_back || options.takes_uploads) && !options.once;
        if (is_kiosk || can_wait) && !self.is_fallback() {
            let tried = self.plan.entries.iter().filter(|entry| self.may_play(entry));
            self.fallback = Some(tried.map(|entry| version(entry)).collect());
            return Some(library::Request::BuiltinShow.into());
        }
        let names = options.show.join(", ");
        let advice = if is_for_later || self.plan.is_held_back {
            "it has nothing for this time; chessreel plan says why, and --now chooses another time"
        } else {
            "give a movie, a PGN file, or a folder with some"
        };
        (!has_played || options.once).then(|| Request::Fail(format!("{names}: there is nothing to play; {advice}")))
    }

    /// Call it once a second.
    pub fn retry_if_stranded(&mut self, sequence: &mut Sequence, now: ShowTime) {
        match &mut self.fallback {
            Some(tried) if now.second().is_multiple_of(RETRY_SECONDS_IN_FALLBACK) => tried.clear(),
            None if self.is_stranded && now.second().is_multiple_of(RETRY_SECONDS) && !sequence.is_searching() => {
                sequence.retry();
            }
            _ => {}
        }
    }

    pub fn note_failure(&mut self, entry: Arc<Entry>, why: Unplayable, is_whole: bool) {
        self.failures.retain(|failure| failure.entry.id != entry.id);
        if self.failures.len() < MAX_PROBLEMS {
            self.failures.push(LoadFailure { entry, why, is_whole });
        }
    }

    pub fn note_loaded(&mut self, entry: &Entry, mut left_out: Vec<String>) {
        self.failures.retain(|failure| failure.entry.id != entry.id || !failure.is_whole);
        self.left_out.remove(&version(entry));
        left_out.truncate(MAX_PROBLEMS);
        if !left_out.is_empty() && self.left_out.len() < MAX_PROBLEMS {
            self.left_out.insert(version(entry), left_out);
        }
    }

    /// An item has come on screen. `entry` is None for one that is no part of the show.
    pub fn note_begun(&mut self, entry: Option<&Entry>, now: ShowTime) {
        const DAY: Duration = Duration::from_secs(86_400);
        self.shown_was_on = entry.is_some_and(|entry| self.may_play(entry));
        self.is_stranded &= entry.is_none();
        self.last_rotation = entry.map_or(self.last_rotation, Entry::timed_rotation);
        if let Some(rotation) = entry.and_then(Entry::timed_rotation) {
            self.last_played.retain(|_, last| now - *last <= DAY);
            self.last_played.insert(rotation, now);
        }
    }

    /// Why it is outside the opening hours, if it is. A clock in doubt never says so.
    pub fn closure(&self) -> Option<Absence> {
        let awake = self.info().awake.as_ref().filter(|_| !self.is_clock_in_doubt())?;
        // Hours that can never come are a mistake, which must not blank the show.
        schedule::absence(std::slice::from_ref(awake), self.now().local).filter(|&absence| absence != Absence::Never)
    }

    /// The entries that a visitor may choose from.
    pub fn entries_on_now<'a>(&'a self, sequence: &'a Sequence) -> impl Iterator<Item = &'a Arc<Entry>> {
        sequence.entries().iter().filter(|entry| self.now().plays(entry))
    }

    /// The files whose games the table of games lists.
    pub fn game_files<'a>(&'a self, sequence: &'a Sequence) -> impl Iterator<Item = &'a Arc<Entry>> {
        self.entries_on_now(sequence).filter(|entry| entry.kind == FileKind::Pgn)
    }

    /// What could not be loaded is refused.
    fn state_of<'a>(&'a self, row: &'a Row) -> State<'a> {
        let planned = self.day.state_of(row, self.now());
        let Some(entry) = row.entry() else { return planned };
        match self.failures.iter().find(|failure| failure.is_whole && failure.entry.id == entry.id) {
            Some(failure) => State::Refused(&failure.why),
            None => self.state_with_health(entry, planned),
        }
    }

    /// The plan's rows but for its lists, each with its state.
    fn rows(&self) -> impl Iterator<Item = (&Row, State<'_>)> {
        self.plan.rows.iter().map(|row| (row, self.state_of(row))).filter(|(_, state)| *state != State::Governs)
    }

    fn left_out_of(&self, row: &Row) -> &[String] {
        row.entry().and_then(|entry| self.left_out.get(&version(entry))).map_or(&[], Vec::as_slice)
    }

    /// The organiser's list of what is wrong and what is in the show.
    pub fn contents_list(&self, is_locked: bool) -> List {
        let files = self.rows().map(|(row, state)| (row, state, self.left_out_of(row)));
        contents::list(self.problems(), files, is_locked)
    }
}
