//! All that is kept of visitors. This is a stored format: a new field needs a default, and none may change its meaning.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::chess::kungfu::Level;
use crate::show::items::GameSpeed;
use crate::show::phones::PhoneId;

const MAX_PLAYERS: usize = 300;
/// So many of the latest removals can be undone.
const MAX_REMOVED: usize = 16;
/// A week is today and so many days before, so that the last club night is still in it at the next.
const DAYS_BEFORE: i32 = 7;

/// Days are counted from 1 January 1970.
pub type DayNumber = i32;

/// The number from which a player's name is generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordBook {
    /// The player who played last comes last.
    pub(super) players: Vec<Profile>,
    /// This has the best win of each day of the week.
    pub(super) replays: BTreeMap<DayNumber, Replay>,
    /// The players that the organiser has removed are here with their replays, but are never stored.
    #[serde(skip)]
    removed: Vec<(Profile, BTreeMap<DayNumber, Replay>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Profile {
    pub id: PlayerId,
    /// A name that was first picked with a pad belongs to no phone.
    pub phone: Option<PhoneId>,
    /// Only the organiser can give one.
    pub real_name: Option<String>,
    /// Whether a game of theirs has ended. Nobody else is stored.
    pub has_played: bool,
    pub streak: u32,
    pub best: Feats,
    pub days: BTreeMap<DayNumber, Feats>,
}

/// The best that a player has done in some span of time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Feats {
    /// How many steps of the ladder they have passed.
    pub steps: usize,
    pub streak: u32,
    /// This has the fastest win against each level, the gentlest first.
    pub wins: [Option<Win>; Level::ALL.len()],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub ticks: u64,
    pub speed: GameSpeed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Replay {
    pub player: PlayerId,
    /// Levels are counted from 0, the gentlest.
    pub level: usize,
    pub win: Win,
    /// The game is kept as a take, which plays the same in every release.
    pub take: String,
}

impl Replay {
    /// The stronger opponent counts first, and then the time.
    pub fn merit(&self) -> impl Ord {
        (self.level, Reverse(self.win.ticks))
    }
}

impl Feats {
    pub fn add(&mut self, other: &Feats) {
        self.steps = self.steps.max(other.steps);
        self.streak = self.streak.max(other.streak);
        for (own, other) in self.wins.iter_mut().zip(other.wins) {
            *own = own.iter().copied().chain(other).min_by_key(|win| win.ticks);
        }
    }
}

/// A clock that has lost time leaves entries in the future, which still count.
pub(super) fn in_week<T>(days: &BTreeMap<DayNumber, T>, today: DayNumber) -> impl Iterator<Item = &T> {
    days.range(today - DAYS_BEFORE..).map(|(_, entry)| entry)
}

fn keep_week<T>(days: &mut BTreeMap<DayNumber, T>, today: DayNumber) {
    days.retain(|&day, _| day >= today - DAYS_BEFORE);
    while days.len() > DAYS_BEFORE as usize + 1 {
        days.pop_last();
    }
}

impl RecordBook {
    pub(super) fn profile(&self, id: PlayerId) -> Option<&Profile> {
        self.players.iter().find(|profile| profile.id == id)
    }

    pub(super) fn profile_mut(&mut self, id: PlayerId) -> Option<&mut Profile> {
        self.players.iter_mut().find(|profile| profile.id == id)
    }

    /// The lowest number that is free gives the shortest name.
    pub(super) fn free_id(&self) -> PlayerId {
        let profiles = self.players.iter().chain(self.removed.iter().map(|(profile, _)| profile));
        let mut taken: Vec<u32> = profiles.map(|profile| profile.id.0).collect();
        taken.sort_unstable();
        PlayerId((0..).find(|number| taken.binary_search(number).is_err()).unwrap_or_default())
    }

    pub(super) fn add(&mut self, phone: Option<PhoneId>) -> PlayerId {
        let id = self.free_id();
        let (best, days) = Default::default();
        self.players.push(Profile { id, phone, real_name: None, has_played: false, streak: 0, best, days });
        id
    }

    /// Removes a player in a way that [`RecordBook::restore`] can undo.
    pub(super) fn set_aside(&mut self, id: PlayerId) {
        let Some(profile) = self.profile(id).cloned() else { return };
        self.removed.push((profile, self.replays.extract_if(.., |_, replay| replay.player == id).collect()));
        self.removed.drain(..self.removed.len().saturating_sub(MAX_REMOVED));
        self.remove(id);
    }

    pub(super) fn restore(&mut self, id: PlayerId) {
        let Some(place) = self.removed.iter().position(|(profile, _)| profile.id == id) else { return };
        let (profile, replays) = self.removed.remove(place);
        // Their phone may have been given another name meanwhile.
        for other in self.players.iter_mut().filter(|other| other.phone == profile.phone) {
            other.phone = None;
        }
        self.players.push(profile);
        for (day, replay) in replays {
            if self.replays.get(&day).is_none_or(|best| replay.merit() > best.merit()) {
                self.replays.insert(day, replay);
            }
        }
    }

    fn remove(&mut self, id: PlayerId) {
        self.players.retain(|profile| profile.id != id);
        self.replays.retain(|_, replay| replay.player != id);
    }

    /// Drops what is older than a week, and past the limit whoever has the least to lose and played longest ago.
    pub(super) fn trim(&mut self, today: DayNumber, holds_record: impl Fn(PlayerId) -> bool) {
        keep_week(&mut self.replays, today);
        for profile in &mut self.players {
            keep_week(&mut profile.days, today);
        }
        let stored = self.players.iter().filter(|profile| profile.has_played);
        let mut ranked: Vec<&Profile> = stored.collect();
        let excess = ranked.len().saturating_sub(MAX_PLAYERS);
        ranked.sort_by_key(|own| (holds_record(own.id), own.real_name.is_some(), !own.days.is_empty(), own.best.steps));
        for id in ranked[..excess].iter().map(|profile| profile.id).collect::<Vec<_>>() {
            self.remove(id);
        }
    }

    pub(super) fn to_store(&self) -> RecordBook {
        let players = self.players.iter().filter(|profile| profile.has_played).cloned().collect();
        RecordBook { players, replays: self.replays.clone(), removed: Vec::new() }
    }
}
