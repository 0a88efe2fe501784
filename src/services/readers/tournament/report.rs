//! A tournament as `check --json` gives it.

use serde::{Deserialize, Serialize};

use super::data::Tournament;

#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    title: Option<String>,
    round: usize,
    standings: Vec<Standing>,
    pairings: Vec<Pairing>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Standing {
    name: String,
    points: f64,
}

#[derive(Debug, Serialize, Deserialize)]
struct Pairing {
    white: String,
    /// None for a bye.
    black: Option<String>,
    result: String,
}

impl Report {
    pub fn of(tournament: &Tournament) -> Report {
        let round = tournament.round();
        let games = match tournament.matches(round) {
            Some(matches) => matches.into_iter().flat_map(|played| played.games).map(|(_, game)| game).collect(),
            None => tournament.games(round),
        };
        let games = games.into_iter().map(|game| Pairing {
            white: game.white.name.clone(),
            black: Some(game.black.name.clone()),
            result: game.result().to_owned(),
        });
        let byes = tournament.players.values().filter(|player| player.has_bye(round));
        let byes = byes.map(|player| Pairing { white: player.name.clone(), black: None, result: "*".to_owned() });
        let standings = tournament.standings().into_iter();
        let standings =
            standings.map(|player| Standing { name: player.name.clone(), points: tournament.points(player).as_f64() });
        Report {
            title: tournament.title.clone(),
            round,
            standings: standings.collect(),
            pairings: games.chain(byes).collect(),
        }
    }
}
