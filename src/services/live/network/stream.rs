//! The latest copy of each game of a stream, which may run for days.

use std::io::Cursor;
use std::sync::Arc;

use super::client::FetchError;
use super::message::{MAX_ROUND_BYTES, MAX_ROUND_MIB};
use crate::chess::pgn::{Header, Scanned, Scanner, is_terminated};
use crate::services::live::game_copies::{GameCopies, key_of};
use crate::text::Unplayable;

/// It cuts the bytes of one connection into games.
#[derive(Default)]
pub struct GameSplitter {
    /// These bytes have come since the last whole game.
    unfinished: Vec<u8>,
}

impl GameSplitter {
    /// Returns the games that these bytes complete.
    pub fn split(&mut self, bytes: &[u8]) -> Result<Vec<Arc<str>>, FetchError> {
        self.unfinished.extend_from_slice(bytes);
        let games = self.take_whole_games().map_err(|why| FetchError::new(why.message))?;
        if self.unfinished.len() > MAX_ROUND_BYTES { Err(FetchError::over_limit(MAX_ROUND_MIB)) } else { Ok(games) }
    }

    fn take_whole_games(&mut self) -> Result<Vec<Arc<str>>, Unplayable> {
        // Half a tag would be taken for the end of the game before it.
        let last_line = memchr::memrchr2(b'\n', b'\r', &self.unfinished).map_or(0, |at| at + 1);
        let is_in_tag = self.unfinished[last_line..].trim_ascii_start().starts_with(b"[");
        let end = if is_in_tag { last_line } else { self.unfinished.len() };
        let mut scanner = Scanner::new(Box::new(Cursor::new(self.unfinished[..end].to_vec())))?;
        let mut games = Vec::new();
        let mut taken = 0;
        loop {
            let start = scanner.offset() as usize;
            match scanner.scan()? {
                Scanned::NothingYet => {}
                Scanned::End => break,
                Scanned::Game(span) => {
                    let text: Arc<str> = scanner.text(span)?.trim().into();
                    let is_whole = is_terminated(&text);
                    taken = if is_whole { scanner.offset() as usize } else { start };
                    games.extend(is_whole.then_some(text));
                }
            }
        }
        self.unfinished.drain(..taken);
        Ok(games)
    }
}

#[derive(Default)]
pub struct GameStream {
    splitter: GameSplitter,
    games: GameCopies,
    /// Whether the connection has yet to give a game.
    is_fresh: bool,
}

impl GameStream {
    /// A game that the last connection broke off is forgotten.
    pub fn reconnect(&mut self) {
        self.splitter = GameSplitter::default();
        self.is_fresh = true;
    }

    /// Whether this connection has given a game.
    pub fn has_delivered(&self) -> bool {
        !self.is_fresh
    }

    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), FetchError> {
        let keyed: Vec<_> =
            self.splitter.split(bytes)?.into_iter().map(|text| (identity(&Header::of(&text)), text)).collect();
        let is_first = !keyed.is_empty() && std::mem::take(&mut self.is_fresh);
        // An address that is used for every round starts anew with other games.
        if is_first && !keyed.iter().any(|(key, _)| self.games.contains(*key)) {
            self.games = GameCopies::default();
        }
        for (key, text) in keyed {
            self.games.place(key, text, true);
        }
        if self.games.bytes() > MAX_ROUND_BYTES {
            *self = GameStream::default();
            return Err(FetchError::over_limit(MAX_ROUND_MIB));
        }
        Ok(())
    }

    pub fn pgn(&self) -> Vec<u8> {
        self.games.texts().flat_map(|text| [text, "\n\n"]).collect::<String>().into_bytes()
    }
}

/// Games that nothing tells apart are copies of one game.
fn identity(header: &Header) -> u64 {
    key_of(header).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(round: u32, board: u32, moves: &str) -> String {
        format!(
            "[Event \"Öpen\"]\n[Round \"{round}.{board}\"]\n[GameURL \"http://x/r{round}/g{board}\"]\n\n{moves}\n\n"
        )
    }

    fn text(stream: &GameStream) -> String {
        String::from_utf8(stream.pgn()).unwrap()
    }

    #[test]
    fn a_pause_or_a_cut_at_any_byte_changes_nothing() {
        let latest = game(1, 1, "1. e4 { [%clk 1:00:00] } e5 1-0");
        let sent = game(1, 1, "1. e4 *") + " " + &game(1, 2, "*") + &latest;
        for at in 0..sent.len() {
            let (head, tail) = sent.as_bytes().split_at(at);
            for is_cut in [false, true] {
                let mut stream = GameStream::default();
                stream.receive(head).unwrap();
                if is_cut {
                    stream.reconnect();
                }
                stream.receive(if is_cut { sent.as_bytes() } else { tail }).unwrap();
                assert_eq!(text(&stream), latest.clone() + &game(1, 2, "*"), "at {at}");
            }
        }
    }

    #[test]
    fn other_games_on_a_new_connection_are_a_new_round() {
        let mut stream = GameStream::default();
        for round in [1, 2] {
            stream.reconnect();
            stream.receive(game(round, 1, "*").as_bytes()).unwrap();
        }
        assert_eq!(text(&stream), game(2, 1, "*"));
    }
}
