//! What passes between the show and the process that fetches.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

/// Makes the program a fetcher. A [`Subscription`] follows as JSON.
pub const ARGUMENT: &str = "--fetcher";
pub const MAX_ROUND_MIB: usize = 8;
pub const MAX_ROUND_BYTES: usize = MAX_ROUND_MIB << 20;
/// A byte for the kind, and four for the length.
const HEAD_LENGTH: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    pub address: String,
    pub allows_private: bool,
    /// Whether only the round as it stands is wanted.
    pub is_once: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Message {
    /// All its games, as PGN.
    Round(Vec<u8>),
    /// The server answers, with no news.
    Unchanged,
    Failed(String),
}

impl Message {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let (kind, body) = match self {
            Message::Round(pgn) => (b'R', &pgn[..]),
            Message::Unchanged => (b'U', &[][..]),
            Message::Failed(why) => (b'F', why.as_bytes()),
        };
        out.write_all(&[kind])?;
        out.write_all(&(body.len() as u32).to_le_bytes())?;
        out.write_all(body)?;
        out.flush()
    }

    /// Takes the first message out of `received`, if it is all there.
    pub fn take(received: &mut Vec<u8>) -> Option<Message> {
        let [kind, length @ ..] = *received.first_chunk::<HEAD_LENGTH>()?;
        let end = HEAD_LENGTH + u32::from_le_bytes(length) as usize;
        let rest = received.get(end..)?.to_vec();
        let mut body = std::mem::replace(received, rest);
        body.truncate(end);
        body.drain(..HEAD_LENGTH);
        Some(match kind {
            b'R' => Message::Round(body),
            b'U' => Message::Unchanged,
            _ => Message::Failed(String::from_utf8_lossy(&body).into_owned()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_arrive_whole_however_the_pipe_cuts_them() {
        let sent = [Message::Round(b"1. e4 *".to_vec()), Message::Unchanged, Message::Failed("né".to_owned())];
        let mut bytes = Vec::new();
        for message in &sent {
            message.write(&mut bytes).unwrap();
        }
        for size in 1..=bytes.len() {
            let mut received = Vec::new();
            let mut taken = Vec::new();
            for piece in bytes.chunks(size) {
                received.extend(piece);
                taken.extend(std::iter::from_fn(|| Message::take(&mut received)));
            }
            assert_eq!(taken, sent);
        }
    }
}
