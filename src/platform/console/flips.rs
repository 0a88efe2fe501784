//! Shows frames without tearing: it draws into the hidden buffer, flips, and waits for the event.
//!
//! While a display has one buffer or refuses to flip, frames go into the buffer that is on screen.

use std::time::{Duration, Instant};

use super::display::{Display, DisplayBuffer};
use super::pixels::DisplaySurface;
use crate::platform::output::{Flip, Refresh};
use crate::raster::Rect;

/// After this long, a flip's event counts as lost.
const MAX_FLIP_WAIT: Duration = Duration::from_millis(250);
/// The delay doubles with each failure in a row, so a card that never flips is soon left in peace.
const FIRST_RETRY_DELAY: Duration = Duration::from_secs(1);
/// With more rectangles than this to catch up on, a buffer gets the one around them all.
const MAX_STALE_RECTS: usize = 256;

/// Where a buffer differs from the latest frame.
#[derive(Default)]
enum Stale {
    /// The buffer has had no picture yet.
    #[default]
    All,
    Parts(Vec<Rect>),
}

impl Stale {
    fn add(&mut self, damage: &[Rect]) {
        let Stale::Parts(parts) = self else { return };
        for &rect in damage.iter().filter(|rect| !rect.is_empty()) {
            add_merged(parts, rect);
        }
        if parts.len() > MAX_STALE_RECTS {
            *parts = parts.iter().copied().reduce(Rect::union).into_iter().collect();
        }
    }

    fn is_nothing(&self) -> bool {
        matches!(self, Stale::Parts(parts) if parts.is_empty())
    }
}

/// What moves covers nearly the same place in two frames running, which need not be copied twice.
fn add_merged(parts: &mut Vec<Rect>, rect: Rect) {
    let area = |rect: Rect| rect.size().area();
    match parts.iter_mut().find(|part| area(part.union(rect)) <= area(**part) + area(rect)) {
        Some(part) => *part = part.union(rect),
        None => parts.push(rect),
    }
}

struct FlipFailure {
    why: String,
    retry_delay: Duration,
    retry_at: Instant,
}

/// Make a new one whenever the display has new memory.
#[derive(Default)]
pub struct Flips {
    /// The buffer that is on screen, or will be once the pending flip is done.
    front: DisplayBuffer,
    stale: [Stale; 2],
    pending_since: Option<Instant>,
    last_refresh: u32,
    /// The latest failure is kept until a flip succeeds again.
    failure: Option<FlipFailure>,
    done: u64,
    done_at_refresh: u64,
    failed: u64,
}

impl Flips {
    pub fn is_pending(&self) -> bool {
        self.pending_since.is_some()
    }

    /// Whether nothing has been drawn yet.
    pub fn is_blank(&self) -> bool {
        self.stale.iter().all(|stale| matches!(stale, Stale::All))
    }

    /// Takes the pending flip's event, if it has come.
    pub fn refresh(&mut self, display: &mut dyn Display, now: Instant) -> Refresh {
        Refresh { period: display.period(), flip: self.follow_flip(display, now) }
    }

    fn follow_flip(&mut self, display: &mut dyn Display, now: Instant) -> Flip {
        let Some(since) = self.pending_since else { return Flip::Idle };
        let until = since + MAX_FLIP_WAIT;
        match display.take_flip_event() {
            Ok(None) if now < until => return Flip::Pending { until },
            Ok(None) => self.fail("the card did not report a flip as done".to_owned(), now),
            Err(error) => self.fail(format!("the card's events cannot be read: {error}"), now),
            Ok(Some(refresh)) => {
                self.pending_since = None;
                self.failure = None;
                self.done += 1;
                // A card that answers at once, with no refresh in between, cannot set the pace.
                if std::mem::replace(&mut self.last_refresh, refresh) != refresh {
                    self.done_at_refresh += 1;
                    return Flip::JustDone;
                }
            }
        }
        Flip::Idle
    }

    fn fail(&mut self, why: String, now: Instant) {
        let retry_delay = self.failure.as_ref().map_or(FIRST_RETRY_DELAY, |failure| failure.retry_delay * 2);
        self.failure = Some(FlipFailure { why, retry_delay, retry_at: now + retry_delay });
        self.pending_since = None;
        self.failed += 1;
    }

    /// `copy` writes those parts of the frame into a surface, or all of the surface if it is given
    /// none, and returns where on the surface it wrote. While a flip is pending, the damage waits for the next call.
    pub fn present(
        &mut self,
        display: &mut dyn Display,
        damage: &[Rect],
        now: Instant,
        mut copy: impl FnMut(&mut DisplaySurface, Option<&[Rect]>) -> Vec<Rect>,
    ) {
        for stale in &mut self.stale {
            stale.add(damage);
        }
        if self.is_pending() || self.stale[self.front as usize].is_nothing() {
            return;
        }
        let is_resting = self.failure.as_ref().is_some_and(|failure| now < failure.retry_at);
        if display.why_no_flips().is_none() && !is_resting {
            let back = self.front.other();
            self.catch_up(display, back, &mut copy);
            match display.flip(back) {
                Ok(()) => {
                    self.front = back;
                    self.pending_since = Some(now);
                    return;
                }
                Err(error) => self.fail(format!("the card refused a flip: {error}"), now),
            }
        }
        let changed = self.catch_up(display, self.front, &mut copy);
        display.flush(self.front, &changed);
    }

    fn catch_up(
        &mut self,
        display: &mut dyn Display,
        buffer: DisplayBuffer,
        copy: &mut impl FnMut(&mut DisplaySurface, Option<&[Rect]>) -> Vec<Rect>,
    ) -> Vec<Rect> {
        let Ok(mut surface) = display.surface(buffer) else { return Vec::new() };
        match std::mem::replace(&mut self.stale[buffer as usize], Stale::Parts(Vec::new())) {
            Stale::All => copy(&mut surface, None),
            Stale::Parts(parts) => copy(&mut surface, Some(&parts)),
        }
    }

    /// Says how flipping has gone so far, for a person to read.
    pub fn describe(&self, display: &dyn Display) -> String {
        let Flips { done, done_at_refresh, failed, .. } = self;
        match display.why_no_flips().or(self.failure.as_ref().map(|failure| failure.why.as_str())) {
            Some(why) => format!("not in use, so fast movement may tear: {why}"),
            None => format!("{done} done, {done_at_refresh} of them in step with the display; {failed} failed"),
        }
    }
}

#[cfg(test)]
mod tests;
