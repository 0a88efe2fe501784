//! Finding the file that a person meant by a path.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use crate::services::disk;
use crate::services::watch::Watch;
use crate::show::content::{Source, Stamp};
use crate::show::playlist::MAX_ITEMS;

const MAX_FOLDERS: usize = 32;
/// Where a Mac or a Linux desktop has a stick, or its owner's files.
const FOREIGN_ROOTS: [&str; 5] = ["//", "/Volumes/", "/Users/", "/media/", "/run/media/"];

/// The path itself if it exists. Else it is tried as kfc_mplayer named movies: with backslashes, and no extension.
pub fn find_file(path: &Path) -> PathBuf {
    if disk::exists(path) {
        return path.to_owned();
    }
    let slashed = path.to_str().map_or_else(|| path.to_owned(), |text| text.replace('\\', "/").into());
    let with_ending = ["", "txt", "TXT", "pgn", "PGN"].map(|ending| slashed.with_added_extension(ending));
    with_ending.into_iter().find(|candidate| disk::exists(candidate)).unwrap_or_else(|| path.to_owned())
}

/// It asks the disk about each folder only once, so it serves for one survey.
#[derive(Default)]
pub struct Locator {
    /// The names in each folder, by their lower case.
    names: HashMap<PathBuf, HashMap<String, Vec<OsString>>>,
    are_folders: HashMap<PathBuf, bool>,
}

impl Locator {
    /// What a playlist means by `written`, though it was saved on another system. The path as it stands wins if it
    /// exists, and is the answer if nothing else does.
    pub fn find_listed(&mut self, list: &Source, written: &str) -> PathBuf {
        let plain = find_file(&list.beside(written));
        if disk::exists(&plain) {
            return plain;
        }
        // Between double quotes, TOML takes the start of \new or \table for a character that no path has.
        let escapes =
            [('\n', "/n"), ('\t', "/t"), ('\r', "/r"), ('\x08', "/b"), ('\x0c', "/f"), ('\x1b', "/e"), ('\\', "/")];
        let slashed = escapes.iter().fold(written.to_owned(), |path, (escape, typed)| path.replace(*escape, typed));
        let path = without_scheme(&slashed);
        let decoded = percent_decode_str(path).decode_utf8_lossy();
        let folder = list.path().and_then(Path::parent).unwrap_or(Path::new(""));
        let found = self.search(folder, &decoded);
        found.or_else(|| (decoded != path).then(|| self.search(folder, path))?).unwrap_or(plain)
    }

    /// The path is watched from then on.
    pub fn is_folder(&mut self, path: &Path, watch: &mut Watch) -> bool {
        *self.are_folders.entry(path.to_owned()).or_insert_with(|| {
            let metadata = disk::metadata(path).ok();
            watch.add_as_seen(Some(path), metadata.clone().map(Stamp::from));
            metadata.is_some_and(|metadata| metadata.is_dir())
        })
    }

    fn search(&mut self, folder: &Path, path: &str) -> Option<PathBuf> {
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
                Component::Normal(name) if !disk::exists(&exact) => self.namesake(&found, name.to_str()?)?,
                _ => exact,
            };
        }
        (!path.is_empty()).then_some(found)
    }

    /// The one name that differs only in letter case, or in how its accents are stored.
    fn namesake(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let composed = |name: &OsString| name.to_string_lossy().nfc().collect::<String>();
        let names = self.names.entry(folder.to_owned()).or_insert_with(|| {
            let mut names = HashMap::<String, Vec<OsString>>::new();
            for (name, _) in disk::names(&Path::new(".").join(folder), MAX_ITEMS).unwrap_or_default() {
                names.entry(composed(&name).to_lowercase()).or_default().push(name);
            }
            names
        });
        let wanted: String = name.nfc().collect();
        let namesakes = names.get(&wanted.to_lowercase())?;
        let only = namesakes.first().filter(|_| namesakes.len() == 1);
        namesakes.iter().find(|own| composed(own) == wanted).or(only).map(|own| folder.join(own))
    }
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
