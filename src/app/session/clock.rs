//! The one place that reads the date and time.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::platform::{boot_id, time_source};
use crate::show::messages::store::ClockOffset;
use crate::show::{LocalTime, Options, ShowTime};

const DOUBT_CHECK_SECONDS: u64 = 10;

pub struct WallClock {
    pub(super) is_in_doubt: bool,
    given_start: Option<DateTime>,
    offset: Option<ClockOffset>,
    /// A simulated show starts at this instant. A real one follows the system's clock, which may be set at any time.
    simulated_start: Option<Timestamp>,
    /// The second of the show, and the playlist's zone, when the time was last told.
    told: Option<(u64, Option<TimeZone>)>,
}

impl WallClock {
    pub fn new(options: &Options) -> WallClock {
        let has_source = time_source().is_some();
        let offset = options.clock_offset.clone().filter(|offset| !(offset.was_in_doubt && has_source));
        let is_corrected = offset.as_ref().is_some_and(|offset| offset.boot == boot_id());
        let is_in_doubt = options.is_real_time && options.now.is_none() && !has_source && !is_corrected;
        WallClock {
            is_in_doubt,
            given_start: options.now,
            offset,
            simulated_start: (!options.is_real_time).then(Timestamp::now),
            told: None,
        }
    }

    /// Takes the organiser's word for the time. Returns what is to be kept of it.
    pub fn set(&mut self, now: Timestamp) -> ClockOffset {
        let seconds = now.as_second() - Timestamp::now().as_second();
        let offset = ClockOffset { seconds, boot: boot_id(), was_in_doubt: time_source().is_none() };
        self.offset = Some(offset.clone());
        self.is_in_doubt = false;
        self.given_start = None;
        self.told = None;
        offset
    }

    /// Returns the time once in each second of the show, when that wakes anyway, and whenever the zone changes.
    pub fn tick(&mut self, clock: ShowTime, zone: Option<&TimeZone>) -> Option<LocalTime> {
        if self.told.as_ref().is_some_and(|(second, told)| (*second, told.as_ref()) == (clock.second(), zone)) {
            return None;
        }
        self.told = Some((clock.second(), zone.cloned()));
        let awaits_source = self.is_in_doubt || self.offset.as_ref().is_some_and(|offset| offset.was_in_doubt);
        let is_check_due = self.simulated_start.is_none() && clock.second().is_multiple_of(DOUBT_CHECK_SECONDS);
        if awaits_source && is_check_due && time_source().is_some() {
            self.is_in_doubt = false;
            self.offset.take_if(|offset| offset.was_in_doubt);
        }
        let zone = zone.cloned().unwrap_or_else(TimeZone::system);
        let given_start = self.given_start.and_then(|start| zone.to_timestamp(start).ok());
        let now = match given_start.or(self.simulated_start) {
            Some(start) => start.checked_add(clock.since_start()).ok()?,
            None => {
                let offset = SignedDuration::from_secs(self.offset.as_ref().map_or(0, |offset| offset.seconds));
                Timestamp::now().checked_add(offset).unwrap_or_else(|_| Timestamp::now())
            }
        };
        Some(LocalTime { now: now.to_zoned_datetime(zone), is_in_doubt: self.is_in_doubt })
    }
}
