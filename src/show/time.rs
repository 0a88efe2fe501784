//! The show's own clock, which counts the time that it is told has elapsed.

use std::ops::{Add, AddAssign, Sub};
use std::time::Duration;

/// An instant of the show. In an export or a test it has nothing to do with the time on the wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShowTime(Duration);

impl ShowTime {
    pub const START: ShowTime = ShowTime(Duration::ZERO);
    /// What is never due is due at this instant.
    pub const NEVER: ShowTime = ShowTime(Duration::MAX);

    pub fn since_start(self) -> Duration {
        self.0
    }

    /// Which second of the show this instant lies in, counted from 0.
    pub fn second(self) -> u64 {
        self.0.as_secs()
    }

    /// The instant at which the next whole second begins.
    pub fn next_second(self) -> ShowTime {
        ShowTime(Duration::from_secs(self.second() + 1))
    }
}

impl Add<Duration> for ShowTime {
    type Output = ShowTime;

    fn add(self, time: Duration) -> ShowTime {
        ShowTime(self.0 + time)
    }
}

/// No instant lies before the start.
impl Sub<Duration> for ShowTime {
    type Output = ShowTime;

    fn sub(self, time: Duration) -> ShowTime {
        ShowTime(self.0.saturating_sub(time))
    }
}

impl AddAssign<Duration> for ShowTime {
    fn add_assign(&mut self, time: Duration) {
        self.0 += time;
    }
}

/// The time between two instants is zero if the earlier one turns out to be the later.
impl Sub for ShowTime {
    type Output = Duration;

    fn sub(self, earlier: ShowTime) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// Rounds up, so that a countdown shows 0 only once it is over.
pub fn whole_seconds(time: Duration) -> u64 {
    time.as_secs() + u64::from(time.subsec_nanos() > 0)
}
