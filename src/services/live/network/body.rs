//! Reading a response that may stay open.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ureq::Body;
use ureq::http::Response;

use super::client::{FetchError, MAX_READ_WAIT};
use super::message::MAX_ROUND_BYTES;
use crate::platform::child::while_waiting;

/// What a stream sends within this time goes to the show together.
pub const BATCH_TIME: Duration = Duration::from_millis(200);

/// A read cannot be broken off, so a thread does the reading. Once this is dropped, it ends with the next piece.
pub struct Pieces {
    receiver: Receiver<io::Result<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Pieces {
    pub fn of(response: Response<Body>) -> Pieces {
        let (sender, receiver) = mpsc::sync_channel(4);
        let thread = thread::spawn(move || {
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
        Pieces { receiver, thread }
    }

    /// Waits until the connection has closed, so that it no longer counts against the server's limit.
    pub fn close(self) {
        drop(self.receiver);
        let _ = while_waiting(MAX_READ_WAIT, || self.thread.join());
    }

    /// Returns what comes within `wait`, or else soon after the first byte, and how the response ended if it has.
    pub fn next_batch(&self, wait: Option<Duration>) -> (Vec<u8>, Option<io::Result<()>>) {
        let mut batch = Vec::new();
        let mut deadline = wait.map(|wait| Instant::now() + wait);
        while batch.len() < MAX_ROUND_BYTES / 4 {
            let wait = deadline.map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()));
            if wait.is_zero() {
                break;
            }
            match while_waiting(MAX_READ_WAIT, || self.receiver.recv_timeout(wait)) {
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
}

pub fn refuse_web_page(start: &[u8]) -> Result<(), FetchError> {
    if start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start().starts_with(b"<") {
        return Err(FetchError::new(
            "it is a web page, not PGN; give the file's own address, or sign in to the network",
        ));
    }
    Ok(())
}
