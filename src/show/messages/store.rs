//! What the show asks to have stored. The formats outlive releases.

use serde::{Deserialize, Serialize};

use crate::show::control::PadLayouts;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    Bookmark(Bookmark),
    Pads(PadLayouts),
    Clock(ClockOffset),
    /// A take that someone has asked to save.
    Movie(String),
    /// The latest state of a take, in case it is never saved.
    Recovery {
        take: u64,
        text: String,
    },
}

/// Where a kiosk was in its show. This is a stored format: a new field needs a default, and none may change its meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// The paths that the show was started with.
    pub show: Vec<String>,
    /// Of the shuffled order.
    pub seed: u64,
    pub pass: i32,
    pub file: String,
    /// How often the same file comes earlier in the show.
    pub occurrence: u32,
    /// Which of the file's games in this pass, from 0.
    pub nth: usize,
    /// The game's place in its file, from 0.
    pub game: Option<usize>,
    /// Whether a playlist had locked the screen.
    #[serde(default)]
    pub locked: bool,
}

impl Bookmark {
    /// A show that has gained a path at its end, as the service's does in an upgrade, is still the same show.
    pub fn belongs_to(&self, show: &[String]) -> bool {
        show.starts_with(&self.show) && self.show.is_empty() == show.is_empty()
    }
}

/// The organiser's correction of the clock. This is a stored format: a new field needs a default, and none may change its meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockOffset {
    /// To be added to the system's time.
    pub seconds: i64,
    /// The start of the machine in which it was made. A clock with no battery loses time between two.
    pub boot: String,
    /// Whether nothing vouched for the system's time. If something does later, that is right and this is not.
    pub was_in_doubt: bool,
}
