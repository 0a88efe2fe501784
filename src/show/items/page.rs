//! A page that the show makes itself. Its view reads what it shows from the show's state.

use std::time::Duration;

use super::playable::{Moment, Playable, Turn};
use crate::show::content::OwnPage;
use crate::show::fade::EVERY_FRAME;
use crate::show::speed::Speed;

const DEFAULT_TIME: Duration = Duration::from_secs(8);
/// The page builds itself up for this long, and then stands.
const BUILD_TIME: Duration = Duration::from_millis(4500);

pub struct PageItem {
    pub page: OwnPage,
    played_for: Duration,
}

impl PageItem {
    pub fn new(page: OwnPage) -> PageItem {
        PageItem { page, played_for: Duration::ZERO }
    }

    /// How far the page has built itself up, from 0 to 1.
    pub fn share_built(&self) -> f32 {
        self.played_for.div_duration_f32(BUILD_TIME).min(1.0)
    }
}

impl Playable for PageItem {
    fn is_over(&mut self, turn: Turn) -> bool {
        turn.is_up_after(DEFAULT_TIME)
    }

    fn play(&mut self, elapsed: Duration, _: Speed) {
        self.played_for += elapsed;
    }

    fn next_change(&self, _: Speed, is_playing: bool) -> Duration {
        if is_playing && self.played_for < BUILD_TIME { EVERY_FRAME } else { Duration::MAX }
    }

    fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        self.played_for = if let Moment::Tick(tick) = moment { Moment::time_of(tick) } else { BUILD_TIME };
        Ok(())
    }
}
