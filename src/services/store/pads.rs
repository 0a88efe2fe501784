//! The pads that have been set up, kept across restarts.

use std::io;
use std::path::Path;

use super::files;
use crate::show::control::PadLayouts;

const FILE: &str = "pads.json";

/// Empty if the file is missing or damaged: the pads then ask to be set up again.
pub fn load(folder: &Path) -> PadLayouts {
    files::read_json(&folder.join(FILE)).unwrap_or_default()
}

pub(super) fn save(layouts: &PadLayouts, folder: &Path) -> io::Result<()> {
    files::replace(&folder.join(FILE), &serde_json::to_vec_pretty(layouts)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::show::control::{Button, PadControl};

    #[test]
    fn the_first_format_opens_and_a_damaged_file_is_ignored() {
        let folder = tempfile::tempdir().unwrap();
        let stored = r#"{"0300":{"Up":{"code":196609,"is_low_end":true}}}"#;
        std::fs::write(folder.path().join(FILE), stored).unwrap();
        assert_eq!(load(folder.path())["0300"][&Button::Up], PadControl { code: 196_609, is_low_end: true });
        std::fs::write(folder.path().join(FILE), &stored[..20]).unwrap();
        assert!(load(folder.path()).is_empty());
    }
}
