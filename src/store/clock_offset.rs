//! The organiser's correction of the clock, kept across restarts.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files;

const FILE: &str = "clock.json";

/// This is a stored format: a new field needs a default, and none may change its meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockOffset {
    /// To be added to the system's time.
    pub seconds: i64,
    /// The start of the machine in which it was made. A clock with no battery loses time between two.
    pub boot: String,
    /// Whether nothing vouched for the system's time. If something does later, that is right and this is not.
    pub was_in_doubt: bool,
}

impl ClockOffset {
    pub fn load(folder: &Path) -> Option<ClockOffset> {
        files::read_json(&folder.join(FILE))
    }

    pub fn save(&self, folder: &Path) -> io::Result<()> {
        files::write_json(&folder.join(FILE), self)
    }
}
