//! A note of the item that is being opened, so that the start after a crash can pass over it.
//! It is in the runtime folder, which is memory: it wears out no card, and a pulled plug blames nothing.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use crate::text::hash;

/// The most crashes in a row that are remembered.
const MAX_BLAMED: usize = 32;

pub struct CrashNote {
    path: PathBuf,
    file: File,
    /// What was being opened at each crash since the last clean exit.
    blamed: Vec<u64>,
    is_written: bool,
}

impl CrashNote {
    /// None if there can be no note, or if the same show is running already and has it.
    pub fn open(folder: &Path, show: &[String]) -> Option<CrashNote> {
        fs::create_dir_all(folder).ok()?;
        let path = folder.join(format!("opening-{:016x}", hash(show)));
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(&path).ok()?;
        file.try_lock().ok()?;
        let mut text = String::new();
        file.read_to_string(&mut text).ok()?;
        let blamed = text.lines().rev().filter_map(|line| line.parse().ok()).take(MAX_BLAMED).collect();
        Some(CrashNote { path, file, blamed, is_written: false })
    }

    /// `item` is any number that tells an item, as its file is now, from others.
    pub fn blames(&self, item: u64) -> bool {
        self.blamed.contains(&item)
    }

    pub fn set(&mut self, opening: Option<u64>) {
        if self.is_written || opening.is_some() {
            // Without the note, a crash costs only what it did before.
            let _ = self.write(opening);
        }
        self.is_written = opening.is_some();
    }

    fn write(&mut self, opening: Option<u64>) -> io::Result<()> {
        let text: String = self.blamed.iter().rev().chain(&opening).map(|item| format!("{item}\n")).collect();
        self.file.set_len(0)?;
        self.file.rewind()?;
        self.file.write_all(text.as_bytes())
    }

    /// At a clean exit, which gives every item another chance.
    pub fn remove(self) {
        let _ = fs::remove_file(self.path);
    }
}
