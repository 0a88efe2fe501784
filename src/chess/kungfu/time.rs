//! The engine's units.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A moment, counted from the start of a movie. It has 64 bits, so that months on screen cannot wrap it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tick(pub u64);

/// A length of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticks(pub u64);

impl Tick {
    pub const ZERO: Tick = Tick(0);

    pub fn next(self) -> Tick {
        self + Ticks(1)
    }
}

impl Ticks {
    /// One second at standard play speed.
    pub const SECOND: Ticks = Ticks(100);

    /// Returns the seconds at standard play speed, rounded up.
    pub fn whole_seconds(self) -> u64 {
        self.0.div_ceil(Ticks::SECOND.0)
    }
}

impl Add<Ticks> for Tick {
    type Output = Tick;

    fn add(self, span: Ticks) -> Tick {
        Tick(self.0.saturating_add(span.0))
    }
}

/// No tick lies before tick 0.
impl Sub<Ticks> for Tick {
    type Output = Tick;

    fn sub(self, span: Ticks) -> Tick {
        Tick(self.0.saturating_sub(span.0))
    }
}

/// The time between two ticks is zero if `earlier` is the later one.
impl Sub for Tick {
    type Output = Ticks;

    fn sub(self, earlier: Tick) -> Ticks {
        Ticks(self.0.saturating_sub(earlier.0))
    }
}

impl Mul<u64> for Ticks {
    type Output = Ticks;

    fn mul(self, times: u64) -> Ticks {
        Ticks(self.0 * times)
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A share from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(u8);

impl Percent {
    pub const ZERO: Percent = Percent(0);

    pub fn new(value: u64) -> Option<Percent> {
        (value <= 100).then_some(Percent(value as u8))
    }

    /// Rounds down.
    pub fn of(self, whole: Ticks) -> Ticks {
        Ticks(whole.0 * u64::from(self.0) / 100)
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
