//! The contents of `movies/` and `playlists/`, compiled in.

use super::{OwnPage, Source};
use crate::show::playlist::FileKind;

/// The name of anything that is compiled in starts with this.
pub const PREFIX: &str = "builtin:";
/// This playlist runs when none is named.
pub const SHOW: &str = "builtin:demo";

/// The packs that are compiled in, each to be named as `builtin:NAME`. The first is the default.
pub const SHIPPED: &[&str] = &["wood", "jade", "contrast", "light", "pixel"];

/// These are the built-in files, by their paths from the project's root. `build.rs` writes the list.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/builtin.rs"));

/// A file's name without its folders and extension. No two share one.
fn short_name(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.split_once('.').map_or(file, |(stem, _)| stem)
}

/// Finds a file by its short name. Folders and an extension around it are ignored.
pub fn find(name: &str) -> Option<Source> {
    all().find(|(path, _)| short_name(path).eq_ignore_ascii_case(short_name(name))).map(|(_, source)| source)
}

/// Every file, with its path from the project's root, and then the pages that the show makes itself.
pub fn all() -> impl Iterator<Item = (&'static str, Source)> {
    let pages = OwnPage::ALL.map(|page| (page.path(), page.path().as_bytes()));
    FILES.iter().copied().chain(pages).map(|(path, bytes)| (path, Source::Builtin { name: short_name(path), bytes }))
}

/// Every built-in `.txt` file is a movie.
pub fn kind_of(name: &str) -> Option<FileKind> {
    let (path, source) = all().find(|(path, _)| short_name(path) == name)?;
    FileKind::of_name(path).or(OwnPage::of(&source).map(|_| FileKind::Page)).or(Some(FileKind::Movie))
}

pub fn names() -> impl Iterator<Item = &'static str> {
    all().map(|(path, _)| short_name(path))
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_files_share_a_name() {
        let distinct: std::collections::HashSet<_> = super::names().map(str::to_lowercase).collect();
        assert_eq!(distinct.len(), super::all().count());
    }
}
