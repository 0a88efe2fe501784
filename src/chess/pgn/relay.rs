//! The tags that programs for live boards add to a game.

use std::time::Duration;

use shakmaty::{ByColor, Color};

use super::clock;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Relay {
    pub board: Option<String>,
    pub game_id: Option<String>,
    /// These are the tags `WhiteClock` and `BlackClock`.
    pub(super) clocks: ByColor<Option<String>>,
    /// This is the clock that is running, such as `W/1:59:59`.
    pub(super) clock: Option<String>,
    pub(super) reference_time: Option<String>,
}

impl Relay {
    /// `commented` is the side's last `%clk`. The two clock tags are fresher than that where
    /// `ReferenceTime` dates them; older feeds use them for the starting time.
    pub fn time_left(&self, color: Color, commented: Option<Duration>) -> Option<Duration> {
        let tagged = self.clocks[color].as_deref().and_then(clock::read);
        let running =
            self.clock.as_deref().and_then(|text| text.strip_prefix(color.fold_wb("W/", "B/"))).and_then(clock::read);
        running.or(tagged.filter(|_| self.reference_time.is_some())).or(commented).or(tagged)
    }
}
