//! The levels, and how quick each is.

use crate::chess::kungfu::{Settings, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Gentle,
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Timing {
    /// The least time from a look to the move that it prompts.
    pub reaction: Ticks,
    /// The least time between two moves. Only a combination is this quick: other moves need a look.
    pub hand: Ticks,
    /// The time from a look that prompts nothing to the next look.
    pub glance: Ticks,
    /// The mean time between moves that could have waited.
    pub pause: Ticks,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Gentle, Level::Easy, Level::Normal, Level::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Level::Gentle => "gentle",
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Hard => "hard",
        }
    }

    pub(super) fn timing(self, pace: Ticks) -> Timing {
        // Each pair is the time at the standard pace, and a floor: a person is no quicker, however fast the pieces are.
        let times = match self {
            Level::Gentle => [(200, 200), (200, 200), (150, 150), (300, 300)],
            Level::Easy => [(110, 70), (110, 70), (100, 50), (250, 130)],
            Level::Normal => [(85, 45), (85, 45), (40, 20), (150, 80)],
            Level::Hard => [(40, 28), (30, 20), (20, 10), (90, 45)],
        };
        let scaled = |(standard, floor): (u64, u64)| Ticks((standard * pace.0 / Settings::STANDARD.pace.0).max(floor));
        let [reaction, hand, glance, pause] = times.map(scaled);
        Timing { reaction, hand, glance, pause }
    }
}
