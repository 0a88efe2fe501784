//! The latest copy of each game of a stream, which may run for days.

use std::io::Cursor;
use std::sync::Arc;

use super::client::FetchError;
use super::message::{MAX_ROUND_BYTES, MAX_ROUND_MIB};
use crate::chess::pgn::{Header, Scanned, Scanner, is_terminated};
use crate::services::live::game_copies::{GameCopies, has_no_moves, key_of};
use crate::text::{Unplayable, hash};

const MAX_ROUNDS: usize = 1000;

#[derive(Default)]
pub struct GameStream {
    /// Whether it carries several rounds, of which one is wanted.
    has_rounds: bool,
    /// The rounds are in order, with the earliest first.
    rounds: Vec<Round>,
    /// These bytes have come since the last whole game.
    unfinished: Vec<u8>,
    /// Whether the connection has yet to give a game.
    is_fresh: bool,
}

#[derive(Default)]
struct Round {
    number: Option<u32>,
    /// The id is taken from the addresses of its games.
    id: u64,
    games: GameCopies,
}

impl GameStream {
    pub fn new(has_rounds: bool) -> GameStream {
        GameStream { has_rounds, ..GameStream::default() }
    }

    /// A game that the last connection broke off is forgotten.
    pub fn reconnect(&mut self) {
        self.unfinished.clear();
        self.is_fresh = true;
    }

    pub fn clear(&mut self) {
        *self = GameStream::new(self.has_rounds);
    }

    /// Whether this connection has given a game.
    pub fn has_delivered(&self) -> bool {
        !self.is_fresh
    }

    pub fn is_empty(&self) -> bool {
        self.rounds.is_empty()
    }

    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), FetchError> {
        self.unfinished.extend_from_slice(bytes);
        let games = self.take_whole_games().map_err(|why| FetchError::new(why.message))?;
        let keyed: Vec<_> = games.into_iter().map(|text| (Header::of(&text), text)).collect();
        if !keyed.is_empty() && std::mem::take(&mut self.is_fresh) && !self.has_rounds {
            // An address that is used for every round starts anew with other games.
            let goes_on = |round: &Round| keyed.iter().any(|(header, _)| round.games.contains(identity(header)));
            self.rounds.retain(goes_on);
        }
        for (header, text) in keyed {
            self.round_of(&header).games.place(identity(&header), text, true);
        }
        let current = self.current_round();
        self.rounds.drain(..current.saturating_sub(1));
        let held: usize = self.rounds.iter().map(|round| round.games.bytes()).sum();
        if held + self.unfinished.len() > MAX_ROUND_BYTES || self.rounds.len() > MAX_ROUNDS {
            self.clear();
            return Err(FetchError::over_limit(MAX_ROUND_MIB));
        }
        Ok(())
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

    fn round_of(&mut self, header: &Header) -> &mut Round {
        let mut wanted = Round::default();
        if self.has_rounds {
            wanted.number = header.round.as_deref().and_then(|round| round.split('.').next()?.parse().ok());
            let page = header.relay.game_id.as_deref().and_then(|address| address.rsplit('/').nth(1));
            wanted.id = page.map_or_else(|| hash(wanted.number), hash);
        }
        let place = self.rounds.iter().position(|round| round.id == wanted.id).unwrap_or_else(|| {
            let later = self.rounds.iter().position(|round| wanted.number.is_some() && round.number > wanted.number);
            let place = later.unwrap_or(self.rounds.len());
            self.rounds.insert(place, wanted);
            place
        });
        &mut self.rounds[place]
    }

    /// The current round is the last with moves in it, or the next one once that is over.
    fn current_round(&self) -> usize {
        let has_play = |round: &Round| round.games.texts().any(|text| !has_no_moves(text));
        let Some(played) = self.rounds.iter().rposition(has_play) else { return 0 };
        let is_over = self.rounds[played].games.texts().all(|text| !text.ends_with('*'));
        if is_over { (played + 1).min(self.rounds.len() - 1) } else { played }
    }

    pub fn pgn(&self) -> Vec<u8> {
        let texts = self.rounds.get(self.current_round()).into_iter().flat_map(|round| round.games.texts());
        texts.flat_map(|text| [text, "\n\n"]).collect::<String>().into_bytes()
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
                let mut stream = GameStream::new(false);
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
    fn a_tournament_shows_the_round_that_is_being_played() {
        let mut stream = GameStream::new(true);
        for (sent, shown) in [
            (game(10, 1, "*") + &game(9, 1, "1. e4 *") + &game(8, 1, "1. d4 1-0"), game(9, 1, "1. e4 *")),
            (game(7, 1, "1. c4 0-1"), game(9, 1, "1. e4 *")),
            (game(9, 1, "1. e4 1-0"), game(10, 1, "*")),
        ] {
            stream.receive(sent.as_bytes()).unwrap();
            assert_eq!(text(&stream), shown);
        }
    }

    #[test]
    fn other_games_on_a_new_connection_are_a_new_round() {
        let mut stream = GameStream::new(false);
        for round in [1, 2] {
            stream.reconnect();
            stream.receive(game(round, 1, "*").as_bytes()).unwrap();
        }
        assert_eq!(text(&stream), game(2, 1, "*"));
    }
}
