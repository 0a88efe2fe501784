//! The standings, and the games of a round in the order of their boards.

use std::cmp::Reverse;

use shakmaty::Color;

use super::data::{GameResult, Player, Points, Tournament};

#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub white: &'a Player,
    pub black: &'a Player,
    pub round: usize,
}

impl Game<'_> {
    /// As in PGN.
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

impl Player {
    /// Whether they score in a round without an opponent, as against being absent.
    pub fn has_bye(&self, round: usize) -> bool {
        let entry = self.entry(round);
        entry.opponent.is_none()
            && !matches!(entry.outcome, GameResult::Blank | GameResult::Loss | GameResult::ForfeitLoss)
    }
}

impl Tournament {
    /// The last in which someone has an opponent, or 0. A bye may be booked for a round that is not paired.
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

    /// Equal scores are in the file's order of rank.
    pub fn standings(&self) -> Vec<&Player> {
        let mut players: Vec<&Player> = self.players.values().collect();
        players.sort_by_cached_key(|player| (Reverse(self.points(player)), player.rank.unwrap_or(u32::MAX)));
        players
    }

    /// As FIDE sorts boards: by the higher score, the sum of the scores, and the number of the higher scorer.
    pub fn games(&self, round: usize) -> Vec<Game<'_>> {
        let mut games = Vec::new();
        for player in self.players.values() {
            let entry = player.entry(round);
            let Some(other) = entry.opponent.filter(|&id| id > player.id).and_then(|id| self.players.get(&id)) else {
                continue;
            };
            let color = entry.color.or(other.entry(round).color.map(Color::other)).unwrap_or(Color::White);
            games.push(Game { white: color.fold_wb(player, other), black: color.fold_wb(other, player), round });
        }
        games.sort_by_cached_key(|game| {
            let [white, black] =
                [game.white, game.black].map(|player| (Reverse(self.score_before(player, round)), player.id));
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
