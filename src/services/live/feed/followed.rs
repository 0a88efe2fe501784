//! One file of a feed, and when to believe what it says.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use shakmaty::Position;

use super::snapshot::{ReadResult, Snapshot, SnapshotReader};
use crate::chess::pgn::NodeId;
use crate::services::live::network::{Dating, Recency};
use crate::show::ShowTime;
use crate::show::content::record::Record;
use crate::show::content::{Source, Stamp};
use crate::show::playlist::Selection;
use crate::text::{Unplayable, hash};

/// How long a takeback, a new fault or a smaller round must stand before it is believed.
const SHORT_DOUBT: Duration = Duration::from_millis(900);
/// A file that looks as if its writer had stopped between two games must stand for this long.
const LONG_DOUBT: Duration = Duration::from_secs(60);
/// A server's undated copy that only takes boards back is a cache's, unless it stands for this long.
const STALE_DOUBT: Duration = Duration::from_secs(10 * 60);
const MAX_PAST_VERSIONS: usize = 1000;
/// Some disks keep time in steps of two seconds, so a file is read once more after that.
const SECOND_LOOK: Duration = Duration::from_millis(2100);

pub(super) const OVER_LIMIT: &str = "it is over the limit of 1,000 boards or 16 MiB, and the rest are left out";

pub(super) struct FollowedFile {
    pub source: Source,
    /// The file first gave games at `arrived`, and last gave new ones at `changed`.
    pub arrived: Option<ShowTime>,
    pub changed: ShowTime,
    pub lost_since: Option<ShowTime>,
    /// This says why the file gives no games, or not all of them.
    pub trouble: Option<String>,
    /// What a server has said of its copy's date. A file on a disk has none.
    pub dating: Option<Dating>,
    /// These are hashes of the last versions that a server has given and that were believed.
    past_versions: VecDeque<u64>,
    /// Whether the latest snapshot is from a server, and holds nothing that is not known already.
    is_latest_old: bool,
    good: Snapshot,
    latest: Snapshot,
    doubt: Option<Doubt>,
    stamp: Option<Stamp>,
    second_look: Option<ShowTime>,
    reading: Option<Box<SnapshotReader>>,
    replayed: Option<Selection>,
}

#[derive(Clone, Copy)]
struct Doubt {
    since: ShowTime,
    /// How often the file has been written anew since, as against only going on.
    rewrites: u32,
}

impl FollowedFile {
    pub fn new(source: Source, replayed: Option<Selection>) -> FollowedFile {
        FollowedFile {
            source,
            arrived: None,
            changed: ShowTime::START,
            lost_since: None,
            trouble: None,
            dating: None,
            past_versions: VecDeque::new(),
            is_latest_old: false,
            good: Snapshot::default(),
            latest: Snapshot::default(),
            doubt: None,
            stamp: None,
            second_look: None,
            reading: None,
            replayed,
        }
    }

    /// Returns the games of the last state that was believed.
    pub fn records(&self) -> &[Arc<Record>] {
        &self.good.records
    }

    /// How long ago its games were written, by the server's date or the file's. None if it has no games.
    pub fn age(&self) -> Option<Duration> {
        self.arrived?;
        let on_disk = || self.stamp?.modified?.elapsed().ok();
        Some(self.dating.map(|dating| dating.age).or_else(on_disk).unwrap_or_default())
    }

    pub fn has_play(&self) -> bool {
        self.records().iter().any(|record| record.plies > 0)
    }

    /// Takes one small step of a poll. Returns false once the poll is over.
    pub fn step(&mut self, now: ShowTime) -> bool {
        let outcome = match self.reading.take() {
            Some(reading) => self.read_on(reading, now),
            None => self.look(now),
        };
        if let Err(why) = outcome {
            self.trouble = Some(why.located_in(&self.source.name()));
            // Try again, whether or not it changes.
            self.second_look = Some(now + SECOND_LOOK);
        }
        self.reading.is_some()
    }

    fn look(&mut self, now: ShowTime) -> Result<(), Unplayable> {
        let stamp = self.source.stamp();
        self.lost_since = stamp.is_err().then(|| self.lost_since.unwrap_or(now));
        let stamp = Some(stamp?);
        let has_changed = stamp != self.stamp;
        self.stamp = stamp;
        if has_changed || self.second_look.take_if(|due| *due <= now).is_some() {
            self.second_look = (has_changed && self.source.path().is_some()).then_some(now + SECOND_LOOK);
            self.reading = Some(Box::new(match &self.replayed {
                Some(selection) => SnapshotReader::start(&self.source, &self.latest, Some(selection.clone()))?,
                None => SnapshotReader::resume(&self.source, &self.latest)?,
            }));
        } else {
            self.judge(now);
        }
        Ok(())
    }

    fn read_on(&mut self, mut reading: Box<SnapshotReader>, now: ShowTime) -> Result<(), Unplayable> {
        match reading.step()? {
            ReadResult::Working => self.reading = Some(reading),
            ReadResult::Rewritten => {
                self.reading = Some(Box::new(SnapshotReader::start(&self.source, &self.latest, None)?))
            }
            // What changed under the reader may be the head of one version and the tail of another.
            ReadResult::Done(snapshot) if self.source.stamp().ok() != self.stamp && !self.is_only_longer(&snapshot) => {
            }
            ReadResult::Done(snapshot) => {
                if let Some(doubt) = self.doubt.as_mut().filter(|_| !snapshot.is_cut && !snapshot.hashes.is_empty()) {
                    doubt.rewrites +=
                        u32::from(snapshot.hashes.iter().zip(&self.latest.hashes).any(|(now, then)| now != then));
                }
                self.trouble = trouble(&snapshot, &self.good).map(|what| format!("{}: {what}", self.source.name()));
                self.is_latest_old = self.dating.is_some_and(|dating| dating.recency != Recency::Newest)
                    && (self.past_versions.contains(&hash(&snapshot.hashes)) || is_behind(&snapshot, &self.good));
                self.latest = *snapshot;
                self.judge(now);
            }
        }
        Ok(())
    }

    fn is_only_longer(&self, snapshot: &Snapshot) -> bool {
        snapshot.hashes.starts_with(&self.good.hashes)
    }

    fn judge(&mut self, now: ShowTime) {
        let is_broken_off = self.latest.is_cut && !self.is_only_longer(&self.latest);
        if self.latest.hashes == self.good.hashes || self.latest.records.is_empty() || is_broken_off {
            self.doubt = None;
            return;
        }
        let doubt = *self.doubt.get_or_insert(Doubt { since: now, rewrites: 0 });
        if now - doubt.since >= self.time_to_believe(doubt) {
            self.good = self.latest.clone();
            if self.dating.is_some() {
                self.past_versions.truncate(MAX_PAST_VERSIONS - 1);
                self.past_versions.push_front(hash(&self.good.hashes));
            }
            self.changed = now;
            self.doubt = None;
            self.arrived.get_or_insert(now);
        }
    }

    fn time_to_believe(&self, doubt: Doubt) -> Duration {
        let old = &self.good;
        let new = &self.latest;
        if self.is_latest_old {
            let is_dated_earlier = self.dating.is_some_and(|dating| dating.recency == Recency::Earlier);
            return if is_dated_earlier { Duration::MAX } else { STALE_DOUBT };
        }
        if self.is_only_longer(new) {
            return Duration::ZERO;
        }
        let by_key: HashMap<u64, &Arc<Record>> = new.records.iter().map(|record| (record.key, record)).collect();
        let mut pairs = old.records.iter().filter_map(|before| Some((before, by_key.get(&before.key)?))).peekable();
        let has_fewer = new.records.len() < old.records.len();
        let lacks_boards = has_fewer && pairs.peek().is_some();
        if (lacks_boards || old.hashes.starts_with(&new.hashes)) && doubt.rewrites < 2 {
            let has_its_end = lacks_boards && old.records.last().is_some_and(|last| by_key.contains_key(&last.key));
            if has_its_end { LONG_DOUBT / 6 } else { LONG_DOUBT }
        } else if has_fewer
            || pairs.any(|(before, after)| after.plies < before.plies || (after.is_flawed && !before.is_flawed))
        {
            SHORT_DOUBT
        } else {
            Duration::ZERO
        }
    }
}

/// Whether some board of `new` is as it was at an earlier time of `old`, and no board has gone on.
fn is_behind(new: &Snapshot, old: &Snapshot) -> bool {
    let by_key: HashMap<u64, &Arc<Record>> = old.records.iter().map(|record| (record.key, record)).collect();
    let mut has_gone_back = false;
    for record in &new.records {
        let Some(known) = by_key.get(&record.key) else { return false };
        if (record.plies, &record.board, record.header.scores()) == (known.plies, &known.board, known.header.scores()) {
            continue;
        }
        let game = known.game();
        let node = game.line_from(NodeId::START).nth(record.plies);
        let was_played = node.and_then(|node| game.position(node)).is_some_and(|then| *then.board() == record.board);
        if record.is_over() || !was_played {
            return false;
        }
        has_gone_back = true;
    }
    has_gone_back
}

fn trouble(snapshot: &Snapshot, good: &Snapshot) -> Option<&'static str> {
    if snapshot.left_out > 0 {
        Some(OVER_LIMIT)
    } else if snapshot.is_cut && snapshot.hashes.len() >= good.hashes.len() && good.hashes.len() == good.records.len() {
        Some("its last game is shown once it ends in a result or *")
    } else {
        None
    }
}
