//! The players' names and records, kept across restarts.

use std::io;
use std::path::Path;

use super::files;
use crate::show::records::RecordBook;

const FILE: &str = "records.json";
const MAX_DAMAGED: usize = 10;

/// A file that cannot be read is put aside, so that the next game does not write over it.
pub fn load(folder: &Path) -> RecordBook {
    let path = folder.join(FILE);
    files::read_json(&path).unwrap_or_else(|| {
        // The first of these has the most to lose, so only the last name is ever taken again.
        let aside = |number: usize| {
            path.with_extension(if number == 1 { "damaged".into() } else { format!("damaged-{number}") })
        };
        let free = (1..MAX_DAMAGED).map(aside).find(|name| !name.exists());
        let _ = std::fs::rename(&path, free.unwrap_or_else(|| aside(MAX_DAMAGED)));
        RecordBook::default()
    })
}

pub(super) fn save(book: &RecordBook, folder: &Path) -> io::Result<()> {
    files::write_json(&folder.join(FILE), book)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_file_does_not_replace_an_earlier_one() {
        let folder = tempfile::tempdir().unwrap();
        for number in 1..=12 {
            std::fs::write(folder.path().join(FILE), format!("cut {number}")).unwrap();
            assert_eq!(load(folder.path()), RecordBook::default());
        }
        let read = |ending| std::fs::read_to_string(folder.path().join(FILE).with_extension(ending)).unwrap();
        assert_eq!(["damaged", "damaged-2", "damaged-10"].map(read), ["cut 1", "cut 2", "cut 12"]);
    }
}
