//! What a feed says of its games, apart from their moves, and the standings that its results alone can give.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use shakmaty::Color;

use crate::show::content::feed::{FeedState, FeedStatus};
use crate::show::content::record::Record;
use crate::show::content::tournament::{Name, NameKey, Points, places};
use crate::text::hash;

/// Results are kept for no more rounds than this.
const MAX_ROUNDS: usize = 30;

#[derive(Hash)]
pub(super) struct LiveGame {
    pub key: u64,
    /// White's name comes first.
    pub players: [Name; 2],
    /// The round and the board are those that the game's own tags give.
    pub round: Option<usize>,
    pub board: Option<u32>,
    pub has_moves: bool,
    pub result: Option<&'static str>,
}

/// Each player of a round, with their name and their half points once their game is over.
type Scores = HashMap<NameKey, (String, Option<i64>)>;

pub struct LiveRound {
    pub feed: FeedState,
    pub(super) games: Vec<LiveGame>,
    /// This changes with all that a list can show, and not with every move.
    pub(super) fingerprint: u64,
    scores: BTreeMap<usize, Scores>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub place: String,
    pub name: String,
    pub points: Points,
}

fn round_of(record: &Record) -> Option<usize> {
    record.header.round.as_deref()?.split('.').next()?.trim().parse().ok()
}

impl LiveRound {
    pub(super) fn new(feed: FeedState) -> LiveRound {
        let mut round = LiveRound { feed: feed.clone(), games: Vec::new(), fingerprint: 0, scores: BTreeMap::new() };
        round.follow(feed);
        round
    }

    pub(super) fn follow(&mut self, feed: FeedState) {
        let game = |record: &Record| {
            let header = &record.header;
            let [white, black] = [&header.players.white, &header.players.black].map(|player| player.name.as_deref());
            let game = LiveGame {
                key: record.key,
                players: [white?, black?].map(Name::of),
                round: round_of(record),
                board: header.board_number(),
                has_moves: record.plies > 0,
                result: header.scores().map(|_| header.result_text()),
            };
            (!header.is_bye()).then_some(game)
        };
        self.games = feed.boards.iter().filter_map(|board| game(&board.record)).collect();
        self.feed = feed;
        let earlier: Vec<u64> = self.feed.earlier.iter().map(|record| record.hash).collect();
        let fingerprint = hash((&self.games, earlier, self.feed.boards.len(), self.is_behind_play()));
        if std::mem::replace(&mut self.fingerprint, fingerprint) != fingerprint {
            self.note_scores();
        }
    }

    /// Whether moves are still to come that were played a while ago.
    pub(super) fn is_behind_play(&self) -> bool {
        !self.feed.delay.is_zero() && !matches!(self.feed.status, FeedStatus::Lost | FeedStatus::Quiet { .. })
    }

    fn note_scores(&mut self) {
        let mut rounds = BTreeMap::<usize, Scores>::new();
        let shown = || self.feed.boards.iter().map(|board| &board.record);
        let first_shown = shown().filter_map(|record| round_of(record)).min();
        for record in self.feed.earlier.iter().filter(|record| round_of(record) < first_shown).chain(shown()) {
            // A game that belongs to no round would be missing from the standings.
            let Some(round) = round_of(record).filter(|round| (1..=MAX_ROUNDS).contains(round)) else {
                return self.scores.clear();
            };
            let header = &record.header;
            for color in Color::ALL.into_iter().filter(|&color| header.player_with_bye() != Some(!color)) {
                let name = header.players[color].name.clone().unwrap_or_default();
                let halves =
                    header.scores().and_then(|scores| ["0", "½", "1"].iter().position(|&own| own == scores[color]));
                let score = (name.clone(), halves.map(|halves| halves as i64));
                if rounds.entry(round).or_default().insert(NameKey::of(&name), score).is_some() {
                    return self.scores.clear();
                }
            }
        }
        // A feed that goes back to an earlier round has begun another event.
        let last = rounds.keys().next_back().copied().unwrap_or(usize::MAX);
        self.scores.retain(|&round, _| round <= last);
        self.scores.extend(rounds);
    }

    /// There are standings only if every player is in every round from the first, so that no game can be missing.
    /// One round alone may be the top boards of a larger field.
    pub fn standings(&self) -> Vec<Standing> {
        let Some((&last, latest)) = self.scores.last_key_value() else { return Vec::new() };
        let is_whole = |(&round, scores): (&usize, &Scores)| {
            scores.len() == latest.len()
                && scores
                    .iter()
                    .all(|(name, (_, halves))| latest.contains_key(name) && (halves.is_some() || round == last))
        };
        if last < 2 || self.scores.len() != last || !self.scores.iter().all(is_whole) {
            return Vec::new();
        }
        let total = |name| Points(50 * self.scores.values().filter_map(|scores| scores.get(name)?.1).sum::<i64>());
        let mut players: Vec<_> = latest.iter().map(|(key, (name, _))| (Reverse(total(key)), name)).collect();
        players.sort();
        let places = places(&players.iter().map(|(points, _)| points).collect::<Vec<_>>());
        let standing =
            |(place, (Reverse(points), name)): (String, (_, &String))| Standing { place, name: name.clone(), points };
        places.into_iter().zip(players).map(standing).collect()
    }
}
