//! The matches and the standings of a team event.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::round::{Game, places};
use super::{PlayerId, Points, Team, TeamScore, Tournament};

pub struct Match<'a> {
    /// Places in [`Tournament::teams`]. The first has White on the top board.
    pub teams: [usize; 2],
    pub scores: [Points; 2],
    /// From the top board down, each with its number.
    pub games: Vec<(usize, Game<'a>)>,
}

impl Tournament {
    fn lineup(&self, team: &Team, round: usize) -> Option<&Vec<PlayerId>> {
        self.lineups.get(&round)?.get(&team.number?)
    }

    /// Each player's team, and their place in its order of boards.
    fn team_places(&self, round: usize) -> BTreeMap<PlayerId, (usize, usize)> {
        let mut seats = BTreeMap::new();
        for (index, team) in self.teams.iter().enumerate() {
            let lineup = self.lineup(team, round);
            for (board, &id) in lineup.into_iter().flatten().chain(&team.players).enumerate() {
                seats.entry(id).or_insert((index, board));
            }
        }
        seats
    }

    /// None if the games do not make up matches, as in an open whose file also lists its players' clubs.
    fn unordered_matches(&self, round: usize) -> Option<Vec<Match<'_>>> {
        let seats = self.team_places(round);
        let mut grouped: BTreeMap<(usize, usize), Vec<(usize, Game)>> = BTreeMap::new();
        let mut opponents = BTreeMap::new();
        for game in self.games(round) {
            let white = *seats.get(&game.white.id)?;
            let black = *seats.get(&game.black.id)?;
            for (own, other) in [(white.0, black.0), (black.0, white.0)] {
                if own == other || *opponents.entry(own).or_insert(other) != other {
                    return None;
                }
            }
            let (first, board) = white.min(black);
            grouped.entry((first, white.max(black).0)).or_default().push((board, game));
        }
        let mut matches = Vec::new();
        for ((first, _), mut games) in grouped {
            games.sort_by_key(|&(board, _)| board);
            // A lineup keeps an empty board's place, where a squad only says who is above whom.
            let has_lineup = self.lineup(&self.teams[first], round).is_some();
            let teams = [games[0].1.white, games[0].1.black].map(|player| seats[&player.id].0);
            for (index, (board, _)) in games.iter_mut().enumerate() {
                *board = 1 + if has_lineup { *board } else { index };
            }
            matches.push(Match { teams, scores: [Points(0); 2], games });
        }
        // A board that the other team left empty scores too, so this goes by players and not by games.
        let mut scores = vec![Points(0); self.teams.len()];
        for (id, &(team, _)) in &seats {
            let outcome = self.players.get(id).map(|player| player.entry(round).outcome).unwrap_or_default();
            scores[team] = scores[team] + self.scoring.of(outcome);
        }
        for played in &mut matches {
            played.scores = played.teams.map(|team| scores[team]);
        }
        Some(matches)
    }

    /// Added up from the results. Only a finished match gives match points.
    fn team_scores_before(&self, round: usize) -> Vec<TeamScore> {
        let mut totals = vec![TeamScore::default(); self.teams.len()];
        for played in (1..round).filter_map(|round| self.unordered_matches(round)).flatten() {
            let is_finished = played.games.iter().all(|(_, game)| game.is_finished());
            for (side, team) in played.teams.into_iter().enumerate() {
                let match_points = match played.scores[side].cmp(&played.scores[1 - side]) {
                    _ if !is_finished => Points(0),
                    Ordering::Greater => self.match_scoring.win,
                    Ordering::Equal => self.match_scoring.draw,
                    Ordering::Less => self.match_scoring.loss,
                };
                totals[team] = (totals[team].0 + match_points, totals[team].1 + played.scores[side]);
            }
        }
        totals
    }

    /// The leaders first, by the scores before the round, so that no match moves as results come in.
    pub fn matches(&self, round: usize) -> Option<Vec<Match<'_>>> {
        if self.teams.is_empty() {
            return None;
        }
        let mut matches = self.unordered_matches(round)?;
        let before = self.team_scores_before(round);
        matches.sort_by_key(|played| {
            let [first, second] = played.teams.map(|team| before[team].0);
            Reverse((first.max(second), first + second))
        });
        Some(matches)
    }

    pub fn has_team_points(&self) -> bool {
        self.teams.iter().all(|team| team.points.is_some())
    }

    /// Whether the teams' places are the file's. Ranks that repeat the teams' numbers are none.
    pub fn has_team_ranks(&self) -> bool {
        self.teams.iter().all(|team| team.rank.is_some()) && self.teams.iter().any(|team| team.rank != team.number)
    }

    /// Every team with its place and score, the best first.
    pub fn team_standings(&self) -> Vec<(String, (&Team, TeamScore))> {
        let scores = if self.has_team_points() {
            self.teams.iter().filter_map(|team| team.points).collect()
        } else {
            self.team_scores_before(self.round() + 1)
        };
        let has_ranks = self.has_team_ranks();
        let rank = |team: &Team| team.rank.filter(|_| has_ranks);
        let mut standings: Vec<_> = self.teams.iter().zip(scores).collect();
        standings.sort_by_key(|&(team, score)| (rank(team), Reverse(score)));
        let merits: Vec<_> = standings.iter().map(|(team, score)| (rank(team), score.0)).collect();
        places(&merits).into_iter().zip(standings).collect()
    }
}
