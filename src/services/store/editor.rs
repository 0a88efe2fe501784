//! The editor's files: the movie, the copy of its unsaved work, and its videos.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::files::{self, Folders};
use crate::services::export::{BackgroundExport, Draft};
use crate::show::content::Source;
use crate::show::messages::editor::{Event, MAX_MIB, MovieFile, NotSaved, Origin, Request, UnsavedWork};
use crate::text::{Unplayable, hash};

#[derive(Default)]
pub struct EditorFiles {
    export: Option<BackgroundExport>,
}

impl EditorFiles {
    pub fn carry_out(&mut self, request: Request, folders: &Folders) -> Option<Event> {
        match request {
            Request::Open { origin, show } => {
                Some(Event::Opened(open(origin, &show, folders).map_err(|why| why.message)))
            }
            Request::Save { path, bytes, expected } => Some(Event::Saved(save(&path, &bytes, expected.as_deref()))),
            Request::Keep { name, work } => {
                keep(&name, work, folders).err().map(|error| Event::NotKept(error.kind().to_string()))
            }
            Request::Export { movie, shape, flags } => {
                let started = BackgroundExport::start(&movie, shape, &flags, folders.videos.as_deref());
                started
                    .map(|export| self.export = Some(export))
                    .err()
                    .map(|error| Event::Exported(Err(error.to_string())))
            }
            Request::CheckExport => {
                let outcome = self.export.as_mut()?.outcome()?;
                self.export = None;
                Some(Event::Exported(outcome))
            }
            Request::StopExport => self.export.take().and(None),
        }
    }
}

/// Returns None if there is no such file.
fn read(path: &Path) -> Result<Option<Vec<u8>>, Unplayable> {
    let read_all = || Source::File(path.to_owned()).read_all(MAX_MIB, "movie in the editor");
    path.try_exists()?.then(read_all).transpose()
}

pub fn open(origin: Origin, show: &[PathBuf], folders: &Folders) -> Result<MovieFile, Unplayable> {
    // Unsaved work is found again by whichever path the file is opened.
    let folder_of = |path: &Path| std::path::absolute(path).ok()?.parent()?.canonicalize().ok();
    let (name, path, folder, bytes) = match origin {
        Origin::File(path) => {
            let folder = folder_of(&path).ok_or_else(|| Unplayable::new("there is no such folder"))?;
            let path = folder.join(path.file_name().unwrap_or_default());
            let bytes = read(&path)?.map(Into::into);
            (path.display().to_string(), Some(path), folder, bytes)
        }
        Origin::Text { name, bytes } => {
            let place = show.iter().find(|path| path.exists());
            let folder = place.and_then(|path| if path.is_dir() { path.canonicalize().ok() } else { folder_of(path) });
            (name, None, folder.or_else(|| folders.saved_movies.clone()).unwrap_or_default(), Some(bytes))
        }
    };
    let unsaved = copies_of(&name, folders)
        .into_iter()
        .find_map(|(copy, base)| Some(UnsavedWork { text: String::from_utf8(read(&copy).ok()??).ok()?, base }));
    Ok(MovieFile { name, path, folder, bytes, unsaved })
}

fn save(path: &Path, bytes: &[u8], expected: Option<&[u8]>) -> Result<(), NotSaved> {
    let write = || -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut draft = Draft::new(path)?;
        if let Ok(old) = fs::metadata(path) {
            // A stick's file system may know no permissions.
            let _ = draft.file.set_permissions(old.permissions());
        }
        draft.file.write_all(bytes)?;
        draft.keep()
    };
    match read(path) {
        Ok(Some(found)) if found == bytes => Ok(()),
        Ok(found) if found.is_none() || found.as_deref() == expected => {
            write().map_err(|error| NotSaved::Because(error.kind().to_string()))
        }
        Err(why) if !path.exists() => Err(NotSaved::Because(why.message)),
        _ => Err(NotSaved::Differs),
    }
}

/// A copy is a plain movie. Its name tells which movie it belongs to, and which bytes the work began from.
fn copy_prefix(name: &str) -> String {
    format!("edit-{:x}-", hash(name))
}

/// Each copy comes with its base. There is more than one only if the power failed while one replaced another.
fn copies_of(name: &str, folders: &Folders) -> Vec<(PathBuf, u64)> {
    let prefix = copy_prefix(name);
    let entries = folders.state.iter().flat_map(|state| fs::read_dir(state.join("recovered"))).flatten().flatten();
    let base_of = |file: &str| u64::from_str_radix(file.strip_prefix(&prefix)?.strip_suffix(".txt")?, 16).ok();
    entries.filter_map(|entry| Some((entry.path(), base_of(entry.file_name().to_str()?)?))).collect()
}

fn keep(name: &str, work: Option<UnsavedWork>, folders: &Folders) -> io::Result<()> {
    if let Some(UnsavedWork { text, base }) = &work {
        let state = folders.state.as_ref().ok_or(io::ErrorKind::NotFound)?;
        files::replace(&state.join("recovered").join(format!("{}{base:x}.txt", copy_prefix(name))), text.as_bytes())?;
    }
    let mut older =
        copies_of(name, folders).into_iter().filter(|(_, base)| work.as_ref().is_none_or(|work| work.base != *base));
    older.try_for_each(|(copy, _)| fs::remove_file(copy))
}
