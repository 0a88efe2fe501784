//! A file that gets its name only when it is complete, so that a failure harms nothing.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::services::store;

pub struct Draft {
    pub file: File,
    target: PathBuf,
    storage: Storage,
}

enum Storage {
    /// Not even a power cut leaves anything of it.
    #[cfg(target_os = "linux")]
    Unnamed,
    /// For file systems that have no unnamed files. Dropping it removes it.
    Hidden(TempPath),
    /// The target is a named pipe, which is written directly.
    Stream,
}

impl Draft {
    pub fn new(path: &Path) -> io::Result<Draft> {
        // A link stays a link.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        match fs::metadata(&target) {
            Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
            Ok(old) if !old.is_file() => {
                return Ok(Draft { file: File::create(&target)?, target, storage: Storage::Stream });
            }
            _ => {}
        }
        #[cfg(target_os = "linux")]
        if let Some(file) = unnamed::create(folder_of(&target)) {
            return Ok(Draft { file, target, storage: Storage::Unnamed });
        }
        let (file, name) = store::draft_in(folder_of(&target))?.into_parts();
        Ok(Draft { file, target, storage: Storage::Hidden(name) })
    }

    /// Whether the program must live to tidy up after an interruption.
    pub fn needs_cleanup(&self) -> bool {
        matches!(self.storage, Storage::Hidden(_))
    }

    pub fn keep(self) -> io::Result<()> {
        if !matches!(self.storage, Storage::Stream) {
            self.file.sync_all()?;
        }
        let name = match self.storage {
            #[cfg(target_os = "linux")]
            Storage::Unnamed => unnamed::name(&self.file, folder_of(&self.target))?,
            Storage::Hidden(name) => name,
            Storage::Stream => return Ok(()),
        };
        name.persist(&self.target).map_err(|failure| failure.error)
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};
    use tempfile::TempPath;

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }

    pub fn create(folder: &Path) -> Option<File> {
        let file = open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, Mode::from_raw_mode(0o666));
        file.ok().map(File::from).filter(|file| handle(file).exists())
    }

    /// A link cannot replace a file, so it gets a temporary name first.
    pub fn name(file: &File, folder: &Path) -> io::Result<TempPath> {
        let link = |path: &Path| Ok(linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?);
        Ok(tempfile::Builder::new().prefix(".chessreel-").make_in(folder, link)?.into_temp_path())
    }
}
