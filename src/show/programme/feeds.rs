//! Which addresses are followed, and what the plan cannot know of a feed: whether its source answers.

use super::Programme;
use crate::show::content::feed::FeedHealth;
use crate::show::messages::{Request, library};
use crate::show::plan::State;
use crate::show::playlist::{Entry, EntryId, FileKind};
use crate::text::Unplayable;

impl Programme {
    /// Days and hours do not count, since a feed's clocks and delay must be right when its time comes.
    pub fn choose_addresses(&mut self) -> Option<Request> {
        let addresses = self.plan.entries.iter().filter(|entry| entry.source.address().is_some());
        let chosen: Vec<EntryId> =
            addresses.filter(|entry| self.now().is_within_dates(entry)).map(|entry| entry.id).collect();
        self.feeds.retain(|(entry, _)| entry.source.address().is_none() || chosen.contains(&entry.id));
        if chosen == self.addresses {
            return None;
        }
        self.addresses.clone_from(&chosen);
        Some(library::Request::FollowAddresses(chosen).into())
    }

    pub fn note_health(&mut self, id: EntryId, health: FeedHealth) {
        let is_followed = |entry: &Entry| entry.source.address().is_none() || self.addresses.contains(&id);
        let Some(entry) = self.plan.entries.iter().find(|entry| entry.id == id && is_followed(entry)).cloned() else {
            return;
        };
        self.failures.retain(|failure| failure.entry.id != id);
        self.feeds.retain(|(own, _)| own.id != id);
        self.feeds.push((entry, health));
    }

    /// One that has failed to load too is listed with the failures.
    pub(super) fn failed_feeds(&self) -> impl Iterator<Item = (&Entry, &Unplayable)> {
        self.feeds.iter().filter_map(|(entry, health)| match health {
            FeedHealth::Failed(why) if self.failures.iter().all(|own| own.entry.id != entry.id) => {
                Some((&**entry, why))
            }
            _ => None,
        })
    }

    /// A feed plays only once its source is known to be there.
    pub(super) fn state_with_health<'a>(&'a self, entry: &Entry, planned: State<'a>) -> State<'a> {
        match self.feeds.iter().find(|(own, _)| own.id == entry.id) {
            Some((_, FeedHealth::Failed(why))) => State::Refused(why),
            Some((_, FeedHealth::Working)) => planned,
            _ if entry.kind == FileKind::Live && planned == State::Plays => State::of_absent_feed(entry),
            _ => planned,
        }
    }
}
