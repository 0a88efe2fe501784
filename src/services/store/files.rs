//! Where files go, and writing them whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use crate::show::content::Source;

/// The largest is a note in the bin, which may hold most of a playlist of 1 MiB.
const MAX_JSON_MIB: u64 = 4;

/// Each is None if there is no home folder.
#[derive(Clone, Debug, Default)]
pub struct Folders {
    pub saved_movies: Option<PathBuf>,
    pub videos: Option<PathBuf>,
    pub state: Option<PathBuf>,
    pub config: Option<PathBuf>,
    /// In memory, and so empty after a power cut.
    pub runtime: Option<PathBuf>,
}

impl Folders {
    pub fn of_user() -> Folders {
        let own = |folder: Option<PathBuf>| folder.map(|folder| folder.join("chessreel"));
        Folders {
            saved_movies: own(dirs::data_dir()).map(|folder| folder.join("movies")),
            videos: dirs::video_dir().filter(|folder| folder.is_dir()),
            state: own(dirs::state_dir().or_else(dirs::data_local_dir)),
            config: own(dirs::config_dir()),
            // systemd gives a service a folder of its own.
            runtime: std::env::var_os("RUNTIME_DIRECTORY").map(PathBuf::from).or_else(|| own(dirs::runtime_dir())),
        }
    }
}

/// None if the file is missing, damaged or over the limit.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_str(&Source::File(path.to_owned()).read_text(MAX_JSON_MIB, "stored file").ok()?).ok()
}

pub fn write_json(path: &Path, value: &impl Serialize) -> io::Result<()> {
    replace(path, &serde_json::to_vec(value)?)
}

/// A pulled plug leaves the old file or the new one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    // One fixed name, so that drafts cannot pile up over many power cuts.
    let draft = path.with_file_name(format!(".{}-draft", path.file_stem().unwrap_or_default().display()));
    // On a stick, what has that name may be a link to any other file.
    let _ = std::fs::remove_file(&draft);
    let mut file = std::fs::File::create_new(&draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    std::fs::rename(draft, path)
}

/// A hidden file in `folder`, which vanishes unless it is given a name.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    // Temporary files are private, but this one is to become an ordinary file.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.prefix(".chessreel-").tempfile_in(folder)
}

/// Writes `STEM-N.EXTENSION` with the next free N from `first`. The file appears whole or not at all, and never
/// replaces another. Names hold no date, since a Pi often does not know it.
pub fn save_new(folder: &Path, stem: &str, extension: &str, first: u64, text: &str) -> io::Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    let mut draft = draft_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    let mut number = first;
    loop {
        let path = folder.join(format!("{stem}-{number}.{extension}"));
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {
                draft = failure.file;
                number += 1;
            }
            Err(failure) => return Err(failure.error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_link_in_the_place_of_the_draft_is_not_written_through() {
        let folder = tempfile::tempdir().unwrap();
        let [list, draft, other] = ["list.toml", ".list-draft", "other"].map(|name| folder.path().join(name));
        std::fs::write(&other, "kept").unwrap();
        std::os::unix::fs::symlink(&other, draft).unwrap();
        replace(&list, b"new").unwrap();
        assert_eq!([list, other].map(|path| std::fs::read_to_string(path).unwrap()), ["new", "kept"]);
    }

    #[test]
    fn a_save_never_replaces_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let paths =
            ["first", "second"].map(|text| save_new(&folder.path().join("new"), "take", "txt", 1, text).unwrap());
        assert_eq!(paths.each_ref().map(|path| std::fs::read_to_string(path).unwrap()), ["first", "second"]);
        assert!(paths[1].ends_with("new/take-2.txt"));
        assert_eq!(std::fs::read_dir(folder.path().join("new")).unwrap().count(), 2);
    }
}
