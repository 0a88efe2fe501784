//! The folder that the organiser's phone writes to, and its bin.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::files;
use crate::text::is_unprintable;

/// Hidden, so that the show passes over both.
const BIN: &str = ".bin";
const STAGING_PREFIX: &str = ".chessreel-";
/// What each numbered folder in the bin holds.
const BIN_NOTE: &str = "note.json";
const BIN_FILE: &str = "file";
const MAX_DEPTH: usize = 4;
const MAX_NAME_BYTES: usize = 200;
const MAX_LISTED: usize = 5000;

#[derive(Clone)]
pub struct UploadFolder(PathBuf);

/// What is known of a thing in the bin. This is a stored format.
#[derive(Default, Serialize, Deserialize)]
pub struct BinNote {
    pub label: String,
    /// Where its file was, if it had one.
    pub path: Option<String>,
    /// Its items in the playlist, as they were written.
    pub items: Vec<String>,
}

fn invalid(why: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidInput, why)
}

impl UploadFolder {
    /// The last folder that can be written to.
    pub fn among(paths: &[OsString]) -> Option<UploadFolder> {
        paths
            .iter()
            .map(PathBuf::from)
            .rfind(|path| path.is_dir() && tempfile::tempfile_in(path).is_ok())
            .map(UploadFolder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Where a name leads, if that is a place inside this folder, with no link on the way.
    pub fn resolve(&self, name: &str) -> io::Result<PathBuf> {
        let mut path = self.0.clone();
        for (depth, part) in name.split('/').enumerate() {
            if depth == MAX_DEPTH || part.len() > MAX_NAME_BYTES {
                return Err(invalid("the name is over the limit of 200 bytes, or of 3 folders"));
            }
            let has_odd_sign = part.contains(|c| is_unprintable(c) || "\\:".contains(c));
            if part.is_empty() || part.starts_with('.') || part.trim() != part || has_odd_sign {
                return Err(invalid("a name cannot be empty, start with a dot, or hold \\, : or a control character"));
            }
            path.push(part);
            if path.is_symlink() {
                return Err(invalid("that name leads through a link"));
            }
        }
        Ok(path)
    }

    /// Every file, with its folders, in no order.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        let mut folders = vec![String::new()];
        while let Some(folder) = folders.pop() {
            for child in fs::read_dir(self.0.join(&folder)).into_iter().flatten().flatten() {
                let name = format!("{folder}{}", child.file_name().display());
                match self.resolve(&name) {
                    _ if names.len() + folders.len() >= MAX_LISTED => break,
                    Ok(path) if path.is_dir() => folders.push(name + "/"),
                    Ok(_) => names.push(name),
                    Err(_) => {}
                }
            }
        }
        names
    }

    #[cfg(target_os = "linux")]
    pub fn free_bytes(&self) -> io::Result<u64> {
        let disk = rustix::fs::statvfs(&self.0)?;
        Ok(disk.f_bavail.saturating_mul(disk.f_frsize))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn free_bytes(&self) -> io::Result<u64> {
        Err(ErrorKind::Unsupported.into())
    }

    /// It has no name, so that a kill or a power cut leaves nothing of it.
    pub fn start_upload(&self) -> io::Result<File> {
        tempfile::tempfile_in(&self.0)
    }

    /// Gives a whole upload its name in a hidden folder, where it can be checked.
    pub fn stage(&self, mut upload: File, name: &OsStr) -> io::Result<(TempDir, PathBuf)> {
        let folder = tempfile::Builder::new().prefix(STAGING_PREFIX).tempdir_in(&self.0)?;
        let path = folder.path().join(name);
        let mut staged = File::create(&path)?;
        upload.rewind()?;
        io::copy(&mut upload, &mut staged)?;
        staged.sync_all()?;
        Ok((folder, path))
    }

    /// What a server that was killed had staged.
    pub fn remove_leftovers(&self) {
        for child in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            if child.file_name().to_string_lossy().starts_with(STAGING_PREFIX) && child.path().is_dir() {
                let _ = fs::remove_dir_all(child.path());
            }
        }
    }

    /// A file that has the name already goes to the bin.
    pub fn put(&self, staged: &Path, name: &str) -> io::Result<()> {
        let path = self.resolve(name)?;
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        if path.exists() {
            let kept =
                self.new_bin_place(&BinNote { label: name.into(), path: Some(name.into()), items: Vec::new() })?;
            // With a link, the name is never without a file. Sticks' file systems have no links.
            fs::hard_link(&path, &kept).or_else(|_| fs::rename(&path, &kept))?;
        }
        fs::rename(staged, path)
    }

    pub fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        files::replace(&self.resolve(name)?, text.as_bytes())
    }

    pub fn move_to_bin(&self, note: &BinNote) -> io::Result<()> {
        let path = note.path.as_deref().map(|name| self.resolve(name)).transpose()?;
        let kept = self.new_bin_place(note)?;
        path.map_or(Ok(()), |path| fs::rename(path, kept))
    }

    /// Returns where the file is to go.
    fn new_bin_place(&self, note: &BinNote) -> io::Result<PathBuf> {
        let number = self.bin_numbers().max().map_or(1, |last| last + 1);
        let place = self.bin_place(number)?;
        files::write_json(&place.join(BIN_NOTE), note)?;
        Ok(place.join(BIN_FILE))
    }

    fn bin_place(&self, number: u32) -> io::Result<PathBuf> {
        let place = self.0.join(BIN).join(number.to_string());
        if self.0.join(BIN).is_symlink() || place.is_symlink() { Err(invalid("the bin is a link")) } else { Ok(place) }
    }

    fn bin_numbers(&self) -> impl Iterator<Item = u32> {
        let places = fs::read_dir(self.0.join(BIN)).into_iter().flatten().flatten();
        places.filter_map(|place| place.file_name().to_str()?.parse().ok())
    }

    pub fn bin_note(&self, number: u32) -> io::Result<BinNote> {
        let note = files::read_json(&self.bin_place(number)?.join(BIN_NOTE));
        note.ok_or_else(|| io::Error::new(ErrorKind::NotFound, "there is no such thing in the bin"))
    }

    /// The latest first.
    pub fn bin(&self) -> Vec<(u32, BinNote)> {
        let mut numbers: Vec<u32> = self.bin_numbers().collect();
        numbers.sort_unstable_by_key(|&number| std::cmp::Reverse(number));
        numbers.into_iter().take(MAX_LISTED).filter_map(|number| Some((number, self.bin_note(number).ok()?))).collect()
    }

    /// A file that has taken its name meanwhile goes to the bin in its place.
    pub fn restore_file(&self, number: u32, name: &str) -> io::Result<()> {
        self.put(&self.bin_place(number)?.join(BIN_FILE), name)
    }

    pub fn remove_from_bin(&self, number: u32) -> io::Result<()> {
        fs::remove_dir_all(self.bin_place(number)?)
    }

    /// Also of what [`UploadFolder::bin`] does not list, since its note is lost.
    pub fn empty_bin(&self) -> io::Result<()> {
        for number in self.bin_numbers() {
            if self.bin_place(number).is_ok_and(|place| place.is_dir()) {
                self.remove_from_bin(number)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn emptying_the_bin_frees_a_file_whose_note_is_damaged() {
        let club = tempfile::tempdir().unwrap();
        let folder = UploadFolder(club.path().to_owned());
        for name in ["a.pgn", "b.pgn"] {
            folder.replace(name, "1. e4 *").unwrap();
            folder.move_to_bin(&BinNote { path: Some(name.to_owned()), ..BinNote::default() }).unwrap();
        }
        fs::write(folder.bin_place(1).unwrap().join(BIN_NOTE), "{").unwrap();
        assert_eq!((folder.bin().len(), folder.bin_numbers().count()), (1, 2));
        folder.empty_bin().unwrap();
        assert_eq!(folder.bin_numbers().count(), 0);
    }

    #[test]
    fn no_spelling_leaves_the_folder_or_reaches_what_is_hidden() {
        let folder = UploadFolder("club".into());
        proptest!(crate::testing::seeded(2000), |(name in r"(\.|\.\.|/|\\|a|é| |\x00|:|%2e){0,8}")| {
            if let Ok(path) = folder.resolve(&name) {
                let inside = path.strip_prefix("club").unwrap();
                prop_assert!(inside.iter().all(|part| !part.as_encoded_bytes().starts_with(b".")));
                prop_assert_eq!(inside.to_str(), Some(name.as_str()));
            }
        });
    }
}
