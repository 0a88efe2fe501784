//! Finding the file that a person meant by a path.

use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

/// Looking through more names for one item would cost a frame.
const MAX_NAMES: usize = 5000;
const MAX_FOLDERS: usize = 32;
/// Where a Mac or a Linux desktop has a stick, or its owner's files.
const FOREIGN_ROOTS: [&str; 5] = ["//", "/Volumes/", "/Users/", "/media/", "/run/media/"];

/// The path itself if it exists. Else it is tried as kfc_mplayer named movies: with backslashes, and no extension.
pub fn find_file(path: &Path) -> PathBuf {
    if path.exists() {
        return path.to_owned();
    }
    let slashed = path.to_str().map_or_else(|| path.to_owned(), |text| text.replace('\\', "/").into());
    let with_ending = ["", "txt", "TXT", "pgn", "PGN"].map(|ending| slashed.with_added_extension(ending));
    with_ending.into_iter().find(|candidate| candidate.exists()).unwrap_or_else(|| path.to_owned())
}

/// What a playlist in `folder` means by `written`, though it was saved on another system. `plain` is the path
/// as it stands, which wins if it exists, and is the answer if nothing else does.
pub fn find_listed(plain: &Path, folder: &Path, written: &str) -> PathBuf {
    let plain = find_file(plain);
    if plain.exists() {
        return plain;
    }
    let slashed = written.replace('\\', "/");
    let path = without_scheme(&slashed);
    let decoded = percent_decode_str(path).decode_utf8_lossy();
    let mut search = Search { names_left: MAX_NAMES };
    let found = search.find(folder, &decoded);
    found.or_else(|| (decoded != path).then(|| search.find(folder, path))?).unwrap_or(plain)
}

fn without_scheme(text: &str) -> &str {
    let Some((_, rest)) = text.split_at_checked(5).filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file:")) else {
        return text;
    };
    let local = rest.strip_prefix("//localhost").or(rest.strip_prefix("//").filter(|path| path.starts_with('/')));
    local.unwrap_or(rest)
}

fn without_drive(path: &str) -> Option<&str> {
    let (drive, rest) = path.trim_start_matches('/').split_once(":/")?;
    (drive.len() == 1 && drive.as_bytes()[0].is_ascii_alphabetic()).then_some(rest)
}

struct Search {
    names_left: usize,
}

impl Search {
    fn find(&mut self, folder: &Path, path: &str) -> Option<PathBuf> {
        if let Some(found) = self.follow(folder, path) {
            return Some(found);
        }
        let foreign = without_drive(path).or_else(|| FOREIGN_ROOTS.iter().find_map(|root| path.strip_prefix(root)))?;
        // The list lies on the drive, or in one of the folders on the way. The longest match is the surest.
        let tails = foreign.match_indices('/').map(|(at, _)| &foreign[at + 1..]).filter(|tail| !tail.is_empty());
        for tail in std::iter::once(foreign).chain(tails).take(MAX_FOLDERS) {
            let levels = if tail.contains('/') || tail == foreign { 3 } else { 1 };
            let bases = ["", "..", "../.."].map(|up| folder.join(up));
            if let Some(found) = bases[..levels].iter().find_map(|base| self.follow(base, tail)) {
                return Some(found);
            }
        }
        None
    }

    fn follow(&mut self, folder: &Path, path: &str) -> Option<PathBuf> {
        let mut found = folder.to_owned();
        for component in Path::new(path).components() {
            let exact = found.join(component);
            found = match component {
                Component::Normal(name) if !exact.exists() => self.namesake(&found, name.to_str()?)?,
                _ => exact,
            };
        }
        (!path.is_empty()).then_some(found)
    }

    /// The one name that differs only in letter case, or in how its accents are stored.
    fn namesake(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let wanted: String = name.nfc().collect();
        let folded = wanted.to_lowercase();
        let mut matches = Vec::new();
        for entry in Path::new(".").join(folder).read_dir().ok()?.flatten().take(self.names_left) {
            self.names_left -= 1;
            let own: String = entry.file_name().to_string_lossy().nfc().collect();
            if own == wanted {
                return Some(folder.join(entry.file_name()));
            } else if own.to_lowercase() == folded {
                matches.push(folder.join(entry.file_name()));
            }
        }
        matches.pop().filter(|_| matches.is_empty())
    }
}
