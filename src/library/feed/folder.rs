//! The PGN files of a tournament's folder, and what their names say.

use std::fs::{self, ReadDir};
use std::path::{Path, PathBuf};

use crate::library::folder::{is_ignored, natural_order};

const MAX_DEPTH: usize = 3;
const MAX_NAMES: usize = 20_000;

/// Finds the PGN files, a few names at a time.
pub(super) struct Walk {
    /// In no order. Where a folder has a file for each board, its combined file is left out.
    pub files: Vec<PathBuf>,
    /// Each with its depth.
    folders: Vec<(PathBuf, usize)>,
    /// The folder being read: its names, its depth, and its files so far.
    open: Option<(ReadDir, usize, Vec<PathBuf>)>,
    names_left: usize,
}

impl Walk {
    pub fn new(root: &Path) -> Walk {
        Walk { files: Vec::new(), folders: vec![(root.to_owned(), 0)], open: None, names_left: MAX_NAMES }
    }

    /// Returns false once it is done.
    pub fn step(&mut self) -> bool {
        let Some((names, depth, here)) = &mut self.open else {
            let Some((folder, depth)) = self.folders.pop() else { return false };
            self.open = fs::read_dir(folder).ok().map(|names| (names, depth, Vec::new()));
            return true;
        };
        let Some(Ok(entry)) = names.next().filter(|_| self.names_left > 0) else {
            if here.iter().any(|path| board_of(path).is_some()) {
                here.retain(|path| !path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("games")));
            }
            self.files.append(here);
            self.open = None;
            return true;
        };
        self.names_left -= 1;
        if !is_ignored(&entry.file_name()) {
            let path = entry.path();
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn")) {
                here.push(path);
            } else if *depth < MAX_DEPTH && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                self.folders.push((path, *depth + 1));
            }
        }
        true
    }
}

/// By round, then by folder, then by name.
pub(super) fn order(one: (Option<u32>, &Path), other: (Option<u32>, &Path)) -> std::cmp::Ordering {
    (one.0, one.1.parent()).cmp(&(other.0, other.1.parent())).then_with(|| natural_order(one.1, other.1))
}

/// 3 for `round-3/game-7.pgn` or `Runde 3.pgn`, seen from `root`.
pub(super) fn round_of(path: &Path, root: &Path) -> Option<u32> {
    let mut names = path.strip_prefix(root).ok()?.iter();
    names.find_map(|name| number_after(name.to_str()?, &["round", "runde", "ronde", "ronda", "rd", "r"]))
}

/// 7 for `round-3/game-7.pgn`.
pub(super) fn board_of(path: &Path) -> Option<u32> {
    number_after(path.file_name()?.to_str()?, &["game", "board"])
}

fn number_after(name: &str, words: &[&str]) -> Option<u32> {
    let (word, rest) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    let digits = rest.trim_start_matches(['-', '_', ' ']).split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|_| words.iter().any(|known| word.eq_ignore_ascii_case(known)))
}
