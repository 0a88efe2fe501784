//! What is over the show now, and for how much longer.

use std::time::Duration;

use super::invitation::Invitation;
use super::overlay::Overlay;
use crate::raster::Point;
use crate::show::fade::FadeTimer;
use crate::show::words::reading_time;
use crate::text::printable;

const POINTER_TIME: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Ui {
    pub has_pad: bool,
    pub uses_remote: bool,
    pub invitation: Invitation,
    pub overlay: Option<Overlay>,
    pub toast: Option<(String, FadeTimer)>,
    /// Where the pointer is, while it and the buttons are shown.
    pub pointer: Option<(Point, FadeTimer)>,
}

impl Ui {
    /// Shows a short message, long enough to read it.
    pub fn tell(&mut self, message: &str) {
        let message = printable(message);
        let timer = FadeTimer::sudden(reading_time(&message).mul_f32(0.9));
        self.toast = Some((message, timer));
    }

    pub fn show_pointer(&mut self, at: Point) {
        self.pointer = Some((at, FadeTimer::sudden(POINTER_TIME)));
    }

    pub fn pass(&mut self, elapsed: Duration) {
        self.toast.take_if(|(_, timer)| timer.pass(elapsed));
        self.pointer.take_if(|(_, timer)| timer.pass(elapsed));
    }

    pub fn next_change(&self) -> Duration {
        let timers = self.toast.iter().map(|(_, timer)| timer).chain(self.pointer.iter().map(|(_, timer)| timer));
        timers.chain(&self.invitation.timer).map(|timer| timer.next_change()).min().unwrap_or(Duration::MAX)
    }

    /// From 0, while they are away, to 1.
    pub fn buttons_opacity(&self) -> f32 {
        self.pointer.filter(|_| self.overlay.is_none()).map_or(0.0, |(_, timer)| timer.opacity())
    }
}
