//! The stored state, as the show reads it when it starts.

use std::path::Path;

use serde_json::{Value, json};

use crate::services::store::pads;
use crate::show::messages::store::{Bookmark, ClockOffset};

/// What the show takes from each state file in `folder`, under the file's name.
pub fn reopen_state(folder: &Path) -> Value {
    json!({
        "resume.json": Bookmark::load(folder),
        "pads.json": pads::load(folder),
        "clock.json": ClockOffset::load(folder),
    })
}
