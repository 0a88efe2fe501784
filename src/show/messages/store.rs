//! What the show asks to have stored. The formats outlive releases.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::show::control::PadLayouts;
use crate::show::league::League;
use crate::show::records::RecordBook;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    Bookmark(Bookmark),
    League(League),
    Pads(PadLayouts),
    Clock(ClockOffset),
    Records(RecordBook),
    Editor(super::editor::Request),
    /// Someone has asked to save this take.
    Movie(String),
    /// Someone has asked to save this PGN game.
    Game(String),
    /// The latest state of a PGN game that someone has added to is kept too.
    GameRecovery {
        game: u64,
        text: String,
    },
    /// The latest state of a take is kept in case it is never saved.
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
    /// This seed gives the shuffled order.
    pub seed: u64,
    pub pass: i32,
    pub file: String,
    /// How often the same file comes earlier in the show.
    pub occurrence: u32,
    /// This is the game's place among those that its file gives in this pass, counted from 0.
    pub nth: usize,
    /// This is the game's place in its file, counted from 0.
    pub game: Option<usize>,
    /// Whether a playlist had locked the screen.
    #[serde(default)]
    pub locked: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mix: Option<MixBookmark>,
    /// How many items each rotation with `every` has played, by its id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub rotations: BTreeMap<u64, u32>,
}

/// The built-in item that the mix played last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MixBookmark {
    pub pass: i32,
    pub file: String,
    pub occurrence: u32,
    /// How many of the club's own items came between it and the one that the bookmark names.
    pub own_in_a_row: usize,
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
    /// So many seconds are to be added to the system's time.
    pub seconds: i64,
    /// This names the boot in which the correction was made. A clock with no battery loses time between two boots.
    pub boot: String,
    /// Whether nothing vouched for the system's time. If something does later, the correction no longer counts.
    pub was_in_doubt: bool,
}
