//! What the editor asks to have read, written or exported, and what it is told in return.

use std::path::PathBuf;
use std::sync::Arc;

use crate::raster::Size;

/// The editor reads the whole movie again after each change, so it takes less than the player does.
pub const MAX_MIB: u64 = 1;
pub const MAX_LINES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// [`Event::Opened`] answers. A movie with no file of its own is to be saved in or beside the first of `show`.
    Open {
        origin: Origin,
        show: Vec<PathBuf>,
    },
    /// [`Event::Saved`] answers. The file must hold `expected`, or else not exist.
    Save {
        path: PathBuf,
        bytes: Arc<[u8]>,
        expected: Option<Arc<[u8]>>,
    },
    /// Keeps the unsaved work on the movie of this name. With none given, what was kept is dropped.
    Keep {
        name: String,
        work: Option<UnsavedWork>,
    },
    /// `flags` are those of `chessreel render`.
    Export {
        movie: PathBuf,
        shape: VideoShape,
        flags: Vec<String>,
    },
    /// [`Event::Exported`] answers, if the export has ended.
    CheckExport,
    StopExport,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The file need not exist yet.
    File(PathBuf),
    /// This is a built-in movie, a take, or the empty text of a new movie.
    Text { name: String, bytes: Arc<[u8]> },
}

pub enum Event {
    Opened(Result<MovieFile, String>),
    Saved(Result<(), NotSaved>),
    Exported(Result<PathBuf, String>),
    /// The disk has refused the copy of the unsaved work, for this reason.
    NotKept(String),
}

#[derive(Clone)]
pub struct MovieFile {
    /// Unsaved work is kept under this name.
    pub name: String,
    pub path: Option<PathBuf>,
    /// A movie that is given a new name goes into this folder.
    pub folder: PathBuf,
    /// A file that does not exist yet has no bytes.
    pub bytes: Option<Arc<[u8]>>,
    pub unsaved: Option<UnsavedWork>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnsavedWork {
    pub text: String,
    /// This is the hash of the bytes that the work began from.
    pub base: u64,
}

pub enum NotSaved {
    /// The file is not what it was expected to be, and is left alone.
    Differs,
    Because(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VideoShape {
    Wide,
    Square,
    Upright,
}

impl VideoShape {
    pub fn size(self) -> Size {
        match self {
            VideoShape::Wide => Size::FULL_HD,
            VideoShape::Square => Size { width: 1080, height: 1080 },
            VideoShape::Upright => Size { width: 1080, height: 1920 },
        }
    }
}
