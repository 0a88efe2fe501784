//! What a feed shows at one moment.

use std::sync::Arc;
use std::time::Duration;

use shakmaty::ByColor;

use super::record::Record;
use crate::show::ShowTime;
use crate::text::Unplayable;

#[derive(Clone, Debug)]
pub struct FeedState {
    /// A feed goes by the name of its file, folder or address.
    pub name: String,
    pub boards: Arc<[LiveBoard]>,
    /// These are the games of a folder's earlier rounds.
    pub earlier: Arc<[Arc<Record>]>,
    pub status: FeedStatus,
    pub delay: Duration,
    /// Whether these are the games of an ordinary file, to be played through.
    pub is_replay: bool,
    /// Why its address gives nothing just now.
    pub failure: Option<String>,
    /// When the boards last changed, as the public sees them.
    pub news: NewsTime,
}

/// Whether a feed's source is there, for the organiser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FeedHealth {
    /// Its file is missing, or its address has not answered yet.
    Waiting,
    Working,
    Failed(Unplayable),
}

/// When something happened, which may be before the show began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NewsTime {
    /// At this time of the show's clock, the news was `age` old.
    pub seen_at: ShowTime,
    pub age: Duration,
}

impl NewsTime {
    pub fn age_at(self, now: ShowTime) -> Duration {
        (now - self.seen_at) + self.age
    }
}

impl FeedState {
    /// Whether people may be at their boards. A delay hides the first moves, and a lost feed all of them.
    pub fn is_in_play(&self) -> bool {
        /// A round whose last result was never entered must not count for ever.
        const MAX_QUIET_MINUTES: u64 = 120;
        match self.status {
            FeedStatus::NoGames | FeedStatus::Results => false,
            FeedStatus::Pairings => !self.delay.is_zero(),
            FeedStatus::Quiet { minutes } => minutes < MAX_QUIET_MINUTES,
            FeedStatus::Live => true,
            FeedStatus::Lost => self.boards.iter().any(|board| board.record.header.scores().is_none()),
        }
    }
}

impl PartialEq for FeedState {
    fn eq(&self, other: &FeedState) -> bool {
        Arc::ptr_eq(&self.boards, &other.boards)
            && Arc::ptr_eq(&self.earlier, &other.earlier)
            && (self.status, self.delay, &self.failure) == (other.status, other.delay, &other.failure)
    }
}

#[derive(Clone, Debug)]
pub struct LiveBoard {
    pub record: Arc<Record>,
    pub number: u32,
    /// When the running clock started.
    pub received: ShowTime,
    /// How long the clock had run by then, which is known only of a feed that was stale when it was first read.
    pub age: Duration,
}

impl LiveBoard {
    /// A clock that would have run out has no time: a silent feed is far likelier than a fallen flag.
    ///
    /// All clocks turn over on the same whole second, so that a wall is drawn once for all of them.
    pub fn times(&self, now: ShowTime) -> ByColor<Option<Duration>> {
        let thought = Duration::from_secs(now.second().saturating_sub(self.received.second()) + self.age.as_secs());
        ByColor::new_with(|color| {
            let time = self.record.times[color]?;
            if self.record.thinker() != Some(color) {
                return Some(time);
            }
            time.checked_sub(thought).filter(|left| left.as_secs() > 0)
        })
    }

    /// Whether the running clock would have run out by now.
    pub fn is_overdue(&self, now: ShowTime) -> bool {
        self.record
            .thinker()
            .is_some_and(|color| self.record.times[color].is_some() && self.times(now)[color].is_none())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeedStatus {
    NoGames,
    Pairings,
    Live,
    Quiet { minutes: u64 },
    Lost,
    Results,
}
