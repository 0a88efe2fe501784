//! Who decides the play speed.

use std::time::Duration;

use crate::chess::movie::PlaySpeed;
use crate::show::control::Direction;

/// What the pad's shoulder buttons step through, slowest first.
const STEPS: [u64; 7] = [80, 40, 20, 10, 5, 2, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    /// The base speed comes from the command line or the playlist. A movie's `setplayspeed` overrides it.
    pub base: PlaySpeed,
    /// The chosen speed comes from a key or button. It overrides the movie, and outlasts the item.
    pub chosen: Option<PlaySpeed>,
}

impl Speed {
    pub const STANDARD: Speed = Speed { base: PlaySpeed::STANDARD, chosen: None };

    pub fn given(self, scripted: Option<PlaySpeed>) -> PlaySpeed {
        self.chosen.or(scripted).unwrap_or(self.base)
    }

    /// This speed counts for reading and waiting, which a movie does not get to hurry.
    pub fn of_viewer(self) -> PlaySpeed {
        self.given(None)
    }

    /// What `elapsed` is worth at standard speed, to a viewer.
    pub fn standard_time(self, elapsed: Duration) -> Duration {
        elapsed * PlaySpeed::STANDARD.milliseconds() / self.of_viewer().milliseconds()
    }
}

/// The next step from `current`; `Forward` is faster.
pub fn step(current: PlaySpeed, direction: Direction) -> PlaySpeed {
    let mut steps = STEPS.into_iter().filter_map(PlaySpeed::new);
    let next = match direction {
        Direction::Forward => steps.find(|&step| step < current),
        Direction::Back => steps.rfind(|&step| step > current),
    };
    next.unwrap_or(current)
}
