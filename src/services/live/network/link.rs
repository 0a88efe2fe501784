//! The show's side: starting the fetcher, reading its pipe without waiting, and starting it again.

use std::io::{self, Read};
use std::process::Stdio;
use std::time::Duration;

use super::address::check_address;
use super::message::{ARGUMENT, Message, Subscription};
use crate::platform::{self, Waker};
use crate::services::backoff::Backoff;
use crate::services::progress::Progress;
use crate::services::worker::{ChildProcess, Worker};
use crate::show::content::Source;
use crate::text::{Unplayable, printable};

const BYTES_A_STEP: u64 = 256 << 10;
const MAX_ONCE_TIME: Duration = Duration::from_secs(60);

pub struct FetcherLink {
    pub subscription: Subscription,
    /// What has gone wrong last, and since when nothing has gone right, by the show's clock.
    pub failure: Option<(String, Duration)>,
    worker: Worker,
    process: Option<ChildProcess>,
    received: Vec<u8>,
    /// By the show's clock.
    next_start: Duration,
    backoff: Backoff,
    round: Option<Source>,
    version: u64,
}

/// The round as it stands, for commands with no screen to keep moving.
pub fn fetch_once(address: &str, worker: &Worker) -> Result<Source, Unplayable> {
    let subscription = Subscription { address: address.to_owned(), allows_private: true, is_once: true };
    let mut link = FetcherLink::new(subscription, worker.clone());
    loop {
        match link.step(Duration::ZERO) {
            Progress::Busy => {}
            Progress::Waiting => _ = platform::sleep(link.waker().as_slice(), Duration::from_secs(1)),
            Progress::Idle => break,
        }
    }
    link.take_round().ok_or_else(|| Unplayable::new(link.failure.map(|(why, _)| why).unwrap_or_default()))
}

impl FetcherLink {
    /// Nothing happens until its first step.
    pub fn new(subscription: Subscription, worker: Worker) -> FetcherLink {
        let failure = check_address(&subscription.address).err().map(|why| (why.message, Duration::ZERO));
        let next_start = if failure.is_some() { Duration::MAX } else { Duration::ZERO };
        FetcherLink {
            subscription,
            failure,
            worker,
            process: None,
            received: Vec::new(),
            next_start,
            backoff: Backoff::default(),
            round: None,
            version: 0,
        }
    }

    /// The latest, if one has come since the last call.
    pub fn take_round(&mut self) -> Option<Source> {
        self.round.take()
    }

    /// By the show's clock.
    pub fn next_work(&self) -> Duration {
        if self.process.is_some() { Duration::MAX } else { self.next_start }
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.process.as_ref()?.output.waker()
    }

    /// It is waiting only for the answer to a single look. A round that is followed has no end to wait for.
    pub fn step(&mut self, now: Duration) -> Progress {
        let Some(process) = &mut self.process else {
            if now < self.next_start {
                return Progress::Idle;
            }
            match self.spawn() {
                Ok(process) => self.process = Some(process),
                Err(error) => self.end(format!("no process can be started to fetch it: {error}"), now),
            }
            return Progress::Busy;
        };
        if let Some(message) = Message::take(&mut self.received) {
            self.accept(message, now);
            return Progress::Busy;
        }
        let before = self.received.len();
        let outcome = process.output.by_ref().take(BYTES_A_STEP).read_to_end(&mut self.received);
        let is_open = outcome.is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
        if self.received.len() > before {
            return Progress::Busy;
        } else if !is_open {
            self.end("the process that fetches it has ended".to_owned(), now);
        } else if !self.subscription.is_once {
            return Progress::Idle;
        } else if process.started.elapsed() < MAX_ONCE_TIME {
            return Progress::Waiting;
        } else {
            self.end(format!("fetching it passed the limit of {} seconds", MAX_ONCE_TIME.as_secs()), now);
        }
        Progress::Busy
    }

    fn accept(&mut self, message: Message, now: Duration) {
        if self.subscription.is_once {
            self.process = None;
            self.next_start = Duration::MAX;
        }
        match message {
            Message::Failed(why) => self.fail(printable(&why), now),
            Message::Unchanged if self.version == 0 => self.fail("the server has sent nothing".to_owned(), now),
            Message::Unchanged => self.failure = None,
            Message::Round(pgn) => {
                self.failure = None;
                self.version += 1;
                let address = self.subscription.address.as_str().into();
                self.round = Some(Source::Fetched { address, bytes: pgn.into(), version: self.version });
            }
        }
    }

    fn fail(&mut self, why: String, now: Duration) {
        self.failure = Some((why, self.failure.as_ref().map_or(now, |(_, since)| *since)));
    }

    fn end(&mut self, why: String, now: Duration) {
        const STEADY_TIME: Duration = Duration::from_secs(60);
        if self.process.take().is_some_and(|process| process.started.elapsed() > STEADY_TIME) {
            self.backoff = Backoff::default();
        }
        self.next_start = if self.subscription.is_once { Duration::MAX } else { now + self.backoff.next_pause() };
        self.received = Vec::new();
        self.fail(why, now);
    }

    fn spawn(&self) -> io::Result<ChildProcess> {
        let subscription = serde_json::to_string(&self.subscription)?;
        self.worker.spawn(self.worker.command()?.arg(ARGUMENT).arg(subscription).stdin(Stdio::piped()))
    }
}
