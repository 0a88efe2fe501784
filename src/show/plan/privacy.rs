//! Which files are private by their names, and which lie outside the show's folders.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::facts::{Body, Facts, File};
use crate::show::content::Source;
use crate::show::playlist::FileKind;
use crate::text::folded;

/// Whether the name of a file or folder starts with `_`, or with "private" in one of the screen's languages.
pub fn is_private_name(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    let name = name.trim_start();
    let words = folded(name);
    let first_word = words.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    (name.starts_with('_') && !is_from_camera(name))
        // A Pi's settings file holds passwords, and may be put on the wrong drive.
        || words.starts_with("chessreel-settings")
        || ["privat", "privad"].iter().any(|start| first_word.starts_with(start))
        || matches!(first_word, "prive" | "privee" | "prives" | "privees")
}

/// Cameras mark a colour space with `_`, which three capitals or digits and a number of four digits follow.
fn is_from_camera(name: &str) -> bool {
    let Some((maker, number)) = name.get(1..4).zip(name.get(4..8)) else { return false };
    let is_maker = maker.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'))
        || matches!(maker, "dsc" | "dsf" | "mg_");
    is_maker && number.bytes().all(|byte| byte.is_ascii_digit()) && FileKind::of_name(name) == Some(FileKind::Picture)
}

/// The places of the paths that were asked for.
pub(super) struct Grounds<'a> {
    working_folder: &'a Path,
    /// The folder of each root, as it was spelt and with its links resolved.
    folders: Vec<PathBuf>,
    /// The real paths that were given. A playlist stands for its folder.
    given: Vec<Arc<Path>>,
    real_folders: Vec<Arc<Path>>,
}

impl<'a> Grounds<'a> {
    pub fn of(facts: &'a Facts) -> Grounds<'a> {
        let working_folder = &facts.working_folder;
        let mut grounds = Grounds { working_folder, folders: Vec::new(), given: Vec::new(), real_folders: Vec::new() };
        for root in &facts.roots {
            let folder_of = |path: &Path| match root.file.body {
                Body::Folder(_) => path.to_owned(),
                _ => path.parent().unwrap_or(path).to_owned(),
            };
            grounds.folders.extend(root.file.source.path().map(|path| folder_of(&working_folder.join(path))));
            let Some(real_path) = &root.file.real_path else { continue };
            let folder: Arc<Path> = folder_of(real_path).into();
            grounds.folders.push(folder.to_path_buf());
            if root.is_given {
                let is_list = matches!(root.file.body, Body::List(_));
                grounds.given.push(Arc::clone(if is_list { &folder } else { real_path }));
            }
            grounds.real_folders.push(folder);
        }
        grounds
    }

    /// By the name that it goes by, or by the one that its links lead to.
    pub fn is_private(&self, file: &File) -> bool {
        match &file.source {
            Source::Zipped(member) => Path::new(&member.entry.name).iter().any(is_private_name),
            source => source.path().into_iter().chain(file.real_path.as_deref()).any(|path| self.hides(path)),
        }
    }

    /// Whether some name on the way to `path` is private. What lies above the roots is not the club's to name.
    pub fn hides(&self, path: &Path) -> bool {
        let path = self.working_folder.join(path);
        let shared = |folder: &PathBuf| {
            let above = folder.parent().unwrap_or(folder);
            above.iter().zip(&path).take_while(|(one, other)| one == other).count()
        };
        path.iter().skip(self.folders.iter().map(shared).max().unwrap_or(0)).any(is_private_name)
    }

    pub fn is_outside(&self, real_path: Option<&Path>) -> bool {
        real_path.is_some_and(|path| !self.given.iter().any(|given| path.starts_with(given)))
    }

    pub fn root_of(&self, file: &File) -> Option<Arc<Path>> {
        let path = file.real_path.as_ref()?;
        self.real_folders.iter().find(|folder| path.starts_with(folder)).cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn private_names_are_known_in_four_languages_and_a_camera_has_none() {
        for name in
            ["_old", "_tax2026.jpg", "_DSC0042.pdf", " PRIVATE notes.md", "Privat", "Prive\u{301}", "privados.png"]
        {
            assert!(is_private_name(name.as_ref()), "{name}");
        }
        assert!(is_private_name("chessreel-settings - Copy.txt".as_ref()));
        for name in ["_DSC0042.jpg", "_MG_1234 (2).JPG", "_dsc0042.jpg", "Privet Hall.md", "Not private.md"] {
            assert!(!is_private_name(name.as_ref()), "{name}");
        }
    }
}
