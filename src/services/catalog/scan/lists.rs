//! Playlist files: which version of one is used, and what its paths name.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::walk::Found;
use crate::services::catalog::locate::find_listed;
use crate::show::content::{Source, builtin};
use crate::show::plan::ShowInfo;
use crate::show::playlist::List;
use crate::text::Unplayable;

pub const FOLDER_LIST: &str = "chessreel.toml";

/// Whether a file of this name is its folder's own list. Of several, the least name counts.
pub fn is_folder_list(name: &OsStr) -> bool {
    // Notepad adds the second ending unasked.
    name.eq_ignore_ascii_case(FOLDER_LIST) || name.eq_ignore_ascii_case("chessreel.toml.txt")
}

/// The playlists as this scan has them, and as an earlier one last read them whole.
#[derive(Default)]
pub struct Lists {
    current: HashMap<PathBuf, Arc<List>>,
    last_good: HashMap<PathBuf, Arc<List>>,
}

impl Lists {
    /// For the next scan.
    pub fn successor(&self) -> Lists {
        Lists { current: HashMap::new(), last_good: self.current.clone() }
    }

    pub fn was_good(&self, path: &Path) -> bool {
        self.last_good.contains_key(path)
    }

    /// What is right in a list, or else its last good version, or else an empty one; and what to report.
    pub fn usable(
        &mut self,
        source: &Source,
        parsed: Result<List, Unplayable>,
        may_be_empty: bool,
        info: &mut ShowInfo,
    ) -> (Arc<List>, Option<Found>) {
        let name = source.name();
        let (list, fault) = match parsed {
            Ok(list) if list.item_count == 0 && (list.has_lost_items || !may_be_empty) => {
                let why = list.mistakes.last().cloned().unwrap_or_else(|| Unplayable::new("the playlist has no items"));
                (Arc::new(list), Some(why))
            }
            Ok(list) => (Arc::new(list), None),
            Err(why) => (Arc::default(), Some(why)),
        };
        if let Some(first) = fault.as_ref().or(list.mistakes.first()) {
            info.note_mistake(source, first);
        }
        let last_good = source.path().and_then(|path| self.last_good.get(path)).cloned();
        let (list, mistakes, outcome) = match (fault, last_good) {
            (None, _) => (Arc::clone(&list), list.mistakes.clone(), "the rest of the list is used"),
            (Some(why), Some(last_good)) => (last_good, vec![why], "its last good version plays on"),
            (Some(why), None) => return (list, Some(Found::Unplayable { name, why })),
        };
        if let Some(path) = source.path() {
            self.current.insert(path.to_owned(), Arc::clone(&list));
        }
        (list, (!mistakes.is_empty()).then_some(Found::Mistakes { name, mistakes, outcome }))
    }
}

/// What a path names, seen from the playlist that holds it.
pub fn source_named(path: &str, playlist: &Source) -> Source {
    match path.strip_prefix(builtin::PREFIX) {
        // A wrong built-in name is reported in its turn, as a file that is missing.
        Some(name) => builtin::find(name).unwrap_or_else(|| Source::File(path.into())),
        None => Source::at_address(path)
            .unwrap_or_else(|| Source::File(find_listed(&beside(playlist, path), &beside(playlist, ""), path))),
    }
}

pub fn pack_named(pack: PathBuf, playlist: &Source) -> PathBuf {
    let name = pack.to_string_lossy();
    if name.starts_with(builtin::PREFIX) { pack } else { beside(playlist, &name) }
}

pub fn beside(playlist: &Source, path: &str) -> PathBuf {
    let folder = playlist.path().and_then(Path::parent).unwrap_or(Path::new(""));
    let path: PathBuf = folder.join(path.replace('\\', "/")).components().collect();
    if path.as_os_str().is_empty() { ".".into() } else { path }
}

/// For a list that cannot be parsed. Its own keys come first, so its start is enough.
pub fn starts_by_asking_for_lock(list: &Source) -> bool {
    list.read(0, 64 << 10).is_ok_and(|start| crate::show::playlist::asks_for_lock(&crate::text::decode_text(&start)))
}
