//! The levels, and how quick each is.

use crate::kungfu::{Settings, Ticks};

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
    /// From a look that prompts nothing to the next.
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
        // A person is no quicker than `floor`, however fast the pieces are.
        let scaled = |standard: u64, floor: u64| Ticks((standard * pace.0 / Settings::STANDARD.pace.0).max(floor));
        match self {
            Level::Gentle => Timing {
                reaction: scaled(200, 200),
                hand: scaled(200, 200),
                glance: scaled(150, 150),
                pause: scaled(300, 300),
            },
            Level::Easy => Timing {
                reaction: scaled(110, 70),
                hand: scaled(110, 70),
                glance: scaled(100, 50),
                pause: scaled(250, 130),
            },
            Level::Normal => Timing {
                reaction: scaled(85, 45),
                hand: scaled(85, 45),
                glance: scaled(40, 20),
                pause: scaled(150, 80),
            },
            Level::Hard => {
                Timing { reaction: scaled(40, 28), hand: scaled(30, 20), glance: scaled(20, 10), pause: scaled(90, 45) }
            }
        }
    }
}
