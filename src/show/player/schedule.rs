//! What the player does by the clock on the wall.

use std::time::Duration;

use super::Player;
use crate::show::control::Direction;
use crate::show::messages::library;
use crate::show::playlist::schedule::Absence;

/// A sleeping screen that someone has woken stays awake this long after their last input.
const AWAKE_TIME: Duration = Duration::from_secs(120);
/// A sleeping screen looks at the time, its files and its devices this often. It divides a minute.
const SLEEP_LOOK_SECONDS: u64 = 5;

impl Player {
    /// Why the screen sleeps, if it does. A clock in doubt never puts it to sleep, and nor does the day of an export.
    pub(super) fn sleep(&self) -> Option<Absence> {
        let awake = self.info.awake.as_ref()?;
        let is_in_use = self.kiosk.woken_at.is_some_and(|at| self.clock - at < AWAKE_TIME);
        let follows_clock = self.options.is_real_time || self.options.now.is_some();
        if is_in_use || !follows_clock || self.timetable.is_in_doubt() {
            return None;
        }
        // Hours that can never come are a mistake, which must not blank the show.
        self.timetable.absence(std::slice::from_ref(awake)).filter(|&absence| absence != Absence::Never)
    }

    pub fn is_asleep(&self) -> bool {
        self.sleep().is_some()
    }

    /// While the screen sleeps, how long nothing needs looking at. Opening hours begin on a whole minute.
    pub fn next_look_in_sleep(&self) -> Option<Duration> {
        let now = self.timetable.time.as_ref().filter(|_| self.is_asleep())?.now.datetime();
        let since_look = Duration::new(now.second() as u64 % SLEEP_LOOK_SECONDS, now.subsec_nanosecond() as u32);
        let since_told = self.clock - self.timetable.told_at;
        let wait = (Duration::from_secs(SLEEP_LOOK_SECONDS) - since_look).saturating_sub(since_told);
        // The time is told only once in each second of the show.
        Some(wait.max(self.until_next_second()))
    }

    /// Call it when the time has been told.
    pub(super) fn follow_schedules(&mut self) {
        if self.loading.absent.iter().any(|entry| self.timetable.is_on(entry)) {
            self.loading.absent.clear();
            self.requests.push(library::Request::EndFallback.into());
        }
        let Some(showing) = self.stage.showing.as_ref().filter(|_| !self.sequence.is_searching()) else { return };
        let is_on = showing.entry.as_ref().is_none_or(|entry| self.timetable.is_on(entry));
        let was_on = std::mem::replace(&mut self.loading.shown_was_on, is_on);
        if was_on && !is_on && !showing.item.is_taken_over() {
            self.sequence.go(Direction::Forward);
        }
    }

    /// After an item has ended by itself.
    pub(super) fn go_on(&mut self) {
        let shown = self.sequence.current().map(|(_, entry)| entry.id);
        let others = self.sequence.entries().iter().filter(|entry| Some(entry.id) != shown);
        match self.timetable.overdue(others, self.clock) {
            Some(entry) => self.sequence.go_by_way_of(entry),
            None => self.sequence.go(Direction::Forward),
        }
    }
}
