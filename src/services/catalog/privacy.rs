//! Keeps private files off the screen. The scan asks, and so does each load, since a file or a link may have changed.

use std::ffi::OsStr;
use std::io;
use std::path::{self, Path, PathBuf};

use crate::show::content::Source;
use crate::show::playlist::FileKind;
use crate::text::Unplayable;

#[derive(Default)]
pub struct Privacy {
    /// The paths that were given.
    roots: Vec<PathBuf>,
}

/// Makes a path absolute, with or without following its links.
type Resolve = fn(&Path) -> io::Result<PathBuf>;

impl Privacy {
    pub fn add_root(&mut self, root: &Source) {
        self.roots.extend(root.path().map(Path::to_owned));
    }

    pub fn check(&self, kind: FileKind, source: &Source, is_kiosk: bool) -> Result<(), Unplayable> {
        if self.is_private(kind, source) {
            Err(Unplayable::new(
                "it is never shown, since its name or its folder's starts with \"_\" or \"private\"; rename it to show it",
            ))
        } else if is_kiosk && self.is_outside(kind, source) {
            Err(Unplayable::new("it lies outside the folders that this kiosk was given; copy it into one of them"))
        } else {
            Ok(())
        }
    }

    /// By the name that it goes by, or by the one that its links lead to.
    pub fn is_private(&self, kind: FileKind, source: &Source) -> bool {
        let Some(path) = source.path().filter(|_| kind.is_club_file()) else { return false };
        let ways: [Resolve; 2] = [|path| path::absolute(path), |path| path.canonicalize()];
        ways.into_iter().any(|resolve| {
            let Ok(path) = resolve(path) else { return false };
            // What lies above the folders given is not the club's to name.
            let folders = self.roots.iter().filter_map(|root| resolve(folder_of(root)).ok());
            let shared = |folder: PathBuf| {
                let above = folder.parent().unwrap_or(&folder);
                above.iter().zip(&path).take_while(|(one, other)| one == other).count()
            };
            path.iter().skip(folders.map(shared).max().unwrap_or(0)).any(is_private_name)
        })
    }

    /// A playlist that was given stands for its folder.
    pub fn is_outside(&self, kind: FileKind, source: &Source) -> bool {
        let Some(path) = source.path().filter(|_| kind.is_club_file()) else { return false };
        let Ok(path) = path.canonicalize() else { return true };
        let is_within = |place: &Path| place.canonicalize().is_ok_and(|place| path.starts_with(place));
        let is_playlist = |root: &Path| FileKind::of(&Source::File(root.to_owned())) == Ok(FileKind::Playlist);
        !self.roots.iter().any(|root| is_within(root) || (is_within(folder_of(root)) && is_playlist(root)))
    }
}

fn folder_of(root: &Path) -> &Path {
    if root.is_dir() {
        return root;
    }
    root.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn is_private_name(name: &OsStr) -> bool {
    let name = name.to_string_lossy().trim_start().to_lowercase();
    name.starts_with('_') || name.starts_with("private")
}
