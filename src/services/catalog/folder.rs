//! Listing a folder, and what the names in it say.

use std::cmp::Ordering;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use crate::services::disk;
use crate::show::messages::library::{Child, FolderListing};

pub const FOLDER_LIST: &str = "chessreel.toml";
pub const PACK_FOLDER: &str = "pack";

/// Whether a file of this name is its folder's own list. Of several, the least name counts.
pub fn is_folder_list(name: &OsStr) -> bool {
    // Notepad adds the second ending unasked.
    name.eq_ignore_ascii_case(FOLDER_LIST) || name.eq_ignore_ascii_case("chessreel.toml.txt")
}

/// Whether a program writes a file of this name on its way to the real one, or keeps it as a backup.
pub fn is_working_copy(name: &OsStr) -> bool {
    const ENDINGS: [&str; 9] = ["~", ".tmp", ".temp", ".bak", ".old", ".part", ".partial", ".crdownload", ".download"];
    let name = name.to_string_lossy().to_ascii_lowercase();
    ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// Dot files, and what operating systems, network drives and office programs leave in a folder.
pub fn is_ignored(name: &OsStr) -> bool {
    const LITTER: [&str; 24] = [
        "__MACOSX",
        "Icon\r",
        "Network Trash Folder",
        "Temporary Items",
        "TheVolumeSettingsFolder",
        "System Volume Information",
        "$RECYCLE.BIN",
        "RECYCLER",
        "RECYCLED",
        "Thumbs.db",
        "ehthumbs.db",
        "desktop.ini",
        "autorun.inf",
        "lost+found",
        "LOST.DIR",
        "@eaDir",
        "@tmp",
        "@sharebin",
        "#recycle",
        "#snapshot",
        "@Recycle",
        "@Recently-Snapshot",
        "@__thumb",
        "~snapshot",
    ];
    let bytes = name.as_encoded_bytes();
    let is_disk_check = bytes.strip_prefix(b"FOUND.").is_some_and(|number| number.iter().all(u8::is_ascii_digit));
    bytes.starts_with(b".")
        || bytes.starts_with(b"~$")
        || is_disk_check
        || LITTER.iter().any(|litter| name.eq_ignore_ascii_case(litter))
}

/// "game-2" comes before "game-10".
pub fn natural_order(one: &Path, other: &Path) -> Ordering {
    let [one_name, other_name] = [one, other].map(|path| path.file_name().unwrap_or_default().to_string_lossy());
    natord::compare_ignore_case(&one_name, &other_name).then_with(|| one.cmp(other))
}

/// At most `limit` of them, in natural order, and without litter.
pub fn children(folder: &Path, limit: usize) -> io::Result<Vec<Child>> {
    let names = disk::names(folder, limit)?.into_iter().filter(|(name, _)| !is_ignored(name));
    let child = |(name, kind): (_, std::fs::FileType)| {
        let path = folder.join(name);
        Child { is_folder: kind.is_dir() || (kind.is_symlink() && disk::is_folder(&path)), path }
    };
    let mut children: Vec<Child> = names.map(child).collect();
    children.sort_by(|one, other| natural_order(&one.path, &other.path));
    Ok(children)
}

/// Adds `name`, or if the child is a folder, the names of the files below it. Each name uses up one of `room`.
pub fn add_files_of(child: &Child, name: &Path, files: &mut Vec<PathBuf>, room: &mut usize) {
    const MAX_DEPTH: usize = 4;
    let Some(left) = room.checked_sub(1) else { return };
    *room = left;
    let inner = (child.is_folder && name.iter().count() < MAX_DEPTH).then(|| children(&child.path, left).ok());
    let Some(inner) = inner.flatten() else { return files.push(name.to_owned()) };
    for inner in inner {
        add_files_of(&inner, &name.join(inner.path.file_name().unwrap_or_default()), files, room);
    }
}

/// A folder for a person to choose from.
pub fn browse(folder: &Path, saved_movies: Option<&Path>) -> FolderListing {
    const MAX_LISTED: usize = 20_000;
    let folder = std::path::absolute(Path::new(".").join(folder)).unwrap_or_else(|_| "/".into());
    let mut children = children(&folder, MAX_LISTED).map_err(|error| error.to_string());
    children.iter_mut().for_each(|children| children.sort_by_key(|child| !child.is_folder));
    FolderListing {
        folder,
        children,
        saved_movies: saved_movies.filter(|saved| disk::is_folder(saved)).map(Into::into),
    }
}
