//! All the feeds of the show. They are followed off screen too, so that their clocks and delays are right.

use std::rc::Rc;
use std::time::Duration;

use super::round::Feed;
use super::state::FeedState;
use crate::library::messages::Event;
use crate::library::outbox::Outbox;
use crate::library::progress::Progress;
use crate::panics::contained;
use crate::playlist::{Entry, EntryId};
use crate::source::Unplayable;

/// Any more are followed only once they have been on screen.
const MAX_FEEDS: usize = 32;

struct Running {
    entry: EntryId,
    feed: Feed,
    sent: Option<FeedState>,
}

pub struct Feeds {
    running: Vec<Running>,
    delay: Duration,
}

impl Feeds {
    pub fn new(delay: Duration) -> Feeds {
        Feeds { running: Vec::new(), delay }
    }

    pub fn follow(&mut self, entry: &Entry) -> &mut Feed {
        let index = self.running.iter().position(|running| running.entry == entry.id).unwrap_or_else(|| {
            self.running.push(Running {
                entry: entry.id,
                feed: Feed::follow(entry.source.clone(), self.delay),
                sent: None,
            });
            self.running.len() - 1
        });
        &mut self.running[index].feed
    }

    /// By the show's clock.
    pub fn next_work(&self) -> Duration {
        self.running.iter().map(|running| running.feed.next_poll).min().unwrap_or(Duration::MAX)
    }

    /// One step of one feed. `live` are the entries that are to be followed.
    pub fn step(&mut self, now: Duration, live: &[Rc<Entry>], outbox: &mut Outbox) -> Progress {
        self.running.retain(|running| live.iter().any(|entry| entry.id == running.entry));
        for entry in live.iter().take(MAX_FEEDS) {
            self.follow(entry);
        }
        for Running { feed, sent, .. } in &mut self.running {
            let has_worked = contained(|| feed.work(now)).unwrap_or_else(|panic| {
                outbox.log(Unplayable::from(panic).located_in(&feed.source.name()));
                feed.give_up_poll();
                true
            });
            if !has_worked {
                continue;
            }
            for message in feed.messages.drain(..) {
                outbox.log(message);
            }
            if let Some(state) = feed.state(now).filter(|state| Some(state) != sent.as_ref()) {
                *sent = Some(state.clone());
                outbox.send(Event::Feed(state));
            }
            return Progress::Busy;
        }
        Progress::Idle
    }
}
