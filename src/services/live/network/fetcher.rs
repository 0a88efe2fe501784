//! The child's side: asking, reading, and trying again.

use std::io::{self, Read};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use ureq::Body;
use ureq::http::Response;

use super::address::Endpoint;
use super::client::{Client, FetchError, MAX_READ_WAIT, NewestDate, Validators, read_file};
use super::livechess::LiveChess;
use super::message::{Dating, FromFetcher, MAX_ROUND_BYTES, MAX_ROUND_MIB, Subscription};
use super::private::is_public;
use super::stream::GameStream;
use crate::chess::pgn;
use crate::platform::child::{Backoff, DataBlock, Packet, Parent, while_waiting};
use crate::text::{decode_text, hash};

const FILE_INTERVAL: Duration = Duration::from_secs(2);
const LIVECHESS_INTERVAL: Duration = Duration::from_secs(4);
/// A connection that has lasted this long was sound, so the pauses start small again.
const STEADY_TIME: Duration = Duration::from_secs(30);
/// What a stream sends within this time goes to the show together.
const BATCH_TIME: Duration = Duration::from_millis(200);
/// A response that is dated or tagged as a file has this long to end before it counts as a stream.
const SLOW_FILE_TIME: Duration = Duration::from_secs(3);
/// A single look at a stream waits so long for its first game, for more games, and in all.
const ONCE_FIRST_WAIT: Duration = Duration::from_secs(5);
const ONCE_QUIET_TIME: Duration = Duration::from_secs(1);
const ONCE_MAX_TIME: Duration = Duration::from_secs(8);

const SHOW: Parent<Subscription, FromFetcher> = Parent::PIPES;

/// Runs this process as a fetcher.
pub fn serve() -> ExitCode {
    let subscription = SHOW.connect().message;
    let Ok(endpoint) = Endpoint::of(&subscription.address) else { return ExitCode::from(2) };
    let mut fetcher = Fetcher {
        client: Client::new(if subscription.allows_private { |_| true } else { is_public }),
        is_once: subscription.is_once,
        stream: GameStream::new(matches!(endpoint, Endpoint::Lichess { has_rounds: true, .. })),
        sent: None,
        newest: NewestDate::default(),
    };
    match endpoint {
        Endpoint::Pgn(address) => {
            let mut known = Validators::default();
            fetcher.repeat(FILE_INTERVAL, |fetcher| fetcher.fetch_pgn(&address, &mut known));
        }
        Endpoint::Lichess { export, stream, .. } => {
            fetcher.repeat(FILE_INTERVAL, |fetcher| fetcher.fetch_lichess(&export, &stream));
        }
        Endpoint::LiveChess { folder, round } => {
            let mut livechess = LiveChess::new(folder, round);
            fetcher.repeat(LIVECHESS_INTERVAL, |fetcher| {
                livechess.fetch(&fetcher.client).map(|pgn| fetcher.publish(pgn, Dating::default()))
            });
        }
    }
    ExitCode::SUCCESS
}

struct Fetcher {
    client: Client,
    is_once: bool,
    stream: GameStream,
    /// This is a hash of the round that the show was last sent.
    sent: Option<u64>,
    newest: NewestDate,
}

enum ResponseKind {
    /// The response ended at once, and this is all of it.
    File(Vec<u8>),
    Stream,
}

impl Fetcher {
    fn repeat(&mut self, interval: Duration, mut attempt: impl FnMut(&mut Fetcher) -> Result<(), FetchError>) {
        let mut backoff = Backoff::default();
        loop {
            let started = Instant::now();
            let outcome = attempt(self);
            let was_steady = started.elapsed() >= STEADY_TIME && !self.stream.is_empty();
            if outcome.is_ok() || was_steady {
                backoff.reset();
            }
            let mut pause = interval;
            if let Err(failure) = outcome {
                pause = backoff.next_pause().max(failure.min_pause);
                SHOW.send(&Packet::new(FromFetcher::Failed(failure.message)));
            }
            if self.is_once {
                return;
            }
            while_waiting(pause, || thread::sleep(pause));
        }
    }

    fn publish(&mut self, pgn: Vec<u8>, dating: Dating) {
        let version = hash(&pgn);
        if self.sent.replace(version) == Some(version) {
            SHOW.send(&Packet::new(FromFetcher::Unchanged));
        } else {
            SHOW.send(&Packet::with_block(FromFetcher::Round(dating), DataBlock::of_bytes(&pgn)));
        }
    }

    fn fetch_pgn(&mut self, address: &str, known: &mut Validators) -> Result<(), FetchError> {
        let Some(response) = self.client.get(address, known)? else {
            SHOW.send(&Packet::new(FromFetcher::Unchanged));
            return Ok(());
        };
        let validators = Validators::of(&response);
        let dating = self.newest.compare(&response);
        *known = Validators::default();
        let ending = if response.body().content_length().is_some() {
            ResponseKind::File(read_file(response, MAX_ROUND_MIB)?)
        } else {
            self.read(response, false)?
        };
        let ResponseKind::File(pgn) = ending else {
            // It may have been a file that was slow to come.
            return if self.stream.has_delivered() { Ok(()) } else { self.stream_has_ended() };
        };
        refuse_web_page(&pgn)?;
        let head = decode_text(&pgn[..pgn.len().min(64 << 10)]);
        if !head.trim().is_empty() && !pgn::evidence(&head).has_game {
            return Err(FetchError::new("what the server sends holds no chess game"));
        }
        if head.trim().is_empty() && self.sent.is_some_and(|sent| sent != hash(&pgn)) {
            return Err(FetchError::new("the server's answer is empty"));
        }
        *known = validators;
        self.publish(pgn, dating);
        Ok(())
    }

    /// The stream has nothing before a round or long after it, and an address may hold only two, so the
    /// export comes first.
    fn fetch_lichess(&mut self, export: &str, stream: &str) -> Result<(), FetchError> {
        if self.stream.is_empty() {
            match self.read_lichess(export, true) {
                Ok(()) if self.is_once => return Ok(()),
                Err(failure) if !failure.min_pause.is_zero() => return Err(failure),
                Ok(()) => {}
                Err(_) => self.stream.clear(),
            }
        }
        match self.read_lichess(stream, false) {
            Err(failure) if !failure.min_pause.is_zero() => {
                // So the export is fetched again, and gives news while the stream is refused.
                self.stream.clear();
                Err(failure)
            }
            outcome => outcome.and_then(|()| self.stream_has_ended()),
        }
    }

    fn read_lichess(&mut self, address: &str, is_export: bool) -> Result<(), FetchError> {
        if let Some(response) = self.client.get(address, &Validators::default())?
            && let ResponseKind::File(pgn) = self.read(response, is_export)?
        {
            refuse_web_page(&pgn)?;
            self.stream.receive(&pgn)?;
            self.publish(self.stream.pgn(), Dating::default());
        }
        Ok(())
    }

    fn stream_has_ended(&self) -> Result<(), FetchError> {
        if self.is_once { Ok(()) } else { Err(FetchError::new("the server has closed the stream")) }
    }

    /// Reads a response that may stay open. An export starts with old rounds, so only its end counts.
    fn read(&mut self, response: Response<Body>, is_export: bool) -> Result<ResponseKind, FetchError> {
        let is_like_file = Validators::of(&response) != Validators::default();
        let mut wait = Some(if is_like_file { SLOW_FILE_TIME } else { BATCH_TIME });
        let pieces = read_in_thread(response);
        let started = Instant::now();
        let mut last_news = None;
        self.stream.reconnect();
        loop {
            let (batch, end) = while_waiting(MAX_READ_WAIT, || next_batch(&pieces, wait));
            wait = self.is_once.then_some(BATCH_TIME);
            if last_news.is_none() && matches!(end, Some(Ok(()))) {
                return Ok(ResponseKind::File(batch));
            }
            if last_news.is_none() {
                refuse_web_page(&batch)?;
            }
            if !batch.trim_ascii().is_empty() {
                last_news = Some(Instant::now());
            }
            self.stream.receive(&batch)?;
            let is_quiet = last_news.map_or(started.elapsed() > ONCE_FIRST_WAIT, |at| at.elapsed() > ONCE_QUIET_TIME);
            let has_seen_enough = self.is_once && !is_export && (is_quiet || started.elapsed() > ONCE_MAX_TIME);
            let end = end.or(has_seen_enough.then_some(Ok(())));
            let is_due = match end {
                None => !self.is_once && !is_export,
                Some(Ok(())) => true,
                Some(Err(_)) => self.stream.has_delivered() && !is_export,
            };
            if is_due {
                self.publish(self.stream.pgn(), Dating::default());
            }
            if let Some(end) = end {
                end?;
                return Ok(ResponseKind::Stream);
            }
        }
    }
}

fn refuse_web_page(start: &[u8]) -> Result<(), FetchError> {
    if start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start().starts_with(b"<") {
        return Err(FetchError::new(
            "it is a web page, not PGN; give the file's own address, or sign in to the network",
        ));
    }
    Ok(())
}

/// A read cannot be broken off, and silence is what tells a stream from a file.
fn read_in_thread(response: Response<Body>) -> Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel(4);
    thread::spawn(move || {
        let mut reader = response.into_body().into_reader();
        let mut buffer = [0; 64 << 10];
        loop {
            let piece = reader.read(&mut buffer).map(|length| buffer[..length].to_vec());
            let is_last = !piece.as_ref().is_ok_and(|piece| !piece.is_empty());
            if sender.send(piece).is_err() || is_last {
                return;
            }
        }
    });
    receiver
}

/// Returns what comes within `wait`, or else soon after the first byte, and how the response ended if it has.
fn next_batch(pieces: &Receiver<io::Result<Vec<u8>>>, wait: Option<Duration>) -> (Vec<u8>, Option<io::Result<()>>) {
    let mut batch = Vec::new();
    let mut deadline = wait.map(|wait| Instant::now() + wait);
    while batch.len() < MAX_ROUND_BYTES / 4 {
        let wait = deadline.map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()));
        if wait.is_zero() {
            break;
        }
        match pieces.recv_timeout(wait) {
            Ok(Ok(piece)) if piece.is_empty() => return (batch, Some(Ok(()))),
            Ok(Ok(piece)) => batch.extend(piece),
            Ok(Err(error)) => return (batch, Some(Err(error))),
            Err(RecvTimeoutError::Disconnected) => return (batch, Some(Err(io::ErrorKind::BrokenPipe.into()))),
            Err(RecvTimeoutError::Timeout) => break,
        }
        deadline.get_or_insert_with(|| Instant::now() + BATCH_TIME);
    }
    (batch, None)
}
