//! Following a Lichess broadcast within the service's limits: without a token, two streams and one export at a time.

use std::io::Read;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use ureq::http::StatusCode;

use super::address::BroadcastAddress;
use super::body::{BATCH_TIME, Pieces, refuse_web_page};
use super::broadcast::Broadcast;
use super::client::{Client, FetchError, MAX_READ_WAIT};
use super::message::{Dating, MAX_DOWNLOAD_TIME};
use super::publisher::Publisher;
use super::stream::GameSplitter;
use crate::platform::child::{Backoff, while_waiting};

const MINUTE: Duration = Duration::from_secs(60);
/// A stream knows only the rounds that there were when it began, so it is opened anew after this long without news.
const REFRESH_TIME: Duration = Duration::from_secs(10 * 60);
/// Lichess needs a moment to see that a stream has closed.
const RECONNECT_PAUSE: Duration = Duration::from_secs(2);

pub struct Lichess<'a> {
    address: BroadcastAddress,
    client: &'a Client,
    broadcast: Broadcast,
    last_whole_export: Option<Instant>,
    /// A finished round is looked at for corrections, and ever more seldom.
    finished_pause: Duration,
}

struct Export {
    games: Broadcast,
    is_whole: bool,
}

type RunningExport<'scope> = ScopedJoinHandle<'scope, Result<Export, FetchError>>;

impl<'a> Lichess<'a> {
    pub fn new(address: BroadcastAddress, client: &'a Client) -> Lichess<'a> {
        Lichess { address, client, broadcast: Broadcast::default(), last_whole_export: None, finished_pause: MINUTE }
    }

    pub fn look_once(&mut self, show: &mut Publisher) -> Result<(), FetchError> {
        self.export_now(None, show).map_err(|failure| self.explain(failure))
    }

    /// Follows it for as long as one connection lasts. Returns the pause before the next.
    pub fn follow(&mut self, show: &mut Publisher) -> Result<Duration, FetchError> {
        // A round's export tells whether a stream is needed at all. A tournament's may take minutes.
        let exported = (!self.address.is_tournament).then(|| self.export_now(None, show));
        if matches!(exported, Some(Ok(()))) && self.broadcast.is_over() {
            let longer = REFRESH_TIME.min(2 * self.finished_pause);
            return Ok(std::mem::replace(&mut self.finished_pause, longer));
        }
        self.finished_pause = MINUTE;
        let refusal = match self.client.get_anew(&self.address.stream()) {
            Ok(response) => return self.listen(Pieces::of(response), matches!(exported, Some(Ok(()))), show),
            Err(refusal) => self.explain(refusal),
        };
        let exported = exported.unwrap_or_else(|| {
            let round = self.broadcast.unfinished_round().filter(|_| self.has_exported_within(REFRESH_TIME));
            self.export_now(round.map(str::to_owned), show)
        });
        match exported {
            // The log hears of the refusal, but the export keeps the boards going.
            Ok(()) if refusal.status == Some(StatusCode::TOO_MANY_REQUESTS) => {
                show.fail(refusal.message);
                show.keep();
                Ok(refusal.min_pause)
            }
            Ok(()) => Err(refusal),
            Err(other) => Err(FetchError { min_pause: refusal.min_pause.max(other.min_pause), ..refusal }),
        }
    }

    fn listen(&mut self, pieces: Pieces, has_export: bool, show: &mut Publisher) -> Result<Duration, FetchError> {
        thread::scope(|scope| {
            let mut splitter = GameSplitter::default();
            let mut export: Option<RunningExport> = None;
            let mut needs_whole = !has_export;
            let (mut backoff, mut next_export) = (Backoff::default(), Instant::now());
            let mut last_news = Instant::now();
            let mut is_first = true;
            loop {
                let is_whole_due = needs_whole && !self.has_exported_within(MINUTE);
                let is_wanted = is_whole_due || self.broadcast.round_in_doubt().is_some();
                if export.is_none() && is_wanted && Instant::now() >= next_export {
                    let round = self.broadcast.round_in_doubt().filter(|_| !is_whole_due).map(str::to_owned);
                    export = Some(scope.spawn(self.prepare_export(round)));
                }
                let (batch, end) = pieces.next_batch((is_first || is_wanted || export.is_some()).then_some(BATCH_TIME));
                if std::mem::take(&mut is_first) {
                    refuse_web_page(&batch)?;
                    self.publish(show);
                }
                let games = splitter.split(&batch)?;
                if !games.is_empty() {
                    last_news = Instant::now();
                }
                self.broadcast.add(games)?;
                // Even a keep-alive may find that the results have had their time.
                if !batch.is_empty() {
                    self.publish(show);
                }
                if let Some(export) = export.take_if(|export| export.is_finished() || end.is_some()) {
                    let mut min_pause = Duration::ZERO;
                    match export.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
                        Ok(export) => {
                            needs_whole &= !export.is_whole;
                            self.take_export(export, show)?;
                            if self.broadcast.round_in_doubt().is_none() {
                                backoff.reset();
                            }
                        }
                        Err(failure) => min_pause = failure.min_pause,
                    }
                    next_export = Instant::now() + backoff.next_pause().max(min_pause);
                }
                if let Some(end) = end {
                    end?;
                    return Err(FetchError::stream_closed());
                } else if export.is_none() && !self.address.is_tournament && self.broadcast.is_over() {
                    return Ok(MINUTE);
                } else if export.is_none() && last_news.elapsed() >= REFRESH_TIME {
                    pieces.close();
                    return Ok(RECONNECT_PAUSE);
                }
            }
        })
    }

    fn has_exported_within(&self, time: Duration) -> bool {
        self.last_whole_export.is_some_and(|at| at.elapsed() < time)
    }

    /// Returns the work of downloading one round, or else all that the address names.
    fn prepare_export(&mut self, round: Option<String>) -> impl FnOnce() -> Result<Export, FetchError> + use<'a> {
        self.broadcast.begin_export();
        let of_round = round.and_then(|id| self.address.round(&id));
        let (is_whole, client) = (of_round.is_none(), self.client);
        let address = of_round.as_ref().unwrap_or(&self.address).export();
        move || Ok(Export { games: download(client, &address)?, is_whole })
    }

    fn export_now(&mut self, round: Option<String>, show: &mut Publisher) -> Result<(), FetchError> {
        let export = self.prepare_export(round)()?;
        self.take_export(export, show)
    }

    fn take_export(&mut self, export: Export, show: &mut Publisher) -> Result<(), FetchError> {
        if export.is_whole {
            self.last_whole_export = Some(Instant::now());
        }
        self.broadcast.take_export(export.games, export.is_whole)?;
        self.publish(show);
        Ok(())
    }

    fn publish(&mut self, show: &mut Publisher) {
        show.publish(&self.broadcast.current_pgn(Instant::now()), Dating::default());
    }

    fn explain(&self, mut failure: FetchError) -> FetchError {
        if self.address.is_tournament && failure.status == Some(StatusCode::NOT_FOUND) {
            failure.message += "; if this is a group of tournaments, open one of them and copy its address";
        }
        explain_refusal(failure, self.client)
    }
}

/// Names the remedy for a refusal that a token has to do with.
pub fn explain_refusal(mut failure: FetchError, client: &Client) -> FetchError {
    failure.message += match (failure.status.map(|status| status.as_u16()), client.token.is_some()) {
        (Some(401 | 403), false) => "; it is private or needs a token, which --lichess-token-file gives",
        (Some(401 | 403), true) => "; the token of --lichess-token-file must be valid, with the right to read studies",
        (Some(429), false) => "; Lichess allows more rounds at once with --lichess-token-file",
        _ => return failure,
    };
    FetchError { min_pause: failure.min_pause.max(MINUTE), ..failure }
}

/// A tournament's export may be far larger than a round, so it is taken in as it comes.
fn download(client: &Client, address: &str) -> Result<Broadcast, FetchError> {
    let mut reader = client.get_anew(address)?.into_body().into_reader();
    let (mut splitter, mut games) = (GameSplitter::default(), Broadcast::default());
    let started = Instant::now();
    let mut buffer = [0; 64 << 10];
    let mut is_first = true;
    while started.elapsed() < MAX_DOWNLOAD_TIME {
        let length = while_waiting(MAX_READ_WAIT, || reader.read(&mut buffer))?;
        if length == 0 {
            return Ok(games);
        } else if std::mem::take(&mut is_first) {
            refuse_web_page(&buffer[..length])?;
        }
        games.add(splitter.split(&buffer[..length])?)?;
    }
    Err(FetchError::too_slow(MAX_DOWNLOAD_TIME))
}
