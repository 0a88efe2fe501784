//! The child's side: asking, reading, and trying again.

use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use ureq::Body;
use ureq::http::Response;

use super::address::Endpoint;
use super::body::{BATCH_TIME, Pieces, refuse_web_page};
use super::client::{Client, FetchError, NewestDate, Validators, read_file};
use super::lichess::{Lichess, explain_refusal};
use super::livechess::LiveChess;
use super::message::{Dating, MAX_ROUND_MIB};
use super::private::is_public;
use super::publisher::{Publisher, SHOW};
use super::stream::GameStream;
use crate::chess::pgn;
use crate::platform::child::{Backoff, while_waiting};
use crate::text::decode_text;

const FILE_INTERVAL: Duration = Duration::from_secs(2);
/// A study has no stream, and its export takes Lichess's one download for up to six seconds.
const STUDY_INTERVAL: Duration = Duration::from_secs(15);
/// A connection that has lasted this long was sound, so the pauses start small again.
const STEADY_TIME: Duration = Duration::from_secs(30);
/// A response that is dated or tagged as a file has this long to end before it counts as a stream.
const SLOW_FILE_TIME: Duration = Duration::from_secs(3);
/// A single look at a stream waits so long for its first game, for more games, and in all.
const ONCE_FIRST_WAIT: Duration = Duration::from_secs(5);
const ONCE_QUIET_TIME: Duration = Duration::from_secs(1);
const ONCE_MAX_TIME: Duration = Duration::from_secs(8);

/// Runs this process as a fetcher.
pub fn serve() -> ExitCode {
    let subscription = SHOW.connect().message;
    let Ok(endpoint) = Endpoint::of(&subscription.address) else { return ExitCode::from(2) };
    // A playlist must not be able to spend the token on any other page of Lichess.
    let token = subscription.token.filter(|_| matches!(endpoint, Endpoint::Broadcast(_) | Endpoint::Study(_)));
    let client = &Client::new(if subscription.allows_private { |_| true } else { is_public }, token);
    let is_once = subscription.is_once;
    match endpoint {
        Endpoint::Pgn(address) => {
            let mut file = PgnAddress { address, is_once, ..PgnAddress::default() };
            repeat(is_once, |show| file.fetch(client, show).map(|()| FILE_INTERVAL));
        }
        Endpoint::Study(export) => repeat(is_once, |show| {
            let response = client.get_anew(&export).map_err(|failure| explain_refusal(failure, client))?;
            publish_file(&read_file(response, MAX_ROUND_MIB)?, Dating::default(), show).map(|()| STUDY_INTERVAL)
        }),
        Endpoint::Broadcast(address) if is_once => {
            let stream = (!address.is_tournament).then(|| address.stream());
            let mut stream = stream.map(|address| PgnAddress { address, is_once, ..PgnAddress::default() });
            let mut lichess = Lichess::new(address, client);
            repeat(is_once, |show| {
                // A show on the same network may be using the one download that Lichess allows.
                let outcome = lichess.look_once(show).or_else(|failure| match &mut stream {
                    Some(stream) => stream.fetch(client, show).map_err(|_| failure),
                    None => Err(failure),
                });
                outcome.map(|()| Duration::ZERO)
            });
        }
        Endpoint::Broadcast(address) => {
            let mut lichess = Lichess::new(address, client);
            repeat(is_once, |show| lichess.follow(show));
        }
        Endpoint::LiveChess { folder, round } => {
            let mut livechess = LiveChess::new(folder, round);
            repeat(is_once, |show| {
                let round = livechess.fetch(client)?;
                publish_file(round.pgn.as_bytes(), round.dating, show).map(|()| round.pause)
            });
        }
    }
    ExitCode::SUCCESS
}

/// An attempt that succeeds returns the pause before the next.
fn repeat(is_once: bool, mut attempt: impl FnMut(&mut Publisher) -> Result<Duration, FetchError>) {
    let mut show = Publisher::default();
    let mut backoff = Backoff::default();
    loop {
        let started = Instant::now();
        let outcome = attempt(&mut show);
        if outcome.is_ok() || (started.elapsed() >= STEADY_TIME && show.has_sent_games()) {
            backoff.reset();
        }
        let pause = outcome.unwrap_or_else(|failure| {
            show.fail(failure.message);
            backoff.next_pause().max(failure.min_pause)
        });
        if is_once {
            return;
        }
        while_waiting(pause, || thread::sleep(pause));
    }
}

fn publish_file(pgn: &[u8], dating: Dating, show: &mut Publisher) -> Result<(), FetchError> {
    refuse_web_page(pgn)?;
    let head = decode_text(&pgn[..pgn.len().min(64 << 10)]);
    if head.trim().is_empty() && show.has_sent_games() {
        return Err(FetchError::new("the server's answer is empty"));
    } else if !head.trim().is_empty() && !pgn::evidence(&head).has_game {
        return Err(FetchError::new("what the server sends holds no chess game"));
    }
    show.publish(pgn, dating);
    Ok(())
}

/// An address of no known service. Only its response tells whether it is a file or a stream.
#[derive(Default)]
struct PgnAddress {
    address: String,
    is_once: bool,
    known: Validators,
    newest: NewestDate,
    stream: GameStream,
}

impl PgnAddress {
    fn fetch(&mut self, client: &Client, show: &mut Publisher) -> Result<(), FetchError> {
        let Some(response) = client.get(&self.address, &self.known)? else {
            show.keep();
            return Ok(());
        };
        let validators = Validators::of(&response);
        let dating = self.newest.dating_of(&response);
        let newest = self.newest.after(&response);
        self.known = Validators::default();
        let file = match response.body().content_length() {
            Some(_) => Some(read_file(response, MAX_ROUND_MIB)?),
            None => self.read_open(response, dating, show)?,
        };
        match file {
            Some(pgn) => {
                publish_file(&pgn, dating, show)?;
                self.known = validators;
            }
            // It may have been a file that was slow to come.
            None if self.is_once || self.stream.has_delivered() => {}
            None => return Err(FetchError::stream_closed()),
        }
        self.newest = newest;
        Ok(())
    }

    /// Reads a response that may stay open. If it ends at once, it is a file, and is returned.
    fn read_open(
        &mut self,
        response: Response<Body>,
        dating: Dating,
        show: &mut Publisher,
    ) -> Result<Option<Vec<u8>>, FetchError> {
        let is_like_file = Validators::of(&response) != Validators::default();
        let dating = if is_like_file { dating } else { Dating::default() };
        let mut wait = Some(if is_like_file { SLOW_FILE_TIME } else { BATCH_TIME });
        let pieces = Pieces::of(response);
        let started = Instant::now();
        let mut last_news = None;
        self.stream.reconnect();
        loop {
            let (batch, end) = pieces.next_batch(wait);
            wait = self.is_once.then_some(BATCH_TIME);
            if last_news.is_none() && matches!(end, Some(Ok(()))) {
                return Ok(Some(batch));
            }
            if last_news.is_none() {
                refuse_web_page(&batch)?;
            }
            if !batch.trim_ascii().is_empty() {
                last_news = Some(Instant::now());
            }
            self.stream.receive(&batch)?;
            let is_quiet = last_news.map_or(started.elapsed() > ONCE_FIRST_WAIT, |at| at.elapsed() > ONCE_QUIET_TIME);
            let has_seen_enough = self.is_once && (is_quiet || started.elapsed() > ONCE_MAX_TIME);
            let end = end.or(has_seen_enough.then_some(Ok(())));
            let is_due = match end {
                None => !self.is_once,
                Some(Ok(())) => true,
                Some(Err(_)) => self.stream.has_delivered(),
            };
            if is_due {
                show.publish(&self.stream.pgn(), dating);
            }
            if let Some(end) = end {
                return Ok(end.map(|()| None)?);
            }
        }
    }
}
