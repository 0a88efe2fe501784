//! Telling a later copy of a game from another game.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::OnceLock;

use shakmaty::Board;

use crate::chess::pgn::{Detail, Game, Header, NodeId};
use crate::text::hash;

pub const MAX_BOARDS: usize = 1000;
const MAX_TEXT_BYTES: usize = 16 << 20;

/// The key is the same for every copy of a game, and for both games of a pairing that is played twice. There is
/// none if nothing tells the game from others.
pub fn key_of(header: &Header) -> Option<u64> {
    let names = header.players.as_ref().map(|player| player.name.as_deref());
    match &header.relay.game_id {
        // Lichess's address of a game has the names of its event and round, which may be changed during play.
        Some(id) if id.contains("/broadcast/") => Some(hash(id.rsplit('/').take(2).collect::<Vec<_>>())),
        Some(id) => Some(hash(id)),
        None if names.iter().all(Option::is_none) && header.board_number().is_none() => None,
        None => Some(hash((&header.event, &header.round, &header.relay.board, names.white, names.black))),
    }
}

/// Whether nothing but a result follows its tags.
pub fn has_no_moves(text: &str) -> bool {
    !text.rsplit_once("\"]").map_or(text, |(_, moves)| moves).contains(char::is_alphabetic)
}

/// It holds the last copy of each game, in the order of their first copies.
#[derive(Clone, Default)]
pub struct GameCopies {
    games: Vec<Arc<GameCopy>>,
    /// For each pairing, this gives the indexes of its games.
    places: HashMap<u64, Vec<usize>>,
    bytes: usize,
}

pub struct GameCopy {
    /// No other game has this key, even where its pairing is played twice.
    pub key: u64,
    pub text: Arc<str>,
    pub hash: u64,
    /// The moves are read only where a pairing comes again after its result.
    play: OnceLock<PlayedMoves>,
}

struct PlayedMoves {
    /// Each move is kept as a hash.
    moves: Vec<u64>,
    board: Board,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placed {
    New,
    Again,
    OverLimit,
}

impl GameCopy {
    fn is_over(&self) -> bool {
        !self.text.ends_with('*')
    }

    fn play(&self) -> &PlayedMoves {
        self.play.get_or_init(|| {
            let game = Game::read(&self.text, 1, Detail::Annotations);
            let plies = game.line_from(NodeId::START).filter_map(|node| game.ply(node));
            PlayedMoves { moves: plies.map(|ply| hash(ply.san)).collect(), board: game.final_board }
        })
    }

    /// Whether this is the `finished` game again, perhaps with its last moves or their order put right.
    fn corrects(&self, finished: &GameCopy) -> bool {
        const MAX_CORRECTED_PLIES: usize = 6;
        const MIN_REOPENED_PLIES: usize = 20;
        let old = finished.play();
        let new = self.play();
        let shared = old.moves.iter().zip(&new.moves).take_while(|(one, other)| one == other).count();
        let differs_at_end = shared + MAX_CORRECTED_PLIES >= old.moves.len() && 2 * shared > old.moves.len();
        shared == old.moves.len()
            || old.board == new.board
            || (differs_at_end && (self.is_over() || shared >= MIN_REOPENED_PLIES))
    }

    /// Whether this is the next game's pairing, listed while the game before it is under way.
    fn waits_for(&self, running: &GameCopy) -> bool {
        const MAX_FALSE_START_PLIES: usize = 4;
        !self.is_over() && has_no_moves(&self.text) && running.play().moves.len() > MAX_FALSE_START_PLIES
    }
}

impl GameCopies {
    pub fn get(&self, place: usize) -> Option<&GameCopy> {
        self.games.get(place).map(|copy| &**copy)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.games.iter().map(|copy| &*copy.text)
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn contains(&self, pairing: u64) -> bool {
        self.places.contains_key(&pairing)
    }

    /// `pairing` is from [`key_of`]. A copy that is not whole replaces only a shorter one. It holds one game more
    /// than a wall shows, so that whoever reads them can tell that some are left out.
    pub fn place(&mut self, pairing: u64, text: Arc<str>, is_whole: bool) -> Placed {
        let mut copy = GameCopy { key: pairing, hash: hash(&*text), text, play: OnceLock::new() };
        let places = self.places.get(&pairing).map_or(&[][..], Vec::as_slice);
        if let Some(place) = self.earlier_place(places, &copy, is_whole) {
            let old = &self.games[place];
            let bytes = self.bytes - old.text.len() + copy.text.len();
            if bytes > MAX_TEXT_BYTES {
                return Placed::OverLimit;
            }
            if copy.hash != old.hash && (is_whole || copy.text.len() > old.text.len()) {
                copy.key = old.key;
                self.bytes = bytes;
                self.games[place] = Arc::new(copy);
            }
            return Placed::Again;
        }
        if self.games.len() > MAX_BOARDS || self.bytes + copy.text.len() > MAX_TEXT_BYTES {
            return Placed::OverLimit;
        }
        if !places.is_empty() {
            copy.key = hash((pairing, places.len()));
        }
        self.bytes += copy.text.len();
        self.places.entry(pairing).or_default().push(self.games.len());
        self.games.push(Arc::new(copy));
        if self.games.len() > MAX_BOARDS { Placed::OverLimit } else { Placed::New }
    }

    fn earlier_place(&self, places: &[usize], copy: &GameCopy, is_whole: bool) -> Option<usize> {
        let last = *places.last()?;
        let find = |is_it: &dyn Fn(&GameCopy) -> bool| places.iter().copied().find(|&place| is_it(&self.games[place]));
        if let Some(same) = find(&|old| old.hash == copy.hash) {
            return Some(same);
        }
        if !is_whole || Header::of(&copy.text).relay.game_id.is_some() {
            return Some(last);
        }
        let running = || find(&|old| !old.is_over() && !copy.waits_for(old));
        let corrected = || find(&|old| old.is_over() && copy.corrects(old));
        if copy.is_over() { corrected().or_else(running) } else { running().or_else(corrected) }
    }
}
