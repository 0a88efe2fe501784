//! What the catalog must not forget in a restart: each list's last good version, and which files were live rounds.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::services::store::{GoodExports, read_json, write_json};

const FILE: &str = "lists.json";
/// Past these limits the oldest lists are forgotten, and a list that is broken then plays nothing.
const MAX_LISTS: usize = 100;
const MAX_BYTES: usize = 3 << 20;
const MAX_ROUNDS: usize = 100;

/// This is a stored format: a new field needs a default, and none may change its meaning.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Stored {
    /// The one that changed last comes first.
    lists: Vec<GoodList>,
    /// By the real path of the file or folder that was followed.
    rounds: BTreeMap<String, Round>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GoodList {
    pub path: String,
    pub text: String,
    /// The real paths of the files that it led to.
    pub files: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Round {
    delay_seconds: u64,
    /// The day, counted from 1970, on which it was last seen to be followed.
    day: u64,
}

#[derive(Default)]
pub struct Memory {
    stored: Stored,
    /// None if nothing is to be written.
    file: Option<PathBuf>,
    unsaved: Stored,
    pub exports: GoodExports,
    /// Why an export could not be stored since the last save.
    pub export_failure: Option<io::Error>,
}

fn today() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() / 86_400)
}

impl Memory {
    pub fn open(state_folder: &Path, may_write: bool) -> Memory {
        let file = state_folder.join(FILE);
        let exports = GoodExports::new(state_folder, may_write);
        Memory {
            stored: read_json(&file).unwrap_or_default(),
            file: may_write.then_some(file),
            exports,
            ..Memory::default()
        }
    }

    pub fn last_good(&self, path: &str) -> Option<&GoodList> {
        self.stored.lists.iter().find(|list| list.path == path)
    }

    pub fn keep_list(&mut self, list: GoodList) {
        if self.last_good(&list.path) != Some(&list) {
            self.unsaved.lists.push(list);
        }
    }

    /// The delay of the round that a file is, or lies in, if that has been followed.
    pub fn former_delay(&self, real_path: &Path) -> Option<Duration> {
        let round = real_path.ancestors().find_map(|path| self.stored.rounds.get(path.to_str()?))?;
        Some(Duration::from_secs(round.delay_seconds))
    }

    /// A round stays known for as long as there is room, since its file may be written again at any time.
    pub fn keep_round(&mut self, real_path: &Path, delay: Duration) {
        let path = real_path.to_string_lossy().into_owned();
        if self.stored.rounds.get(&path).is_none_or(|round| round.delay_seconds != delay.as_secs()) {
            self.unsaved.rounds.insert(path, Round { delay_seconds: delay.as_secs(), day: today() });
        }
    }

    /// Takes in what was kept since the last call, and writes it down if it is news.
    pub fn save(&mut self) -> io::Result<()> {
        let news = std::mem::take(&mut self.unsaved);
        if news == Stored::default() {
            return self.export_failure.take().map_or(Ok(()), Err);
        }
        self.stored.add(&news);
        let Some(file) = &self.file else { return Ok(()) };
        // Another show may have written the file meanwhile.
        let mut on_disk: Stored = read_json(file).unwrap_or_default();
        on_disk.add(&news);
        write_json(file, &on_disk)
    }
}

impl Stored {
    fn add(&mut self, news: &Stored) {
        let mut paths = BTreeSet::new();
        let mut bytes_left = MAX_BYTES;
        let fits = |list: &&GoodList| {
            let bytes = serde_json::to_vec(list).map_or(usize::MAX, |json| json.len());
            paths.insert(list.path.clone()) && bytes_left.checked_sub(bytes).map(|left| bytes_left = left).is_some()
        };
        self.lists = news.lists.iter().chain(&self.lists).filter(fits).take(MAX_LISTS).cloned().collect();

        self.rounds.extend(news.rounds.clone());
        let mut rounds = Vec::from_iter(std::mem::take(&mut self.rounds));
        rounds.sort_by_key(|(_, round)| std::cmp::Reverse(round.day));
        self.rounds = rounds.into_iter().take(MAX_ROUNDS).collect();
    }
}
