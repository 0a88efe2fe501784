//! What follows an item that has ended by itself: one that is due by `every`, the mix, or the next in order.

use std::collections::HashSet;
use std::sync::Arc;

use super::Programme;
use crate::show::ShowTime;
use crate::show::content::feed::FeedStatus;
use crate::show::control::Direction;
use crate::show::day::Focus;
use crate::show::playlist::{Entry, EntryId};
use crate::show::sequence::Sequence;

impl Programme {
    pub fn go_on(&self, sequence: &mut Sequence, now: ShowTime) {
        sequence.is_mix_held = self.holds_mix();
        let shown = sequence.current().and_then(|(_, entry)| entry.timed_rotation());
        let unfinished = shown.filter(|&rotation| sequence.is_partway_through(rotation));
        if let Some(entry) = unfinished.and_then(|rotation| self.next_in_rotation(rotation, sequence)) {
            sequence.go_on_with(entry);
        } else if let Some(entry) = self.longest_overdue(shown, sequence, now) {
            sequence.go_by_way_of(entry);
        } else if sequence.may_mix() && self.is_all_too_soon(sequence, now) {
            sequence.go_to_builtin();
        } else {
            sequence.go(Direction::Forward);
        }
    }

    /// An item that outlasts its own `every` is not followed by the next of its rotation.
    pub(super) fn is_too_soon(&self, entry: &Entry, now: ShowTime) -> bool {
        let last_played = entry.timed_rotation().and_then(|rotation| self.last_played.get(&rotation));
        let follows_itself = entry.timed_rotation() == self.last_rotation;
        last_played.zip(entry.settings.every).is_some_and(|(&last, every)| follows_itself || now < last + every)
    }

    /// Whether the show has something to play, but all of it waits for its `every`.
    fn is_all_too_soon(&self, sequence: &Sequence, now: ShowTime) -> bool {
        let mut entries = sequence.entries().iter().filter(|entry| self.may_play(entry)).peekable();
        entries.peek().is_some() && entries.all(|entry| self.is_too_soon(entry, now))
    }

    fn next_in_rotation(&self, rotation: u64, sequence: &Sequence) -> Option<EntryId> {
        Some(sequence.next_in_rotation(rotation, |entry| self.now().plays(entry) && self.may_play(entry))?.id)
    }

    /// `shown` is the rotation of the item on screen, which does not follow itself.
    fn longest_overdue(&self, shown: Option<u64>, sequence: &Sequence, now: ShowTime) -> Option<EntryId> {
        let mut seen: HashSet<u64> = shown.into_iter().collect();
        let overdue = |entry: &Arc<Entry>| {
            let rotation = entry.timed_rotation().filter(|&rotation| seen.insert(rotation))?;
            let due = self.last_played.get(&rotation).copied().unwrap_or_default() + entry.settings.every?;
            Some((due, self.next_in_rotation(rotation, sequence).filter(|_| due <= now)?))
        };
        Some(sequence.entries().iter().filter_map(overdue).min_by_key(|&(due, _)| due)?.1)
    }

    /// The mix waits while people look for their seats or a live round is on, and while the built-in show stands in.
    pub(super) fn holds_mix(&self) -> bool {
        let is_under_way = |entry: &Arc<Entry>| {
            let has_round = self.day.section(entry.id).is_some_and(|section| section.focus != Focus::Usual);
            let feed = self.day.live_round(&entry.source.name()).map(|round| &round.feed);
            let is_live = feed.is_some_and(|feed| feed.is_in_play() || feed.status == FeedStatus::Pairings);
            has_round || (is_live && self.may_play(entry))
        };
        self.is_fallback() || self.followed.iter().any(is_under_way)
    }
}
