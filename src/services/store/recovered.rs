//! The copies of takes and of PGN games in `recovered/`.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files;

const MAX_COPIES: usize = 200;

pub struct Recovered {
    /// Only files with this stem are ever removed. Release 0.1 wrote `take-N.txt`, and those stay.
    stem: &'static str,
    extension: &'static str,
    /// The file of each take of this run.
    paths: HashMap<u64, PathBuf>,
}

impl Recovered {
    pub fn takes() -> Recovered {
        Recovered { stem: "take-auto", extension: "txt", paths: HashMap::new() }
    }

    pub fn games() -> Recovered {
        Recovered { stem: "game-auto", extension: "pgn", paths: HashMap::new() }
    }

    /// Writes a take over its earlier copy. Returns the file if it is a new one.
    pub fn keep(&mut self, folder: &Path, take: u64, text: &str) -> io::Result<Option<PathBuf>> {
        if let Some(path) = self.paths.get(&take) {
            return files::replace(path, text.as_bytes()).map(|()| None);
        }
        let Recovered { stem, extension, .. } = *self;
        let mut numbers: Vec<u64> =
            fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| self.number_of(&entry)).collect();
        numbers.sort_unstable();
        let path = files::save_new(folder, stem, extension, numbers.last().map_or(1, |last| last + 1), text)?;
        for number in numbers.iter().rev().skip(MAX_COPIES - 1) {
            let old = folder.join(format!("{stem}-{number}.{extension}"));
            self.paths.retain(|_, path| *path != old);
            let _ = fs::remove_file(old);
        }
        self.paths.insert(take, path.clone());
        Ok(Some(path))
    }

    fn number_of(&self, entry: &fs::DirEntry) -> Option<u64> {
        let name = entry.file_name();
        let number = name.to_str()?.strip_prefix(self.stem)?.strip_prefix('-')?.strip_suffix(self.extension)?;
        number.strip_suffix('.')?.parse::<u32>().ok().map(u64::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_oldest_of_its_own_copies_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let exists = |name: &str| folder.path().join(name).exists();
        fs::write(folder.path().join("take-1.txt"), "from release 0.1").unwrap();
        for number in 1..MAX_COPIES {
            fs::write(folder.path().join(format!("take-auto-{number}.txt")), "").unwrap();
        }
        let mut recovered = Recovered::takes();
        for (take, text) in [(0, "first"), (1, "second"), (1, "second, longer")] {
            recovered.keep(folder.path(), take, text).unwrap();
        }
        assert_eq!(
            ["take-1.txt", "take-auto-1.txt", "take-auto-2.txt", "take-auto-202.txt"].map(exists),
            [true, false, true, false]
        );
        assert_eq!(fs::read_to_string(folder.path().join("take-auto-201.txt")).unwrap(), "second, longer");
    }
}
