//! Entries that take turns: those under one `every` or one `pick`, and the games that lie among notices.
//!
//! A rotation deals numbered slots to its members, round and round. A slot is one item: a file, or one game of it.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crate::show::playlist::{Entry, EntryId, FileKind, GAME_TIME_IN_MIX};
use crate::text::hash;

/// A game of forty moves takes this long at the usual pace.
const UNDIRECTED_GAME_TIME: Duration = Duration::from_secs(120);
/// A bookmark has the places of no more rotations than this.
const MAX_BOOKMARKED: usize = 1000;

#[derive(Default)]
pub struct Rotations {
    /// The members of each rotation that a playlist asks for. A shuffle does not change their order from pass to pass.
    listed: HashMap<u64, Vec<Arc<Entry>>>,
    /// The files of games that play as part of a folder.
    games: Vec<Arc<Entry>>,
    /// How far each rotation with `every` has come.
    progress: HashMap<u64, Progress>,
    /// Which of its own slots each member of the other rotations has in the pass that was dealt last.
    dealt: HashMap<EntryId, Range<i64>>,
    dealt_for: Option<i64>,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    next_slot: usize,
    /// How many more items it picks this time.
    left: usize,
}

impl Rotations {
    /// `entries` are in the order of the plan.
    pub fn replace(&mut self, entries: &[Arc<Entry>], seed: u64) {
        self.listed.clear();
        self.games.clear();
        for entry in entries {
            let settings = &entry.settings;
            match settings.rotation {
                Some(rotation) => self.listed.entry(rotation.id).or_default().push(Arc::clone(entry)),
                None if entry.is_collection() && settings.is_in_folder && settings.pick.is_none() => {
                    self.games.push(Arc::clone(entry));
                }
                None => {}
            }
        }
        self.arrange(seed);
    }

    fn arrange(&mut self, seed: u64) {
        for members in self.listed.values_mut().chain([&mut self.games]) {
            members.sort_by_cached_key(|entry| entry.settings.shuffle_group.map(|_| hash((seed, entry.id))));
        }
        self.progress.retain(|rotation, _| self.listed.contains_key(rotation));
        self.dealt_for = None;
    }

    /// The entry on screen begins again after a restart, and takes its slot then.
    pub fn bookmark(&self, shown: &Entry) -> BTreeMap<u64, u32> {
        let place = |(&rotation, progress): (&u64, &Progress)| {
            let slot = progress.next_slot.saturating_sub(usize::from(shown.timed_rotation() == Some(rotation)));
            (rotation, slot.try_into().unwrap_or(0))
        };
        self.progress.iter().take(MAX_BOOKMARKED).map(place).collect()
    }

    pub fn resume(&mut self, places: &BTreeMap<u64, u32>, seed: u64) {
        let progress = |(&rotation, &slot): (&u64, &u32)| (rotation, Progress { next_slot: slot as usize, left: 0 });
        self.progress = places.iter().map(progress).collect();
        self.arrange(seed);
    }

    /// Deals the slots of a pass to those of the entries that may play.
    pub fn deal(&mut self, pass: i64, entries: &[Arc<Entry>], may_play: impl Fn(&Entry) -> bool) {
        if self.dealt_for.replace(pass) == Some(pass) {
            return;
        }
        self.dealt.clear();
        for members in self.listed.values().filter(|members| members[0].timed_rotation().is_none()) {
            let members: Vec<&Arc<Entry>> = members.iter().filter(|entry| may_play(entry)).collect();
            self.dealt.extend(slots_in_pass(&members, items_picked(&members), pass));
        }
        let games: Vec<&Arc<Entry>> = self.games.iter().filter(|entry| may_play(entry)).collect();
        let is_in_pass =
            |entry: &&Arc<Entry>| may_play(entry) && self.dealt.get(&entry.id).is_none_or(|slots| !slots.is_empty());
        let others = entries.iter().filter(|entry| !entry.is_collection()).filter(is_in_pass);
        if let Some(count) = games_for_a_third(&games, others) {
            self.dealt.extend(slots_in_pass(&games, count, pass));
        }
    }

    /// The slots that an entry has now, counted among all that it ever gets. None if it is in no rotation.
    pub fn slots_of(&self, entry: &Entry) -> Option<Range<i64>> {
        let Some(rotation) = entry.timed_rotation() else { return self.dealt.get(&entry.id).cloned() };
        let round = (self.next_slot_of(rotation, entry)? / self.listed.get(&rotation)?.len()) as i64;
        Some(round..round + 1)
    }

    pub fn is_turn_of(&self, entry: &Entry, may_play: impl Fn(&Entry) -> bool) -> bool {
        match entry.timed_rotation() {
            Some(rotation) => self.next_member(rotation, may_play).is_none_or(|next| next.id == entry.id),
            None => self.dealt.get(&entry.id).is_none_or(|slots| !slots.is_empty()),
        }
    }

    pub fn next_member(&self, rotation: u64, may_play: impl Fn(&Entry) -> bool) -> Option<&Arc<Entry>> {
        Some(self.coming_slots(rotation).find(|(_, member)| may_play(member))?.1)
    }

    pub fn is_partway_through(&self, rotation: u64) -> bool {
        self.progress.get(&rotation).is_some_and(|progress| progress.left > 0)
    }

    /// An entry has begun, or has failed, and so its rotation goes on to the next member.
    pub fn use_slot(&mut self, entry: &Entry, has_begun: bool) {
        let Some(rotation) = entry.timed_rotation() else { return };
        let Some(slot) = self.next_slot_of(rotation, entry) else { return };
        let picked = items_picked(&self.listed[&rotation].iter().collect::<Vec<_>>());
        let progress = self.progress.entry(rotation).or_default();
        progress.next_slot = slot + 1;
        if has_begun {
            progress.left = progress.left.checked_sub(1).unwrap_or(picked - 1);
        }
    }

    /// The next slot of each member of a rotation with `every`, the soonest first.
    fn coming_slots(&self, rotation: u64) -> impl Iterator<Item = (usize, &Arc<Entry>)> {
        let members = self.listed.get(&rotation).map_or(&[][..], Vec::as_slice);
        let first = self.progress.get(&rotation).map_or(0, |progress| progress.next_slot);
        (first..first + members.len()).map(|slot| (slot, &members[slot % members.len()]))
    }

    fn next_slot_of(&self, rotation: u64, entry: &Entry) -> Option<usize> {
        Some(self.coming_slots(rotation).find(|(_, member)| member.id == entry.id)?.0)
    }
}

/// How many items a playlist's rotation plays each time. Only a file of games can give several.
fn items_picked(members: &[&Arc<Entry>]) -> usize {
    let picked = members.first().and_then(|first| first.settings.rotation).map_or(1, |rotation| rotation.pick.get());
    if members.iter().any(|member| member.is_collection()) { picked } else { picked.min(members.len()) }
}

fn slots_in_pass(members: &[&Arc<Entry>], count: usize, pass: i64) -> impl Iterator<Item = (EntryId, Range<i64>)> {
    let (length, count) = (members.len() as i64, count.min(i32::MAX as usize) as i64);
    (0..).zip(members).map(move |(place, member)| {
        let slots_before = |pass: i64| (pass * count + length - 1 - place).div_euclid(length);
        (member.id, slots_before(pass)..slots_before(pass + 1))
    })
}

/// How many games take half as long as the rest of the pass, and at least one. None if they crowd out no notice.
fn games_for_a_third<'a>(games: &[&Arc<Entry>], others: impl Iterator<Item = &'a Arc<Entry>>) -> Option<usize> {
    let (mut has_notices, mut time) = (false, Duration::ZERO);
    for entry in others {
        has_notices |= !matches!(entry.kind, FileKind::Movie | FileKind::Pgn | FileKind::Live);
        if entry.settings.every.is_none() {
            time += usual_time(entry);
        }
    }
    let count = (time / 2).div_duration_f32(usual_time(games.first()?)).round() as usize;
    has_notices.then_some(count.max(1))
}

/// How long an item is likely to last. It is only known once its file has been read.
fn usual_time(entry: &Entry) -> Duration {
    let usual = match entry.kind {
        FileKind::Pgn if entry.settings.is_mixed => GAME_TIME_IN_MIX,
        FileKind::Pgn | FileKind::Live => UNDIRECTED_GAME_TIME,
        FileKind::Movie | FileKind::Tournament => Duration::from_secs(30),
        FileKind::Table | FileKind::Document => Duration::from_secs(20),
        FileKind::Notice => Duration::from_secs(12),
        FileKind::Picture | FileKind::Page => Duration::from_secs(10),
        FileKind::Folder | FileKind::Playlist | FileKind::Zip => Duration::ZERO,
    };
    entry.settings.seconds.unwrap_or(usual)
}
