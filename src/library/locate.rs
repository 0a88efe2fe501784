//! Finding the file that a person meant by a path.

use std::path::{Path, PathBuf};

/// The path itself if it exists. Else it is tried as kfc_mplayer named movies: with backslashes, and no extension.
pub fn find_file(path: &Path) -> PathBuf {
    if path.exists() {
        return path.to_owned();
    }
    let slashed = path.to_str().map_or_else(|| path.to_owned(), |text| text.replace('\\', "/").into());
    let with_ending = ["", "txt", "TXT", "pgn", "PGN"].map(|ending| slashed.with_added_extension(ending));
    with_ending.into_iter().find(|candidate| candidate.exists()).unwrap_or_else(|| path.to_owned())
}
