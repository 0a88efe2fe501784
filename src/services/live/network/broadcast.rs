//! The games of a Lichess broadcast, and which of its rounds is shown.
//!
//! A stream tells of moves, but never of a game that was deleted. So an export says which games there are.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::client::FetchError;
use super::message::{MAX_ROUND_BYTES, MAX_ROUND_MIB};
use crate::chess::pgn::{self, Detail, Header};
use crate::services::live::game_copies::{has_no_moves, key_of};

const MAX_ROUNDS: usize = 1000;
const MAX_GAMES: usize = 5000;
/// How long results stay up when the next round's pairings were there all along.
const RESULTS_TIME: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
pub struct Broadcast {
    /// The rounds are in Lichess's order, since a `Round` tag is whatever the organiser typed.
    rounds: Vec<Round>,
    /// The id of the round that was in play when one was last chosen.
    in_play: Option<String>,
    results_until: Option<Instant>,
}

struct Round {
    id: String,
    games: Vec<Game>,
}

struct Game {
    key: u64,
    text: Arc<str>,
    has_moves: bool,
    /// Whether the last export had it.
    is_listed: bool,
    /// Whether the stream has sent it since the last export began.
    is_fresh: bool,
}

impl Game {
    fn is_over(&self) -> bool {
        !self.text.ends_with('*')
    }

    fn is_behind(&self, known: &Game) -> bool {
        let plies = |game: &Game| pgn::Game::read(&game.text, 1, Detail::Moves).plies;
        !self.is_over() && self.text != known.text && plies(self) < plies(known)
    }
}

impl Round {
    fn has_play(&self) -> bool {
        self.games.iter().any(|game| game.has_moves)
    }

    /// A game that no export has had may replace deleted ones, so it waits rather than stand beside them.
    fn shown(&self) -> impl Iterator<Item = &Game> {
        let has_listed = self.games.iter().any(|game| game.is_listed);
        self.games.iter().filter(move |game| game.is_listed == has_listed)
    }

    fn is_over(&self) -> bool {
        !self.games.is_empty() && self.games.iter().all(Game::is_over)
    }
}

impl Broadcast {
    pub fn add(&mut self, games: Vec<Arc<str>>) -> Result<(), FetchError> {
        for text in games {
            self.place(text);
            if self.rounds.len() > MAX_ROUNDS || self.games().count() > MAX_GAMES {
                *self = Broadcast::default();
                return Err(FetchError::new("it is over the limit of 1,000 rounds or 5,000 games"));
            }
        }
        let played = self.played().unwrap_or(0);
        self.rounds[..played].iter_mut().for_each(|round| round.games = Vec::new());
        if self.games().map(|game| game.text.len()).sum::<usize>() > MAX_ROUND_BYTES {
            *self = Broadcast::default();
            return Err(FetchError::over_limit(MAX_ROUND_MIB));
        }
        Ok(())
    }

    fn place(&mut self, text: Arc<str>) {
        let header = Header::of(&text);
        let id = header.relay.game_id.as_deref().and_then(|address| address.rsplit('/').nth(1)).unwrap_or_default();
        let games = &mut self.round_mut(id).games;
        let has_moves = !has_no_moves(&text);
        // A round that has no games yet exports one with no players and no moves.
        if !has_moves && header.players.iter().all(|player| player.name.is_none()) {
            return;
        }
        let game = Game { key: key_of(&header).unwrap_or(0), text, has_moves, is_listed: false, is_fresh: true };
        match games.iter_mut().find(|old| old.key == game.key) {
            Some(old) => *old = Game { is_listed: old.is_listed, ..game },
            None => games.push(game),
        }
    }

    fn round_mut(&mut self, id: &str) -> &mut Round {
        match self.rounds.iter().position(|round| round.id == id) {
            Some(place) => &mut self.rounds[place],
            None => self.rounds.push_mut(Round { id: id.to_owned(), games: Vec::new() }),
        }
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.rounds.iter().flat_map(|round| &round.games)
    }

    /// Call it before an export is asked for. What the stream sends from now on may be newer than that export.
    pub fn begin_export(&mut self) {
        self.rounds.iter_mut().flat_map(|round| &mut round.games).for_each(|game| game.is_fresh = false);
    }

    /// `is_whole` says that it has every round. An empty answer is no news, and neither is a game with fewer moves.
    pub fn take_export(&mut self, mut export: Broadcast, is_whole: bool) -> Result<(), FetchError> {
        let fresh = self.games().filter(|game| game.is_fresh).map(|game| Arc::clone(&game.text)).collect();
        for game in export.rounds.iter_mut().flat_map(|round| &mut round.games) {
            game.is_listed = true;
            if let Some(known) = self.games().find(|known| known.key == game.key && game.is_behind(known)) {
                (game.text, game.has_moves) = (Arc::clone(&known.text), known.has_moves);
            }
        }
        if is_whole && !export.rounds.is_empty() {
            self.rounds.clear();
        }
        for round in export.rounds {
            self.round_mut(&round.id).games = round.games;
        }
        self.add(fresh)
    }

    /// Returns the id of a round with a game that no export has had.
    pub fn round_in_doubt(&self) -> Option<&str> {
        self.rounds.iter().find(|round| round.games.iter().any(|game| !game.is_listed)).map(|round| &*round.id)
    }

    /// Returns the id of the first round that has games to play.
    pub fn unfinished_round(&self) -> Option<&str> {
        self.rounds.iter().find(|round| !round.games.is_empty() && !round.is_over()).map(|round| &*round.id)
    }

    pub fn is_over(&self) -> bool {
        self.played().is_some() && self.unfinished_round().is_none() && self.round_in_doubt().is_none()
    }

    fn played(&self) -> Option<usize> {
        self.rounds.iter().rposition(Round::has_play)
    }

    /// Returns the last round with moves, or the next one's pairings once its results have been seen.
    pub fn current_pgn(&mut self, now: Instant) -> Vec<u8> {
        let place = self.played();
        let played = place.map(|place| &self.rounds[place]);
        let next = self.rounds[place.map_or(0, |place| place + 1)..].iter().find(|round| !round.games.is_empty());
        let in_play = played.filter(|round| !round.is_over());
        let was_in_play = std::mem::replace(&mut self.in_play, in_play.map(|round| round.id.clone()));
        if in_play.is_none() && was_in_play.is_some() {
            self.results_until = next.map(|_| now + RESULTS_TIME);
        }
        let stays = in_play.is_some() || self.results_until.is_some_and(|until| now < until);
        let current = if stays { played.or(next) } else { next.or(played) };
        current.into_iter().flat_map(Round::shown).flat_map(|game| [&*game.text, "\n\n"]).collect::<String>().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(round: &str, id: &str, moves: &str) -> Arc<str> {
        format!("[White \"{id}\"]\n[GameURL \"http://x/{round}/{id}\"]\n\n{moves}").into()
    }

    fn of(games: &[Arc<str>]) -> Broadcast {
        let mut broadcast = Broadcast::default();
        broadcast.add(games.to_vec()).unwrap();
        broadcast
    }

    fn shown(broadcast: &mut Broadcast, now: Instant) -> String {
        let pgn = String::from_utf8(broadcast.current_pgn(now)).unwrap();
        pgn.split_terminator("\n\n").skip(1).step_by(2).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn results_stand_for_ten_minutes_before_pairings_that_were_there_all_along() {
        let now = Instant::now();
        let mut broadcast = of(&[game("r8", "a", "1. d4 1-0"), game("r9", "b", "1. e4 *"), game("r1", "c", "*")]);
        assert_eq!(shown(&mut broadcast, now), "1. e4 *");
        broadcast.add(vec![game("r9", "b", "1. e4 1-0"), game("r8", "a", "1. d4 0-1")]).unwrap();
        for (later, expected) in [(Duration::ZERO, "1. e4 1-0"), (RESULTS_TIME / 2, "1. e4 1-0"), (RESULTS_TIME, "*")] {
            assert_eq!(shown(&mut broadcast, now + later), expected);
        }
    }

    #[test]
    fn pairings_that_come_after_the_results_take_over_at_once() {
        let now = Instant::now();
        let mut broadcast = Broadcast::default();
        for (round, moves) in [("r1", "1. e4 *"), ("r1", "1. e4 1-0"), ("r2", "*")] {
            broadcast.add(vec![game(round, "a", moves)]).unwrap();
            assert_eq!(shown(&mut broadcast, now), moves);
        }
    }

    #[test]
    fn a_slow_stale_or_empty_export_takes_no_board_back() {
        let mut broadcast = of(&[game("r", "a", "1. e4 *"), game("r", "deleted", "1. c4 *")]);
        broadcast.begin_export();
        broadcast.add(vec![game("r", "a", "1. e4 e5 *")]).unwrap();
        let old = [game("r", "b", "*"), game("r", "a", "1. e4 *")];
        for export in [of(&old), of(&old), of(&[])] {
            broadcast.take_export(export, true).unwrap();
            assert_eq!(shown(&mut broadcast, Instant::now()), "*, 1. e4 e5 *");
            broadcast.begin_export();
        }
    }
}
