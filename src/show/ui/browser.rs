//! Browsing folders and the built-in library.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::list::{Choice, List, Location, OverlayColumn, OverlayRow};
use crate::chess::movie;
use crate::chess::pgn::Header;
use crate::show::content::{OwnPage, Source, builtin};
use crate::show::messages::Request;
use crate::show::messages::library::{self, FolderListing};
use crate::show::playlist::Entry;
use crate::show::words::{self, lists};
use crate::text::printable;

const MAX_LISTED: usize = 20_000;
const COLUMNS: [OverlayColumn; 2] = [OverlayColumn::plain(5), OverlayColumn::plain(2)];

pub struct FileBrowser {
    shows_library: bool,
    /// The folder that is shown, or the one to come back to from the library.
    folder: PathBuf,
    saved_movies: Option<PathBuf>,
}

fn row(name: &str, kind: &str, choice: Choice) -> OverlayRow {
    OverlayRow { cells: vec![printable(name), kind.to_owned()], choice }
}

impl FileBrowser {
    /// Starts beside what is playing. Its list is empty until the library has answered.
    pub fn open(playing: Option<&Source>) -> (FileBrowser, List, Request) {
        let beside = playing.and_then(Source::path).and_then(Path::parent);
        let folder = beside.map(Path::to_owned).unwrap_or_default();
        let request = library::Request::Browse(folder.clone()).into();
        let browser = FileBrowser { shows_library: beside.is_none(), folder, saved_movies: None };
        (browser, List::new(String::new(), lists::LOADER_HINT, &COLUMNS, Vec::new()), request)
    }

    /// Lists the show's own files, for visitors who may not leave it.
    pub fn within_show<'a>(entries: impl Iterator<Item = &'a Arc<Entry>>) -> List {
        let rows = entries.take(MAX_LISTED).map(|entry| {
            let name = entry.settings.title.clone().unwrap_or_else(|| title(&entry.source));
            row(&name, "", Choice::Entry(entry.id))
        });
        List::new(lists::THIS_SHOW.text(), lists::THIS_SHOW_HINT, &COLUMNS, rows.collect())
    }

    pub fn up(&self) -> Location {
        Location::Folder(self.folder.parent().filter(|_| !self.shows_library).unwrap_or(&self.folder).to_owned())
    }

    pub fn go_to(&mut self, location: Location, list: &mut List, requests: &mut Vec<Request>) {
        self.shows_library = location == Location::Library;
        match location {
            Location::Library => *list = self.library(),
            Location::Folder(folder) => requests.push(library::Request::Browse(folder).into()),
        }
    }

    pub fn receive(&mut self, FolderListing { folder, children, saved_movies }: FolderListing) -> List {
        self.folder = folder;
        self.saved_movies = saved_movies;
        if self.shows_library {
            return self.library();
        }
        let mut rows = vec![row(&lists::LIBRARY.text(), "", Choice::Browse(Location::Library))];
        rows.extend(self.saved_movies_row().filter(|_| self.saved_movies.as_ref() != Some(&self.folder)));
        rows.extend(self.folder.parent().map(|_| row("..", &lists::UP.text(), Choice::Browse(self.up()))));
        rows.push(row(&lists::PLAY_FOLDER.text(), "", Choice::Open(Source::File(self.folder.clone()))));
        let shortcuts = rows.len();
        let status = children.as_ref().map_or_else(String::clone, |children| lists::item_count(children.len()));
        for child in children.unwrap_or_default() {
            let name = child.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            rows.push(if child.is_folder {
                row(&name, &lists::FOLDER.text(), Choice::Browse(Location::Folder(child.path)))
            } else {
                row(&name, "", Choice::Open(Source::File(child.path)))
            });
        }
        let name = self.folder.file_name().unwrap_or(self.folder.as_os_str()).to_string_lossy();
        let selected = shortcuts.min(rows.len() - 1);
        List { status, selected, ..List::new(printable(&name), lists::LOADER_HINT, &COLUMNS, rows) }
    }

    fn saved_movies_row(&self) -> Option<OverlayRow> {
        let location = Location::Folder(self.saved_movies.clone()?);
        Some(row(&lists::SAVED_MOVIES.text(), &lists::FOLDER.text(), Choice::Browse(location)))
    }

    /// Lists the playlists first, and then each file beside the name of its folder.
    fn library(&self) -> List {
        let mut rows = vec![row(&lists::OWN_FILES.text(), &lists::FOLDER.text(), Choice::Browse(self.up()))];
        rows.extend(self.saved_movies_row());
        let mut files: Vec<_> = builtin::all().collect();
        files.sort_by_key(|(path, _)| !path.starts_with("playlists/"));
        for (path, source) in files {
            rows.push(row(&title(&source), path.rsplit('/').nth(1).unwrap_or_default(), Choice::Open(source)));
        }
        List::new(lists::LIBRARY.text(), lists::LOADER_HINT, &COLUMNS, rows)
    }
}

/// What is built in is at hand, so it goes by the title that it shows. A file goes by its name.
fn title(source: &Source) -> String {
    let Source::Builtin { bytes, .. } = source else { return source.title() };
    if let Some(page) = OwnPage::of(source) {
        return page.title().text();
    }
    let text = String::from_utf8_lossy(bytes);
    let own = if text.starts_with('[') {
        Header::of(&text).event
    } else {
        movie::read(&text).ok().and_then(|(script, _)| script.title)
    };
    own.map_or_else(|| source.title(), |own| words::builtin::translate(&own))
}
