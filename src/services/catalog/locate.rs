//! Finding the file that a person meant by a path.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::io;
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
    std::iter::once(path.to_owned()).chain(old_spellings(path)).find(|path| disk::exists(path)).unwrap_or(path.into())
}

fn old_spellings(path: &Path) -> [PathBuf; 5] {
    let slashed = path.to_str().map_or_else(|| path.to_owned(), |text| text.replace('\\', "/").into());
    ["", "txt", "TXT", "pgn", "PGN"].map(|ending| slashed.with_added_extension(ending))
}

/// It asks the disk about each folder only once, so it serves for one survey.
#[derive(Default)]
pub struct Locator {
    listings: HashMap<PathBuf, Listing>,
    are_folders: HashMap<PathBuf, bool>,
}

struct Listing {
    /// The names in a folder, by their [`lower_case`].
    names: HashMap<String, Vec<OsString>>,
    /// Whether the folder is sure to have no other name.
    is_whole: bool,
}

impl Listing {
    fn of(folder: &Path) -> Listing {
        let listed = disk::names(&Path::new(".").join(folder), MAX_ITEMS + 1);
        let is_whole = match &listed {
            Ok(names) => names.len() <= MAX_ITEMS,
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        };
        let mut names = HashMap::<String, Vec<OsString>>::new();
        for (name, _) in listed.unwrap_or_default() {
            names.entry(lower_case(&name)).or_default().push(name);
        }
        Listing { names, is_whole }
    }

    /// The name itself, or the one that differs only in letter case or in how its accents are stored.
    fn namesake(&self, name: &OsStr) -> Option<&OsString> {
        match &self.names.get(&lower_case(name))?[..] {
            [only] => Some(only),
            several => {
                let same = several.iter().find(|own| *own == name);
                same.or_else(|| several.iter().find(|own| composed(own) == composed(name)))
            }
        }
    }
}

fn composed(name: &OsStr) -> String {
    let name = name.to_string_lossy();
    if name.is_ascii() { name.into_owned() } else { name.nfc().collect() }
}

fn lower_case(name: &OsStr) -> String {
    composed(name).to_lowercase()
}

impl Locator {
    /// What a playlist means by `written`, though it was saved on another system. The path as it stands wins if it
    /// exists, and is the answer if nothing else does.
    pub fn find_listed(&mut self, list: &Source, written: &str) -> PathBuf {
        let plain = list.beside(written);
        if disk::exists(&plain) {
            return plain;
        }
        if let Some(old) = old_spellings(&plain).into_iter().find(|old| *old != plain && self.exists(old)) {
            return old;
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
            let Component::Normal(name) = component else {
                found.push(component);
                continue;
            };
            let exact = found.join(name);
            let namesake = self.listing(&found).namesake(name).map(|own| found.join(own));
            found = namesake.or_else(|| self.exists(&exact).then_some(exact))?;
        }
        (!path.is_empty()).then_some(found)
    }

    /// The disk is asked only if the listing of the path's folder leaves a chance.
    fn exists(&mut self, path: &Path) -> bool {
        let is_ruled_out = path.parent().zip(path.file_name()).is_some_and(|(folder, name)| {
            let listing = self.listing(folder);
            listing.is_whole && !listing.names.contains_key(&lower_case(name))
        });
        !is_ruled_out && disk::exists(path)
    }

    fn listing(&mut self, folder: &Path) -> &Listing {
        self.listings.entry(folder.to_owned()).or_insert_with(|| Listing::of(folder))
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

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn each_spelling_finds_its_file_among_thousands() {
        let home = tempfile::tempdir().unwrap();
        let games = home.path().join("Games");
        fs::create_dir(&games).unwrap();
        let names: Vec<String> = (0..6000).map(|number| format!("Game{number}.txt")).collect();
        names.iter().for_each(|name| fs::write(games.join(name), "").unwrap());
        let list = Source::File(home.path().join("list.m3u"));
        let mut locator = Locator::default();
        for name in &names {
            let stem = name.trim_end_matches(".txt");
            for written in
                [format!("games/{}", name.to_uppercase()), format!("Games\\{stem}"), format!("E:/games/{name}")]
            {
                let found = locator.find_listed(&list, &written);
                assert_eq!(found.canonicalize().ok(), games.join(name).canonicalize().ok(), "{written}");
            }
        }
        assert_eq!(locator.find_listed(&list, "games/none.txt"), list.beside("games/none.txt"));
    }
}
