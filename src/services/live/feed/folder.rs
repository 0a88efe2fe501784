//! The PGN files of a tournament's folder, and what their names say.

use std::path::{Path, PathBuf};

use crate::services::catalog::folder::{is_ignored, natural_order};
use crate::services::disk;
use crate::show::plan::is_private_name;

const MAX_DEPTH: usize = 3;
const MAX_NAMES: usize = 20_000;

/// The files come in no order. Where a folder has a file for each board, its combined file is left out.
pub(super) fn pgn_files(root: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut folders = vec![(root.to_owned(), 0)];
    let mut names_left = MAX_NAMES;
    while let Some((folder, depth)) = folders.pop() {
        let names = disk::names(&folder, names_left).unwrap_or_default();
        names_left -= names.len();
        let mut here = Vec::new();
        for (name, kind) in names.into_iter().filter(|(name, _)| !is_ignored(name) && !is_private_name(name)) {
            let path = folder.join(name);
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn")) {
                here.push(path);
            } else if depth < MAX_DEPTH && kind.is_dir() {
                folders.push((path, depth + 1));
            }
        }
        if here.iter().any(|path| board_of(path).is_some()) {
            here.retain(|path| !path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("games")));
        }
        files.append(&mut here);
    }
    files
}

/// Orders files by round, then by folder, then by name.
pub(super) fn order(one: (Option<u32>, &Path), other: (Option<u32>, &Path)) -> std::cmp::Ordering {
    (one.0, one.1.parent()).cmp(&(other.0, other.1.parent())).then_with(|| natural_order(one.1, other.1))
}

/// Returns 3 for `round-3/game-7.pgn` or `Runde 3.pgn`, seen from `root`.
pub(super) fn round_of(path: &Path, root: &Path) -> Option<u32> {
    let mut names = path.strip_prefix(root).ok()?.iter();
    names.find_map(|name| number_after(name.to_str()?, &["round", "runde", "ronde", "ronda", "rd", "r"]))
}

/// Returns 7 for `round-3/game-7.pgn`.
pub(super) fn board_of(path: &Path) -> Option<u32> {
    number_after(path.file_name()?.to_str()?, &["game", "board"])
}

fn number_after(name: &str, words: &[&str]) -> Option<u32> {
    let (word, rest) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    let digits = rest.trim_start_matches(['-', '_', ' ']).split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|_| words.iter().any(|known| word.eq_ignore_ascii_case(known)))
}
