//! A picture that fills the screen.

use std::time::Duration;

use super::playable::{Playable, Turn};
use crate::raster::{Picture, frame_at};
use crate::show::speed::Speed;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

pub struct SlideItem {
    pub caption: Option<String>,
    /// It fills the room around a picture that does not fill the screen.
    pub soft_copy: Option<Picture>,
    /// There is at least one frame.
    frames: Vec<(Picture, Duration)>,
    played_for: Duration,
}

impl SlideItem {
    pub fn new(frames: Vec<(Picture, Duration)>, caption: Option<String>) -> SlideItem {
        SlideItem { caption, soft_copy: frames[0].0.soft_copy(), frames, played_for: Duration::ZERO }
    }

    pub fn picture(&self) -> &Picture {
        &self.frames[frame_at(&self.frames, self.played_for).0].0
    }
}

impl Playable for SlideItem {
    fn is_over(&mut self, turn: Turn) -> bool {
        turn.is_up_after(DEFAULT_TIME)
    }

    fn play(&mut self, elapsed: Duration, _: Speed) {
        self.played_for += elapsed;
    }

    fn next_change(&self, _: Speed, is_playing: bool) -> Duration {
        if is_playing { frame_at(&self.frames, self.played_for).1 } else { Duration::MAX }
    }
}
