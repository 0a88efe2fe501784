//! The standings, and the games of a round in the order of their boards.

use std::cmp::Reverse;

use super::{GameResult, Player, Points, Tournament};

#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub white: &'a Player,
    pub black: &'a Player,
    pub round: usize,
}

impl Game<'_> {
    /// The result is written as in PGN.
    pub fn result(self) -> &'static str {
        use GameResult::*;
        match (self.white.entry(self.round).outcome, self.black.entry(self.round).outcome) {
            (Blank, Blank) => "*",
            (ForfeitWin, _) | (Blank, ForfeitLoss) => "+/-",
            (_, ForfeitWin) | (ForfeitLoss, Blank) => "-/+",
            (Win | Unpaired, _) | (Blank, Loss) => "1-0",
            (_, Win | Unpaired) | (Loss, Blank) => "0-1",
            (Draw, Loss | ForfeitLoss) => "1/2-0",
            (Loss | ForfeitLoss, Draw) => "0-1/2",
            (Draw, _) | (_, Draw) => "1/2-1/2",
            (Loss | ForfeitLoss, Loss | ForfeitLoss) => "0-0",
        }
    }

    pub fn is_finished(self) -> bool {
        self.result() != "*"
    }
}

/// The games of the latest round, in the order of their boards.
pub struct Boards<'a> {
    /// A game has no number if none is known.
    pub games: Vec<(Option<String>, Game<'a>)>,
    /// Whether any of the numbers is our own work.
    pub is_worked_out: bool,
}

impl Player {
    /// Swiss-Manager writes no space after the comma.
    pub fn shown_name(&self) -> String {
        self.name.split(',').map(str::trim).collect::<Vec<_>>().join(", ")
    }

    /// Whether they score in a round without an opponent, as against being absent.
    pub fn has_bye(&self, round: usize) -> bool {
        let entry = self.entry(round);
        entry.opponent.is_none()
            && !matches!(entry.outcome, GameResult::Blank | GameResult::Loss | GameResult::ForfeitLoss)
    }
}

impl Tournament {
    /// The last round in which someone has an opponent, or 0. A bye may be booked for a round that is not paired.
    pub fn round(&self) -> usize {
        let last = |player: &Player| player.rounds.iter().rposition(|entry| entry.opponent.is_some());
        self.players.values().filter_map(last).max().map_or(0, |index| index + 1)
    }

    pub fn score_before(&self, player: &Player, round: usize) -> Points {
        player.rounds.iter().take(round.saturating_sub(1)).map(|entry| self.scoring.of(entry.outcome)).sum()
    }

    /// The file's own figure, if it has one.
    pub fn points(&self, player: &Player) -> Points {
        player.points.unwrap_or_else(|| self.score_before(player, usize::MAX))
    }

    /// Whether the places are the file's. Ranks that repeat the starting order, or that lag behind the points, are none.
    pub fn has_ranks(&self) -> bool {
        let mut ranked: Vec<_> =
            self.players.values().map(|player| (player.rank, Reverse(self.points(player)))).collect();
        ranked.sort();
        self.provisional.is_empty()
            && ranked.iter().all(|(rank, _)| rank.is_some())
            && ranked.is_sorted_by_key(|(_, points)| *points)
            && self.players.values().any(|player| player.rank != Some(player.id.0))
    }

    /// Every player with their place, the best first.
    pub fn standings(&self) -> Vec<(String, &Player)> {
        let mut players: Vec<&Player> = self.players.values().collect();
        players.sort_by_cached_key(|player| (Reverse(self.points(player)), player.rank.unwrap_or(u32::MAX)));
        let has_ranks = self.has_ranks();
        let merit = |player: &&Player| (self.points(player), player.rank.filter(|_| has_ranks));
        places(&players.iter().map(merit).collect::<Vec<_>>()).into_iter().zip(players).collect()
    }

    /// The score by which a player is paired, which includes virtual points.
    fn pairing_score(&self, player: &Player, round: usize) -> Points {
        let mut accelerations = self.accelerations.iter();
        let own = accelerations.find(|own| own.players.contains(&player.id) && own.rounds.contains(&round));
        self.score_before(player, round) + own.map_or(Points(0), |own| own.points)
    }

    /// A wrong number sends a player to the wrong table, so ours are given only while no known number contradicts them.
    pub fn boards(&self) -> Boards<'_> {
        let round = self.round();
        let is_worked_out = self.is_ordered_by_score;
        if let Some(matches) = self.matches(round) {
            let games = (1..).zip(matches).flat_map(|(number, played): (usize, _)| {
                let numbered = move |(board, game)| (is_worked_out.then(|| format!("{number}.{board}")), game);
                played.games.into_iter().map(numbered)
            });
            return Boards { games: games.collect(), is_worked_out };
        }
        let known = |game: &Game| self.known_boards.get(&game.white.id).copied();
        let mut games: Vec<(u32, Game)> = (1..).zip(self.games(round)).collect();
        let is_worked_out = is_worked_out
            && self.known_boards.len() < games.len()
            && games.iter().all(|(ours, game)| known(game).is_none_or(|number| number == *ours));
        if !is_worked_out {
            games.sort_by_key(|(_, game)| known(game).unwrap_or(u32::MAX));
        }
        let numbered =
            |(ours, game)| (known(&game).or(is_worked_out.then_some(ours)).map(|number| number.to_string()), game);
        Boards { games: games.into_iter().map(numbered).collect(), is_worked_out }
    }

    /// As FIDE sorts boards: by the higher score, the sum of the scores, and the number of the higher scorer.
    pub fn games(&self, round: usize) -> Vec<Game<'_>> {
        let mut games = Vec::new();
        for player in self.players.values() {
            let entry = player.entry(round);
            let Some(other) = entry.opponent.filter(|&id| id > player.id).and_then(|id| self.players.get(&id)) else {
                continue;
            };
            let has_white = entry.has_white.unwrap_or(other.entry(round).has_white != Some(true));
            let (white, black) = if has_white { (player, other) } else { (other, player) };
            games.push(Game { white, black, round });
        }
        games.sort_by_cached_key(|game| {
            let [white, black] =
                [game.white, game.black].map(|player| (Reverse(self.pairing_score(player, round)), player.id));
            let (higher_score, number) = white.min(black);
            (higher_score, white.max(black).0, number)
        });
        games
    }
}

/// "1", "=2", "=2", "4" for scores in order: equal scores share a place.
pub fn places<T: PartialEq>(scores: &[T]) -> Vec<String> {
    let mut places = Vec::new();
    for tied in scores.chunk_by(|a, b| a == b) {
        let place = format!("{}{}", if tied.len() > 1 { "=" } else { "" }, places.len() + 1);
        places.resize(places.len() + tied.len(), place);
    }
    places
}
