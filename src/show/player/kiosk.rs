//! What an unattended screen does by itself: stay locked, return to its loop, and note its place.

use std::time::Duration;

use super::{Choices, Player};
use crate::show::control::Direction;
use crate::show::messages::Request;
use crate::show::messages::library;
use crate::show::messages::store::{Bookmark, Write};
use crate::show::plan::ShowInfo;
use crate::show::playlist::ScreenSettings;

const DEFAULT_IDLE: Duration = Duration::from_secs(120);
/// Memory cards wear out, so the pause between two bookmarks doubles up to this.
const MAX_BOOKMARK_PAUSE: Duration = Duration::from_secs(300);

#[derive(Default)]
pub(super) struct Kiosk {
    /// When a person last did anything, until the show has gone back to its own ways.
    pub last_input: Option<Duration>,
    /// The same, but never forgotten.
    pub woken_at: Option<Duration>,
    /// What the person who runs the screen should mend.
    pub advice: Option<String>,
    /// Where to go on from, as soon as the show's files are there.
    resume_from: Option<Bookmark>,
    /// Whether a playlist had locked the screen when that was last certain.
    was_locked: bool,
    /// The item's serial and the lock in the last bookmark.
    marked_item: Option<u64>,
    marked_lock: bool,
    marked_at: Duration,
    bookmark_pause: Duration,
}

impl Kiosk {
    pub fn new(resume_from: Option<Bookmark>) -> Kiosk {
        let was_locked = resume_from.as_ref().is_some_and(|bookmark| bookmark.locked);
        Kiosk { resume_from, was_locked, marked_lock: was_locked, ..Kiosk::default() }
    }
}

impl Player {
    /// Flags win over files.
    pub fn screen_settings(&self) -> ScreenSettings {
        self.options.screen.or(self.info.screen)
    }

    fn is_locked_by_list(&self) -> bool {
        self.info.screen.locked.unwrap_or(self.info.is_lock_in_doubt && self.kiosk.was_locked)
    }

    pub fn is_locked(&self) -> bool {
        self.options.screen.locked.unwrap_or(self.is_locked_by_list())
    }

    pub fn is_kiosk(&self) -> bool {
        self.options.kiosk || self.is_locked()
    }

    /// Whether people with no keyboard here can change what it shows.
    pub fn is_open_to_others(&self) -> bool {
        self.is_kiosk() || self.options.takes_uploads
    }

    /// `other_advice` counts if no playlist has a mistake.
    pub(super) fn take_info(&mut self, info: ShowInfo, other_advice: Option<String>) {
        let advice = info.mistake.clone().or(other_advice);
        if let Some(advice) = advice.as_ref().filter(|_| advice != self.kiosk.advice) {
            self.ui.tell(advice);
        }
        self.kiosk.advice = advice;
        self.info = info;
        if self.sequence.is_complete() {
            self.kiosk.was_locked = self.is_locked_by_list();
        }
    }

    /// Returns false while there is a bookmark whose file may be still to come.
    pub(super) fn resume_from_bookmark(&mut self) -> bool {
        let has_files = !self.loading.is_fallback && !self.sequence.entries().is_empty();
        if self.kiosk.resume_from.is_none() || !self.sequence.is_searching() {
            return true;
        }
        if !self.sequence.is_complete() {
            // A list that locks the screen is read before the files that it governs.
            let may_be_kiosk = self.options.kiosk || self.info.screen.locked.is_some() || self.info.is_lock_in_doubt;
            if has_files && !may_be_kiosk {
                self.kiosk.resume_from = None;
            }
            return self.kiosk.resume_from.is_none();
        }
        if has_files
            && let Some(bookmark) = self.kiosk.resume_from.take()
            && self.is_kiosk()
        {
            self.sequence.resume(&bookmark);
        }
        true
    }

    /// Call it once a second.
    pub(super) fn return_to_loop_if_idle(&mut self) {
        let idle =
            if self.is_kiosk() { self.screen_settings().idle.or(Some(DEFAULT_IDLE)) } else { self.options.screen.idle };
        let idle = idle.filter(|_| self.phones.game.is_none());
        if self.kiosk.last_input.take_if(|at| idle.is_some_and(|idle| self.clock - *at >= idle)).is_none() {
            return;
        }
        self.choices = Choices::new(&self.options);
        self.close_overlay();
        self.requests.push(library::Request::ForgetOpened.into());
        self.requests.push(Request::Redraw);
        let speed = self.speed();
        let Some(showing) = &mut self.stage.showing else { return };
        showing.orient(self.options.flip);
        self.choices.helperlines = showing.settings.helperlines.unwrap_or(self.options.helperlines);
        while showing.item.go_back(speed) {}
        if showing.item.is_taken_over() || showing.entry.is_none() {
            self.sequence.go(Direction::Forward);
        }
    }

    pub(super) fn mark_place_if_due(&mut self) {
        let is_lock_new = self.kiosk.marked_lock != self.kiosk.was_locked;
        if is_lock_new || self.clock - self.kiosk.marked_at >= self.kiosk.bookmark_pause {
            self.mark_place();
        }
    }

    pub(super) fn mark_place(&mut self) {
        let locked = self.kiosk.was_locked;
        let item = self.stage.showing.as_ref().map(|showing| showing.serial);
        if (self.is_kiosk() || self.kiosk.marked_lock)
            && !self.loading.is_fallback
            && (self.kiosk.marked_item, self.kiosk.marked_lock) != (item, locked)
            && let Some(place) = self.sequence.bookmark()
        {
            let bookmark = Bookmark { show: self.options.show.clone(), locked, ..place };
            self.requests.push(Request::Store(Write::Bookmark(bookmark)));
            self.kiosk.marked_item = item;
            self.kiosk.marked_lock = locked;
            self.kiosk.marked_at = self.clock;
            self.kiosk.bookmark_pause =
                (self.kiosk.bookmark_pause * 2).clamp(Duration::from_millis(250), MAX_BOOKMARK_PAUSE);
        }
    }
}
