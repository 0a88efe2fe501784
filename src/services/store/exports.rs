//! The last good export of each tournament that is under way, which stands in for a broken one after a restart.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::files;
use crate::show::content::tournament::Tournament;
use crate::text::hash;

const FOLDER: &str = "exports";
const VERSION: u32 = 1;
/// Past this many, those go that were stored first.
const MAX_EXPORTS: usize = 32;
/// Two files whose dates are further apart are not of one tournament day, whatever their names.
const MAX_AGE: Duration = Duration::from_secs(48 * 3600);

/// This is a stored format, and so is `Tournament`: a new field needs a default, and none may change its meaning.
#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    modified: SystemTime,
    tournament: T,
}

/// The default stores nothing.
#[derive(Clone, Default)]
pub struct GoodExports {
    folder: Option<PathBuf>,
    may_write: bool,
}

fn are_near(one: SystemTime, other: SystemTime) -> bool {
    one.duration_since(other).unwrap_or_else(|earlier| earlier.duration()) < MAX_AGE
}

impl GoodExports {
    pub fn new(state_folder: &Path, may_write: bool) -> GoodExports {
        GoodExports { folder: Some(state_folder.join(FOLDER)), may_write }
    }

    fn file_for(&self, real_path: &Path) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{:016x}.json", hash(real_path))))
    }

    /// Gives the last good version, with its date, of a file that now has the date `modified`.
    pub fn load(&self, real_path: &Path, modified: SystemTime) -> Option<(Tournament, SystemTime)> {
        let stored: Stored<Tournament> = files::read_json(&self.file_for(real_path)?)?;
        let players = &stored.tournament.players;
        let mut opponents = players.values().flat_map(|player| &player.rounds).filter_map(|entry| entry.opponent);
        let is_usable = stored.version == VERSION && opponents.all(|id| players.contains_key(&id));
        (is_usable && are_near(stored.modified, modified)).then_some((stored.tournament, stored.modified))
    }

    /// An archive of old tournaments is not worth the card's wear.
    pub fn keep(&self, real_path: &Path, modified: SystemTime, tournament: &Tournament) -> io::Result<()> {
        let is_recent = modified.elapsed().unwrap_or_default() < MAX_AGE;
        let Some(file) = self.file_for(real_path).filter(|_| self.may_write && is_recent) else { return Ok(()) };
        files::write_json(&file, &Stored { version: VERSION, modified, tournament })?;
        let others = std::fs::read_dir(file.with_file_name(""))?.flatten().filter(|other| other.path() != file);
        let mut others: Vec<_> = others.collect();
        others.sort_by_cached_key(|other| Reverse(other.metadata().and_then(|own| own.modified()).ok()));
        others.iter().skip(MAX_EXPORTS - 1).try_for_each(|old| std::fs::remove_file(old.path()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_FORMAT: &str = r#"{"version":1,"modified":{"secs_since_epoch":900000,"nanos_since_epoch":0},"tournament":{
        "title":"Open","date":null,"is_ordered_by_score":true,"accelerations":[],"planned_rounds":5,
        "scoring":{"win":100,"draw":50,"loss":0,"absence":0,"unpaired":null},
        "match_scoring":{"win":200,"draw":100,"loss":0,"absence":0,"unpaired":null},
        "players":{
        "1":{"id":1,"title":"","name":"Ann","rating":1500,"points":100,"rank":1,"rounds":[{"opponent":2,"has_white":true,"outcome":"Win"}]},
        "2":{"id":2,"title":"","name":"Bob","rating":null,"points":0,"rank":2,"rounds":[{"opponent":1,"has_white":false,"outcome":"Loss"}]}},
        "teams":[],"lineups":{},"known_boards":{},"provisional":[]}}"#;

    #[test]
    fn the_first_format_opens_for_two_days_and_the_folder_is_bounded() {
        let home = tempfile::tempdir().unwrap();
        let (exports, path) = (GoodExports::new(home.path(), true), Path::new("open.trf"));
        let load = |text: &str, seconds| {
            files::replace(&exports.file_for(path).unwrap(), text.as_bytes()).unwrap();
            exports.load(path, SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).map(|(tournament, _)| tournament)
        };
        let tournament = load(FIRST_FORMAT, 990_000).unwrap();
        assert_eq!(tournament.games(1)[0].result(), "1-0");
        assert!(load(FIRST_FORMAT, 1_100_000).is_none());
        for (right, wrong) in [("\"version\":1", "\"version\":2"), ("\"opponent\":2", "\"opponent\":3"), ("]}}", "")] {
            assert!(load(&FIRST_FORMAT.replace(right, wrong), 990_000).is_none(), "{wrong}");
        }

        let now = SystemTime::now();
        (0..40).for_each(|number| exports.keep(&path.join(number.to_string()), now, &tournament).unwrap());
        assert_eq!(std::fs::read_dir(home.path().join(FOLDER)).unwrap().count(), MAX_EXPORTS);
        assert!(exports.load(&path.join("39"), now).is_some());
    }
}
