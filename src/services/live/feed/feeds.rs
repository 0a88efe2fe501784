//! All the feeds of the show. They are followed off screen too, so that their clocks and delays are right.

use std::sync::Arc;
use std::time::Duration;

use super::round::Feed;
use crate::platform::Waker;
use crate::platform::panics::contained;
use crate::services::live::network::{FetcherLink, LichessToken, Subscription};
use crate::services::outbox::Outbox;
use crate::services::progress::{Progress, Step};
use crate::services::worker::Worker;
use crate::show::ShowTime;
use crate::show::content::Source;
use crate::show::content::feed::{FeedHealth, FeedState};
use crate::show::messages::library::Event;
use crate::show::playlist::{Entry, EntryId};
use crate::text::Unplayable;

/// Feeds past this number are followed only once they have been on screen.
const MAX_FEEDS: usize = 32;
/// Each address that is being asked has a process, which with the largest round takes some 45 MiB.
const MAX_ADDRESSES: usize = 4;

/// What the command line says about addresses.
#[derive(Clone, Debug, Default)]
pub struct NetworkSettings {
    pub is_kiosk: bool,
    /// Whether even a kiosk follows a playlist to a private address.
    pub allows_private: bool,
    /// Whether a round is fetched once and waited for, as an export needs.
    pub is_once: bool,
    pub token: Option<LichessToken>,
}

struct Running {
    entry: EntryId,
    feed: Feed,
    sent: Option<FeedState>,
    sent_health: Option<FeedHealth>,
    /// An address that gave its process to another takes none from others before this time.
    rests_until: ShowTime,
    /// Whether it waits for a process while all of them have games to follow.
    is_over_limit: bool,
}

pub struct Feeds {
    /// Whether a playlist has made the show a kiosk.
    pub is_locked: bool,
    /// Of the entries that are addresses, only these are followed.
    pub addresses_in_date: Vec<EntryId>,
    running: Vec<Running>,
    has_live_games: bool,
    delay: Duration,
    network: NetworkSettings,
    worker: Worker,
}

impl Feeds {
    pub fn new(delay: Duration, network: NetworkSettings, worker: Worker) -> Feeds {
        Feeds {
            is_locked: false,
            addresses_in_date: Vec::new(),
            running: Vec::new(),
            has_live_games: false,
            delay,
            network,
            worker,
        }
    }

    fn follow(&mut self, entry: &Entry, now: ShowTime) -> Result<&mut Feed, Unplayable> {
        let index = self.running.iter().position(|running| running.entry == entry.id).unwrap_or_else(|| {
            self.running.push(Running {
                entry: entry.id,
                feed: Feed::follow(entry.source.clone()),
                sent: None,
                sent_health: None,
                rests_until: ShowTime::START,
                is_over_limit: false,
            });
            self.running.len() - 1
        });
        let feed = &mut self.running[index].feed;
        // A stick must not be able to shorten the organiser's delay.
        feed.delay = self.delay.max(entry.settings.delay.unwrap_or_default());
        if let Source::Address(address) = &entry.source {
            let is_listed = entry.settings.is_listed;
            let allows_private =
                self.network.allows_private || !(is_listed && (self.network.is_kiosk || self.is_locked));
            if feed.link.as_ref().is_none_or(|link| link.subscription.allows_private != allows_private) {
                let NetworkSettings { is_once, token, .. } = self.network.clone();
                let subscription = Subscription { address: address.to_string(), allows_private, is_once, token };
                feed.link = Some(FetcherLink::new(subscription, self.worker.clone()));
            }
        }
        if feed.link.as_ref().is_some_and(|link| !link.is_running()) {
            self.find_process(index, now);
        }
        let running = &mut self.running[index];
        if running.is_over_limit { Err(over_limit()) } else { Ok(&mut running.feed) }
    }

    /// Starts an address that rests, if a process is free or another address can spare its own.
    fn find_process(&mut self, index: usize, now: ShowTime) {
        let has_process = |running: &Running| running.feed.link.as_ref().is_some_and(FetcherLink::is_running);
        if self.running.iter().filter(|running| has_process(running)).count() == MAX_ADDRESSES {
            if now < self.running[index].rests_until {
                return;
            }
            let answered = self.running.iter_mut().filter(|running| has_process(running) && running.feed.has_answer());
            let mut answered: Vec<_> = answered.map(|running| (running.feed.time_to_spare(now), running)).collect();
            let is_settled = answered.len() == MAX_ADDRESSES;
            let Some((Some(rest), spare)) = answered.iter_mut().max_by_key(|(rest, _)| *rest) else {
                let waiting = &mut self.running[index];
                waiting.is_over_limit |= is_settled && waiting.rests_until == ShowTime::START;
                return;
            };
            spare.rests_until = now + *rest;
            spare.feed.link.iter_mut().for_each(FetcherLink::rest);
        }
        self.running[index].is_over_limit = false;
        self.running[index].feed.link.iter_mut().for_each(FetcherLink::start);
    }

    /// Takes one step towards what an entry shows now.
    pub fn load(&mut self, entry: &Entry, now: ShowTime) -> Result<Step<FeedState>, Unplayable> {
        let is_once = self.network.is_once;
        let feed = self.follow(entry, now)?;
        if is_once && feed.link.as_ref().is_some_and(|link| !link.is_running() && !link.has_answered) {
            return Ok(Step::Pending(Progress::Waiting));
        }
        if feed.work(now) == Progress::Waiting {
            return Ok(Step::Pending(Progress::Waiting));
        }
        match feed.state(now) {
            Some(FeedState { failure: Some(why), .. }) if is_once => Err(Unplayable::new(why)),
            state => Ok(state.map_or(Step::BUSY, Step::Done)),
        }
    }

    fn links(&self) -> impl Iterator<Item = &FetcherLink> {
        self.running.iter().filter_map(|running| running.feed.link.as_ref())
    }

    pub fn wakers(&self) -> impl Iterator<Item = Waker<'_>> {
        self.links().filter_map(FetcherLink::waker)
    }

    /// The time on the show's clock at which a feed needs a step, even if no waker has fired.
    pub fn next_work(&self) -> ShowTime {
        let polls = self.running.iter().map(|running| running.feed.next_poll);
        polls.chain(self.links().map(FetcherLink::next_work)).min().unwrap_or(ShowTime::NEVER)
    }

    /// Takes one step of one feed. `live` are the entries that are to be followed.
    pub fn step(&mut self, now: ShowTime, live: &[Arc<Entry>], outbox: &mut Outbox) -> Progress {
        let is_in_date =
            |entry: &&Arc<Entry>| entry.source.address().is_none() || self.addresses_in_date.contains(&entry.id);
        let live: Vec<&Arc<Entry>> = live.iter().filter(is_in_date).collect();
        self.running.retain(|running| live.iter().any(|entry| entry.id == running.entry));
        for entry in live.iter().take(MAX_FEEDS) {
            // One that is over the limit is reported with its health.
            let _ = self.follow(entry, now);
        }
        let mut most = Progress::Idle;
        for (index, Running { entry, feed, sent, sent_health, is_over_limit, .. }) in
            self.running.iter_mut().enumerate()
        {
            let progress = contained(|| feed.work(now)).unwrap_or_else(|panic| {
                outbox.log(Unplayable::from(panic).located_in(&feed.source.name()));
                feed.give_up_poll();
                Progress::Busy
            });
            most = most.max(progress);
            if progress != Progress::Busy {
                continue;
            }
            for message in feed.messages.drain(..) {
                outbox.log(message);
            }
            let Some(state) = feed.state(now) else { break };
            let health = if *is_over_limit { FeedHealth::Failed(over_limit()) } else { feed.health(now) };
            if sent_health.replace(health.clone()).as_ref() != Some(&health) {
                outbox.send(Event::FeedHealth(*entry, health));
            }
            if Some(&state) != sent.as_ref() {
                *sent = Some(state.clone());
                outbox.send(Event::Feed(state));
            }
            // The others come first now, so that a feed that always has news cannot shut them out.
            self.running.rotate_left(index + 1);
            break;
        }
        let has_live_games =
            self.running.iter().any(|running| running.sent.as_ref().is_some_and(FeedState::is_in_play));
        if std::mem::replace(&mut self.has_live_games, has_live_games) != has_live_games {
            outbox.send(Event::LiveGames(has_live_games));
        }
        most
    }
}

fn over_limit() -> Unplayable {
    Unplayable::new(format!("it is over the limit of {MAX_ADDRESSES} addresses with unfinished games"))
}
