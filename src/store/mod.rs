//! The disk while the show runs.

mod bookmark;
mod watch;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub use bookmark::Bookmark;
pub use watch::Watch;

/// `$XDG_DATA_HOME/chessreel/movies`.
pub fn saved_movies() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("chessreel/movies"))
}

/// `$XDG_STATE_HOME/chessreel`.
pub fn state_folder() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("chessreel"))
}

/// `$XDG_CONFIG_HOME/chessreel/controls.toml`.
pub fn controls_file() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("chessreel/controls.toml"))
}

/// A hidden file in `folder`, which vanishes unless it is given a name.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    // Temporary files are private, but this one is to become an ordinary file.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.prefix(".chessreel-").tempfile_in(folder)
}

/// Writes `STEM-N.txt` with the next free N. The file appears whole or not at all, and never
/// replaces another. Names hold no date, since a Pi often does not know it.
pub fn save_new(folder: Option<PathBuf>, stem: &str, text: &str) -> io::Result<PathBuf> {
    let folder = folder.ok_or_else(|| io::Error::other("there is no home folder"))?;
    std::fs::create_dir_all(&folder)?;
    let mut draft = draft_in(&folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    let mut number = 1u64;
    loop {
        let path = folder.join(format!("{stem}-{number}.txt"));
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {
                (draft, number) = (failure.file, number + 1)
            }
            Err(failure) => return Err(failure.error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_never_replaces_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["first", "second"].map(|text| save_new(Some(folder.path().join("new")), "take", text).unwrap());
        assert_eq!(paths.each_ref().map(|path| std::fs::read_to_string(path).unwrap()), ["first", "second"]);
        assert!(paths[1].ends_with("new/take-2.txt"));
        assert_eq!(std::fs::read_dir(folder.path().join("new")).unwrap().count(), 2);
    }
}
