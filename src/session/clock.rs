//! The one place that reads the date and time.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::platform::time_source;
use crate::show::{LocalTime, Options};

const DOUBT_CHECK_SECONDS: u64 = 10;

pub struct Clock {
    pub(super) is_in_doubt: bool,
    given_start: Option<DateTime>,
    /// None to follow the system's clock, which may be set at any time.
    simulated_start: Option<Timestamp>,
    /// The second of the show, and the playlist's zone, when the time was last told.
    told: Option<(u64, Option<TimeZone>)>,
}

impl Clock {
    pub fn new(options: &Options) -> Clock {
        let is_in_doubt = options.is_real_time && options.now.is_none() && time_source().is_none();
        Clock {
            is_in_doubt,
            given_start: options.now,
            simulated_start: (!options.is_real_time).then(Timestamp::now),
            told: None,
        }
    }

    /// The time, once in each second of the show and whenever the zone changes. The show wakes that often anyway.
    pub fn tick(&mut self, elapsed: Duration, zone: Option<&TimeZone>) -> Option<LocalTime> {
        if self.told.as_ref().is_some_and(|(second, told)| (*second, told.as_ref()) == (elapsed.as_secs(), zone)) {
            return None;
        }
        self.told = Some((elapsed.as_secs(), zone.cloned()));
        if self.is_in_doubt && self.simulated_start.is_none() && elapsed.as_secs().is_multiple_of(DOUBT_CHECK_SECONDS) {
            self.is_in_doubt = time_source().is_none();
        }
        let zone = zone.cloned().unwrap_or_else(TimeZone::system);
        let given_start = self.given_start.and_then(|start| zone.to_timestamp(start).ok());
        let now = match given_start.or(self.simulated_start) {
            Some(start) => start.checked_add(elapsed).ok()?,
            None => Timestamp::now(),
        };
        Some(LocalTime { now: now.to_zoned_datetime(zone), is_in_doubt: self.is_in_doubt })
    }
}
