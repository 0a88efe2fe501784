//! When to draw: at each flip of a display that reports them, and otherwise by the clock at its rate.
//!
//! ```text
//! due = pacer.follow(output.refresh(now), now, due);
//! if pacer.is_ready() && now >= due { draw(); due = pacer.frame_after(now + next_change); }
//! sleep(output.wakers(), pacer.wake_for(due));
//! ```

use std::time::{Duration, Instant};

use super::output::{Flip, Refresh};

pub struct Pacer {
    /// Frames fall on a grid that starts at this instant.
    origin: Instant,
    refresh: Refresh,
}

impl Pacer {
    pub fn new(origin: Instant) -> Pacer {
        Pacer { origin, refresh: Refresh::default() }
    }

    /// Returns when the frame that was `due` is due now.
    pub fn follow(&mut self, refresh: Refresh, now: Instant, due: Instant) -> Instant {
        self.refresh = refresh;
        if refresh.flip != Flip::JustDone {
            return due;
        }
        self.origin = now;
        // Starting at once gives the frame a whole refresh in which to be drawn.
        if due < now + refresh.period { due.min(now) } else { due }
    }

    pub fn period(&self) -> Duration {
        self.refresh.period
    }

    /// Whether the output can take a frame.
    pub fn is_ready(&self) -> bool {
        !matches!(self.refresh.flip, Flip::Pending { .. })
    }

    pub fn frame_after(&self, moment: Instant) -> Instant {
        let Some(since_origin) = moment.checked_duration_since(self.origin) else { return self.origin };
        let into_frame = since_origin.as_nanos() % self.period().as_nanos();
        moment + self.period() - Duration::from_nanos(into_frame as u64)
    }

    /// How long to sleep for a frame that is `due`. A pending flip ends the sleep by itself.
    pub fn wake_for(&self, due: Instant) -> Instant {
        match self.refresh.flip {
            Flip::Pending { until } => until,
            Flip::Idle | Flip::JustDone => due,
        }
    }
}
