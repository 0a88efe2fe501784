//! The organiser's correction of the clock, kept across restarts.

use std::io;
use std::path::Path;

use super::files;
use crate::show::messages::store::ClockOffset;

const FILE: &str = "clock.json";

impl ClockOffset {
    pub fn load(folder: &Path) -> Option<ClockOffset> {
        files::read_json(&folder.join(FILE))
    }

    pub fn save(&self, folder: &Path) -> io::Result<()> {
        files::write_json(&folder.join(FILE), self)
    }
}
