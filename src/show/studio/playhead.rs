//! Where in the movie the editor is, and which part of it the lanes show.

use std::time::Duration;

use super::{Studio, shifted};
use crate::chess::kungfu::{Tick, Ticks};
use crate::chess::movie::LAST_TICK;
use crate::show::control::Direction;
use crate::show::messages::Request;

/// At the closest zoom a tick is several pixels wide.
const MIN_SPAN: Ticks = Ticks(200);
const USUAL_SPAN: Ticks = Ticks(3000);

/// The lanes show `span` ticks from `first`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    pub first: Tick,
    pub span: Ticks,
}

impl Viewport {
    /// A short movie fills more of the lanes than a long one.
    pub(super) fn for_length(end: Tick) -> Viewport {
        let is_short = end > Tick::ZERO && end.0 < USUAL_SPAN.0 * 2 / 5;
        Viewport { first: Tick::ZERO, span: if is_short { Ticks(USUAL_SPAN.0 / 2) } else { USUAL_SPAN } }
    }

    pub fn share_of(self, tick: Tick) -> f32 {
        (tick.0 as i64 - self.first.0 as i64) as f32 / self.span.0 as f32
    }

    pub(super) fn ticks_in(self, share: f32) -> i64 {
        (share * self.span.0 as f32).round() as i64
    }

    /// The playhead keeps its place on the screen.
    pub(super) fn zoom(&mut self, direction: Direction, playhead: Tick) {
        let share = self.share_of(playhead).clamp(0.0, 1.0);
        let span = if direction == Direction::Forward { self.span.0 / 2 } else { self.span.0 * 2 };
        self.span = Ticks(span.clamp(MIN_SPAN.0, LAST_TICK.0));
        self.first = shifted(playhead, -self.ticks_in(share));
    }

    pub(super) fn scroll(&mut self, notches: i32, end: Tick) {
        self.first = shifted(self.first, self.ticks_in(notches as f32 / 8.0)).min(end);
    }

    /// Turns the page once the playhead has left it, or is near its end.
    pub(super) fn follow(&mut self, playhead: Tick) {
        if !(0.0..0.9).contains(&self.share_of(playhead)) {
            self.first = shifted(playhead, -self.ticks_in(0.3));
        }
    }
}

impl Studio {
    /// Moves the playhead and leaves the lanes as they are.
    pub(super) fn seek(&mut self, tick: Tick) {
        self.playhead = tick.min(LAST_TICK);
        self.movie.seek(self.playhead);
    }

    pub(super) fn go_to(&mut self, tick: Tick) {
        self.seek(tick);
        self.viewport.follow(self.playhead);
    }

    pub(super) fn stop_at(&mut self, tick: Tick) {
        self.is_playing = false;
        self.go_to(tick);
    }

    pub(super) fn step_to_mark(&mut self, direction: Direction) {
        let marks = self.outline.clips.iter().flat_map(|clip| clip.marks()).chain([Tick::ZERO]);
        let mark = match direction {
            Direction::Back => marks.filter(|&mark| mark < self.playhead).max(),
            Direction::Forward => marks.filter(|&mark| mark > self.playhead).min(),
        };
        self.stop_at(mark.unwrap_or(self.playhead));
    }

    pub(super) fn toggle_playing(&mut self) {
        self.is_playing = !self.is_playing;
        self.stops_at_end = self.playhead < self.outline.end;
        // A pause falls on a whole tick.
        self.go_to(self.playhead);
    }

    pub(super) fn play(&mut self, elapsed: Duration) {
        self.requests.extend(self.movie.preview(elapsed).into_iter().map(Request::Sound));
        self.playhead = self.playhead.max(self.movie.run().now());
        self.viewport.follow(self.playhead);
        let end = if self.stops_at_end { self.outline.end } else { LAST_TICK };
        if self.playhead >= end || self.movie.run().restart_seed().is_some() {
            self.stop_at(self.playhead.min(end));
        }
    }
}
