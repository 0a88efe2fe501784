//! What an unattended screen does by itself: stay locked, sleep, return to its loop, and note its place.

use std::time::Duration;

use super::messages::Request;
use super::messages::store::{Bookmark, Write};
use super::options::Options;
use super::plan::ShowInfo;
use super::playlist::ScreenSettings;
use super::playlist::schedule::Absence;
use super::programme::Programme;
use super::sequence::Sequence;
use super::stage::Stage;
use super::time::ShowTime;

const DEFAULT_IDLE: Duration = Duration::from_secs(120);
/// Memory cards wear out, so the pause between two bookmarks doubles up to this.
const MAX_BOOKMARK_PAUSE: Duration = Duration::from_secs(300);
/// A sleeping screen that someone has woken stays awake this long after their last input.
const AWAKE_TIME: Duration = Duration::from_secs(120);
/// A sleeping screen looks at the time, its files and its devices this often. It divides a minute.
const SLEEP_LOOK_SECONDS: u64 = 5;

#[derive(Default)]
pub struct Kiosk {
    /// The paths that the show was started with, by which a bookmark is known to be its own.
    show: Vec<String>,
    is_kiosk_by_flag: bool,
    /// Whether the opening hours count. They do not on the day of an export.
    follows_clock: bool,
    by_flags: ScreenSettings,
    by_lists: ScreenSettings,
    /// When a person last did anything.
    last_input: Option<ShowTime>,
    /// Whether people may have changed something since the show last went back to its own ways.
    is_disturbed: bool,
    time_told_at: ShowTime,
    /// Where to go on from, as soon as the show's files are there.
    resume_from: Option<Bookmark>,
    last_mark: LastMark,
}

/// What the latest bookmark said, and when it was made.
#[derive(Default)]
struct LastMark {
    serial: Option<u64>,
    was_locked: bool,
    at: ShowTime,
    pause: Duration,
}

impl Kiosk {
    pub fn new(options: &Options) -> Kiosk {
        let resume_from = options.bookmark.clone().filter(|bookmark| bookmark.belongs_to(&options.show));
        let was_locked = resume_from.as_ref().is_some_and(|bookmark| bookmark.locked);
        Kiosk {
            show: options.show.clone(),
            is_kiosk_by_flag: options.kiosk,
            follows_clock: options.is_real_time || options.now.is_some(),
            by_flags: options.screen,
            resume_from,
            last_mark: LastMark { was_locked, ..LastMark::default() },
            ..Kiosk::default()
        }
    }

    /// Takes up what the playlists say.
    pub fn follow_lists(&mut self, info: &ShowInfo) {
        self.by_lists = ScreenSettings { locked: Some(info.is_locked), ..info.screen.display };
    }

    /// Flags win over files.
    pub fn screen_settings(&self) -> ScreenSettings {
        self.by_flags.or(self.by_lists)
    }

    /// This is the only place that decides whether the screen is locked.
    pub fn is_locked(&self) -> bool {
        self.screen_settings().locked == Some(true)
    }

    fn is_locked_by_list(&self) -> bool {
        self.by_lists.locked == Some(true)
    }

    pub fn is_kiosk(&self) -> bool {
        self.is_kiosk_by_flag || self.is_locked()
    }

    /// Someone is there, so the screen stays awake and the return to the loop waits.
    pub fn note_person(&mut self, now: ShowTime) {
        self.last_input = Some(now);
        self.is_disturbed = true;
    }

    /// Returns true once, when people have left the screen alone for long enough.
    pub fn take_idleness(&mut self, now: ShowTime) -> bool {
        let idle =
            if self.is_kiosk() { self.screen_settings().idle.or(Some(DEFAULT_IDLE)) } else { self.by_flags.idle };
        let is_idle = self.last_input.zip(idle).is_some_and(|(at, idle)| now - at >= idle);
        is_idle && std::mem::take(&mut self.is_disturbed)
    }

    /// Why the screen sleeps, if it does.
    pub fn sleep(&self, programme: &Programme, now: ShowTime) -> Option<Absence> {
        let is_in_use = self.last_input.is_some_and(|at| now - at < AWAKE_TIME);
        if is_in_use || !self.follows_clock { None } else { programme.closure() }
    }

    pub fn note_time_told(&mut self, now: ShowTime) {
        self.time_told_at = now;
    }

    /// While the screen sleeps, how long nothing needs looking at. Opening hours begin on a whole minute.
    pub fn next_look_in_sleep(&self, programme: &Programme, now: ShowTime) -> Option<Duration> {
        self.sleep(programme, now)?;
        let time = programme.time()?.now.datetime();
        let since_look = Duration::new(time.second() as u64 % SLEEP_LOOK_SECONDS, time.subsec_nanosecond() as u32);
        Some((Duration::from_secs(SLEEP_LOOK_SECONDS) - since_look).saturating_sub(now - self.time_told_at))
    }

    /// Sends the sequence to the bookmark, once the show's own files are there.
    pub fn resume(&mut self, sequence: &mut Sequence, programme: &Programme) {
        let has_files = !programme.is_fallback() && !sequence.entries().is_empty();
        if let Some(bookmark) = self.resume_from.take_if(|_| has_files && sequence.is_searching())
            && self.is_kiosk()
        {
            sequence.resume(&bookmark);
        }
    }

    pub fn is_bookmark_due(&self, now: ShowTime) -> bool {
        self.last_mark.was_locked != self.is_locked_by_list() || now - self.last_mark.at >= self.last_mark.pause
    }

    /// The built-in show has no place to store, but a lock must outlive a restart even so.
    pub fn bookmark_lock(&mut self) -> Option<Request> {
        if !self.is_locked_by_list() || self.last_mark.was_locked {
            return None;
        }
        self.last_mark.was_locked = true;
        let place = self.resume_from.clone().unwrap_or_default();
        Some(Request::Store(Write::Bookmark(Bookmark { show: self.show.clone(), locked: true, ..place })))
    }

    /// Asks for the show's place to be stored, unless it is stored already.
    pub fn bookmark(&mut self, stage: &Stage, sequence: &Sequence, now: ShowTime) -> Option<Request> {
        let (serial, locked) = (stage.showing.as_ref().map(|showing| showing.serial), self.is_locked_by_list());
        let is_wanted = self.is_kiosk() || self.last_mark.was_locked;
        if !is_wanted || (self.last_mark.serial, self.last_mark.was_locked) == (serial, locked) {
            return None;
        }
        let bookmark = Bookmark { show: self.show.clone(), locked, ..sequence.bookmark()? };
        let pause = (self.last_mark.pause * 2).clamp(Duration::from_millis(250), MAX_BOOKMARK_PAUSE);
        self.last_mark = LastMark { serial, was_locked: locked, at: now, pause };
        Some(Request::Store(Write::Bookmark(bookmark)))
    }
}
