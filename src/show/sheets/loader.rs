//! Browsing folders and the built-in library.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Choice, Column, List, Row};
use crate::movie;
use crate::pgn::Header;
use crate::show::playlist::{Entry, is_ignored, natural_order};
use crate::show::wording::count_of;
use crate::source::{Source, builtin, printable};

/// A folder with more is cut short, so that opening it cannot stall the screen.
const MAX_LISTED: usize = 20_000;
const HINT: &str = "Double-click, Enter or A opens · Backspace goes up · Esc or B closes";
const COLUMNS: [Column; 2] = [Column { heading: "", weight: 5 }, Column { heading: "", weight: 2 }];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Folder(PathBuf),
    Library,
}

pub struct Loader {
    pub place: Place,
    /// Where saved takes go, if there are any.
    saved: Option<PathBuf>,
    /// The folder to come back to from the library.
    folder: PathBuf,
}

fn row(name: &str, kind: &str, choice: Choice) -> Row {
    Row { cells: vec![printable(name), kind.to_owned()], choice }
}

impl Loader {
    /// Starts beside what is playing.
    pub fn new(playing: Option<&Source>, saved: Option<PathBuf>) -> Loader {
        let beside =
            playing.and_then(Source::path).and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
        let folder = beside.clone().or_else(|| std::env::current_dir().ok()).unwrap_or_else(|| "/".into());
        Loader {
            place: beside.map_or(Place::Library, Place::Folder),
            saved: saved.filter(|saved| saved.is_dir()),
            folder,
        }
    }

    /// The show's own files, for visitors who may not leave it.
    pub fn within_show(entries: &[Entry]) -> List {
        let rows = entries.iter().take(MAX_LISTED).map(|entry| {
            let name = entry.item.title.clone().unwrap_or_else(|| title(&entry.source));
            row(&name, "", Choice::Open(entry.source.clone()))
        });
        List::new("In this show", "Double-click, Enter or A opens · Esc or B closes", &COLUMNS, rows.collect())
    }

    pub fn up(&self) -> Place {
        match &self.place {
            Place::Folder(folder) => Place::Folder(folder.parent().unwrap_or(folder).to_owned()),
            Place::Library => Place::Folder(self.folder.clone()),
        }
    }

    pub fn browse(&mut self, place: Place) -> List {
        if let Place::Folder(folder) = &place {
            self.folder.clone_from(folder);
        }
        self.place = place;
        let saved = self.saved.clone().map(|saved| row("Saved movies", "folder", Choice::Browse(Place::Folder(saved))));
        match &self.place {
            Place::Library => {
                let shortcuts =
                    [row("Files on this computer", "folder", Choice::Browse(self.up()))].into_iter().chain(saved);
                List::new("Built-in library", HINT, &COLUMNS, shortcuts.chain(library()).collect())
            }
            Place::Folder(folder) => {
                let mut rows = vec![row("Built-in library", "", Choice::Browse(Place::Library))];
                rows.extend(saved.filter(|_| self.saved.as_ref() != Some(folder)));
                rows.extend(folder.parent().map(|_| row("..", "up", Choice::Browse(self.up()))));
                rows.push(row("Play this folder", "", Choice::Open(Source::File(folder.clone()))));
                let shortcuts = rows.len();
                let status = list_folder(folder, &mut rows)
                    .map_or_else(|error| error.to_string(), |()| count_of(rows.len() - shortcuts, "item"));
                let name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy();
                List {
                    status,
                    selected: shortcuts.min(rows.len() - 1),
                    ..List::new(&printable(&name), HINT, &COLUMNS, rows)
                }
            }
        }
    }
}

/// Playlists first, then each file under the name of its folder.
fn library() -> Vec<Row> {
    let mut files: Vec<_> = builtin::all().collect();
    files.sort_by_key(|(path, _)| !path.starts_with("playlists/"));
    let entry = |(path, source): (&str, Source)| {
        row(&title(&source), path.rsplit('/').nth(1).unwrap_or_default(), Choice::Open(source))
    };
    files.into_iter().map(entry).collect()
}

/// What is built in is at hand, so it goes by the title that it shows. A file goes by its name.
fn title(source: &Source) -> String {
    let own = match source {
        Source::Builtin { bytes, .. } => {
            let text = String::from_utf8_lossy(bytes);
            if text.starts_with('[') {
                Header::of(&text).event
            } else {
                movie::read(&text).ok().and_then(|(script, _)| script.title)
            }
        }
        _ => None,
    };
    own.unwrap_or_else(|| source.title())
}

fn list_folder(folder: &Path, rows: &mut Vec<Row>) -> std::io::Result<()> {
    let entries = fs::read_dir(folder)?.flatten().filter(|entry| !is_ignored(&entry.file_name())).take(MAX_LISTED);
    let mut paths: Vec<(bool, PathBuf)> =
        entries.map(|entry| entry.path()).map(|path| (!path.is_dir(), path)).collect();
    paths.sort_by(|one, other| one.0.cmp(&other.0).then_with(|| natural_order(&one.1, &other.1)));
    rows.extend(paths.into_iter().map(|(is_file, path)| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if is_file {
            row(&name, "", Choice::Open(Source::File(path)))
        } else {
            row(&name, "folder", Choice::Browse(Place::Folder(path)))
        }
    }));
    Ok(())
}
