//! The upload folder's bin. Each thing in it has a numbered folder, with a note and perhaps a file.
//!
//! A full disk has no room for that folder, so a file is then only renamed, to a hidden name that says what the note would.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{MAX_LISTED, UploadFolder, invalid, is_out_of_room};
use crate::services::store::files;

/// Hidden, so that the show passes over it.
const BIN: &str = ".bin";
const NOTE: &str = "note.json";
const FILE: &str = "file";
/// The number follows this, then a dash, and then the name.
const RENAMED_PREFIX: &str = ".bin-";

/// What is known of a thing in the bin. This is a stored format.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct BinNote {
    pub label: String,
    /// Where its file was, if it had one.
    pub path: Option<String>,
    /// Its items in the playlist, as they were written.
    pub items: Vec<String>,
    /// Where each of those items stood.
    #[serde(default)]
    pub places: Vec<ItemPlace>,
    /// Whether it was deleted, as against replaced by a newer version.
    #[serde(default)]
    pub was_deleted: bool,
}

/// An item's place in its list, by its number and by what its neighbours play. This is a stored format.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ItemPlace {
    pub index: usize,
    pub follows: Option<String>,
    pub precedes: Option<String>,
}

/// A file that is in the bin by its name alone.
struct Renamed {
    number: u32,
    name: String,
    path: PathBuf,
}

impl UploadFolder {
    /// Returns its number there.
    pub fn move_to_bin(&self, note: &BinNote) -> io::Result<u32> {
        let path = note.path.as_deref().map(|name| self.resolve(name)).transpose()?;
        let (number, kept) = match (self.new_bin_place(note), &note.path) {
            (Err(error), Some(name)) if is_out_of_room(&error) && note.items.is_empty() => {
                let (number, name) = (self.next_bin_number(), name.replace('%', "%25").replace('/', "%2F"));
                fs::rename(path.unwrap_or_default(), self.0.join(format!("{RENAMED_PREFIX}{number}-{name}")))
                    .or(Err(error))?;
                return Ok(number);
            }
            (place, _) => place?,
        };
        if let Some(Err(error)) = path.map(|path| fs::rename(path, kept)) {
            let _ = self.remove_from_bin(number);
            return Err(error);
        }
        Ok(number)
    }

    /// Returns its number, and where the file is to go.
    pub(super) fn new_bin_place(&self, note: &BinNote) -> io::Result<(u32, PathBuf)> {
        let number = self.next_bin_number();
        let place = self.bin_place(number)?;
        files::write_json(&place.join(NOTE), note).inspect_err(|_| _ = fs::remove_dir_all(&place))?;
        Ok((number, place.join(FILE)))
    }

    fn bin_place(&self, number: u32) -> io::Result<PathBuf> {
        let place = self.0.join(BIN).join(number.to_string());
        if self.0.join(BIN).is_symlink() || place.is_symlink() { Err(invalid("the bin is a link")) } else { Ok(place) }
    }

    fn renamed_files(&self) -> impl Iterator<Item = Renamed> {
        fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(|child| {
            let hidden_name = child.file_name().into_string().ok()?;
            let (number, name) = hidden_name.strip_prefix(RENAMED_PREFIX)?.split_once('-')?;
            let name = name.replace("%2F", "/").replace("%25", "%");
            Some(Renamed { number: number.parse().ok()?, name, path: child.path() })
        })
    }

    fn renamed_file(&self, number: u32) -> Option<Renamed> {
        self.renamed_files().find(|file| file.number == number)
    }

    fn bin_numbers(&self) -> impl Iterator<Item = u32> {
        let places = fs::read_dir(self.0.join(BIN)).into_iter().flatten().flatten();
        let numbers = places.filter_map(|place| place.file_name().to_str()?.parse().ok());
        numbers.chain(self.renamed_files().map(|file| file.number))
    }

    fn next_bin_number(&self) -> u32 {
        self.bin_numbers().max().map_or(1, |last| last.saturating_add(1))
    }

    pub fn bin_note(&self, number: u32) -> io::Result<BinNote> {
        let note_from_name = |Renamed { name, .. }| BinNote {
            label: name.clone(),
            path: Some(name),
            was_deleted: true,
            ..BinNote::default()
        };
        let note = files::read_json(&self.bin_place(number)?.join(NOTE));
        let note = note.or_else(|| self.renamed_file(number).map(note_from_name));
        note.ok_or_else(|| io::Error::new(ErrorKind::NotFound, "there is no such thing in the bin"))
    }

    /// The latest first.
    pub fn bin(&self) -> Vec<(u32, BinNote)> {
        let mut numbers: Vec<u32> = self.bin_numbers().collect();
        numbers.sort_unstable_by_key(|&number| std::cmp::Reverse(number));
        numbers.into_iter().take(MAX_LISTED).filter_map(|number| Some((number, self.bin_note(number).ok()?))).collect()
    }

    /// Takes a thing out of the bin, and gives its file this name if it has one. A file that has the name already
    /// goes to the bin in its place. Returns that file's number there.
    pub fn restore(&self, number: u32, name: Option<&str>) -> io::Result<Option<u32>> {
        let kept = self.renamed_file(number).map_or(self.bin_place(number)?.join(FILE), |file| file.path);
        let label = self.bin_note(number)?.label;
        let replaced = name.map(|name| self.put(&kept, name, &label)).transpose()?;
        self.remove_from_bin(number)?;
        Ok(replaced.flatten())
    }

    fn remove_from_bin(&self, number: u32) -> io::Result<()> {
        let place = self.bin_place(number)?;
        if place.is_dir() { fs::remove_dir_all(place) } else { Ok(()) }
    }

    /// Also of what [`UploadFolder::bin`] does not list, since its note is lost.
    pub fn empty_bin(&self) -> io::Result<()> {
        self.renamed_files().try_for_each(|file| super::remove_path(&file.path))?;
        let mut numbers = self.bin_numbers().filter(|&number| self.bin_place(number).is_ok());
        numbers.try_for_each(|number| self.remove_from_bin(number))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn emptying_the_bin_frees_a_file_whose_note_is_damaged() {
        let club = tempfile::tempdir().unwrap();
        let folder = UploadFolder(club.path().to_owned());
        for name in ["a.pgn", "b.pgn"] {
            folder.replace(name, b"1. e4 *").unwrap();
            folder.move_to_bin(&BinNote { path: Some(name.to_owned()), ..BinNote::default() }).unwrap();
        }
        fs::write(folder.bin_place(1).unwrap().join(NOTE), "{").unwrap();
        assert_eq!((folder.bin().len(), folder.bin_numbers().count()), (1, 2));
        folder.empty_bin().unwrap();
        assert_eq!(folder.bin_numbers().count(), 0);
    }
}
