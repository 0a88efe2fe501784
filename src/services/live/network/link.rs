//! The show's side of a fetcher: the latest round, and what has gone wrong since when.

use std::time::Duration;

use super::address::check_address;
use super::client::FetchError;
use super::message::{ARGUMENT, Dating, FromFetcher, MAX_DOWNLOAD_TIME, Subscription};
use super::token::LichessToken;
use crate::platform::child::{Backoff, ChildEvent, ChildKind, Death, MAX_SILENCE, Packet, Supervisor};
use crate::platform::{self, Waker};
use crate::services::progress::Progress;
use crate::services::worker::Worker;
use crate::show::ShowTime;
use crate::show::content::Source;
use crate::text::{Unplayable, printable};

pub struct FetcherLink {
    pub subscription: Subscription,
    /// What has gone wrong last, and since when nothing has gone right.
    pub failure: Option<(String, ShowTime)>,
    /// Whether the server has answered, well or badly, since the link was last started.
    pub has_answered: bool,
    is_running: bool,
    worker: Worker,
    fetcher: Supervisor<Packet<Subscription>, Packet<FromFetcher>>,
    round: Option<(Source, Dating)>,
    version: u64,
}

/// Waits for the round as it stands, so it is for commands that have no screen to keep moving.
pub fn fetch_once(address: &str, token: Option<LichessToken>, worker: &Worker) -> Result<Source, Unplayable> {
    let subscription = Subscription { address: address.to_owned(), allows_private: true, is_once: true, token };
    let mut link = FetcherLink::new(subscription, worker.clone());
    link.start();
    loop {
        match link.step(ShowTime::START) {
            Progress::Busy => {}
            Progress::Waiting => _ = platform::sleep(link.waker().as_slice(), Duration::from_secs(1)),
            Progress::Idle => break,
        }
    }
    link.take_round()
        .map(|(round, _)| round)
        .ok_or_else(|| Unplayable::new(link.failure.map(|(why, _)| why).unwrap_or_default()))
}

impl FetcherLink {
    /// It rests until it is started.
    pub fn new(subscription: Subscription, worker: Worker) -> FetcherLink {
        let mut fetcher = Supervisor::new(Backoff::default());
        fetcher.stop();
        FetcherLink {
            subscription,
            failure: None,
            has_answered: false,
            is_running: false,
            worker,
            fetcher,
            round: None,
            version: 0,
        }
    }

    /// The process starts at the next step.
    pub fn start(&mut self) {
        (self.is_running, self.has_answered) = (true, false);
        match check_address(&self.subscription.address) {
            Ok(()) => self.fetcher = Supervisor::new(Backoff::default()),
            Err(why) => self.fail(why.message, ShowTime::START),
        }
    }

    /// Ends the process.
    pub fn rest(&mut self) {
        self.is_running = false;
        self.fetcher.stop();
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Whether the server has ever given a round, even one with no games.
    pub fn has_fetched(&self) -> bool {
        self.version > 0
    }

    /// Returns the latest round, if one has come since the last call.
    pub fn take_round(&mut self) -> Option<(Source, Dating)> {
        self.round.take()
    }

    /// The time on the show's clock at which it needs a step, even if its waker has not fired.
    pub fn next_work(&self) -> ShowTime {
        self.fetcher.next_work()
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.fetcher.waker()
    }

    /// It is waiting only for the answer to a single look. A round that is followed has no end to wait for.
    pub fn step(&mut self, now: ShowTime) -> Progress {
        match self.fetcher.step(now, || self.worker.spawn(&[ARGUMENT], ChildKind::Ours)) {
            Some(ChildEvent::Started) => {
                self.fetcher.send(&Packet::new(self.subscription.clone()));
                return Progress::Busy;
            }
            Some(ChildEvent::Message(packet)) => self.accept(&packet, now),
            Some(ChildEvent::CannotStart(error)) => {
                self.fail(format!("no process can be started to fetch it: {error}"), now);
            }
            Some(ChildEvent::Died(death)) => {
                // The boards have been stale since the fetcher fell silent, so they must leave LIVE at once.
                let since = if death == Death::Silent { now - MAX_SILENCE } else { now };
                self.fail(format!("the process that fetches it {death}"), since);
            }
            None => match self.fetcher.age().filter(|_| self.subscription.is_once) {
                None => return Progress::Idle,
                Some(age) if age < MAX_DOWNLOAD_TIME => return Progress::Waiting,
                Some(_) => self.fail(FetchError::too_slow(MAX_DOWNLOAD_TIME).message, now),
            },
        }
        if self.subscription.is_once {
            self.fetcher.stop();
        }
        Progress::Busy
    }

    fn accept(&mut self, packet: &Packet<FromFetcher>, now: ShowTime) {
        self.has_answered = true;
        match &packet.message {
            FromFetcher::Failed(why) => self.fail(printable(why), now),
            FromFetcher::Unchanged if self.version == 0 => self.fail("the server has sent nothing".to_owned(), now),
            FromFetcher::Unchanged => self.failure = None,
            FromFetcher::Round(dating) => {
                self.failure = None;
                self.version += 1;
                let address = self.subscription.address.as_str().into();
                let round = Source::Fetched { address, bytes: packet.bytes().into(), version: self.version };
                self.round = Some((round, *dating));
            }
        }
    }

    fn fail(&mut self, why: String, since: ShowTime) {
        self.has_answered = true;
        self.failure = Some((why, self.failure.as_ref().map_or(since, |(_, earlier)| since.min(*earlier))));
    }
}
