//! Where a kiosk was in its show, kept across restarts.

use std::io;
use std::path::Path;

use super::files;
use crate::show::messages::store::Bookmark;

const FILE: &str = "resume.json";

impl Bookmark {
    /// None if there is none, or it is damaged: the show then starts from its beginning.
    pub fn load(folder: &Path) -> Option<Bookmark> {
        files::read_json(&folder.join(FILE))
    }

    pub fn save(&self, folder: &Path) -> io::Result<()> {
        files::write_json(&folder.join(FILE), self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_belongs_to_its_own_show_and_to_that_with_more_paths() {
        let paths = |names: &str| names.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        for (stored, show, belongs) in [
            ("a b", "a b", true),
            ("a b", "a b c", true),
            ("a b", "a", false),
            ("a", "b a", false),
            ("", "a", false),
            ("", "", true),
        ] {
            let bookmark = Bookmark { show: paths(stored), ..Bookmark::default() };
            assert_eq!(bookmark.belongs_to(&paths(show)), belongs, "{stored} in {show}");
        }
    }

    #[test]
    fn the_first_format_opens_and_a_damaged_file_is_ignored() {
        let folder = tempfile::tempdir().unwrap();
        let stored = r#"{"show":["club"],"seed":7,"pass":2,"file":"club/a.pgn","occurrence":0,"nth":1,"game":4}"#;
        std::fs::write(folder.path().join(FILE), stored).unwrap();
        let bookmark = Bookmark::load(folder.path()).unwrap();
        assert_eq!((bookmark.pass, bookmark.file.as_str(), bookmark.game), (2, "club/a.pgn", Some(4)));

        std::fs::write(folder.path().join(FILE), &stored[..30]).unwrap();
        assert_eq!(Bookmark::load(folder.path()), None);
        bookmark.save(folder.path()).unwrap();
        assert_eq!(Bookmark::load(folder.path()), Some(bookmark));
    }
}
