//! The folder that the organiser's phone writes to.

mod bin;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

pub use self::bin::{BinNote, ItemPlace};
use super::files;
use crate::text::is_unprintable;

/// Hidden, so that the show passes over it.
const STAGING_PREFIX: &str = ".chessreel-";
const MAX_DEPTH: usize = 4;
const MAX_NAME_BYTES: usize = 200;
const MAX_LISTED: usize = 5000;

#[derive(Clone)]
pub struct UploadFolder(PathBuf);

pub fn is_out_of_room(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge)
}

fn remove_path(path: &Path) -> io::Result<()> {
    if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
}

fn invalid(why: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidInput, why)
}

impl UploadFolder {
    /// The last folder that can be written to, or could be if it had room.
    pub fn among(paths: &[OsString]) -> Option<UploadFolder> {
        let is_writable = |path: &PathBuf| tempfile::tempfile_in(path).err().is_none_or(|error| is_out_of_room(&error));
        paths.iter().map(PathBuf::from).rfind(|path| path.is_dir() && is_writable(path)).map(UploadFolder)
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
            // Windows takes "NUL" for a device, and drops a dot at the end.
            if std::path::absolute(&path)?.file_name() != Some(part.as_ref()) {
                return Err(invalid("Windows does not allow that name"));
            }
            if path.is_symlink() {
                return Err(invalid("that name leads through a link"));
            }
        }
        Ok(path)
    }

    /// The name of a path that lies in this folder, however the way to it is spelt. The folder's own is empty.
    pub fn name_of(&self, path: &Path) -> Option<String> {
        let real_path = match path.parent().zip(path.file_name()).filter(|_| !path.is_dir()) {
            Some((folder, name)) => fs::canonicalize(Path::new(".").join(folder)).ok()?.join(name),
            None => fs::canonicalize(path).ok()?,
        };
        let inside = real_path.strip_prefix(fs::canonicalize(&self.0).ok()?).ok()?;
        Some(inside.iter().map(OsStr::to_str).collect::<Option<Vec<_>>>()?.join("/"))
    }

    /// The name itself if nothing has it, and otherwise one like `image (2).jpg`.
    pub fn free_name(&self, name: &str) -> io::Result<String> {
        let extension = Path::new(name).extension().map_or(0, |extension| extension.len() + 1);
        let (stem, extension) = name.split_at(name.len() - extension);
        let mut free = name.to_owned();
        let mut number = 1;
        while self.resolve(&free)?.exists() {
            number += 1;
            free = format!("{stem} ({number}){extension}");
        }
        Ok(free)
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

    pub fn free_bytes(&self) -> io::Result<u64> {
        crate::platform::free_bytes(&self.0)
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

    /// A file that has the name already goes to the bin. Returns its number there.
    pub fn put(&self, staged: &Path, name: &str, label: &str) -> io::Result<Option<u32>> {
        let path = self.resolve(name)?;
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        let mut replaced = None;
        if path.exists() {
            let note = BinNote { label: label.into(), path: Some(name.into()), ..BinNote::default() };
            let (number, kept) = self.new_bin_place(&note)?;
            // With a link, the name is never without a file. Sticks' file systems have no links.
            fs::hard_link(&path, &kept).or_else(|_| fs::rename(&path, &kept))?;
            replaced = Some(number);
        }
        fs::rename(staged, path)?;
        Ok(replaced)
    }

    /// On a full disk, a file that does not grow is written over, since that needs no room.
    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.resolve(name)?;
        let length = bytes.len() as u64;
        match files::replace(&path, bytes) {
            Err(error) if is_out_of_room(&error) && fs::metadata(&path).is_ok_and(|old| old.len() >= length) => {
                let mut file = File::options().write(true).open(path)?;
                file.write_all(bytes)?;
                file.set_len(length)?;
                file.sync_all()
            }
            outcome => outcome,
        }
    }

    /// The file or folder does not go to the bin.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        remove_path(&self.resolve(name)?)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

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
